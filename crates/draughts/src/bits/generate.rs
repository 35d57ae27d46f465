//! Legal moves, and quick questions about them.

use super::captures::CaptureSearch;
use super::geometry::Direction;
use super::{Board, MoveList, Rules};
use crate::{Move, Side, Square, Squares, each_direction};

/// The squares from which a man could jump one of `victims`.
#[inline(always)]
pub(super) fn jump_starts(victims: u64, empty: u64) -> u64 {
    let mut starts = 0;
    each_direction!(direction => starts |= direction.jump_starts(victims, empty));
    starts
}

#[inline(always)]
fn king_can_capture(king: Square, victims: u64, empty: u64) -> bool {
    let mut landings = 0;
    each_direction!(direction => landings |= direction.step(direction.fly(king, empty).1 & victims));
    landings & empty != 0
}

impl Board {
    /// Replaces the contents of `list` with the legal moves.
    #[inline(always)]
    pub fn generate<R: Rules>(&self, list: &mut MoveList) {
        self.generate_captures::<R>(list);
        if list.is_empty() {
            self.generate_quiet::<R>(list);
        }
    }

    /// Whether the side to move must capture.
    #[inline(always)]
    pub fn has_capture<R: Rules>(&self) -> bool {
        let (victims, empty) = (self.other(), self.empty::<R>());
        self.own() & jump_starts(victims, empty) != 0
            || Squares(self.own() & self.kings).any(|king| king_can_capture(king, victims, empty))
    }

    /// Whether the side to move has a move that takes nothing, legal or not.
    #[inline(always)]
    pub fn can_step<R: Rules>(&self) -> bool {
        let [left, right] = Direction::forward(self.turn == Side::White);
        let (own, kings) = (self.own(), self.own() & self.kings);
        let back = left.opposite().step(kings) | right.opposite().step(kings);
        (left.step(own) | right.step(own) | back) & self.empty::<R>() != 0
    }

    /// The step of a man between these squares, if that is legal.
    #[inline(always)]
    pub(crate) fn legal_step<R: Rules>(&self, from: Square, to: Square) -> Option<Move> {
        let [left, right] = Direction::forward(self.turn == Side::White);
        let man = from.bit() & self.own() & !self.kings;
        let steps = (left.step(man) | right.step(man)) & self.empty::<R>() & to.bit() != 0;
        (steps && !self.has_capture::<R>())
            .then(|| Move::new(from, to, 0, to.bit() & R::crowning_row(self.turn) != 0))
    }

    /// Whether the side to move has any legal move.
    #[inline(always)]
    pub fn can_move<R: Rules>(&self) -> bool {
        self.can_step::<R>() || self.has_capture::<R>()
    }

    /// Replaces the contents of `list` with the legal captures.
    #[inline(always)]
    pub fn generate_captures<R: Rules>(&self, list: &mut MoveList) {
        list.clear();
        let (victims, empty) = (self.other(), self.empty::<R>());
        let starts = jump_starts(victims, empty);
        let men = self.own() & !self.kings & starts;
        let mut kings = 0;
        for king in Squares(self.own() & self.kings) {
            kings |= if king_can_capture(king, victims, empty) { king.bit() } else { 0 };
        }
        if men | kings != 0 {
            self.push_captures::<R>(men, kings, starts, list);
        }
    }

    fn push_captures<R: Rules>(&self, men: u64, kings: u64, starts: u64, list: &mut MoveList) {
        if kings == 0
            && let Some(only) = self.lone_jump::<R>(men, starts)
        {
            return list.push(only);
        }
        let mut search = CaptureSearch::<R>::new(self, list);
        Squares(men).for_each(|man| search.start_man(man));
        Squares(kings).for_each(|king| search.start_king(king));
    }

    /// The commonest capture, found without a search: one man has one jump, which ends short of the last row.
    #[inline(always)]
    fn lone_jump<R: Rules>(&self, men: u64, starts: u64) -> Option<Move> {
        let mut victims = 0;
        each_direction!(direction => victims |= direction.step(men) & direction.opposite().step(self.empty::<R>()));
        victims &= self.other();
        let (from, victim) = (Square::lowest(men), Square::lowest(victims));
        let to = Square((2 * victim.0).wrapping_sub(from.0) & 63);
        let more =
            men & (men - 1) | victims & (victims - 1) | to.bit() & (starts | R::crowning_row(self.turn));
        (more == 0).then(|| Move::new(from, to, victims, false))
    }

    /// Replaces the contents of `list` with the moves that take nothing, which are legal if no capture is.
    #[inline(always)]
    pub fn generate_quiet<R: Rules>(&self, list: &mut MoveList) {
        list.clear();
        match self.turn {
            Side::White => self.push_steps::<R>(Side::White, list),
            Side::Black => self.push_steps::<R>(Side::Black, list),
        }
        let empty = self.empty::<R>();
        for king in Squares(self.own() & self.kings) {
            let mut targets = 0;
            each_direction!(direction => targets |= direction.fly(king, empty).0);
            for to in Squares(targets) {
                list.push(Move::new(king, to, 0, false));
            }
        }
    }

    #[inline(always)]
    fn push_steps<R: Rules>(&self, side: Side, list: &mut MoveList) {
        let (men, empty) = (self.pieces(side) & !self.kings, self.empty::<R>());
        for direction in Direction::forward(side == Side::White) {
            for to in Squares(direction.step(men) & empty) {
                list.push(Move::new(
                    direction.opposite().next(to),
                    to,
                    0,
                    to.bit() & R::crowning_row(side) != 0,
                ));
            }
        }
    }
}
