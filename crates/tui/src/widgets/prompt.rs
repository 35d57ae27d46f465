//! One line of text being typed.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthChar;

use crate::canvas::Canvas;
use crate::event::{Event, Key};

const LENGTH_LIMIT: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Entered(String),
    Cancelled,
}

#[derive(Default)]
pub(crate) struct Prompt {
    letters: Vec<char>,
    cursor: usize,
}

impl Prompt {
    pub(crate) fn with_text(text: &str) -> Prompt {
        let mut prompt = Prompt::default();
        prompt.insert(text);
        prompt
    }

    pub(crate) fn text(&self) -> String {
        self.letters.iter().collect()
    }

    /// Edits the line. The text stays after a reply, so that a refused one can be corrected.
    pub(crate) fn handle(&mut self, event: &Event) -> Option<Reply> {
        match event {
            Event::Key(Key::Enter) => return Some(Reply::Entered(self.text())),
            Event::Key(Key::Esc) => return Some(Reply::Cancelled),
            Event::Key(Key::Char(letter)) => self.insert(&letter.to_string()),
            Event::Paste(text) => self.insert(text.trim()),
            Event::Key(Key::Backspace) if self.cursor > 0 => {
                self.cursor -= 1;
                self.letters.remove(self.cursor);
            }
            Event::Key(Key::Delete) if self.cursor < self.letters.len() => {
                self.letters.remove(self.cursor);
            }
            Event::Key(Key::Ctrl('u')) => *self = Prompt::default(),
            Event::Key(Key::Left) => self.cursor = self.cursor.saturating_sub(1),
            Event::Key(Key::Right) => self.cursor = (self.cursor + 1).min(self.letters.len()),
            Event::Key(Key::Home | Key::Ctrl('a')) => self.cursor = 0,
            Event::Key(Key::End | Key::Ctrl('e')) => self.cursor = self.letters.len(),
            _ => {}
        }
        None
    }

    /// Draws `label` and the text on the first row of `area`, scrolled to keep the cursor in sight.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, label: &str) {
        let theme = canvas.theme;
        let mut x = area.x;
        if !label.is_empty() {
            x = canvas.put(x, area.y, label, theme.accent) + 1;
        }
        let mut room = usize::from(area.right().saturating_sub(x + 1));
        let fitting = self.letters[..self.cursor].iter().rev().take_while(|letter| {
            room.checked_sub(letter.width().unwrap_or(0)).map(|left| room = left).is_some()
        });
        let first = self.cursor - fitting.count();
        for (index, letter) in self.letters.iter().chain([&' ']).enumerate().skip(first) {
            if x >= area.right() {
                break;
            }
            let style = if index == self.cursor { theme.text.reversed() } else { theme.text };
            x = canvas.put(x, area.y, &letter.to_string(), style);
        }
    }

    fn insert(&mut self, text: &str) {
        for letter in doska_app::text::sanitize(text).chars().take(LENGTH_LIMIT - self.letters.len()) {
            self.letters.insert(self.cursor, letter);
            self.cursor += 1;
        }
    }
}
