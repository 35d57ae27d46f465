//! A row of keys with what they do. A click on one presses it.

use doska_app::{Language, tr};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, width};
use crate::event::Key;

const GAP: u16 = 2;

/// One key of the bar.
pub(crate) struct Hint {
    key: Key,
    name: String,
    action: String,
}

impl Hint {
    pub(crate) fn new(key: Key, action: String) -> Hint {
        Hint { key, name: key.label(), action }
    }

    /// The arrows of a menu.
    pub(crate) fn choose(lang: Language) -> Hint {
        Hint::new(Key::Down, tr!(lang, "shell-choose")).named("↑↓")
    }

    /// Shows another name for the key, such as `↑↓` for a pair.
    pub(crate) fn named(self, name: impl Into<String>) -> Hint {
        Hint { name: name.into(), ..self }
    }

    fn width(&self) -> u16 {
        width(&self.name) + 1 + width(&self.action)
    }
}

/// Draws the bar along the bottom of `area`, on as many rows as it needs, and gives the rest of `area`.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, hints: &[Hint]) -> Rect {
    let rows = height(area.width, hints).min(area.height);
    let rest = Rect { height: area.height - rows, ..area };
    for (hint, (column, row)) in hints.iter().zip(places(area.width, hints)).filter(|(_, at)| at.1 < rows) {
        let (x, y) = (area.x + column, rest.bottom() + row);
        let after_name = canvas.put(x, y, &hint.name, canvas.theme.accent);
        canvas.put(after_name + 1, y, &hint.action, canvas.theme.dim);
        canvas.button(Rect::new(x, y, hint.width(), 1), hint.key);
    }
    rest
}

/// The rows that the bar takes at this width.
pub(crate) fn height(columns: u16, hints: &[Hint]) -> u16 {
    places(columns, hints).last().map_or(0, |(_, row)| row + 1)
}

fn places(columns: u16, hints: &[Hint]) -> impl Iterator<Item = (u16, u16)> {
    hints.iter().scan((1, 0), move |(column, row), hint| {
        if *column > 1 && *column + hint.width() > columns {
            (*column, *row) = (1, *row + 1);
        }
        let place = (*column, *row);
        *column += hint.width() + GAP;
        Some(place)
    })
}
