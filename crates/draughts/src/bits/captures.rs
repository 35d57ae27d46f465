//! The depth-first search that follows captures to their ends.

use std::marker::PhantomData;

use super::{Board, MoveList, Rules};
use crate::{Move, Square, Squares, each_direction};

pub(super) struct CaptureSearch<'a, R> {
    list: &'a mut MoveList,
    opponents: u64,
    crowning_row: u64,
    /// Empty before the move. Victims stay on the board until it ends.
    vacant: u64,
    /// `vacant`, and the square that the piece has left.
    empty: u64,
    from: Square,
    started_as_man: bool,
    most_taken: u32,
    rules: PhantomData<R>,
}

impl<'a, R: Rules> CaptureSearch<'a, R> {
    #[inline(always)]
    pub(super) fn new(board: &Board, list: &'a mut MoveList) -> Self {
        Self {
            list,
            opponents: board.other(),
            crowning_row: R::crowning_row(board.turn),
            vacant: board.empty::<R>(),
            empty: 0,
            from: Square(0),
            started_as_man: false,
            most_taken: 0,
            rules: PhantomData,
        }
    }

    /// The man on `from` must have a jump.
    #[inline(always)]
    pub(super) fn start_man(&mut self, from: Square) {
        self.lift(from, true);
        self.man_jumps(from.bit(), self.opponents, 0);
    }

    #[inline(always)]
    pub(super) fn start_king(&mut self, from: Square) {
        self.lift(from, false);
        self.king_jumps(from, self.opponents, 0);
    }

    #[inline(always)]
    fn lift(&mut self, from: Square, man: bool) {
        (self.from, self.started_as_man, self.empty) = (from, man, self.vacant | from.bit());
    }

    /// `at` must have a jump over one of the opponents still `standing`.
    fn man_jumps(&mut self, at: u64, standing: u64, taken: u32) {
        let mut victims = 0;
        each_direction!(direction => {
            victims |= direction.step(at) & direction.opposite().step(self.empty);
        });
        // One loop over the victims found, rather than four tests, mispredicts less.
        let origin = at.trailing_zeros() as u8;
        for victim in Squares(victims & standing) {
            let landing = Square(2 * victim.0 - origin);
            let standing = standing ^ victim.bit();
            let on_last_row = landing.bit() & self.crowning_row != 0;
            if R::CROWNS_IN_PASSING && on_last_row {
                if !self.king_jumps(landing, standing, taken + 1) {
                    self.finish(landing, standing, taken + 1, true);
                }
            } else if landing.bit() & super::generate::jump_starts(standing, self.empty) != 0 {
                self.man_jumps(landing.bit(), standing, taken + 1);
            } else {
                self.finish(landing, standing, taken + 1, on_last_row);
            }
        }
    }

    /// Returns whether the king has a jump.
    fn king_jumps(&mut self, at: Square, standing: u64, taken: u32) -> bool {
        let mut jumped = false;
        each_direction!(direction => {
            let victim = direction.fly(at, self.empty).1 & standing;
            if direction.step(victim) & self.empty != 0 {
                jumped = true;
                let landings = direction.fly(Square::lowest(victim), self.empty).0;
                self.king_lands(landings, standing ^ victim, taken + 1);
            }
        });
        jumped
    }

    fn king_lands(&mut self, landings: u64, standing: u64, taken: u32) {
        let mut goes_on = false;
        for landing in Squares(landings) {
            goes_on |= self.king_jumps(landing, standing, taken);
        }
        if !goes_on {
            for landing in Squares(landings) {
                self.finish(landing, standing, taken, self.started_as_man);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, to: Square, standing: u64, taken: u32, crowns: bool) {
        if R::MUST_TAKE_MOST {
            if taken < self.most_taken {
                return;
            }
            if taken > self.most_taken {
                self.most_taken = taken;
                self.list.clear();
            }
        }
        let mv = Move::new(self.from, to, self.opponents ^ standing, crowns);
        if taken < 2 || !self.list.contains(&mv) {
            self.list.push(mv);
        }
    }
}
