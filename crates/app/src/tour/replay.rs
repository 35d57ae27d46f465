//! "Show the path": the last tour, whole or move by move.

use doska_tour::Tour;

use super::{Activity, Tone, View, wording};
use crate::{Language, tr};

#[derive(Default)]
pub(super) struct Replay {
    tour: Option<Tour>,
    /// The squares still to be shown.
    hidden: usize,
}

impl Replay {
    pub(super) fn showing(tour: Tour) -> Replay {
        Replay { tour: Some(tour), hidden: 0 }
    }

    pub(super) fn tour(&self) -> Option<&Tour> {
        self.tour.as_ref()
    }

    pub(super) fn rewind(&mut self) {
        self.hidden = self.tour().map_or(0, |tour| tour.board().area() - 1);
    }

    pub(super) fn skip_to_end(&mut self) {
        self.hidden = 0;
    }
}

impl Activity for Replay {
    fn is_running(&self) -> bool {
        self.hidden > 0
    }

    fn advance(&mut self, moves: u32) -> Option<Tour> {
        self.hidden = self.hidden.saturating_sub(moves as usize);
        None
    }

    fn show(&self, lang: Language, view: &mut View) {
        let Some(tour) = self.tour() else { return view.say(Tone::Trouble, &tr!(lang, "tour-none-yet")) };
        let area = tour.board().area();
        view.board = tour.board();
        view.tour = tour.squares().collect();
        view.path = view.tour[..area - self.hidden].to_vec();
        if self.is_running() {
            view.say(Tone::Plain, &tr!(lang, "tour-replaying", visited = view.path.len(), area = area));
        } else {
            view.say(Tone::Success, &wording::describe(lang, tour));
        }
    }
}
