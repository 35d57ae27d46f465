//! What is decided about each edge, and what follows from it at once.

use super::graph::{Edge, Graph, Vertex};

/// The decisions made so far allow no Hamiltonian cycle.
pub(super) struct Contradiction;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Decision {
    Open,
    Taken,
    Dropped,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    pub(super) graph: &'a Graph,
    /// The edges of the cover: every taken edge, no dropped one, and any open ones.
    pub(super) cover: Vec<bool>,
    decisions: Vec<Decision>,
    taken: Vec<u8>,
    /// How many edges at each vertex are not dropped.
    possible: Vec<u32>,
    /// For the end of a path of taken edges, its other end.
    far_end: Vec<u32>,
    total_taken: usize,
}

impl<'a> State<'a> {
    pub(super) fn new(graph: &'a Graph) -> Result<Self, Contradiction> {
        let vertices = 0..graph.vertices();
        if 2 * vertices.clone().filter(|&vertex| graph.is_dark(vertex)).count() != vertices.len() {
            return Err(Contradiction);
        }
        let mut state = State {
            graph,
            cover: vec![false; graph.edges()],
            decisions: vec![Decision::Open; graph.edges()],
            taken: vec![0; vertices.len()],
            possible: vertices.clone().map(|vertex| graph.links(vertex).len() as u32).collect(),
            far_end: (0..vertices.len() as u32).collect(),
            total_taken: 0,
        };
        let mut pending: Vec<_> = graph.required().iter().map(|&edge| (edge, true)).collect();
        for vertex in vertices {
            state.examine(vertex, &mut pending)?;
        }
        state.decide_all(pending)?;
        Ok(state)
    }

    pub(super) fn is_open(&self, edge: Edge) -> bool {
        self.decisions[edge] == Decision::Open
    }

    pub(super) fn covers(&self, edge: Edge) -> bool {
        self.cover[edge]
    }

    /// How many open edges a vertex has.
    pub(super) fn choices(&self, vertex: Vertex) -> usize {
        self.possible[vertex] as usize - usize::from(self.taken[vertex])
    }

    pub(super) fn decide(&mut self, edge: Edge, taken: bool) -> Result<(), Contradiction> {
        self.decide_all(vec![(edge, taken)])
    }

    /// Takes or drops the edges, and every edge that this forces.
    pub(super) fn decide_all(&mut self, mut pending: Vec<(Edge, bool)>) -> Result<(), Contradiction> {
        while let Some((edge, taken)) = pending.pop() {
            let decision = if taken { Decision::Taken } else { Decision::Dropped };
            match std::mem::replace(&mut self.decisions[edge], decision) {
                Decision::Open => self.cover[edge] = taken,
                earlier if earlier == decision => continue,
                _ => return Err(Contradiction),
            }
            let ends = self.graph.ends(edge);
            if taken {
                self.join(ends, &mut pending)?;
            }
            for vertex in ends {
                self.possible[vertex] -= u32::from(!taken);
                self.examine(vertex, &mut pending)?;
            }
        }
        Ok(())
    }

    /// Joins two paths, and forbids the edge that would close them too early.
    fn join(&mut self, [a, b]: [Vertex; 2], pending: &mut Vec<(Edge, bool)>) -> Result<(), Contradiction> {
        let (first, last) = (self.far_end[a] as usize, self.far_end[b] as usize);
        self.taken[a] += 1;
        self.taken[b] += 1;
        self.total_taken += 1;
        let missing = self.graph.vertices().saturating_sub(self.total_taken);
        if self.taken[a] > 2 || self.taken[b] > 2 || (first == b && missing > 0) {
            return Err(Contradiction);
        }
        self.far_end[first] = last as u32;
        self.far_end[last] = first as u32;
        if missing > 1 {
            let shortcut = self.graph.between(first, last).filter(|&edge| self.is_open(edge));
            pending.extend(shortcut.map(|edge| (edge, false)));
        }
        Ok(())
    }

    /// Every vertex needs exactly two edges.
    fn examine(&self, vertex: Vertex, pending: &mut Vec<(Edge, bool)>) -> Result<(), Contradiction> {
        let take_rest = match (self.taken[vertex], self.possible[vertex]) {
            (_, 0 | 1) => return Err(Contradiction),
            (2, _) => false,
            (_, 2) => true,
            _ => return Ok(()),
        };
        let open = self.graph.links(vertex).iter().filter(|&&(edge, _)| self.is_open(edge));
        pending.extend(open.map(|&(edge, _)| (edge, take_rest)));
        Ok(())
    }
}
