//! A tree in the order in which it is written and read.

use super::tree::{GameTree, NodeId};

/// One step through a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move or a set-up.
    Node(NodeId),
    /// An opening parenthesis.
    BeginVariation,
    /// A closing parenthesis.
    EndVariation,
}

enum Pending {
    Step(Step),
    /// Whatever follows this node.
    After(NodeId),
}

impl GameTree {
    /// Every node but the root, with each variation right after the move that it replaces.
    pub fn walk(&self) -> impl Iterator<Item = Step> {
        let mut stack = vec![Pending::After(NodeId::ROOT)];
        std::iter::from_fn(move || {
            loop {
                let node = match stack.pop()? {
                    Pending::Step(step) => return Some(step),
                    Pending::After(node) => node,
                };
                let Some(main) = self.next(node) else { continue };
                stack.push(Pending::After(main));
                let variations = stack.len();
                stack.extend(self.children(node).skip(1).flat_map(|first| {
                    let [begin, node, end] =
                        [Step::BeginVariation, Step::Node(first), Step::EndVariation].map(Pending::Step);
                    [begin, node, Pending::After(first), end]
                }));
                stack[variations..].reverse();
                return Some(Step::Node(main));
            }
        })
    }
}
