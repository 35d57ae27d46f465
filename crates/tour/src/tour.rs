//! A finished tour, held as a few small pieces that repeat across the board.

use std::ops::Range;
use std::slice;

use crate::board::shifted;
use crate::{Board, Square};

/// A knight's tour. However large the board, one from [`solve`](crate::solve) takes a few kilobytes.
#[derive(Clone, Debug)]
pub struct Tour {
    board: Board,
    /// The first piece holds the start and the end.
    pieces: Vec<Piece>,
    /// The lower left corner of the first piece's block.
    origin: Square,
}

/// A route through one block of the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Piece {
    /// Relative to the block's lower left corner.
    pub(crate) route: Vec<Square>,
    /// In the order in which the route meets them.
    pub(crate) detours: Vec<Detour>,
}

/// A place where a route leaves for the next block, if the board has one there, and comes back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detour {
    /// How many squares of the route come first.
    pub(crate) after: usize,
    pub(crate) piece: usize,
    /// From this block's corner to that one's.
    pub(crate) shift: (i32, i32),
    /// The size of that block, as (files, ranks).
    pub(crate) size: (u32, u32),
}

impl Tour {
    pub(crate) fn from_pieces(board: Board, pieces: Vec<Piece>, origin: Square) -> Self {
        Tour { board, pieces, origin }
    }

    /// Wraps a route that is known to be a tour.
    pub(crate) fn from_route(board: Board, route: Vec<Square>) -> Self {
        Tour::from_pieces(board, vec![Piece { route, detours: Vec::new() }], Square::A1)
    }

    /// The board that is toured.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The first square.
    pub fn start(&self) -> Square {
        placed(self.pieces[0].route[0], self.origin)
    }

    /// The last square.
    pub fn end(&self) -> Square {
        let route = &self.pieces[0].route;
        placed(route[route.len() - 1], self.origin)
    }

    /// Whether the last square is a knight's move from the first.
    pub fn is_closed(&self) -> bool {
        self.end().is_leap_from(self.start())
    }

    /// The squares in visiting order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        Squares { runs: self.runs(0..self.board.height()), run: [].iter(), origin: self.origin }
    }

    /// The number, from 1, of each square on some ranks, in the order of [`Board::squares`].
    pub(crate) fn numbers(&self, ranks: Range<u32>) -> Vec<u32> {
        let width = self.board.width() as usize;
        let mut numbers = vec![0; ranks.len() * width];
        for run in self.runs(ranks.clone()) {
            for (&square, number) in run.route.iter().zip(run.before + 1..) {
                let Square { file, rank } = placed(square, run.origin);
                if ranks.contains(&rank) {
                    numbers[(rank - ranks.start) as usize * width + file as usize] = number;
                }
            }
        }
        numbers
    }

    fn runs(&self, ranks: Range<u32>) -> Runs<'_> {
        let first = Visit { piece: &self.pieces[0], origin: self.origin, detours_done: 0 };
        Runs { tour: self, ranks, stack: vec![first], passed: 0 }
    }
}

fn placed(square: Square, origin: Square) -> Square {
    Square::new(origin.file + square.file, origin.rank + square.rank)
}

/// A block that the knight has entered and not yet left for good.
struct Visit<'a> {
    piece: &'a Piece,
    origin: Square,
    detours_done: usize,
}

/// Consecutive squares within one block.
struct Run<'a> {
    route: &'a [Square],
    origin: Square,
    /// How many squares of the tour come earlier.
    before: u32,
}

/// The runs of a tour in order, less the rows of blocks that lie wholly outside `ranks`.
struct Runs<'a> {
    tour: &'a Tour,
    ranks: Range<u32>,
    stack: Vec<Visit<'a>>,
    passed: u32,
}

impl Runs<'_> {
    fn enter(&mut self, detour: &Detour, from: Square) {
        let (board, piece) = (self.tour.board, &self.tour.pieces[detour.piece]);
        let origin = shifted(from, detour.shift);
        if !board.contains(origin) {
            return;
        }
        let (width, height) = detour.size;
        let unwanted = origin.rank >= self.ranks.end || origin.rank + height <= self.ranks.start;
        if unwanted && detour.shift.1 == 0 {
            let files = if detour.shift.0 > 0 { board.width() - origin.file } else { from.file };
            self.passed += files / width * piece.route.len() as u32;
        } else {
            self.stack.push(Visit { piece, origin, detours_done: 0 });
        }
    }
}

impl<'a> Iterator for Runs<'a> {
    type Item = Run<'a>;

    fn next(&mut self) -> Option<Run<'a>> {
        let Visit { piece, origin, detours_done } = self.stack.pop()?;
        let from = piece.detours[..detours_done].last().map_or(0, |detour| detour.after);
        let detour = piece.detours.get(detours_done);
        let route = &piece.route[from..detour.map_or(piece.route.len(), |detour| detour.after)];
        let before = self.passed;
        self.passed += route.len() as u32;
        if let Some(detour) = detour {
            self.stack.push(Visit { piece, origin, detours_done: detours_done + 1 });
            self.enter(detour, origin);
        }
        Some(Run { route, origin, before })
    }
}

struct Squares<'a> {
    runs: Runs<'a>,
    run: slice::Iter<'a, Square>,
    origin: Square,
}

impl Iterator for Squares<'_> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        loop {
            if let Some(&square) = self.run.next() {
                return Some(placed(square, self.origin));
            }
            let run = self.runs.next()?;
            (self.run, self.origin) = (run.route.iter(), run.origin);
        }
    }
}
