//! A game with its variations and annotations.

use std::iter::successors;

use super::notes::Notes;
use super::outcome::GameResult;
use super::tags::Tags;
use crate::{Game, Move, Outcome, Position, Side, Variant};

/// A place in a [`GameTree`]. It stays valid while the tree is edited, unless it is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The starting position.
    pub const ROOT: Self = Self(0);

    /// A number that [`GameTree::node`] turns back into the node.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The root is nobody's child or sibling, so in those links it stands for "none".
const NONE: NodeId = NodeId::ROOT;

#[derive(Clone, Debug)]
struct Node {
    position: Position,
    /// `None` at the root and where a position is set up.
    mv: Option<Move>,
    /// The number of the move to be played from here.
    number: u32,
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
    notes: Option<Box<Notes>>,
}

/// Tags, and a tree of positions in which the first child of each node continues its line and the others
/// begin variations. `to_string` gives standard PDN, and `parse` reads one game.
#[derive(Clone, Debug)]
pub struct GameTree {
    /// The header.
    pub tags: Tags,
    nodes: Vec<Node>,
}

impl GameTree {
    /// A game with no tag and no move.
    pub fn new(start: Position) -> Self {
        Self::numbered(start, 1, 0)
    }

    pub(super) fn numbered(start: Position, number: u32, capacity: usize) -> Self {
        let mut nodes = Vec::with_capacity(capacity + 1);
        nodes.push(Node::new(start, None, number, NodeId::ROOT));
        Self { tags: Tags::default(), nodes }
    }

    /// The moves of `game`, with its result if the rules have ended it.
    pub fn from_game(game: &Game) -> Self {
        let mut tree = Self::new(*game.start());
        game.moves().iter().fold(NodeId::ROOT, |node, &mv| tree.push_move(node, mv));
        match game.outcome() {
            Some(Outcome::Win(side)) => tree.set_result(GameResult::Win(side)),
            Some(Outcome::Draw(_)) => tree.set_result(GameResult::Draw),
            None => {}
        }
        tree
    }

    /// The game being played.
    pub fn variant(&self) -> Variant {
        self.position(NodeId::ROOT).variant()
    }

    /// What the `Result` tag says, if it is a result that the standard knows.
    pub fn result(&self) -> Option<GameResult> {
        GameResult::parse(self.tags.get("Result")?)
    }

    /// Writes the `Result` tag.
    pub fn set_result(&mut self, result: GameResult) {
        self.tags.set("Result", result.text(self.variant()));
    }

    /// The node with this [`index`](NodeId::index), if it is in the tree.
    pub fn node(&self, index: usize) -> Option<NodeId> {
        let node = NodeId(index.try_into().ok().filter(|_| index < self.nodes.len())?);
        let is_linked =
            |node| self.parent(node).is_none_or(|parent| self.children(parent).any(|c| c == node));
        self.ancestors(node).all(is_linked).then_some(node)
    }

    /// The position at `node`.
    pub fn position(&self, node: NodeId) -> &Position {
        &self.nodes[node.index()].position
    }

    /// The move that leads to `node`; `None` at the root and where a position is set up.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        self.nodes[node.index()].mv
    }

    /// The number and side of the move to be played from `node`.
    pub fn turn(&self, node: NodeId) -> (u32, Side) {
        (self.nodes[node.index()].number, self.position(node).turn())
    }

    /// The node before; `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| self.nodes[node.index()].parent)
    }

    /// `node`, its parent, and so on up to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The continuation of the line, and then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(node), |child| linked(self.nodes[child.index()].next_sibling))
    }

    /// The continuation of the line.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        linked(self.nodes[node.index()].first_child)
    }

    /// `node`, and the rest of its line. From the root, this is the main line.
    pub fn line(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.next(node))
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// How many moves of either side the main line has.
    pub fn plies(&self) -> usize {
        self.line(NodeId::ROOT).filter_map(|node| self.move_to(node)).count()
    }

    /// The game that leads to `node`, from the start or from the last set-up.
    pub fn game_to(&self, node: NodeId) -> Game {
        let moves: Vec<Move> = self.ancestors(node).map_while(|node| self.move_to(node)).collect();
        let mut game =
            Game::new(*self.position(self.ancestors(node).nth(moves.len()).unwrap_or(NodeId::ROOT)));
        moves.into_iter().rev().for_each(|mv| game.play(mv));
        game
    }

    /// The annotations of the move that leads to `node`.
    pub fn notes(&self, node: NodeId) -> &Notes {
        self.nodes[node.index()].notes.as_deref().unwrap_or(Notes::EMPTY)
    }

    /// Like [`notes`](Self::notes), for editing.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.nodes[node.index()].notes.get_or_insert_default()
    }

    /// The child of `node` that `mv` leads to, which is added as the last variation if it is new.
    ///
    /// # Panics
    /// If `mv` is not legal there.
    pub fn play(&mut self, node: NodeId, mv: Move) -> NodeId {
        assert!(self.position(node).is_legal(mv), "{mv:?} is not legal in {:?}", self.position(node));
        let existing = self.children(node).find(|&child| self.move_to(child) == Some(mv));
        existing.unwrap_or_else(|| self.push_move(node, mv))
    }

    /// Removes `node` and all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        self.relink(parent, self.children(parent).filter(|&child| child != node).collect());
    }

    /// Makes `node` the first child of its parent.
    pub fn promote(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let others = self.children(parent).filter(|&child| child != node);
        self.relink(parent, [node].into_iter().chain(others).collect());
    }

    /// Adds a move that is known to be legal, even if it is there already.
    #[inline(always)]
    pub(super) fn push_move(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let (number, side) = self.turn(parent);
        let number = number + u32::from(side == Side::Black);
        self.push(Node::new(self.position(parent).after(mv), Some(mv), number, parent))
    }

    pub(super) fn push_setup(&mut self, parent: NodeId, position: Position, number: u32) -> NodeId {
        self.push(Node::new(position, None, number, parent))
    }

    #[inline(always)]
    fn push(&mut self, node: Node) -> NodeId {
        let (id, parent) = (NodeId(self.nodes.len() as u32), node.parent);
        self.nodes.push(node);
        self.link(parent, id);
        id
    }

    #[inline]
    fn link(&mut self, parent: NodeId, child: NodeId) {
        match linked(std::mem::replace(&mut self.nodes[parent.index()].last_child, child)) {
            Some(last) => self.nodes[last.index()].next_sibling = child,
            None => self.nodes[parent.index()].first_child = child,
        }
        self.nodes[child.index()].next_sibling = NONE;
    }

    fn relink(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let node = &mut self.nodes[parent.index()];
        (node.first_child, node.last_child) = (NONE, NONE);
        children.into_iter().for_each(|child| self.link(parent, child));
    }
}

impl Node {
    fn new(position: Position, mv: Option<Move>, number: u32, parent: NodeId) -> Self {
        Self {
            position,
            mv,
            number,
            parent,
            first_child: NONE,
            last_child: NONE,
            next_sibling: NONE,
            notes: None,
        }
    }
}

fn linked(link: NodeId) -> Option<NodeId> {
    (link != NONE).then_some(link)
}
