//! A position as a picture: plain text, or SVG for print.

use std::fmt::{self, Write};

use crate::{Piece, Position, Role, Side, Variant};

/// The side of a square, in the SVG's units.
const CELL: u32 = 60;
/// Room around the board for coordinates and the sign of the side to move.
const MARGIN: u32 = 44;
const UNITS_PER_MM: u32 = 7;

/// A position, and the side that it is seen from.
#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    position: Position,
    bottom: Side,
}

impl Diagram {
    /// `position` with the side `bottom` nearest the reader.
    pub const fn new(position: Position, bottom: Side) -> Self {
        Self { position, bottom }
    }

    /// ASCII: `w` and `b` are men, `W` and `B` kings, and a dot is an empty dark square.
    pub fn text(&self) -> String {
        let size = self.variant().size();
        let border = format!("   +{}+\n", "-".repeat(usize::from(size) * 2 + 1));
        let mut text = border.clone();
        for row in 0..size {
            let cells: String = (0..size).flat_map(|column| [self.letter(column, row), ' ']).collect();
            let (left, right) = self.row_labels(row);
            text += format!("{left:>2} | {cells}| {right}").trim_end();
            text.push('\n');
        }
        text += &border;
        if self.variant() == Variant::Russian {
            let files: Vec<String> = (0..size).map(|column| self.file_label(column).to_string()).collect();
            text += &format!("     {}\n", files.join(" "));
        }
        text
    }

    /// A self-contained picture in black, white and one grey, with a dot beside the side to move.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        // Writing to a string cannot fail.
        let _ = self.write_svg(&mut svg);
        svg
    }

    fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The file and rank at a column and row counted from the top left.
    fn coordinates(&self, column: u8, row: u8) -> (u8, u8) {
        let last = self.variant().size() - 1;
        if self.bottom == Side::White { (column, last - row) } else { (last - column, row) }
    }

    fn square(&self, column: u8, row: u8) -> Option<crate::Square> {
        let (file, rank) = self.coordinates(column, row);
        self.variant().square_at(file, rank)
    }

    fn letter(&self, column: u8, row: u8) -> char {
        let Some(square) = self.square(column, row) else { return ' ' };
        match self.position.piece_at(square).map(|piece| (piece.side, piece.role)) {
            None => '.',
            Some((Side::White, Role::Man)) => 'w',
            Some((Side::White, Role::King)) => 'W',
            Some((Side::Black, Role::Man)) => 'b',
            Some((Side::Black, Role::King)) => 'B',
        }
    }

    fn file_label(&self, column: u8) -> char {
        char::from(b'a' + self.coordinates(column, 0).0)
    }

    /// The rank, or the numbers of the row's first and last squares.
    fn row_labels(&self, row: u8) -> (String, String) {
        let variant = self.variant();
        if variant == Variant::Russian {
            return ((self.coordinates(0, row).1 + 1).to_string(), String::new());
        }
        let mut names =
            (0..variant.size()).filter_map(|column| Some(variant.square_name(self.square(column, row)?)));
        (names.next().unwrap_or_default(), names.next_back().unwrap_or_default())
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        let board = u32::from(self.variant().size()) * CELL;
        let (whole, margin) = (board + 2 * MARGIN, MARGIN);
        let mm = whole / UNITS_PER_MM;
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{mm}mm" height="{mm}mm" viewBox="-{margin} -{margin} {whole} {whole}" role="img">"#
        )?;
        writeln!(svg, "<title>{}</title>", self.position.to_fen())?;
        writeln!(
            svg,
            r##"<rect x="-{margin}" y="-{margin}" width="{whole}" height="{whole}" fill="#fff"/>"##
        )?;
        self.write_squares(svg)?;
        writeln!(
            svg,
            r##"<g fill="none" stroke="#000"><rect width="{board}" height="{board}" stroke-width="1.2"/>"##
        )?;
        writeln!(
            svg,
            r#"<rect x="-5" y="-5" width="{0}" height="{0}" stroke-width="3.5"/></g>"#,
            board + 10
        )?;
        self.write_labels(svg, board)?;
        let turn = self.position.turn();
        let y = if turn == self.bottom { board as i32 + 22 } else { -22 };
        let (x, fill) = (board + 22, colours(turn).0);
        writeln!(svg, r##"<circle cx="{x}" cy="{y}" r="9" fill="{fill}" stroke="#000" stroke-width="2"/>"##)?;
        writeln!(svg, "</svg>")
    }

    fn write_squares(&self, svg: &mut String) -> fmt::Result {
        let size = self.variant().size();
        for (column, row) in (0..size).flat_map(|row| (0..size).map(move |column| (column, row))) {
            let Some(square) = self.square(column, row) else { continue };
            let (x, y) = (u32::from(column) * CELL, u32::from(row) * CELL);
            writeln!(svg, r##"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="#bdbdbd"/>"##)?;
            if let Some(piece) = self.position.piece_at(square) {
                write_piece(svg, piece, x + CELL / 2, y + CELL / 2)?;
            }
        }
        Ok(())
    }

    fn write_labels(&self, svg: &mut String, board: u32) -> fmt::Result {
        writeln!(
            svg,
            r#"<g font-family="Georgia, 'Times New Roman', serif" font-size="21" text-anchor="middle">"#
        )?;
        for index in 0..self.variant().size() {
            let middle = u32::from(index) * CELL + CELL / 2;
            let (left, right) = self.row_labels(index);
            writeln!(svg, r#"<text x="-24" y="{}">{left}</text>"#, middle + 7)?;
            if self.variant() == Variant::Russian {
                writeln!(svg, r#"<text x="{middle}" y="{}">{}</text>"#, board + 31, self.file_label(index))?;
            } else {
                writeln!(svg, r#"<text x="{}" y="{}">{right}</text>"#, board + 24, middle + 7)?;
            }
        }
        writeln!(svg, "</g>")
    }
}

/// A piece's own colour, and that of the lines on it.
fn colours(side: Side) -> (&'static str, &'static str) {
    if side == Side::White { ("#fff", "#000") } else { ("#000", "#fff") }
}

/// As draughts books draw them: a man is a disc seen from above its edge, and a king is two, stacked.
fn write_piece(svg: &mut String, piece: Piece, x: u32, y: u32) -> fmt::Result {
    let (fill, line) = colours(piece.side);
    let tops: &[i32] = if piece.role == Role::King { &[1, -10] } else { &[-4] };
    write!(svg, r##"<g transform="translate({x} {y})" fill="{fill}" stroke="#000" stroke-width="2">"##)?;
    for top in tops {
        write!(svg, r#"<path d="M-24 {top}a24 14 0 0 1 48 0v9a24 14 0 0 1-48 0z"/>"#)?;
        write!(
            svg,
            r#"<g fill="none" stroke="{line}" stroke-width="1.5"><path d="M-23.5 {top}a23.5 14 0 0 0 47 0"/>"#
        )?;
        write!(svg, r#"<ellipse cy="{top}" rx="14" ry="7"/></g>"#)?;
    }
    if piece.role == Role::King {
        write!(svg, r#"<ellipse cy="-10" rx="7" ry="3.2" fill="{line}" stroke="none"/>"#)?;
    }
    writeln!(svg, "</g>")
}
