//! Slices solved during play, to find the way forward where the tables keep no distances.

use std::cell::Cell;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use doska_draughts::Side;
use doska_draughts::bits::geometry::turned;
use doska_draughts::bits::{Board, Rules};

use super::budget::Budget;
use super::progress::Aim;
use crate::Endgames;
use crate::index::{Geometry, Placings, Shape};
use crate::material::Material;
use crate::solve::slice::{Army, Exits, Slice};
use crate::value::{Entry, Value};

/// One for each aim.
const SLICES_KEPT: usize = 3;
/// A slice up to this size takes a few milliseconds, and does not wait for its turn.
const SMALL_SLICE: usize = 20_000;
/// A larger one would take minutes and gigabytes. Only seven kings in Russian draughts make one, or six in international.
const LARGEST_SLICE: usize = 32_000_000;
const WAIT_STEP: Duration = Duration::from_millis(1);

/// Names a slice: White's force is first, and each side's men are as that side sees them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    material: Material,
    men: [u64; 2],
    aim: Aim,
}

pub(super) struct Solved {
    key: Key,
    /// With White and with Black to move; `None` inside if a table was missing.
    entries: OnceLock<Option<[Vec<Entry>; 2]>>,
}

impl Solved {
    /// The value of a board of this slice, with the plies to the next capture or move of a man.
    pub(super) fn value<R: Rules>(&self, board: &Board) -> Option<Value> {
        let (material, ranks) = Geometry::of(R::VARIANT).locate(board);
        let shape = Shape::new(R::VARIANT, material);
        let entries = &self.entries.get()?.as_ref()?[usize::from(board.turn == Side::Black)];
        Some(entries[shape.index(ranks) - shape.slice_start(ranks.men)].value())
    }

    fn solve<R: Rules>(self: &Arc<Self>, endgames: &Endgames) {
        let Key { material, men, aim } = self.key;
        let placings = Placings::of(R::VARIANT, material);
        let armies = [0, 1].map(|side| Army { men: men[side], kings: &placings[side].kings });
        let exits = ProbedExits { endgames, aim, solved: self, complete: Cell::new(true) };
        let mut slice = Slice::default();
        slice.solve::<R>(armies, &exits);
        let is_sound = exits.complete.get() && !exits.is_abandoned();
        self.entries.get_or_init(|| is_sound.then(|| [0, 1].map(|side| slice.entries(side).collect())));
    }
}

struct ProbedExits<'a> {
    endgames: &'a Endgames,
    aim: Aim,
    solved: &'a Arc<Solved>,
    complete: Cell<bool>,
}

impl Exits for ProbedExits<'_> {
    fn keeps_distances(&self) -> bool {
        false
    }

    /// Nobody but the solver holds the slice, so nobody can ask for it again.
    fn is_abandoned(&self) -> bool {
        Arc::strong_count(self.solved) == 1
    }

    fn value(&self, board: &Board) -> Value {
        self.aim.value(self.endgames, board).unwrap_or_else(|| {
            self.complete.set(false);
            Value::DRAW
        })
    }
}

/// The slices last asked for. A large one takes seconds, and even a small one may wait for the disk. So each is
/// solved on a thread that goes on when the caller has to move, and serves the moves that follow.
#[derive(Default)]
pub(crate) struct SolvedSlices {
    recent: Mutex<Vec<Arc<Solved>>>,
    /// Held while a large slice is solved, which bounds the memory and the cores in use.
    one_at_a_time: Mutex<()>,
}

impl SolvedSlices {
    /// The slice of `board`, unless it is too large for `budget` or the wait for it is called off.
    pub(super) fn get<R: Rules>(
        endgames: &Endgames,
        board: &Board,
        aim: Aim,
        budget: &Budget<'_>,
    ) -> Option<Arc<Solved>> {
        let (material, _) = Geometry::of(R::VARIANT).locate(&Board { turn: Side::White, ..*board });
        let size = Shape::new(R::VARIANT, material).slice_len();
        if size > LARGEST_SLICE || !budget.allows_slice(size) {
            return None;
        }
        let key =
            Key { material, men: [board.white & !board.kings, turned(board.black & !board.kings)], aim };
        let (slice, is_new) = endgames.shared.as_ref()?.slices.find_or_add(key);
        if is_new {
            Self::solve_in_background::<R>(endgames.clone(), &slice, size > SMALL_SLICE);
        }
        while slice.entries.get().is_none() {
            if budget.poll() {
                return None;
            }
            std::thread::sleep(WAIT_STEP);
        }
        Some(slice)
    }

    fn find_or_add(&self, key: Key) -> (Arc<Solved>, bool) {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(slice) = recent.iter().find(|slice| slice.key == key) {
            return (Arc::clone(slice), false);
        }
        // The game has left these behind, and finishing them would hold up the one that it needs.
        let is_left = |old: Key| (old.material, old.men) != (key.material, key.men);
        recent.retain(|slice| slice.entries.get().is_some() || !is_left(slice.key));
        recent.insert(0, Arc::new(Solved { key, entries: OnceLock::new() }));
        recent.truncate(SLICES_KEPT);
        (Arc::clone(&recent[0]), true)
    }

    fn solve_in_background<R: Rules>(endgames: Endgames, slice: &Arc<Solved>, is_large: bool) {
        let wanted = Arc::clone(slice);
        let work = move || {
            let shared = endgames.shared.as_ref().filter(|_| is_large);
            let _turn = shared.map(|shared| shared.slices.one_at_a_time.lock());
            wanted.solve::<R>(&endgames);
        };
        if std::thread::Builder::new().name("endgame slice".into()).spawn(work).is_err() {
            slice.entries.get_or_init(|| None);
        }
    }
}

#[cfg(test)]
mod tests {
    use doska_draughts::Variant;
    use doska_draughts::bits::Russian;

    use super::*;

    fn key(material: &str, aim: Aim) -> Key {
        Key { material: material.parse().unwrap(), men: [0, 0], aim }
    }

    #[test]
    fn a_slice_that_the_game_has_left_is_given_up_unless_somebody_waits() {
        let root = tempfile::tempdir().unwrap();
        let endgames = Endgames::open(Variant::Russian, root.path());
        endgames.wait();
        let is_finished = |next: Key, is_awaited: bool| {
            let slices = SolvedSlices::default();
            let (slice, _) = slices.find_or_add(key("KKvK", Aim::Any));
            let _waiter = is_awaited.then(|| Arc::clone(&slice));
            slices.find_or_add(next);
            slice.solve::<Russian>(&endgames);
            slice.entries.get().unwrap().is_some()
        };
        assert!(!is_finished(key("KvK", Aim::Any), false));
        assert!(is_finished(key("KvK", Aim::Any), true));
        assert!(is_finished(key("KKvK", Aim::Timely), false));
    }
}
