//! Counts the leaves of the move tree, the last ply in bulk.

use super::geometry::Direction;
use super::{Board, MoveList, Rules};
use crate::{Side, each_direction};

pub(crate) fn perft<R: Rules>(board: &Board, depth: u32) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { with_bit_instructions::<R>(board, depth) };
    }
    portable::<R>(board, depth)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,bmi1,bmi2")]
fn with_bit_instructions<R: Rules>(board: &Board, depth: u32) -> u64 {
    count::<R>(board, depth, |child| with_bit_instructions::<R>(child, depth - 1))
}

fn portable<R: Rules>(board: &Board, depth: u32) -> u64 {
    count::<R>(board, depth, |child| portable::<R>(child, depth - 1))
}

#[inline(always)]
fn count<R: Rules>(board: &Board, depth: u32, recurse: impl Fn(&Board) -> u64) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut list = MoveList::new();
    board.generate::<R>(&mut list);
    let mut leaves = 0;
    for &mv in list.iter() {
        let child = board.after(mv);
        leaves += if depth == 2 { count_moves::<R>(&child) } else { recurse(&child) };
    }
    leaves
}

#[inline(always)]
fn count_moves<R: Rules>(board: &Board) -> u64 {
    let (men, victims, empty) = (board.own(), board.other(), board.empty::<R>());
    let (mut starts, mut landings, mut jumps) = (0, 0, 0);
    each_direction!(direction => {
        let from = direction.jump_starts(victims, empty);
        starts |= from;
        landings |= direction.step(direction.step(from & men));
        jumps += (from & men).count_ones();
    });
    let crowned = if R::CROWNS_IN_PASSING { R::crowning_row(board.turn) } else { 0 };
    if landings & (starts | crowned) | men & board.kings != 0 {
        let mut list = MoveList::new();
        board.generate::<R>(&mut list);
        return list.len() as u64;
    }
    let [left, right] = Direction::forward(board.turn == Side::White);
    let steps = (left.step(men) & empty).count_ones() + (right.step(men) & empty).count_ones();
    u64::from(if jumps == 0 { steps } else { jumps })
}
