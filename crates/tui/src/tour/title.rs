//! The tutor's title screen.

use doska_app::tr;
use ratatui::layout::{Constraint, Layout, Rect};

use crate::canvas::{Canvas, center};

const KNIGHT: [&str; 11] = [
    "        ▄ ▄         ",
    "      ▄█████▄▄      ",
    "    ▄██▀███████▄    ",
    "  ▄██████████████   ",
    "▄█████████████████  ",
    "▀█▀██▀▀  █████████▄ ",
    "       ▄███████████ ",
    "     ▄█████████████ ",
    "    ███████████████ ",
    "   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄",
    "   ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀",
];

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let heights = [KNIGHT.len() as u16 + 1, 1, 2, 1];
    let [picture, name, tagline, prompt] = Layout::vertical(heights.map(Constraint::Length)).areas(center(
        area,
        area.width,
        heights.iter().sum(),
    ));
    for (line, row) in KNIGHT.iter().zip(picture.rows()) {
        canvas.centered(row, line, theme.accent);
    }
    canvas.centered(name, &tr!(lang, "tour-title"), theme.accent);
    canvas.centered(tagline, &tr!(lang, "tour-tagline"), theme.text);
    canvas.centered(prompt, &tr!(lang, "tour-press-any-key"), theme.dim);
}
