//! The board in colour.

use doska_app::board::PieceView;
use doska_draughts::Side;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::sprite::{DETAILED, Ink, Sprite, Sprites};
use super::{Mark, Tile};
use crate::canvas::Canvas;
use crate::theme::{DARK_SQUARE, LIGHT_SQUARE, Rgb};

const POINTER: Rgb = [0, 135, 255];
const DOT: Rgb = [40, 110, 40];

struct Palette {
    body: Rgb,
    groove: Rgb,
    crown: Rgb,
    label: Rgb,
}

fn palette(side: Side) -> Palette {
    match side {
        Side::White => {
            Palette { body: [255, 252, 245], groove: [216, 210, 200], crown: [200, 30, 30], label: [128; 3] }
        }
        Side::Black => {
            Palette { body: [34, 32, 34], groove: [70, 68, 70], crown: [255, 205, 40], label: [158; 3] }
        }
    }
}

fn ground(mark: Mark) -> Rgb {
    match mark {
        Mark::None => DARK_SQUARE,
        Mark::Movable => [140, 140, 90],
        Mark::LastMove => [210, 170, 70],
        Mark::Suggested => [95, 160, 215],
        Mark::Step | Mark::Target => [140, 175, 100],
        Mark::Obliged | Mark::Selected => [85, 175, 85],
        Mark::Doomed => [215, 85, 80],
    }
}

pub(super) fn draw(canvas: &mut Canvas, grid: Rect, tiles: &[Tile], sprites: &Sprites) {
    canvas.fill(grid, style(canvas, LIGHT_SQUARE, LIGHT_SQUARE));
    for tile in tiles {
        let (area, ground) = (tile.area, ground(tile.mark));
        canvas.fill(area, style(canvas, ground, ground));
        match tile.piece {
            Some(piece) if area.height == 1 => {
                let symbol = if piece.king { '♛' } else { '●' };
                canvas.cell(area.x + 1, area.y, symbol, style(canvas, palette(piece.side).body, ground));
            }
            Some(piece) => draw_piece(canvas, tile, piece, sprites),
            None if tile.mark == Mark::Target && area.height > 1 => {
                stamp(canvas, area, &sprites.dot, |ink| if ink == Ink::Square { ground } else { DOT });
            }
            None => {}
        }
        let in_corner = tile.piece.is_none() || area.height >= DETAILED;
        if let Some(label) = tile.label.filter(|_| in_corner) {
            canvas.put(area.x, area.y, label, style(canvas, [70, 45, 25], ground));
        }
    }
}

fn draw_piece(canvas: &mut Canvas, tile: &Tile, piece: PieceView, sprites: &Sprites) {
    let (area, colors) = (tile.area, palette(piece.side));
    stamp(canvas, area, if piece.king { &sprites.king } else { &sprites.man }, |ink| match ink {
        Ink::Square => ground(tile.mark),
        Ink::Body => colors.body,
        Ink::Groove => colors.groove,
        Ink::Crown => colors.crown,
    });
    if area.height >= DETAILED {
        return;
    }
    let (x, crown) = (area.x + area.width / 2 - 1, style(canvas, colors.crown, colors.body));
    let middle = area.y + (area.height - 1) / 2;
    if piece.king && area.height == 2 && tile.label.is_none() {
        canvas.put(x, middle, "▖▗", crown);
        canvas.put(x, middle + 1, "▀▀", crown);
    } else if piece.king {
        canvas.put(x, middle, "▙▟", crown);
    }
    if let Some(label) = tile.label {
        canvas.put(x, middle + u16::from(piece.king), label, style(canvas, colors.label, colors.body));
    }
}

fn stamp(canvas: &mut Canvas, area: Rect, sprite: &Sprite, color: impl Fn(Ink) -> Rgb) {
    for (at, glyph) in area.positions().zip(sprite) {
        canvas.cell(at.x, at.y, glyph.symbol, style(canvas, color(glyph.front), color(glyph.back)));
    }
}

fn style(canvas: &Canvas, front: Rgb, back: Rgb) -> Style {
    Style::new().fg(canvas.theme.color(front)).bg(canvas.theme.color(back))
}

/// Frames a square, from outside or from within.
pub(super) fn pointer(canvas: &mut Canvas, area: Rect, outside: bool) {
    let ink = Style::new().fg(canvas.theme.color(POINTER)).bold().not_dim();
    if area.height == 1 {
        canvas.cell(area.left(), area.y, '[', ink);
        canvas.cell(area.right() - 1, area.y, ']', ink);
        return;
    }
    let (frame, [left, right, top, bottom], corners) = match outside {
        true => (area.outer(Margin::new(1, 1)), ['█', '█', '▄', '▀'], None),
        false => (area, ['█', '█', '▀', '▄'], Some('█')),
    };
    for at in frame.positions() {
        let side = [(frame.left(), left), (frame.right() - 1, right)].into_iter().find(|(x, _)| *x == at.x);
        let end = [(frame.top(), top), (frame.bottom() - 1, bottom)].into_iter().find(|(y, _)| *y == at.y);
        let symbol = match (side, end) {
            (Some(_), Some(_)) => corners,
            (edge, None) | (None, edge) => edge.map(|(_, symbol)| symbol),
        };
        if let Some(symbol) = symbol {
            canvas.cell(at.x, at.y, symbol, ink);
        }
    }
}
