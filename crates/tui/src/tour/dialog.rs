//! The pages that ask for one line: where to save, what to load, what size of board.

use std::fs::File;
use std::path::Path;

use doska_app::tour::{Action, Lesson, MAX_FILE_BYTES, wording};
use doska_app::{Language, files, text, tr};
use doska_tour::Format;
use ratatui::layout::{Constraint, Layout, Rect};

use super::stage;
use crate::canvas::{Canvas, center};
use crate::event::{Event, Key};
use crate::widgets::confirm;
use crate::widgets::key_bar::{self, Hint};
use crate::widgets::prompt::{Prompt, Reply};
use crate::widgets::text_view::TextView;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Save,
    Load,
    Resize,
}

pub(super) enum Verdict {
    /// Done or cancelled, perhaps with news.
    Closed(Option<String>),
    Loaded,
}

pub(super) struct Dialog {
    pub(super) purpose: Purpose,
    /// The file as it will be written.
    contents: String,
    body: TextView,
    prompt: Prompt,
    refusal: String,
    asks_to_overwrite: bool,
}

impl Dialog {
    pub(super) fn open(purpose: Purpose, lesson: &Lesson, lang: Language) -> Result<Dialog, String> {
        let contents =
            if purpose == Purpose::Save { lesson.export(Format::Saved, lang)? } else { String::new() };
        let (body, prompt, refusal) = Default::default();
        Ok(Dialog { purpose, contents, body, prompt, refusal, asks_to_overwrite: false })
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let largest = wording::size(stage::largest_board(area));
        let (title, label, body) = match self.purpose {
            Purpose::Save => ("tour-save", "tour-file-prompt", self.contents.clone()),
            Purpose::Load => ("tour-load", "tour-file-prompt", tr!(lang, "tour-load-about")),
            Purpose::Resize => {
                ("tour-size", "tour-size-prompt", tr!(lang, "tour-size-about", board = largest))
            }
        };
        let hints = [
            Hint::new(Key::Enter, tr!(lang, "shell-accept")),
            Hint::new(Key::Esc, tr!(lang, "shell-cancel")),
        ];
        let above = key_bar::draw(canvas, area, &hints);
        let body_rows = body.lines().count().clamp(3, 100) as u16;
        let inside = canvas.panel(center(above, 64, body_rows + 7), &tr!(lang, title));
        let [text, _, prompt, refusal] =
            Layout::vertical([Constraint::Fill(1), 1.into(), 1.into(), 3.into()]).areas(inside);
        self.body.draw(canvas, text, &body);
        self.prompt.draw(canvas, prompt, &tr!(lang, label));
        canvas.paragraph(refusal, &self.refusal, canvas.theme.error);
        if self.asks_to_overwrite {
            confirm::draw(canvas, above, &tr!(lang, "tour-overwrite", path = self.prompt.text().trim()));
        }
    }

    pub(super) fn handle(&mut self, event: &Event, lesson: &mut Lesson, lang: Language) -> Option<Verdict> {
        let outcome = if self.asks_to_overwrite {
            let overwrite = confirm::answer(event)?;
            self.asks_to_overwrite = false;
            overwrite.then(|| self.save(&files::typed_path(&self.prompt.text()), lang))?
        } else {
            if matches!(
                event,
                Event::Key(Key::Up | Key::Down | Key::PageUp | Key::PageDown) | Event::Scroll(_)
            ) {
                self.body.handle(event);
            }
            match self.prompt.handle(event)? {
                Reply::Cancelled => Ok(Verdict::Closed(None)),
                Reply::Entered(text) => self.accept(text.trim(), lesson, lang)?,
            }
        };
        outcome.map_err(|refusal| self.refusal = text::capitalize(&refusal)).ok()
    }

    fn accept(
        &mut self,
        typed: &str,
        lesson: &mut Lesson,
        lang: Language,
    ) -> Option<Result<Verdict, String>> {
        let path = &files::typed_path(typed);
        Some(match self.purpose {
            Purpose::Resize => {
                lesson.update(Action::Resize(typed.into()), lang).map(|()| Verdict::Closed(None))
            }
            _ if typed.is_empty() => Err(tr!(lang, "tour-name-needed")),
            Purpose::Save if path.is_file() => {
                self.asks_to_overwrite = true;
                return None;
            }
            Purpose::Save => self.save(path, lang),
            Purpose::Load => load(path, lesson, lang),
        })
    }

    fn save(&self, path: &Path, lang: Language) -> Result<Verdict, String> {
        files::write_atomic(path, self.contents.as_bytes())
            .map_err(|error| files::cannot_write(lang, path, &error))?;
        let shown = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Ok(Verdict::Closed(Some(tr!(lang, "tour-saved", path = shown))))
    }
}

fn load(path: &Path, lesson: &mut Lesson, lang: Language) -> Result<Verdict, String> {
    let bytes = File::open(path).and_then(|file| files::read_limited(file, MAX_FILE_BYTES));
    let bytes = bytes.map_err(|error| files::cannot_read(lang, path, &error))?;
    lesson.load(&bytes, lang).map_err(|cause| tr!(lang, "file-cannot-read", path = path, cause = cause))?;
    Ok(Verdict::Loaded)
}
