//! A diagram among titles, frames and labels.

use super::row::Row;
use super::symbol::{Meaning, Symbol, is_bar, spelling, words};
use super::{Draft, Place, Problem, ReadError};

const MIRROR_FILES: usize = 7;
const MIRROR_RANKS: usize = 56;

/// The letters written along the board.
#[derive(Clone, Copy)]
struct FileLabels {
    reversed: bool,
    place: Place,
}

pub(super) fn read(lines: &[Vec<Symbol>]) -> Result<Draft, ReadError> {
    let mut files = None;
    let mut content = Vec::new();
    for line in lines {
        let line = fill_blank_cells(line);
        let line = take_file_labels(without_caption(&line), &mut files);
        if !line.iter().all(|symbol| symbol.is_gap() || is_frame(symbol.character)) {
            content.push(line.to_vec());
        }
    }
    let rows: Vec<Row> = board_lines(&content).iter().flat_map(|line| rows_of(line)).collect();
    let mut draft = Draft::new(&rows)?;
    draft.mirror(orientation(&rows, files)?);
    Ok(draft)
}

fn is_frame(character: char) -> bool {
    matches!(character, '+' | '-' | '=' | '_' | ':' | '–' | '—' | '─'..='╿')
}

/// In a ruled table, nothing between two bars is an empty square.
fn fill_blank_cells(line: &[Symbol]) -> Vec<Symbol> {
    let mut filled = line.to_vec();
    let bars: Vec<usize> = (0..line.len()).filter(|&index| is_bar(line[index].character)).collect();
    if bars.len() == 9 {
        for pair in bars.windows(2).filter(|pair| line[pair[0]..pair[1]].iter().all(Symbol::is_gap)) {
            filled[pair[0].midpoint(pair[1])].meaning = Meaning::Empty;
        }
    }
    filled
}

/// Drops a caption such as `Input:` from before the rows.
fn without_caption(line: &[Symbol]) -> &[Symbol] {
    let Some(colon) = line.iter().rposition(|symbol| symbol.character == ':') else { return line };
    let caption = &line[..colon];
    let has_words =
        caption.iter().any(|symbol| symbol.meaning == Meaning::Other && symbol.character.is_alphabetic());
    if has_words && !is_surely_board(caption) && is_surely_board(&line[colon + 1..]) {
        &line[colon + 1..]
    } else {
        line
    }
}

/// Removes `a b c d e f g h`, or its reverse, from both ends of a line.
fn take_file_labels<'a>(mut line: &'a [Symbol], files: &mut Option<FileLabels>) -> &'a [Symbol] {
    for at_start in [true, false] {
        let written: Vec<usize> = (0..line.len()).filter(|&index| !line[index].is_gap()).collect();
        let Some(&[first, .., last]) =
            (if at_start { written.first_chunk::<8>() } else { written.last_chunk() })
        else {
            break;
        };
        let letters = spelling(&line[first..=last]).to_ascii_lowercase();
        if letters == "abcdefgh" || letters == "hgfedcba" {
            *files = Some(FileLabels { reversed: letters == "hgfedcba", place: line[first].place });
            line = if at_start { &line[last + 1..] } else { &line[..first] };
        }
    }
    line
}

fn width(symbols: &[Symbol]) -> usize {
    symbols.iter().map(Symbol::width).sum()
}

fn strangers(symbols: &[Symbol]) -> usize {
    symbols.iter().filter(|symbol| symbol.meaning == Meaning::Other).count()
}

/// Mostly squares, so not prose, even if it holds a slip.
fn is_surely_board(line: &[Symbol]) -> bool {
    let only_squares = line.iter().all(|symbol| symbol.is_gap() || symbol.width() > 0);
    width(line) >= if only_squares { 3 } else { 5.max(3 * strangers(line)) }
}

/// Could be a row, if the board lacks one: nothing but squares, a whole row with something beside it, or one
/// word of a row's length.
fn is_perhaps_board(line: &[Symbol]) -> bool {
    (width(line) > 0 && strangers(line) == 0)
        || words(line).any(|word| width(word) == 8 && strangers(word) == 0)
        || (words(line).count() == 1 && spelling(line).chars().count() == 8)
}

/// The lines of the board itself, without the prose before and after it.
fn board_lines(lines: &[Vec<Symbol>]) -> &[Vec<Symbol>] {
    let span = |test: fn(&[Symbol]) -> bool| {
        Some((lines.iter().position(|line| test(line))?, lines.iter().rposition(|line| test(line))? + 1))
    };
    let Some((mut start, mut end)) = span(is_surely_board).or_else(|| span(is_perhaps_board)) else {
        return &[];
    };
    let mut rows: usize = lines[start..end].iter().map(|line| rows_of(line).len()).sum();
    while rows < 8 {
        if lines.get(end).is_some_and(|line| is_perhaps_board(line)) {
            end += 1;
        } else if start > 0 && is_perhaps_board(&lines[start - 1]) {
            start -= 1;
        } else {
            break;
        }
        rows += 1;
    }
    &lines[start..end]
}

/// A line holds one row or several.
fn rows_of(line: &[Symbol]) -> Vec<Row> {
    /// Wider than any one row with a slip in it.
    const SEVERAL_ROWS: usize = 14;
    let near = line[0].place;
    let words: Vec<_> = words(line).collect();
    if width(line) < SEVERAL_ROWS {
        return vec![labelled_row(line)];
    }
    if words.iter().any(|word| label_in(word).is_some()) {
        return rows_between_labels(&words);
    }
    let all = Row::new(line, near);
    let elided = all.elided_stretches() > 0;
    if words.len() > 1 && (elided || words.iter().any(|word| word.len() > 4)) {
        words.into_iter().map(labelled_row).collect()
    } else if !elided && (all.symbols.len() == 64 || words.len() > 1 && all.symbols.len().is_multiple_of(8)) {
        all.symbols.chunks(8).map(|row| Row::new(row, near)).collect()
    } else {
        vec![all]
    }
}

/// The rank that a word such as `8`, `8.` or `8)` names.
fn label_in(word: &[Symbol]) -> Option<usize> {
    match (word.first()?.meaning, spelling(&word[1..]).as_str()) {
        (Meaning::Digit(rank), "" | "." | ")" | ":") => Some(rank),
        _ => None,
    }
}

/// Rows that share a line and have their numbers before them, after them, or both.
fn rows_between_labels(words: &[&[Symbol]]) -> Vec<Row> {
    let mut labels: Vec<usize> = words.iter().filter_map(|word| label_in(word)).collect();
    labels.dedup();
    let rows = words.split(|word| label_in(word).is_some()).filter(|row| !row.is_empty());
    let rows = rows.enumerate().map(|(index, row)| Row {
        label: labels.get(index).copied(),
        ..Row::new(&row.concat(), row[0][0].place)
    });
    rows.collect()
}

/// One row, with its number before it, after it, or both.
fn labelled_row(line: &[Symbol]) -> Row {
    let near = line[0].place;
    // A digit that touches a row which needs it to be eight long is a slip, not a label.
    if words(line).count() == 1 && spelling(line).chars().count() == 8 && width(line) < 8 {
        return Row::new(line, near);
    }
    let written = Row::new(line, near).symbols;
    let (mut squares, mut label) = (written.as_slice(), None);
    if let [Symbol { meaning: Meaning::Digit(rank), .. }, rest @ ..] = squares {
        let punctuated = words(line).next().is_some_and(|word| word.len() == 2 && label_in(word).is_some());
        let skip = rest
            .first()
            .is_some_and(|next| matches!(next.character, ')' | ':') || punctuated && width(rest) != 8);
        (squares, label) = (&rest[usize::from(skip)..], Some(*rank));
    }
    if let [rest @ .., Symbol { meaning: Meaning::Digit(rank), .. }] = squares
        && label.is_none_or(|label| label == *rank)
    {
        (squares, label) = (rest, Some(*rank));
    }
    Row { label, ..Row::new(squares, near) }
}

/// How the board must be mirrored for a8 to come first.
fn orientation(rows: &[Row], files: Option<FileLabels>) -> Result<usize, ReadError> {
    let mirror_files = if files.is_some_and(|files| files.reversed) { MIRROR_FILES } else { 0 };
    if rows.iter().all(|row| row.label.is_none()) {
        return match files {
            Some(FileLabels { reversed: true, place }) => Err(Problem::AmbiguousOrientation.at(place)),
            _ => Ok(0),
        };
    }
    let ascending = rows[0].label == Some(1);
    let expected = |index: usize| if ascending { index + 1 } else { 8 - index };
    if let Some((_, row)) = rows.iter().enumerate().find(|(index, row)| row.label != Some(expected(*index))) {
        return Err(Problem::RankLabels.at(row.start));
    }
    match (ascending, files) {
        (true, None) => Err(Problem::AmbiguousOrientation.at(rows[0].start)),
        (true, Some(_)) => Ok(MIRROR_RANKS | mirror_files),
        (false, _) => Ok(mirror_files),
    }
}
