//! The order in which squares are swept, and the slots that they hold while on the frontier.

use super::frontier::{self, Key, Risk, SLOTS, Step};
use crate::{Board, Ending, Square};

/// Yields the [`Step`] for each square of a board that lies on its long side.
pub(super) struct Sweep {
    board: Board,
    ending: Ending,
    /// A square that must be an end of the tour.
    start: Option<Square>,
    /// The squares still to sweep, the next one last.
    ahead: Vec<Square>,
    slots: [Option<Square>; SLOTS as usize],
}

impl Sweep {
    pub(super) fn new(board: Board, ending: Ending, start: Option<Square>) -> Self {
        // Up each file by twos and back down: every square then brings only one new one to the frontier.
        let ranks = || 0..board.height();
        let file_order = || ranks().step_by(2).chain(ranks().skip(1).step_by(2).rev());
        let order = (0..board.width()).flat_map(|file| file_order().map(move |rank| Square::new(file, rank)));
        let start = start.filter(|_| ending == Ending::Open);
        Sweep { board, ending, start, ahead: order.rev().collect(), slots: [None; SLOTS as usize] }
    }

    pub(super) fn first_key(&self) -> Key {
        // Colours alternate, which settles the colours of the two ends.
        let mut tips: [u32; 2] = match self.ending {
            Ending::Closed => [0, 0],
            Ending::Open if self.board.area().is_multiple_of(2) => [1, 1],
            Ending::Open => [0, 2],
        };
        if let Some(start) = self.start {
            let left = &mut tips[usize::from(start.is_dark())];
            *left = left.saturating_sub(1);
        }
        frontier::first_key(tips)
    }

    fn neighbours_ahead(&self, square: Square) -> Vec<Square> {
        let this_file = || self.ahead.iter().rev().take(self.board.height() as usize);
        let is_ahead = |other: &Square| {
            self.ahead.last().is_some_and(|next| other.file > next.file)
                || this_file().any(|ahead| ahead == other)
        };
        self.board.leaps(square).filter(is_ahead).collect()
    }

    fn slot(&self, square: Option<Square>) -> Option<u32> {
        self.slots.iter().position(|&holder| holder == square).map(|slot| slot as u32)
    }

    fn claim_slot(&mut self, square: Square) -> u32 {
        let slot = self.slot(Some(square)).or(self.slot(None)).expect("two files and a square fit the slots");
        self.slots[slot as usize] = Some(square);
        slot
    }

    fn frontier(&self) -> impl Iterator<Item = (u32, Square)> {
        (0..).zip(self.slots).filter_map(|(slot, square)| Some((slot, square?)))
    }

    fn risk(&self, slot: u32, square: Square) -> Option<Risk> {
        let neighbours = self.neighbours_ahead(square);
        let near: u32 =
            neighbours.iter().filter_map(|&other| self.slot(Some(other))).map(|slot| 1 << slot).sum();
        let assured = neighbours.len() as u32 - near.count_ones() + u32::from(self.start == Some(square));
        (assured < 2).then(|| Risk { slot, near, needed: 2 - assured, dark: square.is_dark() })
    }
}

impl Iterator for Sweep {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let square = self.ahead.pop()?;
        let slot = self.claim_slot(square);
        self.slots[slot as usize] = None;
        let targets =
            self.neighbours_ahead(square).into_iter().map(|target| self.claim_slot(target)).collect();
        let may_finish = self.frontier().count() == self.ahead.len()
            && self.start.is_none_or(|start| !self.ahead.contains(&start));
        Some(Step {
            slot,
            dark: square.is_dark(),
            is_start: self.start == Some(square),
            closed: self.ending == Ending::Closed,
            targets,
            at_risk: self.frontier().filter_map(|(slot, square)| self.risk(slot, square)).collect(),
            all_full: may_finish.then(|| self.frontier().map(|(slot, _)| 1 << slot).sum()),
        })
    }
}
