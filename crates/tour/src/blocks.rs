//! Builds a tour of any board from a few small blocks.
//!
//! The *root* block holds the start and is toured on its own. A column of blocks grows up and down from
//! it, and a row grows left and right from each block of that column. A block joins its parent through a
//! *door*: one of the parent's moves at a corner gives way to a detour through the whole child. Blocks have
//! at most 13 squares a side and come in at most seven kinds, so finding their routes takes constant time.

use std::collections::HashMap;

use crate::cycle::{Goal, Outcome, Puzzle};
use crate::tour::{Detour, Piece};
use crate::{Board, Ending, NoTour, Square, Tour, exists};

/// Builds a tour from `start`, or says why there is none. The tour is closed wherever the board allows.
///
/// ```
/// use doska_tour::{Board, Ending, NoTour, solve};
///
/// let tour = solve(Board::CHESS, "e4".parse()?, Ending::Closed)?;
/// assert_eq!(tour.squares().count(), 64);
/// assert_eq!(solve("5x5".parse()?, "b1".parse()?, Ending::Open).unwrap_err(), NoTour::RarerColour);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(board: Board, start: Square, ending: Ending) -> Result<Tour, NoTour> {
    exists(board, start, ending)?;
    let cut = Cut::for_board(board);
    let (left, width) = cut.root_span(board.width(), start.file);
    let (bottom, height) = cut.root_span(board.height(), start.rank);
    let root = board.part(width, height);
    let room = [
        (Heading::Left, left > 0),
        (Heading::Right, left + width < board.width()),
        (Heading::Down, bottom > 0),
        (Heading::Up, bottom + height < board.height()),
    ];
    let doors: Vec<Door> = (room.into_iter().filter(|&(_, room)| room))
        .flat_map(|(heading, _)| Door::all(heading, root))
        .collect();

    let start = Square::new(start.file - left, start.rank - bottom);
    let goal = if exists(root, start, Ending::Closed).is_ok() { Goal::Return } else { Goal::Anywhere };
    let route = route_through(root, root.squares().collect(), start, goal, &doors);
    let mut builder =
        Builder { board, step: cut.step, doors: &doors, pieces: Vec::new(), known: HashMap::new() };
    builder.pieces.push(Piece::default());
    builder.pieces[0] = builder.piece(root, route, &doors);
    Ok(Tour::from_pieces(board, builder.pieces, Square::new(left, bottom)))
}

/// How a side is divided: one root, and equal blocks before and after it.
struct Cut {
    step: u32,
    least_root: u32,
}

impl Cut {
    fn for_board(board: Board) -> Cut {
        match board.width().min(board.height()) {
            ..=4 => Cut { step: 4, least_root: 10 },
            _ => Cut { step: 6, least_root: 6 },
        }
    }

    /// The root's offset and length on a side, with the start as near its middle as can be.
    fn root_span(&self, side: u32, start: u32) -> (u32, u32) {
        let Some(spare) = side.checked_sub(self.least_root) else { return (0, side) };
        let length = self.least_root + spare % self.step;
        let offset = start.saturating_sub((length - self.step) / 2) / self.step * self.step;
        (offset.min(side - length), length)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Heading {
    Left,
    Right,
    Down,
    Up,
}

/// A way from a block into the next one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Door {
    heading: Heading,
    /// At the upper or right end of the wall, instead of the lower or left.
    mirrored: bool,
}

impl Door {
    /// A tour of four lines covers one half of the squares and then the other, so each half has a door.
    fn all(heading: Heading, block: Board) -> impl Iterator<Item = Door> {
        // One door to a corner, or a start there would have two moves to make at once.
        let door = Door { heading, mirrored: matches!(heading, Heading::Left | Heading::Up) };
        let second = (door.breadth(block) == 4).then_some(Door { mirrored: !door.mirrored, ..door });
        [door].into_iter().chain(second)
    }

    fn is_sideways(self) -> bool {
        matches!(self.heading, Heading::Left | Heading::Right)
    }

    fn length(self, block: Board) -> u32 {
        if self.is_sideways() { block.width() } else { block.height() }
    }

    fn breadth(self, block: Board) -> u32 {
        if self.is_sideways() { block.height() } else { block.width() }
    }

    /// The square of a block that is `along` the heading and `across` from the door's end of the wall.
    fn square(self, block: Board, along: u32, across: u32) -> Square {
        let backwards = matches!(self.heading, Heading::Left | Heading::Down);
        let along = if backwards { self.length(block) - 1 - along } else { along };
        let across = if self.mirrored { self.breadth(block) - 1 - across } else { across };
        if self.is_sideways() { Square::new(along, across) } else { Square::new(across, along) }
    }

    /// The move that the detour replaces, corner first.
    fn leap(self, parent: Board) -> [Square; 2] {
        let length = self.length(parent);
        [self.square(parent, length - 1, 0), self.square(parent, length - 2, 2)]
    }

    /// The detour's route: it begins a move from the parent's corner and ends a move from the other square.
    fn route(self, child: Board, onward: &[Door]) -> Vec<Square> {
        let breadth = self.breadth(child);
        let in_half =
            |along: u32, across: u32| Square::new(along, across).is_dark() == matches!(across, 1 | 2);
        let squares = (0..self.length(child))
            .flat_map(|along| (0..breadth).map(move |across| (along, across)))
            .filter(|&(along, across)| breadth != 4 || in_half(along, across))
            .map(|(along, across)| self.square(child, along, across));
        let last = self.square(child, 0, if breadth == 4 { 3 } else { 1 });
        route_through(child, squares.collect(), self.square(child, 0, 2), Goal::At(last), onward)
    }
}

fn route_through(
    block: Board,
    squares: Vec<Square>,
    start: Square,
    goal: Goal,
    doors: &[Door],
) -> Vec<Square> {
    let required = doors.iter().map(|door| door.leap(block)).collect();
    match (Puzzle { board: block, squares, start, goal, required }).solve(u64::MAX) {
        Outcome::Found(route) => route,
        _ => unreachable!("the tests route every kind of block, but {block} from {start} failed"),
    }
}

struct Builder<'a> {
    board: Board,
    step: u32,
    /// The root's doors.
    doors: &'a [Door],
    pieces: Vec<Piece>,
    known: HashMap<(Board, Door, bool), usize>,
}

impl Builder<'_> {
    fn piece(&mut self, block: Board, route: Vec<Square>, doors: &[Door]) -> Piece {
        let mut detours = Vec::new();
        for (before, pair) in route.windows(2).enumerate() {
            for &door in doors {
                let [corner, other] = door.leap(block);
                if pair == [corner, other] || pair == [other, corner] {
                    detours.push(self.detour(block, door, before + 1, pair[0] == other));
                }
            }
        }
        debug_assert_eq!(detours.len(), doors.len());
        Piece { route, detours }
    }

    fn detour(&mut self, parent: Board, door: Door, after: usize, reversed: bool) -> Detour {
        let size =
            if door.is_sideways() { (self.step, parent.height()) } else { (parent.width(), self.step) };
        let shift = match door.heading {
            Heading::Left => (-(self.step as i32), 0),
            Heading::Right => (parent.width() as i32, 0),
            Heading::Down => (0, -(self.step as i32)),
            Heading::Up => (0, parent.height() as i32),
        };
        Detour { after, piece: self.child(self.board.part(size.0, size.1), door, reversed), shift, size }
    }

    fn child(&mut self, block: Board, door: Door, reversed: bool) -> usize {
        if let Some(&index) = self.known.get(&(block, door, reversed)) {
            return index;
        }
        // A piece leads on to itself, so it gets its number before its content.
        let index = self.pieces.len();
        self.pieces.push(Piece::default());
        self.known.insert((block, door, reversed), index);

        let branches = self.doors.iter().filter(|other| other.is_sideways() && !door.is_sideways());
        let onward: Vec<Door> = branches.copied().chain([door]).collect();
        let mut route = door.route(block, &onward);
        if reversed {
            route.reverse();
        }
        self.pieces[index] = self.piece(block, route, &onward);
        index
    }
}
