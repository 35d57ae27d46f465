//! The cover: two edges at every vertex, which make one cycle or several.

use std::collections::VecDeque;

use super::graph::{Edge, Vertex};
use super::state::{Contradiction, State};

/// Disjoint sets of vertices.
pub(super) struct Groups {
    parent: Vec<Vertex>,
    size: Vec<usize>,
    count: usize,
}

impl Groups {
    fn joined_by(state: &State, joins: impl Fn(Edge) -> bool) -> Groups {
        let count = state.graph.vertices();
        let mut groups = Groups { parent: (0..count).collect(), size: vec![1; count], count };
        for edge in (0..state.graph.edges()).filter(|&edge| joins(edge)) {
            let [a, b] = state.graph.ends(edge);
            groups.unite(a, b);
        }
        groups
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn find(&mut self, mut vertex: Vertex) -> Vertex {
        while self.parent[vertex] != vertex {
            self.parent[vertex] = self.parent[self.parent[vertex]];
            vertex = self.parent[vertex];
        }
        vertex
    }

    pub(super) fn size(&mut self, vertex: Vertex) -> usize {
        let root = self.find(vertex);
        self.size[root]
    }

    fn unite(&mut self, a: Vertex, b: Vertex) {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
            self.parent[small] = large;
            self.size[large] += self.size[small];
            self.count -= 1;
        }
    }
}

impl State<'_> {
    /// Restores the cover, and decides every edge that is in all covers or in none.
    pub(super) fn tighten(&mut self) -> Result<(), Contradiction> {
        loop {
            self.repair_cover()?;
            let component = self.alternating_components();
            let is_fixed = |edge| {
                let [a, b] = self.graph.ends(edge);
                self.is_open(edge) && component[a] != component[b]
            };
            let fixed: Vec<_> = (0..self.graph.edges())
                .filter(|&edge| is_fixed(edge))
                .map(|edge| (edge, self.cover[edge]))
                .collect();
            if fixed.is_empty() {
                break;
            }
            self.decide_all(fixed)?;
        }
        let parts = Groups::joined_by(self, |edge| self.is_open(edge) || self.cover[edge]);
        if parts.count() == 1 { Ok(()) } else { Err(Contradiction) }
    }

    /// Merges cycles of the cover wherever two of them run side by side, and returns what is left.
    pub(super) fn merge_cycles(&mut self) -> Groups {
        let mut cycles = Groups::joined_by(self, |edge| self.cover[edge]);
        loop {
            let before = cycles.count();
            for edge in 0..self.graph.edges() {
                let [a, b] = self.graph.ends(edge);
                if self.is_open(edge) && cycles.find(a) != cycles.find(b) && self.swap_in(edge) {
                    cycles.unite(a, b);
                }
            }
            if cycles.count() == before || cycles.count() == 1 {
                return cycles;
            }
        }
    }

    /// Brings an edge and one parallel to it into the cover, in place of the two that complete a rhombus.
    fn swap_in(&mut self, edge: Edge) -> bool {
        let [a, b] = self.graph.ends(edge);
        let rhombus = self.open_links(a, true).find_map(|(from_a, c)| {
            self.open_links(b, true).find_map(|(from_b, d)| {
                let parallel = self.graph.between(c, d).filter(|&parallel| self.is_open(parallel))?;
                Some([edge, from_a, from_b, parallel])
            })
        });
        for side in rhombus.into_iter().flatten() {
            self.cover[side] ^= true;
        }
        rhombus.is_some()
    }

    fn open_links(&self, vertex: Vertex, covered: bool) -> impl Iterator<Item = (Edge, Vertex)> + '_ {
        let links = self.graph.links(vertex).iter().copied();
        links.filter(move |&(edge, _)| self.is_open(edge) && self.cover[edge] == covered)
    }

    /// Alternating paths leave a dark vertex outside the cover, and a light one inside it.
    fn alternating_links(&self, vertex: Vertex, forwards: bool) -> impl Iterator<Item = (Edge, Vertex)> + '_ {
        self.open_links(vertex, self.graph.is_dark(vertex) != forwards)
    }

    fn degree(&self, vertex: Vertex) -> usize {
        self.graph.links(vertex).iter().filter(|&&(edge, _)| self.cover[edge]).count()
    }

    fn repair_cover(&mut self) -> Result<(), Contradiction> {
        let vertices = 0..self.graph.vertices();
        for vertex in vertices.clone() {
            for _ in 2..self.degree(vertex) {
                let (edge, _) = self.open_links(vertex, true).next().ok_or(Contradiction)?;
                self.cover[edge] = false;
            }
        }
        let mut came_by = vec![None; vertices.len()];
        for vertex in vertices {
            while self.graph.is_dark(vertex) && self.degree(vertex) < 2 {
                self.augment(vertex, &mut came_by)?;
            }
        }
        Ok(())
    }

    /// Flips the shortest alternating path from `start` to a light vertex that also lacks an edge.
    fn augment(
        &mut self,
        start: Vertex,
        came_by: &mut [Option<(Edge, Vertex)>],
    ) -> Result<(), Contradiction> {
        let mut queue = VecDeque::from([start]);
        let mut reached = Vec::new();
        let mut end = loop {
            let vertex = queue.pop_front().ok_or(Contradiction)?;
            if !self.graph.is_dark(vertex) && self.degree(vertex) < 2 {
                break vertex;
            }
            for (edge, next) in self.alternating_links(vertex, true) {
                if next != start && came_by[next].is_none() {
                    came_by[next] = Some((edge, vertex));
                    reached.push(next);
                    queue.push_back(next);
                }
            }
        };
        while let Some((edge, previous)) = came_by[end] {
            self.cover[edge] ^= true;
            end = previous;
        }
        for vertex in reached {
            came_by[vertex] = None;
        }
        Ok(())
    }

    /// Strong components by alternating paths (Kosaraju). An edge between two lies on no alternating cycle.
    fn alternating_components(&self) -> Vec<Option<Vertex>> {
        let count = self.graph.vertices();
        let mut finished = Vec::with_capacity(count);
        let mut seen = vec![false; count];
        let mut stack: Vec<(Vertex, bool)> = (0..count).map(|vertex| (vertex, false)).collect();
        while let Some((vertex, leaving)) = stack.pop() {
            if leaving {
                finished.push(vertex);
            } else if !std::mem::replace(&mut seen[vertex], true) {
                stack.push((vertex, true));
                let unseen = self.alternating_links(vertex, true).filter(|&(_, next)| !seen[next]);
                stack.extend(unseen.map(|(_, next)| (next, false)));
            }
        }
        let mut component = vec![None; count];
        let mut stack: Vec<(Vertex, Vertex)> = finished.into_iter().map(|root| (root, root)).collect();
        while let Some((vertex, root)) = stack.pop() {
            if component[vertex].is_none() {
                component[vertex] = Some(root);
                stack.extend(self.alternating_links(vertex, false).map(|(_, next)| (next, root)));
            }
        }
        component
    }
}
