//! The tour's board: as large as the window allows, and scrolling where even the smallest cells do not fit.

use std::ops::Range;

use doska_app::tour::View;
use doska_tour::{Board, Square};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::canvas::Canvas;
use crate::theme::{DARK_SQUARE, LIGHT_SQUARE, Rgb, Theme};

/// Room for the ranks' numbers.
const MARGIN: u16 = 4;
const ROOMY_CELLS: [Size; 4] = [Size::new(11, 5), Size::new(7, 3), Size::new(5, 2), Size::new(4, 2)];
const INK: Rgb = [24, 20, 16];

/// What is special about a square, least important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Empty,
    Abandoned,
    Visited(usize),
    Candidate(Option<usize>),
    Fork(usize),
    Knight(usize),
}

/// Where the squares were last drawn.
#[derive(Default)]
pub(super) struct Grid {
    origin: Position,
    cell: Size,
    files: Range<u32>,
    ranks: Range<u32>,
}

fn smallest_cell(board: Board) -> Size {
    Size::new((board.area().ilog10() as u16 + 2).max(3), 1)
}

fn extent(board: Board, cell: Size) -> Size {
    Size::new(MARGIN + board.width() as u16 * cell.width, board.height() as u16 * cell.height + 1)
}

fn fits(board: Board, cell: Size, room: Size) -> bool {
    let needed = extent(board, cell);
    cell.width >= smallest_cell(board).width && needed.width <= room.width && needed.height <= room.height
}

pub(super) fn fits_whole(board: Board, room: Size) -> bool {
    fits(board, smallest_cell(board), room)
}

/// Slides a window of `length` as little as it takes to hold `focus`.
fn window(old: &Range<u32>, length: u32, side: u32, focus: u32) -> Range<u32> {
    let length = length.clamp(1, side);
    let first = old.start.clamp((focus + 1).saturating_sub(length), focus).min(side - length);
    first..first + length
}

impl Grid {
    /// Lays the board out in `room` with `focus` in sight, and gives the size that it takes.
    pub(super) fn arrange(&mut self, board: Board, room: Size, focus: Square) -> Size {
        let roomy = ROOMY_CELLS.into_iter().find(|&cell| fits(board, cell, room));
        self.cell = roomy.unwrap_or(smallest_cell(board));
        let files = room.width.saturating_sub(MARGIN) / self.cell.width;
        let ranks = room.height.saturating_sub(1) / self.cell.height;
        self.files = window(&self.files, files.into(), board.width(), focus.file);
        self.ranks = window(&self.ranks, ranks.into(), board.height(), focus.rank);
        Size::new(
            MARGIN + self.files.len() as u16 * self.cell.width,
            self.ranks.len() as u16 * self.cell.height + 1,
        )
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        corner: Position,
        view: &View,
        cursor: Option<Square>,
    ) {
        self.origin = Position::new(corner.x + MARGIN, corner.y);
        let (theme, marks) = (canvas.theme, marks(view));
        for square in self.squares() {
            let (area, mark) = (self.area(square), marks[view.board.index(square)]);
            let (middle, style) = (middle_row(area), style(theme, square, mark));
            canvas.fill(area, style);
            let pointed_at = cursor == Some(square);
            let room = area.width - if pointed_at { 2 } else { 0 };
            canvas.centered(middle, &label(mark, room, theme), style);
            if pointed_at {
                draw_cursor(canvas, area, style.bold());
            }
            if square.file == self.files.start {
                canvas.put(corner.x, middle.y, &format!("{:>3}", square.rank + 1), theme.dim);
            }
            if square.rank == self.ranks.start {
                canvas.centered(
                    Rect { y: area.bottom(), height: 1, ..area },
                    &view.files[square.file as usize],
                    theme.dim,
                );
            }
        }
    }

    pub(super) fn square_at(&self, place: Position) -> Option<Square> {
        self.squares().find(|&square| self.area(square).contains(place))
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        self.ranks.clone().flat_map(|rank| self.files.clone().map(move |file| Square::new(file, rank)))
    }

    fn area(&self, square: Square) -> Rect {
        let (column, row) =
            ((square.file - self.files.start) as u16, (self.ranks.end - 1 - square.rank) as u16);
        let Size { width, height } = self.cell;
        Rect::new(self.origin.x + column * width, self.origin.y + row * height, width, height)
    }
}

fn middle_row(area: Rect) -> Rect {
    Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }
}

fn draw_cursor(canvas: &mut Canvas, area: Rect, style: Style) {
    let corners: &[_] = if area.height == 1 { &[('[', ']')] } else { &[('┏', '┓'), ('┗', '┛')] };
    for (&(left, right), y) in corners.iter().zip([area.top(), area.bottom() - 1]) {
        canvas.cell(area.left(), y, left, style);
        canvas.cell(area.right() - 1, y, right, style);
    }
}

fn marks(view: &View) -> Vec<Mark> {
    let path = view.path.iter().zip(1..).map(|(&square, number)| match number {
        _ if number == view.path.len() => (square, Mark::Knight(number)),
        _ if view.fork == Some(square) => (square, Mark::Fork(number)),
        _ => (square, Mark::Visited(number)),
    });
    let candidates =
        view.candidates.iter().map(|candidate| (candidate.square, Mark::Candidate(candidate.onward)));
    let abandoned = view.abandoned.iter().map(|&square| (square, Mark::Abandoned));
    let mut marks = vec![Mark::Empty; view.board.area()];
    for (square, mark) in path.chain(candidates).chain(abandoned) {
        let shown = &mut marks[view.board.index(square)];
        *shown = mark.max(*shown);
    }
    marks
}

fn label(mark: Mark, room: u16, theme: Theme) -> String {
    let (full, short) = match mark {
        Mark::Empty => return if theme.has_color() { String::new() } else { "·".into() },
        Mark::Abandoned => return "×".into(),
        Mark::Candidate(None) => return "●".into(),
        Mark::Visited(number) => return number.to_string(),
        Mark::Candidate(Some(onward)) => (format!("({onward})"), onward.to_string()),
        Mark::Fork(number) => (format!("↩{number}"), number.to_string()),
        Mark::Knight(number) => (format!("♞{number}"), "♞".into()),
    };
    if crate::canvas::width(&full) <= room { full } else { short }
}

fn style(theme: Theme, square: Square, mark: Mark) -> Style {
    let shade = |light, dark| if square.is_dark() { dark } else { light };
    let colour = match mark {
        Mark::Empty => shade(LIGHT_SQUARE, DARK_SQUARE),
        Mark::Visited(_) => shade([190, 210, 230], [135, 165, 200]),
        Mark::Abandoned => shade([245, 150, 135], [225, 115, 100]),
        Mark::Candidate(_) => shade([165, 220, 140], [120, 190, 105]),
        Mark::Fork(_) => [215, 160, 250],
        Mark::Knight(_) => [255, 215, 70],
    };
    let style = Style::new().fg(theme.color(INK)).bg(theme.color(colour));
    match mark {
        Mark::Knight(_) if !theme.has_color() => style.reversed(),
        Mark::Empty | Mark::Visited(_) => style,
        _ => style.bold(),
    }
}
