//! The board with its counts and marks, and the pieces to put on it.

use doska_app::chess::{Cell, Mark, View};
use doska_app::tr;
use doska_chess::{Piece, Role, Side, Square};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::canvas::{Canvas, width};
use crate::event::Key;
use crate::theme::{DARK_SQUARE, LIGHT_SQUARE, Rgb, Theme};

/// From the largest down.
const SQUARE_SIZES: [Size; 4] = [Size::new(11, 5), Size::new(7, 3), Size::new(5, 2), Size::new(4, 1)];
/// Columns for the rank numbers.
const MARGIN: u16 = 2;
/// Rows for the file letters and the pieces to put.
const FOOTER: u16 = 3;

const INK: Rgb = [20, 20, 20];
const PAPER: Rgb = [255, 255, 255];
const SELECTED: Rgb = [245, 205, 70];
const MOVE: [Rgb; 2] = [[175, 215, 135], [125, 175, 95]];
const PIN: Rgb = [150, 175, 235];
const ALARM: Rgb = [235, 110, 95];
const FORBIDDEN_INK: Rgb = [150, 10, 10];

#[derive(Default)]
pub(super) struct Board {
    /// Letters instead of figures, for fonts that draw those badly.
    pub(super) letters: bool,
    /// The squares as last drawn.
    squares: Rect,
}

impl Board {
    /// The room that the largest board to fit takes.
    pub(super) fn size_within(room: Size) -> Size {
        let sizes =
            SQUARE_SIZES.map(|square| Size::new(8 * square.width + MARGIN, 8 * square.height + FOOTER));
        let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
        sizes.into_iter().find(fits).unwrap_or(sizes[sizes.len() - 1])
    }

    pub(super) fn square_at(&self, view: &View, place: Position) -> Option<Square> {
        (0..64).find(|&index| self.area_of(index).contains(place)).map(|index| view.cells[index].square)
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect, view: &View) {
        self.squares = Rect::new(area.x + MARGIN, area.y, area.width - MARGIN, area.height - FOOTER);
        for (index, cell) in view.cells.iter().enumerate() {
            let square = self.area_of(index);
            let on_pin = view.lines.iter().any(|line| {
                line.pin
                    && (line.through.contains(&cell.square) || [line.from, line.to].contains(&cell.square))
            });
            self.draw_cell(canvas, square, cell, on_pin);
            let name = cell.square.to_string();
            if index % 8 == 0 {
                canvas.put(area.x, middle(square).y, &name[1..], canvas.theme.dim);
            }
            if index >= 56 {
                canvas.put(middle(square).x, square.bottom(), &name[..1], canvas.theme.dim);
            }
        }
        self.draw_palette(canvas);
    }

    fn area_of(&self, index: usize) -> Rect {
        let (width, height) = (self.squares.width / 8, self.squares.height / 8);
        let (row, column) = (index as u16 / 8, index as u16 % 8);
        Rect::new(self.squares.x + column * width, self.squares.y + row * height, width, height)
    }

    fn draw_cell(&self, canvas: &mut Canvas, area: Rect, cell: &Cell, on_pin: bool) {
        let theme = canvas.theme;
        let ground = ground(theme, cell, on_pin);
        canvas.fill(area, ground);
        let Position { x, y } = middle(area);
        let roomy = area.height > 1;
        match cell.piece {
            Some(piece) if roomy && theme.has_color() => {
                canvas.put(x - 1, y, &format!(" {} ", self.symbol(theme, piece)), chip(theme, piece.side));
            }
            Some(piece) => canvas.cell(x, y, self.symbol(theme, piece), chip(theme, piece.side)),
            None if !theme.has_color() && cell.mark.is_none() => canvas.cell(x, y, '·', theme.dim),
            None => {}
        }
        let (note, style) = match (cell.count, cell.mark) {
            (Some(count), _) => (count.to_string(), ground.bold()),
            (_, Some(Mark::Move)) => ("●".to_owned(), ground),
            (_, Some(Mark::Capture)) => ("×".to_owned(), ground.bold()),
            (_, Some(Mark::Forbidden)) => ("⊘".to_owned(), ground.fg(theme.color(FORBIDDEN_INK)).bold()),
            _ => return,
        };
        match cell.piece {
            Some(_) if roomy => canvas.put(x + 1 - width(&note), y + 1, &note, style),
            Some(_) => canvas.put(x + 1, y, &note, style),
            None => canvas.put(x, y, &note, style),
        };
    }

    fn symbol(&self, theme: Theme, piece: Piece) -> char {
        // Without colour, only the case of a letter tells the sides apart for certain.
        if self.letters || !theme.has_color() { piece.letter() } else { piece.figure() }
    }

    /// Each piece beside its key; a click puts it on the selected square.
    fn draw_palette(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let label = tr!(canvas.lang, "chess-key-put");
        for (side, y) in [Side::White, Side::Black].into_iter().zip(self.squares.bottom() + 1..) {
            let mut x = self.squares.x;
            for piece in Role::ALL.map(|role| Piece { side, role }) {
                canvas.cell(x, y, piece.letter(), theme.accent);
                canvas.put(x + 1, y, &format!("{} ", piece.figure()), chip(theme, side));
                canvas.button(Rect::new(x, y, 3, 1), Key::Char(piece.letter()));
                x += 4;
            }
            if side == Side::White {
                canvas.put(x, y, &label, theme.dim);
            }
        }
    }
}

fn middle(square: Rect) -> Position {
    Position::new(square.x + (square.width - 1) / 2, square.y + (square.height - 1) / 2)
}

fn ground(theme: Theme, cell: &Cell, on_pin: bool) -> Style {
    if !theme.has_color() {
        return if cell.mark == Some(Mark::Selected) { theme.selected } else { theme.text };
    }
    let colour = match cell.mark {
        Some(Mark::Selected) => SELECTED,
        Some(Mark::Move | Mark::Capture) => MOVE[usize::from(cell.dark)],
        _ if cell.alarm => ALARM,
        _ if on_pin => PIN,
        _ if cell.dark => DARK_SQUARE,
        _ => LIGHT_SQUARE,
    };
    Style::new().fg(theme.color(INK)).bg(theme.color(colour))
}

/// A piece stands on a patch of its side's colour, which is legible on any square.
fn chip(theme: Theme, side: Side) -> Style {
    let (ink, patch) = if side == Side::White { (INK, PAPER) } else { (PAPER, INK) };
    Style::new().fg(theme.color(ink)).bg(theme.color(patch)).bold()
}

/// The square so many rows and columns from `from` as the board is shown; without one, a central square.
pub(super) fn neighbour(view: &View, from: Option<Square>, rows: isize, columns: isize) -> Square {
    const CENTRE: usize = 36;
    let shift = |at: usize, by| at.saturating_add_signed(by).min(7);
    let index = view.cells.iter().position(|cell| Some(cell.square) == from);
    view.cells[index.map_or(CENTRE, |index| 8 * shift(index / 8, rows) + shift(index % 8, columns))].square
}
