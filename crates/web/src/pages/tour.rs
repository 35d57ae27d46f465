//! The knight's tour tutor, and pictures of large tours.

use std::time::{Duration, Instant};

use doska_app::tour::{self, Lesson, Picture, PictureRequest};
use doska_app::{Language, text, tr};
use doska_tour::Format;
use serde::{Deserialize, Serialize};

use crate::page::{Page, Tab};

#[derive(Default)]
pub(super) struct Tutor {
    lesson: Lesson,
    /// While a picture is on show, the lesson stands still.
    picture: Option<Picture>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Lesson(tour::Action),
    Draw(PictureRequest),
    /// Asks for the text of the last tour's file.
    Download {
        name: String,
        format: Format,
    },
}

#[derive(Serialize)]
struct View<'a> {
    #[serde(flatten)]
    lesson: tour::View,
    /// What saving would write, in the mode that offers it.
    saved: Option<String>,
    picture: Option<&'a Picture>,
    help: &'static str,
}

impl Page for Tutor {
    type Action = Action;

    fn open(kept: Option<&str>, _tab: &mut Tab) -> Self {
        Tutor { lesson: kept.and_then(Lesson::restore).unwrap_or_default(), picture: None }
    }

    fn update(&mut self, action: Action, tab: &mut Tab) {
        let done = match action {
            Action::Lesson(action) => self.lesson.update(action, tab.lang).map(|()| self.picture = None),
            Action::Draw(request) => Picture::draw(request, tab.lang).map(|drawn| self.picture = Some(drawn)),
            Action::Download { name, format } => {
                self.lesson.export(format, tab.lang).map(|text| tab.download(name, text))
            }
        };
        done.unwrap_or_else(|refusal| tab.refuse(refusal));
    }

    fn upload(&mut self, name: &str, bytes: Vec<u8>, tab: &mut Tab) {
        match self.lesson.load(&bytes, tab.lang) {
            Ok(()) => self.picture = None,
            Err(cause) => {
                let name = text::excerpt(&super::label(tab.lang, name), 80);
                tab.refuse(text::capitalize(&tr!(tab.lang, "file-cannot-read", path = name, cause = cause)));
            }
        }
    }

    fn tick(&mut self, _tab: &mut Tab) -> Option<Duration> {
        self.picture.is_none().then(|| self.lesson.tick(Instant::now()))?
    }

    fn view(&self, lang: Language) -> impl Serialize {
        let lesson = self.lesson.view(lang);
        let saved = (lesson.mode == tour::Mode::Path).then(|| self.lesson.export(Format::Saved, lang).ok());
        View { lesson, saved: saved.flatten(), picture: self.picture.as_ref(), help: tour::help(lang) }
    }

    fn keep(&self) -> Option<String> {
        Some(self.lesson.snapshot())
    }
}
