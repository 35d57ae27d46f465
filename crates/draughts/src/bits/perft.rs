//! Counts the leaves of the move tree, the last ply in bulk.
//!
//! Branches are what a move generator waits for. So the positions before the last ply are queued, and their moves
//! are counted many at a time by code without branches, which the compiler turns into vector instructions.

use super::geometry::Direction;
use super::{Board, MoveList, Rules};
use crate::{Side, each_direction};

const BATCH: usize = 256;
/// Two for each of twenty men.
const MOST_STEPS: usize = 40;
/// A count that stands for "generate the moves and see".
const UNKNOWN: u64 = 1 << 32;

pub(crate) fn perft<R: Rules>(board: &Board, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => generated::<R>(board),
        _ => {
            let turn = if depth.is_multiple_of(2) { !board.turn } else { board.turn };
            let mut queue = Queue { own: [0; _], other: [0; _], len: 0, turn, leaves: 0 };
            queue.descend::<R>(board, depth);
            queue.flush::<R>();
            queue.leaves
        }
    }
}

#[inline(never)]
fn generated<R: Rules>(board: &Board) -> u64 {
    let mut list = MoveList::new();
    board.generate::<R>(&mut list);
    list.len() as u64
}

/// Positions whose side to move has no king, waiting to have their moves counted.
struct Queue {
    own: [u64; BATCH + MOST_STEPS],
    other: [u64; BATCH + MOST_STEPS],
    len: usize,
    turn: Side,
    leaves: u64,
}

impl Queue {
    fn descend<R: Rules>(&mut self, board: &Board, depth: u32) {
        if depth == 2 {
            return self.push_children::<R>(board);
        }
        let mut list = MoveList::new();
        board.generate::<R>(&mut list);
        for &mv in list.iter() {
            if depth == 3 {
                self.push_children::<R>(&board.after(mv));
            } else {
                self.descend::<R>(&board.after(mv), depth - 1);
            }
        }
    }

    #[inline(always)]
    fn push_children<R: Rules>(&mut self, board: &Board) {
        if board.kings != 0 || board.has_capture::<R>() {
            self.push_generated::<R>(board);
        } else if board.turn == Side::White {
            self.push_steps::<R>(board.white, board.black, true);
        } else {
            self.push_steps::<R>(board.black, board.white, false);
        }
        if self.len >= BATCH {
            self.flush::<R>();
        }
    }

    #[inline(always)]
    fn push_steps<R: Rules>(&mut self, men: u64, others: u64, white: bool) {
        let mut len = self.len;
        for direction in Direction::forward(white) {
            let mut targets = direction.step(men) & R::SQUARES & !(men | others);
            while targets != 0 {
                let to = targets & targets.wrapping_neg();
                (self.own[len], self.other[len]) = (others, men ^ to ^ direction.opposite().step(to));
                (targets, len) = (targets & (targets - 1), len + 1);
            }
        }
        self.len = len;
    }

    #[inline(never)]
    fn push_generated<R: Rules>(&mut self, board: &Board) {
        let mut list = MoveList::new();
        board.generate::<R>(&mut list);
        for &mv in list.iter() {
            let child = board.after(mv);
            if child.own() & child.kings == 0 && self.len < self.own.len() {
                (self.own[self.len], self.other[self.len]) = (child.own(), child.other());
                self.len += 1;
            } else {
                self.leaves += generated::<R>(&child);
            }
        }
    }

    fn flush<R: Rules>(&mut self) {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx512f,avx512vpopcntdq,popcnt")]
            fn with_avx512<R: Rules>(queue: &mut Queue) {
                queue.count::<R>();
            }
            #[target_feature(enable = "avx2,popcnt")]
            fn with_avx2<R: Rules>(queue: &mut Queue) {
                queue.count::<R>();
            }
            if is_x86_feature_detected!("avx512vpopcntdq") {
                // SAFETY: the feature was just detected, and implies the others.
                return unsafe { with_avx512::<R>(self) };
            }
            if is_x86_feature_detected!("avx2") {
                // SAFETY: as above.
                return unsafe { with_avx2::<R>(self) };
            }
        }
        self.count::<R>();
    }

    #[inline(always)]
    fn count<R: Rules>(&mut self) {
        let len = std::mem::take(&mut self.len);
        for (own, other) in self.own[..len].chunks(64).zip(self.other[..len].chunks(64)) {
            let (mut total, mut unknown) = (0, 0_u64);
            for (index, (&own, &other)) in own.iter().zip(other).enumerate() {
                let moves = count_moves::<R>(own, other, self.turn);
                total += moves % UNKNOWN;
                unknown |= (moves / UNKNOWN) << index;
            }
            while unknown != 0 {
                let index = unknown.trailing_zeros() as usize;
                let (white, black) = if self.turn == Side::White { (own, other) } else { (other, own) };
                total += generated::<R>(&Board {
                    white: white[index],
                    black: black[index],
                    kings: 0,
                    turn: self.turn,
                });
                unknown &= unknown - 1;
            }
            self.leaves += total;
        }
    }
}

/// How many moves `men` have, or [`UNKNOWN`] if one takes three pieces or is crowned in passing.
#[inline(always)]
fn count_moves<R: Rules>(men: u64, victims: u64, turn: Side) -> u64 {
    let count = |squares: u64| u64::from(squares.count_ones());
    let empty = R::SQUARES & !(men | victims);
    let mut starts = [0; 4];
    each_direction!(direction => starts[direction as usize] = direction.jump_starts(victims, empty));
    let any_start = starts[0] | starts[1] | starts[2] | starts[3];
    let crowned = if R::CROWNS_IN_PASSING { R::crowning_row(turn) } else { 0 };
    let (mut singles, mut doubles, mut longer) = (0, 0, 0);
    each_direction!(first => {
        // A man cannot jump straight back from here, since its own square does not count as empty.
        let landings = first.step(first.step(men & starts[first as usize]));
        singles += count(landings & !any_start);
        longer |= landings & crowned;
        each_direction!(second => if second != first.opposite() {
            let landings = second.step(second.step(landings & starts[second as usize]));
            doubles += count(landings);
            longer |= landings & crowned;
            each_direction!(third => if third != second.opposite() {
                longer |= landings & starts[third as usize];
            });
        });
    });
    let steps =
        |[left, right]: [Direction; 2]| count(left.step(men) & empty) + count(right.step(men) & empty);
    let steps =
        if turn == Side::White { steps(Direction::forward(true)) } else { steps(Direction::forward(false)) };
    let captures = if R::MUST_TAKE_MOST && doubles != 0 { doubles } else { singles + doubles };
    let moves = if captures == 0 { steps } else { captures };
    if longer == 0 { moves } else { UNKNOWN }
}
