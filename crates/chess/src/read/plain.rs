//! The quick way through a well-formed FEN or diagram. Whatever it declines, errors included, is
//! left to the lenient reader.

use crate::{Piece, Position, Side, Square};

/// The slot that swallows the bits of empty squares, after those of the twelve pieces.
const NO_PIECE: u8 = 12;
const ROW_END: u8 = 13;

/// What a byte of the board means: the slot it marks, and how many squares it covers.
const MEANINGS: [(u8, u8); 256] = {
    let mut meanings = [(NO_PIECE, u8::MAX); 256];
    let mut byte = 0_u8;
    while byte < 128 {
        meanings[byte as usize] = match (Piece::from_char(byte as char), byte) {
            (Some(piece), _) => (piece.index() as u8, 1),
            (_, b'.') => (NO_PIECE, 1),
            (_, b'1'..=b'8') => (NO_PIECE, byte - b'0'),
            (_, b'/') => (ROW_END, 0),
            _ => (NO_PIECE, u8::MAX),
        };
        byte += 1;
    }
    meanings
};

pub(super) fn read(text: &[u8], side: Option<Side>) -> Option<Position> {
    let text = text.trim_ascii_end();
    let mut slots = [0; 16];
    let (written_side, en_passant) = match text.as_chunks::<9>() {
        (rows @ [_, _, _, _, _, _, _], last @ [_, _, _, _, _, _, _, _])
            if matches!(text[8], b' ' | b'\n') =>
        {
            diagram(rows, last, &mut slots)?;
            (Side::White, None)
        }
        _ => fields(placement(text, &mut slots)?)?,
    };
    let side = side.unwrap_or(written_side);
    Position::new(slots.first_chunk()?, side, en_passant.filter(|_| side == written_side)).ok()
}

/// Eight rows, each but the last followed by one space or line feed.
fn diagram(rows: &[[u8; 9]], last: &[u8], slots: &mut [u64; 16]) -> Option<()> {
    let mut sound = rows.iter().all(|row| row[8] == rows[0][8]);
    for (row, bytes) in rows.iter().map(|row| &row[..8]).chain([last]).enumerate() {
        for (column, &byte) in bytes.iter().enumerate() {
            let (slot, width) = MEANINGS[usize::from(byte)];
            slots[usize::from(slot & 15)] |= 1 << (row * 8 + column);
            sound &= (width == 1) & (byte != b'1');
        }
    }
    sound.then_some(())
}

/// A FEN's first field; returns what follows it.
fn placement<'a>(text: &'a [u8], slots: &mut [u64; 16]) -> Option<&'a [u8]> {
    const ROW_STARTS: u64 = 0x0101_0101_0101_0100;
    let (mut square, mut length, mut slashes) = (0, 0, 0);
    while square < 64 {
        let (slot, width) = MEANINGS[usize::from(*text.get(length)?)];
        slots[usize::from(slot & 15)] |= 1 << square;
        slashes += usize::from(slot == ROW_END);
        square += usize::from(width);
        length += 1;
    }
    (square == 64 && slashes == 7 && slots[usize::from(ROW_END)] == ROW_STARTS).then(|| &text[length..])
}

/// The side to move and the en passant square.
fn fields(text: &[u8]) -> Option<(Side, Option<Square>)> {
    let (side, rest) = match text {
        [] => return Some((Side::White, None)),
        [b' ', side @ (b'w' | b'b'), b' ', rest @ ..] => {
            (if *side == b'w' { Side::White } else { Side::Black }, rest)
        }
        _ => return None,
    };
    let castling = rest.iter().take_while(|byte| b"KQkq-".contains(byte)).count();
    let (en_passant, counters) = match &rest[castling..] {
        _ if castling == 0 => return None,
        [b' ', b'-', counters @ ..] => (None, counters),
        [b' ', file, rank, counters @ ..] => {
            (Some(Square::from_name(str::from_utf8(&[*file, *rank]).ok()?)?), counters)
        }
        _ => return None,
    };
    let sound =
        matches!(counters, [] | [b' ', ..]) && counters.iter().all(|byte| matches!(byte, b' ' | b'0'..=b'9'));
    sound.then_some((side, en_passant))
}

#[cfg(test)]
mod tests {
    use super::super::read_leniently;

    #[test]
    fn whatever_it_accepts_the_lenient_reader_reads_alike() {
        let samples = [
            "r.bqk.nr .ppp..pp n...p... p....p.. .b...QP. ...P...B PPP.PP.P RNB.K.NR",
            "r.bqk.nr\n.ppp..pp\nn...p...\np....p..\n.b...QP.\n...P...B\nPPP.PP.P\nRNB.K.NR\n",
            "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3",
            "8/8/8/8/k2Pp2Q/8/8/3K4 b - d3",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        let mut accepted = 0;
        for sample in samples.iter().cycle().take(20_000) {
            let mut text = sample.as_bytes().to_vec();
            for _ in 0..random.usize(..3) {
                let (at, byte) = (random.usize(..text.len()), *random.choice(b"KkpPbw.1289/ \n-x").unwrap());
                match random.u8(..4) {
                    0 => text.insert(at, byte),
                    1 => drop(text.remove(at)),
                    _ => text[at] = byte,
                }
            }
            if let Some(position) = super::read(&text, None) {
                let text = str::from_utf8(&text).unwrap();
                assert_eq!(
                    read_leniently(text, None).map(|reading| reading.position),
                    Ok(position),
                    "{text}"
                );
                accepted += 1;
            }
        }
        assert!(accepted > 7_000, "only {accepted} texts took the quick way");
    }
}
