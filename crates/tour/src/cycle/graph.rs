//! A puzzle as a bipartite graph whose Hamiltonian cycles are the puzzle's routes.

use super::{Goal, Puzzle};
use crate::Square;

pub(super) type Vertex = usize;
pub(super) type Edge = usize;

/// The first vertices are the puzzle's squares. Any others lead from the route's end back to its start.
#[derive(Default)]
pub(super) struct Graph {
    dark: Vec<bool>,
    links: Vec<Vec<(Edge, Vertex)>>,
    /// The dark end first.
    ends: Vec<[Vertex; 2]>,
    required: Vec<Edge>,
    start: Vertex,
    /// The edge by which the cycle comes back to the start, where that is known.
    homeward: Option<Edge>,
}

impl Graph {
    pub(super) fn new(puzzle: &Puzzle) -> Graph {
        let mut graph = Graph::default();
        let mut vertices = vec![None; puzzle.board.area()];
        for &square in &puzzle.squares {
            vertices[puzzle.board.index(square)] = Some(graph.add_vertex(square.is_dark()));
        }
        let vertex = |square| vertices[puzzle.board.index(square)];
        for (from, &square) in puzzle.squares.iter().enumerate().filter(|(_, square)| square.is_dark()) {
            for to in puzzle.board.leaps(square).filter_map(vertex) {
                graph.add_edge(from, to);
            }
        }
        let known = |square| vertex(square).expect("a puzzle names only its own squares");
        for &[a, b] in &puzzle.required {
            graph.require(known(a), known(b));
        }
        graph.start = known(puzzle.start);
        graph.homeward = match puzzle.goal {
            Goal::Return => None,
            Goal::At(end) => Some(graph.require(known(end), graph.start)),
            Goal::Anywhere => Some(graph.add_way_home()),
        };
        graph
    }

    /// Lets every square of the right colour be the last, through one or two extra vertices.
    fn add_way_home(&mut self) -> Edge {
        let (squares, start) = (self.vertices(), self.start);
        let mut gate = self.add_vertex(!self.dark[start]);
        let homeward = self.require(gate, start);
        if squares.is_multiple_of(2) {
            let inner = gate;
            gate = self.add_vertex(self.dark[start]);
            self.require(gate, inner);
        }
        for end in 0..squares {
            if end != start && self.dark[end] != self.dark[gate] {
                self.add_edge(end, gate);
            }
        }
        homeward
    }

    fn add_vertex(&mut self, dark: bool) -> Vertex {
        self.dark.push(dark);
        self.links.push(Vec::new());
        self.dark.len() - 1
    }

    fn add_edge(&mut self, a: Vertex, b: Vertex) -> Edge {
        let edge = self.ends.len();
        self.ends.push(if self.dark[a] { [a, b] } else { [b, a] });
        self.links[a].push((edge, b));
        self.links[b].push((edge, a));
        edge
    }

    fn require(&mut self, a: Vertex, b: Vertex) -> Edge {
        let edge = self.between(a, b).unwrap_or_else(|| self.add_edge(a, b));
        self.required.push(edge);
        edge
    }

    pub(super) fn vertices(&self) -> usize {
        self.dark.len()
    }

    pub(super) fn edges(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn is_dark(&self, vertex: Vertex) -> bool {
        self.dark[vertex]
    }

    pub(super) fn links(&self, vertex: Vertex) -> &[(Edge, Vertex)] {
        &self.links[vertex]
    }

    pub(super) fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge]
    }

    pub(super) fn required(&self) -> &[Edge] {
        &self.required
    }

    pub(super) fn between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        let (from, to) = if self.links[a].len() <= self.links[b].len() { (a, b) } else { (b, a) };
        self.links[from].iter().find(|&&(_, other)| other == to).map(|&(edge, _)| edge)
    }

    /// Follows a Hamiltonian cycle from the start, making every required move on the way.
    pub(super) fn route(&self, puzzle: &Puzzle, in_cycle: impl Fn(Edge) -> bool) -> Vec<Square> {
        let onward = |at: Vertex| self.links[at].iter().copied().filter(|&(edge, _)| in_cycle(edge));
        let spare = || onward(self.start).map(|(edge, _)| edge).find(|edge| !self.required.contains(edge));
        let first = (self.homeward.or_else(spare), self.start);
        let next = |&(came_by, at): &(Option<Edge>, Vertex)| {
            onward(at).find(|&(edge, _)| Some(edge) != came_by).map(|(edge, to)| (Some(edge), to))
        };
        let walk = std::iter::successors(Some(first), next).take(puzzle.squares.len());
        walk.map(|(_, vertex)| puzzle.squares[vertex]).collect()
    }
}
