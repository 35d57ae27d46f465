//! Where the parts of the game screen go.

use ratatui::layout::{Rect, Size};

use crate::canvas::center;
use crate::widgets::board::Board;

pub(super) const MIN_SIZE: Size = Size::new(60, 14);
const SIDE_WIDTH: u16 = 34;
const SIDE_MAX_WIDTH: u16 = 50;
/// Beside a small board the panels may still be this tall.
const SIDE_HEIGHT: u16 = 22;

#[derive(Clone, Copy)]
pub(super) struct Areas {
    pub(super) board: Rect,
    pub(super) side: Rect,
    /// The row under both, for what is typed.
    pub(super) line: Rect,
    pub(super) keys: Rect,
}

impl Areas {
    pub(super) fn new(screen: Rect, squares: u8) -> Areas {
        let room = Size::new(screen.width.saturating_sub(SIDE_WIDTH), screen.height - 2);
        let board = Board::size(room, squares);
        let side_width = (screen.width - board.width).min(SIDE_MAX_WIDTH);
        let height = board.height.max(SIDE_HEIGHT).min(room.height);
        let whole = center(screen, board.width + side_width, height + 2);
        let row = |y| Rect { y, height: 1, ..whole };
        Areas {
            board: Rect { width: board.width, height, ..whole },
            side: Rect::new(whole.x + board.width, whole.y, side_width, height),
            line: Rect { x: whole.x + 1, width: whole.width - 2, ..row(whole.bottom() - 2) },
            keys: row(whole.bottom() - 1),
        }
    }
}

/// Cuts up to `rows` off the top of `area`.
pub(super) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Cuts up to `rows` off the bottom of `area`.
pub(super) fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}
