//! Solves a slice: all placings of the kings around fixed men, with either side to move.
//!
//! Only a quiet king move stays inside a slice; every other move is an exit, whose value is known already.
//! A forward pass values the exits and counts the king moves. Then results spread backwards, nearest first:
//! a move into a loss wins, and a position loses when the last of its moves is refuted. What is left is drawn.

use std::marker::PhantomData;

use doska_draughts::bits::geometry::{Direction, turned};
use doska_draughts::bits::{Board, MoveList, Rules};
use doska_draughts::{Side, Square, Squares, each_direction};

use super::BitWork;
use crate::index::{Geometry, board_of};
use crate::value::{Entry, Value, Wdl};

/// The values of the positions that lie outside the slice.
pub(crate) trait Exits {
    /// Whether distances carry on beyond an exit. If not, they count the plies to the exit.
    fn keeps_distances(&self) -> bool;

    /// The value of `board` for its side to move, which may have no pieces left.
    fn value(&self, board: &Board) -> Value;

    /// Whether the result is no longer wanted. The analysis then ends early, and its values mean nothing.
    #[inline(always)]
    fn is_abandoned(&self) -> bool {
        false
    }

    /// The better of `best` and the move that leads to `next`.
    #[inline(always)]
    fn better(&self, best: Value, next: &Board) -> Value {
        let value = self.value(next);
        best.max(if self.keeps_distances() { value } else { value.without_distance() }.one_ply_earlier())
    }

    /// The value of the best of `moves`.
    #[inline(always)]
    fn best_of(&self, board: &Board, moves: &MoveList) -> Value {
        let mut best = Value::LOSS;
        for &mv in moves.iter() {
            best = self.better(best, &board.after(mv));
            if best == Value::WIN {
                break;
            }
        }
        best
    }
}

/// One side's pieces, as that side sees the board.
#[derive(Clone, Copy)]
pub(crate) struct Army<'a> {
    pub(crate) men: u64,
    /// Every placing of the kings, by rank.
    pub(crate) kings: &'a [u64],
}

#[derive(Clone, Copy)]
struct Node {
    /// The best that is known so far.
    entry: Entry,
    /// King moves not yet refuted; zero once the value cannot change.
    open: u8,
}

/// The working memory of the analysis, and its result.
#[derive(Default)]
pub(crate) struct Slice {
    /// By side to move, then in the order of the table.
    nodes: [Vec<Node>; 2],
    /// By distance: decided positions, each as twice its number plus its side to move.
    queues: Vec<Vec<u32>>,
    /// Queues from this distance on are empty.
    horizon: usize,
}

impl Slice {
    pub(crate) fn solve<R: Rules>(&mut self, armies: [Army<'_>; 2], exits: &impl Exits) {
        Analysis { slice: self, armies, exits, rules: PhantomData::<R> }.run();
    }

    /// The positions in which army `side` is to move, in the order of the table.
    pub(crate) fn entries(&self, side: usize) -> impl Iterator<Item = Entry> {
        self.nodes[side].iter().map(|node| {
            let holds_out = node.open > 0 && node.entry.value().wdl() == Wdl::Loss;
            if holds_out { Entry::quiet(Value::DRAW) } else { node.entry }
        })
    }

    #[inline(always)]
    fn enqueue(&mut self, distance: usize, side: usize, index: usize) {
        if distance >= self.horizon {
            self.horizon = distance + 1;
            self.queues.resize_with(self.horizon.max(self.queues.len()), Vec::new);
        }
        self.queues[distance].push((2 * index + side) as u32);
    }
}

struct Analysis<'a, R, E> {
    slice: &'a mut Slice,
    armies: [Army<'a>; 2],
    exits: &'a E,
    rules: PhantomData<R>,
}

impl<R: Rules, E: Exits> BitWork for Analysis<'_, R, E> {
    type Output = ();

    #[inline(always)]
    fn run_portably(mut self) {
        let mut has_open = [false; 2];
        for (side, has_open) in has_open.iter_mut().enumerate() {
            *has_open = self.look_forward(side);
        }
        let mut distance = 0;
        while distance < self.slice.horizon && !self.exits.is_abandoned() {
            let mut queue = std::mem::take(&mut self.slice.queues[distance]);
            for &position in &queue {
                let side = position as usize % 2;
                if has_open[1 - side] {
                    self.look_back(side, position / 2, distance);
                }
            }
            queue.clear();
            self.slice.queues[distance] = queue;
            distance += 1;
        }
        self.slice.horizon = 0;
    }
}

impl<R: Rules, E: Exits> Analysis<'_, R, E> {
    /// Returns whether any position waits for its king moves.
    #[inline(always)]
    fn look_forward(&mut self, side: usize) -> bool {
        let (own, their) = (self.armies[side], self.armies[1 - side]);
        let men = [own.men, turned(their.men)];
        let mut nodes = std::mem::take(&mut self.slice.nodes[side]);
        nodes.clear();
        nodes.reserve(own.kings.len() * their.kings.len());
        let mut captures = MoveList::new();
        let mut any_open = 0;
        for their_kings in their.kings.iter().map(|&kings| turned(kings)) {
            if self.exits.is_abandoned() {
                break;
            }
            for &own_kings in own.kings {
                let node = match board_of(men, [own_kings, their_kings]) {
                    Some(board) => self.first_estimate(&board, &mut captures),
                    None => Node { entry: Entry::HOLE, open: 0 },
                };
                let value = node.entry.value();
                let decided = value.wdl() == Wdl::Win || node.open == 0 && value.wdl() == Wdl::Loss;
                if their_kings != 0 && decided && node.entry != Entry::HOLE {
                    self.slice.enqueue(value.byte().into(), side, nodes.len());
                }
                any_open |= node.open;
                nodes.push(node);
            }
        }
        self.slice.nodes[side] = nodes;
        any_open != 0
    }

    #[inline(always)]
    fn first_estimate(&self, board: &Board, captures: &mut MoveList) -> Node {
        board.generate_captures::<R>(captures);
        if !captures.is_empty() {
            return Node { entry: Entry::capture(self.exits.best_of(board, captures)), open: 0 };
        }
        let (men, empty) = (board.white & !board.kings, board.empty::<R>());
        let mut best = Value::LOSS;
        for direction in Direction::forward(true) {
            for to in Squares(direction.step(men) & empty).map(Square::bit) {
                let white = board.white ^ to ^ direction.opposite().step(to);
                let next = Board { white, kings: board.kings | to & R::TOP_ROW, turn: Side::Black, ..*board };
                best = self.exits.better(best, &next);
                if best == Value::WIN {
                    return Node { entry: Entry::quiet(best), open: 0 };
                }
            }
        }
        let mut open = 0;
        for king in Squares(board.white & board.kings) {
            open += flights(king, empty).count_ones() as u8;
        }
        Node { entry: Entry::quiet(best), open }
    }

    /// Tells the positions one king move earlier that this one is decided in `distance` plies.
    #[inline(always)]
    fn look_back(&mut self, side: usize, index: u32, distance: usize) {
        if self.slice.nodes[side][index as usize].entry.value() != Value::decided_in(distance) {
            return; // A win that was since found to be quicker.
        }
        let (own, mover) = (self.armies[side], self.armies[1 - side]);
        let row_len = own.kings.len() as u32;
        let (own_rank, kings) = ((index % row_len) as usize, mover.kings[(index / row_len) as usize]);
        let empty = R::SQUARES & !(mover.men | kings | turned(own.men | own.kings[own_rank]));
        let row = own_rank * mover.kings.len();
        for king in Squares(kings) {
            let others = Geometry::of(R::VARIANT).kings.without_one(kings ^ king.bit());
            for from in Squares(flights(king, empty)) {
                self.inform(1 - side, row + others.rank_with(from), distance + 1);
            }
        }
    }

    /// One king move of this position leads to a result in `distance` plies, the move included.
    #[inline(always)]
    fn inform(&mut self, side: usize, index: usize, distance: usize) {
        let node = &mut self.slice.nodes[side][index];
        let (known, found) = (node.entry.value(), Value::decided_in(distance));
        if distance % 2 == 1 {
            if node.open == 0 || known >= found {
                return;
            }
            *node = Node { entry: Entry::quiet(found), open: 0 };
            self.slice.enqueue(distance, side, index);
        } else {
            let open = node.open;
            node.open = open.saturating_sub(1);
            if open == 1 && known.wdl() == Wdl::Loss {
                let distance = distance.max(known.byte().into());
                node.entry = Entry::quiet(Value::decided_in(distance));
                self.slice.enqueue(distance, side, index);
            }
        }
    }
}

/// The squares that a king can fly to, or have come from.
#[inline(always)]
fn flights(king: Square, empty: u64) -> u64 {
    let mut squares = 0;
    each_direction!(direction => squares |= direction.fly(king, empty).0);
    squares
}
