//! A question answered yes or no.

use doska_app::tr;
use ratatui::layout::Rect;

use super::key_bar::{self, Hint};
use crate::canvas::{Canvas, center, width, wrap};
use crate::event::{Event, Key};

/// The answer that `event` gives, if any: Y or Д, N or Н, on either layout, or Esc for no.
pub(crate) fn answer(event: &Event) -> Option<bool> {
    match event {
        // Н is on the Y key, and must still mean «нет».
        Event::Key(Key::Char('y' | 'Y' | 'д' | 'Д' | 'l' | 'L') | Key::Yes) => Some(true),
        Event::Key(Key::Char('n' | 'N' | 'н' | 'Н' | 'т' | 'Т') | Key::Esc) => Some(false),
        _ => None,
    }
}

/// The two answers, for a key bar.
pub(crate) fn hints(canvas: &Canvas) -> Vec<Hint> {
    let lang = canvas.lang;
    vec![
        Hint::new(Key::Char('y'), tr!(lang, "shell-yes")).named(tr!(lang, "shell-yes-key")),
        Hint::new(Key::Char('n'), tr!(lang, "shell-no")).named(tr!(lang, "shell-no-key")),
    ]
}

/// Draws the question in a box over the middle of `area`.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, question: &str) {
    let columns =
        question.lines().map(width).max().unwrap_or(0).clamp(20, 56).min(area.width.saturating_sub(4));
    let rows = wrap(question, columns).len().min(20) as u16;
    let inside = canvas.panel(center(area, columns + 4, rows + 4), "");
    let above = key_bar::draw(canvas, inside, &hints(canvas));
    canvas.paragraph(above, question, canvas.theme.text);
}
