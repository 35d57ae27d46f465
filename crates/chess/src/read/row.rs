//! One row of a board: from the symbols written to eight squares.

use super::symbol::{Meaning, Symbol};
use super::{Place, Problem, ReadError};
use crate::Piece;

/// What stands on a square, and where that was written.
pub(super) type Cell = (Option<Piece>, Place);

pub(super) struct Row {
    /// Without gaps or labels.
    pub(super) symbols: Vec<Symbol>,
    pub(super) start: Place,
    /// The rank number written beside it.
    pub(super) label: Option<usize>,
}

impl Row {
    /// An empty row is placed at `near`.
    pub(super) fn new(symbols: &[Symbol], near: Place) -> Self {
        let symbols: Vec<_> = symbols.iter().copied().filter(|symbol| !symbol.is_gap()).collect();
        Self { start: symbols.first().map_or(near, |symbol| symbol.place), symbols, label: None }
    }

    /// How many separate stretches of empty squares hold an ellipsis.
    pub(super) fn elided_stretches(&self) -> usize {
        let stretches = self.symbols.split(|symbol| matches!(symbol.meaning, Meaning::Piece(_)));
        stretches.filter(|stretch| stretch.iter().any(|symbol| symbol.meaning == Meaning::Ellipsis)).count()
    }

    /// The row's eight squares.
    pub(super) fn cells(&self) -> Result<Vec<Cell>, ReadError> {
        if let Some(stranger) = self.symbols.iter().find(|symbol| symbol.width() == 0) {
            return Err(unknown(stranger));
        }
        let mut widths = self.ellipsis_widths()?.into_iter();
        let mut cells = Vec::with_capacity(8);
        for symbol in &self.symbols {
            match symbol.meaning {
                Meaning::Piece(piece) => cells.push((Some(piece), symbol.place)),
                Meaning::Ellipsis => cells.extend(vec![(None, symbol.place); widths.next().unwrap_or(1)]),
                _ => cells.push((None, symbol.place)),
            }
        }
        let place = match (cells.len(), cells.last()) {
            (8, _) => return Ok(cells),
            (9.., _) => cells[8].1,
            (_, Some(&(_, last))) => Place { column: last.column + 1, ..last },
            (_, None) => self.start,
        };
        Err(Problem::RowLength { found: cells.len() }.at(place))
    }

    /// The squares that the first ellipses stand for; any others stand for one each.
    fn ellipsis_widths(&self) -> Result<Vec<usize>, ReadError> {
        let ellipses: Vec<_> =
            self.symbols.iter().filter(|symbol| symbol.meaning == Meaning::Ellipsis).collect();
        let spare = 8_usize.saturating_sub(self.symbols.len());
        if self.elided_stretches() <= 1 || spare == 0 {
            Ok(vec![1 + spare])
        } else if spare == 2 * ellipses.len() {
            Ok(vec![3; ellipses.len()])
        } else {
            Err(Problem::AmbiguousEllipses.at(ellipses[0].place))
        }
    }
}

fn unknown(symbol: &Symbol) -> ReadError {
    let found = symbol.character;
    let lookalikes = [('К', 'K'), ('к', 'k'), ('В', 'B'), ('Р', 'P'), ('р', 'p')];
    let problem = match lookalikes.into_iter().find(|&(cyrillic, _)| cyrillic == found) {
        Some((_, latin)) => Problem::CyrillicLetter { found, latin },
        None => Problem::UnknownCharacter(found),
    };
    problem.at(symbol.place)
}
