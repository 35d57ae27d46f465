//! Picks the squares or numbers out of free text, leaving its titles and remarks.

use std::collections::HashMap;

use super::numbers::{self, Rows};
use super::{Notation, ReadError, Reading};
use crate::{Board, Square};

/// A line with words in it is data if it has this many squares or numbers…
const LONG_LINE: usize = 6;
/// …or if this many lines with any begin with the same word, as in `Step 7: c3`.
const REPEATED_LABEL: usize = 3;

#[derive(Clone, Copy)]
enum Token<'a> {
    Square(Square),
    Number(i32),
    Word(&'a str),
    /// A closing bracket, which ends a pair or a row as a line break does.
    Close,
}

pub(super) fn read(text: &str, board: Option<Board>) -> Result<Reading, ReadError> {
    let mut labels: HashMap<&str, usize> = HashMap::new();
    for (_, line) in lines(text) {
        if let Some(label) = label(line) {
            *labels.entry(label).or_default() += 1;
        }
    }
    let (mut squares, mut rows) = (Vec::new(), Rows::default());
    for (number, line) in lines(text) {
        if label(line).is_some_and(|label| labels[label] < REPEATED_LABEL) {
            continue;
        }
        scan(line, |token| match token {
            Token::Square(square) => squares.push(square),
            Token::Number(value) => rows.push(value),
            Token::Close => rows.end_row(number),
            Token::Word(_) => {}
        });
        rows.end_row(number);
    }
    // Beside squares, numbers only count the steps; beside many numbers, a square or two is a caption.
    if squares.len() * 4 <= rows.numbers() {
        return numbers::read(rows, board);
    }
    Reading::listed(without_echoes(squares), Notation::Squares, board)
}

/// Lines with their numbers, less `#` and `//` comments.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let is_comment = |line: &str| match line.trim_start().as_bytes() {
        [b'#', next, ..] => !next.is_ascii_digit(),
        rest => rest.starts_with(b"//"),
    };
    (1..).zip(text.split(line_end)).filter(move |(_, line)| !is_comment(line))
}

/// The first word of a line that mixes words with a few squares or numbers, and so may be a remark.
fn label(line: &str) -> Option<&str> {
    let (mut first_word, mut words, mut items) = (None, 0, 0);
    scan(line, |token| match token {
        Token::Word(word) if word.chars().nth(1).is_some() => {
            (first_word, words) = (first_word.or(Some(word)), words + 1)
        }
        Token::Square(_) | Token::Number(_) => items += 1,
        _ => {}
    });
    // One stray word among numbers is a spoilt row, which must not vanish unnoticed.
    let is_spoilt_row = words == 1 && items >= 3 && !line.contains([':', '=']);
    first_word.filter(|_| (1..LONG_LINE).contains(&items) && !is_spoilt_row)
}

/// A list of moves, `a1-b3, b3-c5`, names each square but the ends twice.
pub(super) fn without_echoes(mut squares: Vec<Square>) -> Vec<Square> {
    let is_moves = squares.len() >= 4 && squares.len().is_multiple_of(2);
    if is_moves && squares[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]) {
        squares.dedup();
    }
    squares
}

fn scan<'a>(line: &'a str, mut emit: impl FnMut(Token<'a>)) {
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (run, mut after) = split_while(rest, char::is_alphanumeric);
        if run.is_empty() {
            if matches!(first, ')' | ']' | '}') {
                emit(Token::Close);
            }
            rest = &rest[first.len_utf8()..];
            continue;
        }
        if let Some((value, beyond)) = leading_number(run, rest) {
            after = beyond;
            emit(Token::Number(if has_minus(&line[..line.len() - rest.len()]) { -value } else { value }));
        } else if let Some((square, "")) = leading_square(run) {
            emit(Token::Square(square));
        } else if glued_squares(run).last().is_some_and(|(_, rest)| rest.is_empty()) {
            glued_squares(run).for_each(|(square, _)| emit(Token::Square(square)));
        } else {
            emit(Token::Word(run));
        }
        rest = after;
    }
}

/// The whole number that `text` begins with, and the text after it. `run` is its first letters and digits.
fn leading_number<'a>(run: &str, text: &'a str) -> Option<(i32, &'a str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (digits, after) = split_while(text, is_digit);
    if digits.is_empty() {
        return None;
    }
    // Numeric libraries write 12 as 12.0 or 1.2e+01.
    let mut beyond = after;
    for marks in [&["."][..], &["e+", "E+"]] {
        let part = marks.iter().find_map(|mark| beyond.strip_prefix(mark));
        beyond = part
            .filter(|part| part.starts_with(is_digit))
            .map_or(beyond, |part| split_while(part, is_digit).1);
    }
    if beyond.len() < after.len()
        && let Ok(value) = text[..text.len() - beyond.len()].parse::<f64>()
        && value.fract() == 0.0
    {
        return Some((value as i32, beyond));
    }
    (digits.len() == run.len()).then(|| (digits.parse().unwrap_or(i32::MAX), after))
}

/// A minus is a sign unless it is a dash between two things.
fn has_minus(before: &str) -> bool {
    let is_dash = |before: &str| before.ends_with(|c: char| c.is_alphanumeric() || "-)]".contains(c));
    before.strip_suffix(['-', '−']).is_some_and(|before| !is_dash(before))
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

/// The squares of `a1b3c5`, each with the text after it.
fn glued_squares(run: &str) -> impl Iterator<Item = (Square, &str)> {
    std::iter::successors(leading_square(run), |(_, rest)| leading_square(rest))
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    let (letters, rest) = split_while(text, char::is_alphabetic);
    let (digits, rest) = split_while(rest, |c| c.is_ascii_digit());
    // The knight's letter in chess notation: Nf3, Кf3.
    let bare = letters.strip_prefix(['N', 'K', 'К']).filter(|bare| bare.starts_with(char::is_lowercase));
    let letters = bare.unwrap_or(letters);
    // `Step1` is a word, though there is a file of that name.
    let capitalised = letters.starts_with(char::is_uppercase) && letters.ends_with(char::is_lowercase);
    let square = Square::from_parts(letters, digits).filter(|_| !capitalised)?;
    Some((square, rest))
}
