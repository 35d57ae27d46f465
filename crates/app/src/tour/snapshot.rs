//! A lesson as text and back, so that it outlives a reload of the browser's page.

use doska_tour::{Format, Method, Square};
use serde::{Deserialize, Serialize};

use super::{Action, Lesson, Mode};
use crate::Language;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    version: u32,
    board: String,
    mode: Mode,
    path: Vec<Square>,
    auto: bool,
    hint: bool,
    method: Method,
    speed: usize,
    /// The search is repeatable, so its start and its number of moves are enough.
    search: Option<(Square, u32)>,
    /// In the format of a saved file.
    tour: Option<String>,
}

/// Refusals are not shown here, so their language does not matter.
const ANY: Language = Language::English;

impl Lesson {
    pub fn snapshot(&self) -> String {
        let snapshot = Snapshot {
            version: VERSION,
            board: self.board.to_string(),
            mode: self.mode,
            path: self.manual.squares().to_vec(),
            auto: self.manual.is_auto(),
            hint: self.manual.hint,
            method: self.watch.method(),
            speed: self.speed,
            search: self.watch.position().map(|(start, moves)| (start, moves as u32)),
            tour: self.export(Format::Saved, ANY).ok(),
        };
        serde_json::to_string(&snapshot).expect("a snapshot is plain data")
    }

    /// The lesson of a snapshot, paused. The jet knight begins anew.
    pub fn restore(text: &str) -> Option<Lesson> {
        let snapshot: Snapshot =
            serde_json::from_str(text).ok().filter(|it: &Snapshot| it.version == VERSION)?;
        let mut lesson = Lesson::default();
        let settings = [Action::SetHint(snapshot.hint), Action::SetMethod(snapshot.method)];
        let path = snapshot.path.into_iter().map(Action::Pick);
        lesson.apply_all([Action::Resize(snapshot.board)].into_iter().chain(settings).chain(path))?;
        if let Some((start, moves)) = snapshot.search {
            lesson.apply_all([Action::Open(Mode::Search), Action::Pick(start)])?;
            lesson.advance(moves);
        }
        if let Some(tour) = snapshot.tour {
            lesson.load(tour.as_bytes(), ANY).ok()?;
        }
        lesson.apply_all([
            Action::SetAuto(snapshot.auto),
            Action::SetSpeed(snapshot.speed),
            Action::Open(snapshot.mode),
        ])?;
        lesson.apply_all([Action::SetPaused(lesson.activity().is_running())])?;
        Some(lesson)
    }

    fn apply_all(&mut self, actions: impl IntoIterator<Item = Action>) -> Option<()> {
        actions.into_iter().try_for_each(|action| self.update(action, ANY).ok())
    }
}
