//! A game's moves, comments and variations as running text that follows the current move.

use doska_app::study::{Token, TokenKind};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::canvas::{Canvas, width, wrap};
use crate::theme::Theme;

const DEEPEST_INDENT: usize = 4;

/// A piece of text that is not broken, and where it goes.
struct Word<'a> {
    text: String,
    token: &'a Token,
    column: u16,
    row: usize,
}

#[derive(Default)]
pub(super) struct Notation {
    top: usize,
    /// The node that was current when last drawn; while it stays so, the wheel may scroll away from it.
    followed: Option<usize>,
    area: Rect,
    links: Vec<(Rect, usize)>,
}

impl Notation {
    pub(super) fn node_at(&self, place: Position) -> Option<usize> {
        self.links.iter().find(|(area, _)| area.contains(place)).map(|&(_, node)| node)
    }

    pub(super) fn scroll(&mut self, lines: i16) {
        self.top = self.top.saturating_add_signed(lines.into());
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect, tokens: &[Token], current: usize) {
        let words = lay_out(tokens, area.width.saturating_sub(1));
        let (rows, height) = (words.last().map_or(0, |word| word.row + 1), usize::from(area.height));
        let is_current = |word: &Word| word.token.kind == TokenKind::Move && word.token.node == Some(current);
        if self.followed.replace(current) != Some(current) || self.area != area {
            // A third of the way down leaves room for the move's comment.
            let row = words.iter().find(|word| is_current(word)).map_or(0, |word| word.row);
            self.top = self.top.clamp(row.saturating_sub(height / 2), row.saturating_sub(height / 3));
        }
        (self.top, self.area) = (self.top.min(rows.saturating_sub(height)), area);
        self.links.clear();
        for word in words.iter().filter(|word| (self.top..self.top + height).contains(&word.row)) {
            let (x, y) = (area.x + word.column, area.y + (word.row - self.top) as u16);
            let style =
                if is_current(word) { canvas.theme.selected } else { style(&canvas.theme, word.token) };
            let end = canvas.put(x, y, &word.text, style);
            self.links.extend(word.token.node.map(|node| (Rect::new(x, y, end - x, 1), node)));
        }
        for (more, y, arrow) in [
            (self.top > 0, area.top(), '▲'),
            (self.top + height < rows, area.bottom().saturating_sub(1), '▼'),
        ] {
            if more && !area.is_empty() {
                canvas.cell(area.right() - 1, y, arrow, canvas.theme.dim);
            }
        }
    }
}

fn style(theme: &Theme, token: &Token) -> Style {
    match token.kind {
        TokenKind::Comment => theme.good.italic(),
        _ if token.depth > 0 => theme.dim,
        _ if token.text.ends_with("!?") => theme.accent,
        _ if token.text.contains('?') => theme.error,
        _ if token.text.ends_with('!') => theme.accent,
        _ => theme.text,
    }
}

/// Each variation starts a row, indented by its depth, and so does the line that goes on after it.
fn lay_out(tokens: &[Token], columns: u16) -> Vec<Word<'_>> {
    let mut words: Vec<Word> = Vec::new();
    let (mut end, mut row) = (0, 0);
    for token in tokens {
        let indent = 2 * token.depth.min(DEEPEST_INDENT) as u16;
        let pieces = if token.kind == TokenKind::Comment {
            token.text.split(' ').collect()
        } else {
            vec![&*token.text]
        };
        let room = columns.saturating_sub(indent + 1);
        for text in pieces.into_iter().flat_map(|piece| wrap(piece, room)) {
            let previous = words.last().map(|word| word.token.kind);
            let joins = token.kind == TokenKind::Close || previous == Some(TokenKind::Open);
            let breaks = !joins && (token.kind == TokenKind::Open || previous == Some(TokenKind::Close));
            // The last column is kept for a closing parenthesis, which should not begin a row.
            let limit = columns.saturating_sub(u16::from(token.depth > 0 && token.kind != TokenKind::Close));
            let mut column = end + u16::from(!joins && previous.is_some());
            if previous.is_some() && (breaks || column + width(&text) > limit) {
                (column, row) = (indent, row + 1);
            }
            end = column + width(&text);
            words.push(Word { text, token, column, row });
        }
    }
    words
}
