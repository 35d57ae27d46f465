//! Tells a numbered grid from pairs of coordinates, and reads either.

use std::collections::HashMap;

use super::text::without_echoes;
use super::{Fault, Notation, ReadError, Reading};
use crate::{Board, Square};

/// Numbers, grouped as lines and brackets group them.
#[derive(Default)]
pub(super) struct Rows {
    values: Vec<i32>,
    /// Where each row ends in `values`, and its line.
    ends: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    values: &'a [i32],
    line: usize,
}

impl Rows {
    pub(super) fn push(&mut self, value: i32) {
        self.values.push(value);
    }

    pub(super) fn end_row(&mut self, line: usize) {
        if self.values.len() > self.ends.last().map_or(0, |&(end, _)| end) {
            self.ends.push((self.values.len(), line));
        }
    }

    pub(super) fn numbers(&self) -> usize {
        self.values.len()
    }

    fn split(&self) -> Vec<Row<'_>> {
        let starts = [0].into_iter().chain(self.ends.iter().map(|&(end, _)| end));
        starts
            .zip(&self.ends)
            .map(|(start, &(end, line))| Row { values: &self.values[start..end], line })
            .collect()
    }
}

pub(super) fn read(numbers: Rows, board: Option<Board>) -> Result<Reading, ReadError> {
    let mut rows = numbers.split();
    let usual = usual_length(&rows).ok_or(ReadError::Empty)?;
    if let [0 | 1] = numbers.values[..] {
        return grid(&rows);
    }
    // A short line above or below the rest gives the size, the start or a total.
    let is_aside = |row: &Row| row.values.len() < usual.min(3);
    let asides = rows.iter().take_while(|row| is_aside(row)).count();
    rows.drain(..asides);
    let body = rows.len() - rows.iter().rev().take_while(|row| is_aside(row)).count();
    // Pairs may have the number of the step before them or after.
    for (counter, pair) in [(0, 1..3), (2, 0..2)] {
        let counters = rows[..body].iter().map(|row| row.values.get(counter).copied().unwrap_or(0));
        if usual == 3 && is_counting(counters) {
            rows.truncate(body);
            if let Some(row) = rows.iter().find(|row| row.values.len() != 3) {
                return Err(ReadError::Unpaired { line: row.line });
            }
            rows.iter_mut().for_each(|row| row.values = &row.values[pair.clone()]);
            return pairs(&rows, board);
        }
    }
    if usual < 3 || !mostly_distinct(&rows[..body]) {
        rows.pop_if(|row| usual == 2 && row.values.len() == 1);
        return pairs(&rows, board);
    }
    rows.truncate(body);
    match (&rows[..], board) {
        ([row], Some(board)) if row.values.len() == board.area() => {
            let ranks = row.values.chunks(board.width() as usize);
            grid(&ranks.map(|values| Row { values, line: row.line }).collect::<Vec<_>>())
        }
        ([row], _) if row.values.len() > 8 => Err(ReadError::Unpaired { line: row.line }),
        ([_], _) => pairs(&rows, board),
        _ => grid(&without_labels(rows)),
    }
}

fn usual_length(rows: &[Row]) -> Option<usize> {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for row in rows {
        *counts.entry(row.values.len()).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(length, count)| (count, length)).map(|(length, _)| length)
}

/// Whether the values go up or down by one. No line of a real grid does: a knight always changes line.
fn is_counting(values: impl Iterator<Item = i32> + Clone) -> bool {
    let steps = values.clone().zip(values.skip(1)).map(|(a, b)| i64::from(b) - i64::from(a));
    steps.clone().next().is_some()
        && (steps.clone().all(|step| step == 1) || { steps }.all(|step| step == -1))
}

/// Step numbers differ, while each coordinate comes up many times. Zero may mark an unvisited square.
fn mostly_distinct(rows: &[Row]) -> bool {
    let values = || rows.iter().flat_map(|row| row.values).filter(|&&value| value > 0);
    let count = values().count();
    let mut seen = vec![false; count + 1];
    let repeats = values()
        .filter(|&&value| seen.get_mut(value as usize).is_some_and(|seen| std::mem::replace(seen, true)));
    repeats.count() * 2 < count
}

/// Drops the numbers of the columns and rows from around a grid.
fn without_labels(mut rows: Vec<Row>) -> Vec<Row> {
    let is_heading = |row: &Row| is_counting(row.values.iter().copied());
    if rows.len() > 3 {
        rows.pop_if(|row| is_heading(row));
        rows.drain(..usize::from(is_heading(&rows[0])));
    }
    let has_room = |rows: &[Row]| rows.iter().all(|row| row.values.len() > 3);
    if has_room(&rows) && is_counting(rows.iter().map(|row| row.values[0])) {
        rows.iter_mut().for_each(|row| row.values = &row.values[1..]);
    }
    if has_room(&rows) && is_counting(rows.iter().map(|row| row.values[row.values.len() - 1])) {
        rows.iter_mut().for_each(|row| row.values = &row.values[..row.values.len() - 1]);
    }
    rows
}

fn grid(rows: &[Row]) -> Result<Reading, ReadError> {
    let expected = usual_length(rows).ok_or(ReadError::Empty)?;
    if let Some(row) = rows.iter().find(|row| row.values.len() != expected) {
        return Err(ReadError::Ragged { line: row.line, found: row.values.len(), expected });
    }
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    let board = Board::new(side(expected), side(rows.len())).map_err(|_| ReadError::TooLarge)?;
    let cells = || board.squares().zip(rows.iter().rev().flat_map(|row| row.values.iter().copied()));
    let holders =
        |number: usize| cells().filter(move |&(_, value)| value == number as i32).map(|(square, _)| square);
    let base = usize::from(!counts_from_zero(&holders, board));

    let mut squares = vec![Square::A1; board.area()];
    let mut uses = vec![0u8; board.area()];
    for (square, value) in cells() {
        if let Some(place) = usize::try_from(value).ok().and_then(|value| value.checked_sub(base))
            && place < squares.len()
        {
            (squares[place], uses[place]) = (square, uses[place].saturating_add(1));
        }
    }
    let sound = uses.iter().take_while(|&&uses| uses == 1).count();
    squares.truncate(sound);
    let number = sound + base;
    let broken_off = match holders(number).take(2).collect::<Vec<_>>()[..] {
        [first, second] => Some(Fault::NumberRepeated(number, first, second)),
        _ => cells().any(|(_, value)| value > number as i32).then_some(Fault::NumberMissing(number)),
    };
    Ok(Reading { board, notation: Notation::Grid { base: base as u32 }, squares, broken_off })
}

/// A zero is the start, unless it looks like a square that a count from 1 never reached.
fn counts_from_zero<I: Iterator<Item = Square>>(holders: &impl Fn(usize) -> I, board: Board) -> bool {
    let leads_on = |zero: Square| holders(1).next().is_none_or(|one| one.is_leap_from(zero));
    holders(0).count() == 1 && holders(0).all(leads_on) && holders(board.area()).next().is_none()
}

fn pairs(rows: &[Row], board: Option<Board>) -> Result<Reading, ReadError> {
    let values: Vec<i32> = rows.iter().flat_map(|row| row.values).copied().collect();
    let odd_row = rows.iter().find(|row| row.values.len() % 2 == 1);
    if let Some(row) = odd_row.filter(|_| values.len() % 2 == 1 || usual_length(rows) == Some(2)) {
        return Err(ReadError::Unpaired { line: row.line });
    }
    let mut pairs = values.as_chunks::<2>().0;
    if let [size @ [width, height], rest @ ..] = pairs
        && i64::from(*width) * i64::from(*height) == rest.len() as i64
        && rest.len() >= 12
        && rest.last() != Some(size)
    {
        pairs = rest;
    }
    let off_board = |base: u32, rank_first: bool, board: Board| {
        pairs.iter().filter(|&&pair| !board.contains(square(pair, base, rank_first))).count()
    };
    let base = u32::from(!pairs.as_flattened().contains(&0));
    // A known board shows which way of reading fits best; the first wins a tie.
    let ways = [(base, false), (base, true), (1 - base, false), (1 - base, true)];
    let best =
        board.and_then(|board| ways.into_iter().min_by_key(|&(base, turn)| off_board(base, turn, board)));
    let (base, rank_first) = best.unwrap_or(ways[0]);
    let squares = pairs.iter().map(|&pair| square(pair, base, rank_first)).collect();
    Reading::listed(without_echoes(squares), Notation::Pairs { base, rank_first }, board)
}

/// Coordinates below `base` wrap round to a square that no board contains.
fn square(pair: [i32; 2], base: u32, rank_first: bool) -> Square {
    let [first, second] = pair.map(|value| value.cast_unsigned().wrapping_sub(base));
    if rank_first { Square::new(second, first) } else { Square::new(first, second) }
}
