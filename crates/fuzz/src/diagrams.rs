//! Chess diagrams and FENs.

use doska_app::chess::wording;
use doska_chess::{Batch, Position, Promotion, read, read_bytes};

use crate::check_wording;

/// The input as one diagram, and as a batch of them.
pub fn diagrams(data: &[u8]) {
    let batch = Batch::new(data, None).expect("a slice can be read");
    let lines = batch.filter_map(|line| line.expect("a slice can be read").transpose());
    for reading in [read_bytes(data, None)].into_iter().chain(lines.take(4)) {
        match reading {
            Ok(reading) => check_position(&reading.position),
            Err(error) => check_wording(|lang| wording::read_error(lang, &error)),
        }
    }
}

/// The fast count agrees with the explanation, and the position survives being written.
fn check_position(position: &Position) {
    let explained: Vec<u8> =
        position.explain(Promotion::FourMoves).pieces.iter().map(|piece| piece.count).collect();
    assert_eq!(position.counts(Promotion::FourMoves)[..], explained);
    assert_eq!(read(&position.setup().fen(), None).map(|again| again.position), Ok(*position));
}
