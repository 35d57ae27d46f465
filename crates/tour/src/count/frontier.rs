//! What the squares ahead can see of a partial tour, and how one more square changes it.
//!
//! A partial tour is a set of strands. Each square of the frontier, which is a move from those swept, has a
//! slot, and is untouched, or the end of a strand, or full.

use crate::Counter;

/// A [`Frontier`], packed.
pub(super) type Key = u128;

/// A square picks two of its four forward moves and being an end of the tour.
pub(super) const MOST_SUCCESSORS: u64 = 10;

pub(super) const SLOTS: u32 = 2 * Counter::MAX_SHORT_SIDE + 1;
const MATE_BITS: u32 = 5;
const MATE_MASK: u128 = (1 << MATE_BITS) - 1;
/// In place of a slot: an end of the whole tour.
const TIP: u32 = MATE_MASK as u32;

#[derive(Clone, Copy)]
struct Frontier {
    /// For each slot that ends a strand, the slot at its other end, or [`TIP`].
    mates: u128,
    /// The slots with at least one move.
    touched: u32,
    /// The slots with both moves.
    full: u32,
    /// How many ends of the tour are still to be placed on light and on dark squares.
    tips: [u32; 2],
}

impl Frontier {
    const MATES_END: u32 = SLOTS * MATE_BITS;

    fn pack(self) -> Key {
        let tips = u64::from(self.tips[0] | self.tips[1] << 2 | 1 << 4);
        let rest = u64::from(self.touched) | u64::from(self.full) << SLOTS | tips << (2 * SLOTS);
        self.mates | Key::from(rest) << Self::MATES_END
    }

    fn unpack(key: Key) -> Self {
        let rest = (key >> Self::MATES_END) as u64;
        let field = |shift: u32, bits: u32| (rest >> shift) as u32 & ((1 << bits) - 1);
        Frontier {
            mates: key & ((1 << Self::MATES_END) - 1),
            touched: field(0, SLOTS),
            full: field(SLOTS, SLOTS),
            tips: [field(2 * SLOTS, 2), field(2 * SLOTS + 2, 2)],
        }
    }

    fn moves(self, slot: u32) -> u32 {
        (self.touched >> slot & 1) + (self.full >> slot & 1)
    }

    fn take_mate(&mut self, slot: u32) -> u32 {
        let mate = (self.mates >> (slot * MATE_BITS) & MATE_MASK) as u32;
        self.mates &= !(MATE_MASK << (slot * MATE_BITS));
        mate
    }

    fn set_mate(&mut self, slot: u32, mate: u32) {
        if slot != TIP {
            self.take_mate(slot);
            self.mates |= u128::from(mate) << (slot * MATE_BITS);
        }
    }

    /// Gives `target` one more move, and returns the far end of its strand.
    fn attach(&mut self, target: u32) -> u32 {
        if target == TIP {
            TIP
        } else if self.moves(target) == 0 {
            self.touched |= 1 << target;
            target
        } else {
            self.full |= 1 << target;
            self.take_mate(target)
        }
    }
}

/// The frontier before any square is swept, with so many ends to place on light and on dark squares.
pub(super) fn first_key(tips: [u32; 2]) -> Key {
    Frontier { mates: 0, touched: 0, full: 0, tips }.pack()
}

pub(super) enum Next {
    Partial(Key),
    Tour,
}

/// A square ahead that could run out of neighbours.
pub(super) struct Risk {
    pub(super) slot: u32,
    /// The slots of its neighbours on the frontier.
    pub(super) near: u32,
    /// How many of its two moves must come from squares swept or on the frontier.
    pub(super) needed: u32,
    pub(super) dark: bool,
}

/// The sweeping of one square.
pub(super) struct Step {
    pub(super) slot: u32,
    pub(super) dark: bool,
    pub(super) is_start: bool,
    pub(super) closed: bool,
    /// The slots a forward move away.
    pub(super) targets: Vec<u32>,
    pub(super) at_risk: Vec<Risk>,
    /// The slots of all remaining squares, once the frontier holds them all and the start is behind.
    pub(super) all_full: Option<u32>,
}

impl Step {
    /// Every way to give this square the moves that it lacks.
    pub(super) fn successors(&self, key: Key, mut emit: impl FnMut(Next)) {
        let mut frontier = Frontier::unpack(key);
        let (moves, mate) = (frontier.moves(self.slot), frontier.take_mate(self.slot));
        frontier.touched &= !(1 << self.slot);
        frontier.full &= !(1 << self.slot);

        let mut targets = [TIP; 5];
        let mut count = 0;
        for &target in self.targets.iter().filter(|&&target| frontier.moves(target) < 2) {
            targets[count] = target;
            count += 1;
        }
        let may_be_tip = self.is_start || frontier.tips[usize::from(self.dark)] > 0;
        let targets = &targets[..count + usize::from(may_be_tip)];
        // The tip comes last, and the start has no other choice.
        let lasts = targets.iter().copied().enumerate().skip(if self.is_start { count } else { 0 });
        match moves {
            0 => lasts.for_each(|(place, last)| {
                for &first in &targets[..place] {
                    let mut frontier = frontier;
                    let end = frontier.attach(first);
                    self.link(frontier, end, last, &mut emit);
                }
            }),
            1 => lasts.for_each(|(_, last)| self.link(frontier, mate, last, &mut emit)),
            _ if self.is_start => {}
            _ => self.keep_if_viable(frontier, &mut emit),
        }
    }

    /// Leads the strand whose far end is `end` on to `target`.
    fn link(&self, mut frontier: Frontier, end: u32, target: u32, emit: &mut impl FnMut(Next)) {
        if target == TIP && !self.is_start {
            frontier.tips[usize::from(self.dark)] -= 1;
        }
        let other_end = frontier.attach(target);
        let is_loop = end == target && end != TIP;
        if is_loop || (end == TIP && other_end == TIP) {
            if is_loop == self.closed && self.all_full == Some(frontier.full) {
                emit(Next::Tour);
            }
            return;
        }
        frontier.set_mate(end, other_end);
        frontier.set_mate(other_end, end);
        self.keep_if_viable(frontier, emit);
    }

    /// A square that cannot get both its moves must be an end of the tour, and those are few.
    fn keep_if_viable(&self, frontier: Frontier, emit: &mut impl FnMut(Next)) {
        let mut lacking = [0; 2];
        for risk in &self.at_risk {
            let free = risk.near & !frontier.full;
            let up_to_two = u32::from(free != 0) + u32::from(free & free.wrapping_sub(1) != 0);
            lacking[usize::from(risk.dark)] +=
                risk.needed.saturating_sub(frontier.moves(risk.slot) + up_to_two);
        }
        if lacking[0] <= frontier.tips[0] && lacking[1] <= frontier.tips[1] {
            emit(Next::Partial(frontier.pack()));
        }
    }
}
