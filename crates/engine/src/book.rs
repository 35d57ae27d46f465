//! The opening book: moves that the engine found to be about as good as the best.
//!
//! A book is text. Its first line is `doska-book 1`; every other line is a sequence of moves from the start, each
//! followed by its score in hundredths of a man, as `32-28 3 19-23 -2`.

use std::collections::HashMap;
use std::sync::OnceLock;

use doska_draughts::{Move, MoveText, Position, Variant};

use crate::{Line, Score};

pub const HEADER: &str = "doska-book 1";

type Book = HashMap<Position, Vec<(Move, Score)>>;

/// One of the book's moves in `position`, if it has any.
pub(crate) fn choose(position: &Position, rng: &mut fastrand::Rng) -> Option<Line> {
    static BOOKS: [OnceLock<Book>; 2] = [OnceLock::new(), OnceLock::new()];
    let variant = position.variant();
    let text = match variant {
        Variant::Russian => include_str!("../data/russian.book"),
        Variant::International => include_str!("../data/international.book"),
    };
    let book = BOOKS[variant as usize].get_or_init(|| read(variant, text).unwrap_or_default());
    let &(mv, score) = rng.choice(book.get(position)?)?;
    Some(Line { score, moves: vec![mv] })
}

fn read(variant: Variant, text: &str) -> Option<Book> {
    let mut book = Book::new();
    for line in text.strip_prefix(HEADER)?.lines() {
        let mut position = Position::start(variant);
        let mut words = line.split_whitespace();
        while let Some(word) = words.next() {
            let mv = word.parse::<MoveText>().ok()?.resolve(&position).ok()?;
            let entry = (mv, Score::from_hundredths(words.next()?.parse().ok()?));
            let choices = book.entry(position).or_default();
            if !choices.contains(&entry) {
                choices.push(entry);
            }
            position = position.after(mv);
        }
    }
    Some(book)
}
