//! An exact search for a route through given squares, strong enough to prove that there is none.
//!
//! The route is a Hamiltonian cycle in a bipartite graph. The search keeps a *cover*, a set of cycles
//! through all vertices, which matching finds or rules out in polynomial time. It merges the cycles where
//! it can, and branches only on the ones that will not merge.

mod cover;
mod graph;
mod state;

use self::graph::{Edge, Graph};
use self::state::{Contradiction, State};
use crate::{Board, Square};

/// Where a route must end.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Anywhere,
    At(Square),
    /// A move from the start.
    Return,
}

pub(crate) struct Puzzle {
    pub(crate) board: Board,
    /// The squares to visit, the start among them.
    pub(crate) squares: Vec<Square>,
    pub(crate) start: Square,
    pub(crate) goal: Goal,
    /// Moves that the route must make, in either direction.
    pub(crate) required: Vec<[Square; 2]>,
}

pub(crate) enum Outcome<T> {
    Found(T),
    Impossible,
    /// The effort ran out first.
    Unsettled,
}

/// Branches tried before the first restart.
const FIRST_RUN: u64 = 32;

impl Puzzle {
    /// `effort` bounds the branches tried times the size of the graph, and so the time.
    pub(crate) fn solve(&self, effort: u64) -> Outcome<Vec<Square>> {
        if self.squares.len() == 1 {
            return Outcome::Found(self.squares.clone());
        }
        let graph = Graph::new(self);
        let Ok(root) = State::new(&graph) else { return Outcome::Impossible };
        let mut search = Search { graph: &graph, blame: vec![1; graph.vertices()] };
        let mut branches_left = effort / graph.edges() as u64;
        // Restarts let what was learnt about the tight spots decide the first branches.
        let mut run = FIRST_RUN;
        while branches_left > 0 {
            run = run.min(branches_left);
            match search.run(root.clone(), run) {
                Outcome::Found(state) => return Outcome::Found(graph.route(self, |edge| state.covers(edge))),
                Outcome::Impossible => return Outcome::Impossible,
                Outcome::Unsettled => branches_left -= run,
            }
            run += run / 2;
        }
        Outcome::Unsettled
    }
}

struct Search<'a> {
    graph: &'a Graph,
    /// How often a choice at each vertex has led straight to a contradiction.
    blame: Vec<u64>,
}

impl<'a> Search<'a> {
    fn run(&mut self, root: State<'a>, branches: u64) -> Outcome<State<'a>> {
        let mut open: Vec<(State, Option<(Edge, bool)>)> = vec![(root, None)];
        for _ in 0..branches {
            let Some((mut state, choice)) = open.pop() else { break };
            let decided = choice.map_or(Ok(()), |(edge, taken)| state.decide(edge, taken));
            match decided.and_then(|()| self.next_choice(&mut state)) {
                Ok(None) => return Outcome::Found(state),
                Ok(Some(edge)) => {
                    open.push((state.clone(), Some((edge, false))));
                    open.push((state, Some((edge, true))));
                }
                Err(Contradiction) => {
                    for vertex in choice.into_iter().flat_map(|(edge, _)| self.graph.ends(edge)) {
                        self.blame[vertex] += 1;
                    }
                }
            }
        }
        if open.is_empty() { Outcome::Impossible } else { Outcome::Unsettled }
    }

    /// An undecided edge between two cycles of the cover, or `None` once the cover is a single cycle.
    fn next_choice(&self, state: &mut State) -> Result<Option<Edge>, Contradiction> {
        state.tighten()?;
        let mut cycles = state.merge_cycles();
        if cycles.count() == 1 {
            return Ok(None);
        }
        let mut best: Option<(f64, Edge)> = None;
        for edge in (0..self.graph.edges()).filter(|&edge| state.is_open(edge)) {
            let [a, b] = self.graph.ends(edge);
            if cycles.find(a) != cycles.find(b) {
                let smaller = cycles.size(a).min(cycles.size(b));
                let freedom = smaller + state.choices(a).min(state.choices(b));
                let urgency = (self.blame[a] + self.blame[b]) as f64 / freedom as f64;
                if best.is_none_or(|(most, _)| urgency > most) {
                    best = Some((urgency, edge));
                }
            }
        }
        best.map(|(_, edge)| Some(edge)).ok_or(Contradiction)
    }
}
