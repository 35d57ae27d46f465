//! The chess move counter.

use doska_app::Language;
use doska_app::chess::{Action, Counter};
use serde::Serialize;

use crate::page::{Page, Tab};

impl Page for Counter {
    type Action = Action;

    fn open(kept: Option<&str>, _tab: &mut Tab) -> Self {
        kept.and_then(Counter::restore).unwrap_or_default()
    }

    fn update(&mut self, action: Action, _tab: &mut Tab) {
        Counter::update(self, action);
    }

    fn upload(&mut self, _name: &str, bytes: Vec<u8>, _tab: &mut Tab) {
        self.load_bytes(&bytes);
    }

    fn view(&self, lang: Language) -> impl Serialize {
        Counter::view(self, lang)
    }

    fn keep(&self) -> Option<String> {
        Some(Counter::keep(self))
    }
}
