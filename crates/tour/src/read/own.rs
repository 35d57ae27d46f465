//! The formats that carry a signature, a version and a board: the tutor's file, JSON and SVG.

use serde::Deserialize;

use super::{Notation, ReadError, Reading, text};
use crate::write::{SIGNATURE, VERSION};
use crate::{Board, Square};

/// `None` if the text is in none of these formats.
pub(super) fn read(text: &str) -> Result<Option<Reading>, ReadError> {
    let text = text.trim_start();
    let Some((before, after)) = text.split_once(SIGNATURE) else { return Ok(None) };
    if text.starts_with('{') {
        json(text).map(Some)
    } else if before.ends_with("data-format=\"") {
        svg(after).map(Some)
    } else if before.trim_end().ends_with('#') {
        let (header, body) = after.split_once(['\n', '\r']).unwrap_or((after, ""));
        text::read(body, Some(header_board(header)?)).map(Some)
    } else {
        Ok(None)
    }
}

fn check_version(version: u32) -> Result<(), ReadError> {
    if version > VERSION { Err(ReadError::Newer(version)) } else { Ok(()) }
}

/// Reads what follows the signature: `1 8x8`.
fn header_board(header: &str) -> Result<Board, ReadError> {
    let mut words = header.split_whitespace();
    check_version(words.next().and_then(|word| word.parse().ok()).ok_or(ReadError::Damaged)?)?;
    words.next().and_then(|word| word.parse().ok()).ok_or(ReadError::Damaged)
}

fn json(text: &str) -> Result<Reading, ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    #[derive(Deserialize)]
    struct Document {
        width: u32,
        height: u32,
        squares: Vec<Square>,
    }
    check_version(serde_json::from_str::<Versioned>(text).map_err(|_| ReadError::Damaged)?.version)?;
    let Document { width, height, squares } = serde_json::from_str(text).map_err(|_| ReadError::Damaged)?;
    let board = Board::new(width, height).map_err(|_| ReadError::Damaged)?;
    Reading::listed(squares, Notation::Squares, Some(board))
}

/// Follows the drawn line itself. Each stretch begins where the last one ended.
fn svg(text: &str) -> Result<Reading, ReadError> {
    let quoted = |text| str::split_once(text, '"').map(|(value, _)| value).ok_or(ReadError::Damaged);
    let board = header_board(quoted(text)?)?;
    let square = |point: &str| {
        let (x, y) = point.split_once(',')?;
        Some(Square::new(x.parse().ok()?, (board.height() - 1).checked_sub(y.parse().ok()?)?))
    };
    let mut squares = Vec::new();
    for stretch in text.split("points=\"").skip(1) {
        for point in quoted(stretch)?.split_whitespace() {
            squares.push(square(point).ok_or(ReadError::Damaged)?);
        }
    }
    squares.dedup();
    Reading::listed(squares, Notation::Squares, Some(board))
}
