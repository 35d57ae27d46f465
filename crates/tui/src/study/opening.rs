//! The way into a study from the home screen.

use std::path::Path;

use doska_app::game::Preferences;
use doska_app::settings::Section;
use doska_app::{files, study, text, tr};
use doska_draughts::Position;
use doska_draughts::pdn::GameTree;
use ratatui::layout::{Constraint, Layout, Rect};

use crate::canvas::{Canvas, center};
use crate::event::{Event, Key};
use crate::screen::{Context, Flow, Screen};
use crate::widgets::key_bar::{self, Hint};
use crate::widgets::prompt::{Prompt, Reply};

/// Asks for a file of games; without one, opens a board to analyse on.
#[derive(Default)]
pub(crate) struct FileQuestion {
    prompt: Prompt,
    trouble: String,
}

fn open(path: &Path, cx: &Context) -> Result<Box<dyn Screen>, String> {
    super::open_file(path, &study::read_file(cx.lang, path)?, cx)
}

impl Screen for FileQuestion {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let hints =
            [Hint::new(Key::Enter, tr!(lang, "shell-open")), Hint::new(Key::Esc, tr!(lang, "shell-back"))];
        let area = key_bar::draw(canvas, area, &hints);
        let inside = canvas.panel(center(area, 72, 10), &tr!(lang, "study-home-entry"));
        let [question, line, trouble] = Layout::vertical([3, 2, 3].map(Constraint::Length)).areas(inside);
        canvas.paragraph(question, &tr!(lang, "study-which-file"), canvas.theme.text);
        self.prompt.draw(canvas, line, ">");
        canvas.paragraph(trouble, &self.trouble, canvas.theme.error);
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Flow {
        match self.prompt.handle(&event) {
            Some(Reply::Entered(name)) if name.trim().is_empty() => {
                let start = Position::start(Preferences::load(&cx.folders).variant);
                Flow::Replace(super::review(GameTree::new(start), None, cx))
            }
            Some(Reply::Entered(name)) => open(&files::typed_path(&name), cx).map_or_else(
                |why| {
                    self.trouble = text::capitalize(&why);
                    Flow::Stay
                },
                Flow::Replace,
            ),
            Some(Reply::Cancelled) => Flow::Pop,
            None => Flow::Stay,
        }
    }
}
