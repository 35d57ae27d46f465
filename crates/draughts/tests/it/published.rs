//! Perft counts from the test tables of rhalbersma/dctl, and positions with all their moves.

use std::collections::BTreeSet;

use doska_draughts::{Position, Variant};

fn rows(table: &str) -> impl Iterator<Item = (Position, &str)> {
    table.lines().skip(1).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        (Position::from_fen(fields[1], Variant::from_name(fields[0])).expect(line), fields[2])
    })
}

fn check_perft(most_leaves: u64) {
    for (position, counts) in rows(include_str!("../data/draughts-perft.tsv")) {
        for (depth, count) in (1..).zip(counts.split(' ').map(|count| count.parse::<u64>().unwrap())) {
            if count <= most_leaves {
                assert_eq!(position.perft(depth), count, "{position:?} at depth {depth}");
            }
        }
    }
}

#[test]
fn perft_agrees() {
    check_perft(if std::env::var_os("DOSKA_FULL_PERFT").is_some() { u64::MAX } else { 25_000_000 });
}

#[test]
fn legal_moves_agree() {
    for (position, moves) in rows(include_str!("../data/draughts-moves.tsv")) {
        let variant = position.variant();
        let square = |name| variant.parse_square(name).unwrap();
        let expected: BTreeSet<_> = moves
            .split_whitespace()
            .map(|text| {
                let mut names =
                    text.split(['>', '(', ',', ')', 'K']).filter(|name| !name.is_empty()).map(square);
                (
                    names.next().unwrap(),
                    names.next().unwrap(),
                    names.collect::<BTreeSet<_>>(),
                    text.ends_with('K'),
                )
            })
            .collect();
        let legal = position.legal_moves();
        let found: BTreeSet<_> =
            legal.iter().map(|mv| (mv.from(), mv.to(), mv.captured().collect(), mv.crowns())).collect();
        assert_eq!(found, expected, "{position:?}");
        assert_eq!(legal.len(), expected.len(), "{position:?}");
    }
}
