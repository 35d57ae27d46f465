use doska_tour::{CountError, Counter, Ending};

use crate::referee::{board, boards_up_to, brute_force, square};

fn counter(size: &str, ending: Ending) -> Counter {
    Counter { board: board(size), ending, start: None, memory_limit: 1 << 30 }
}

fn count(counter: Counter) -> String {
    counter.count(|_| ()).unwrap().to_string()
}

#[test]
fn published_counts() {
    for (size, open, closed) in [
        ("1x1", "1", "0"),
        ("3x4", "16", "0"),
        ("3x7", "104", "0"),
        ("8x3", "792", "0"),
        ("3x10", "6096", "16"),
        ("3x12", "114496", "176"),
        ("4x5", "164", "0"),
        ("4x6", "1488", "0"),
        ("7x4", "12756", "0"),
        ("5x5", "1728", "0"),
        ("5x6", "37568", "8"),
        ("5x8", "36122108", "44202"),
        ("6x6", "6637920", "9862"),
    ] {
        assert_eq!(count(counter(size, Ending::Open)), open, "{size}");
        assert_eq!(count(counter(size, Ending::Closed)), closed, "{size}");
    }
    assert_eq!(count(counter("6x7", Ending::Closed)), "1067638");
    assert_eq!(count(counter("6x8", Ending::Closed)), "55488142");
}

#[test]
fn counts_from_each_start_agree_with_brute_force() {
    for board in boards_up_to(10).filter(|board| board.area() <= 25).chain([board("3x10")]) {
        for start in board.squares() {
            for ending in [Ending::Open, Ending::Closed] {
                let expected = brute_force(board, &[start], ending == Ending::Closed, u64::MAX);
                let counter = Counter { board, ending, start: Some(start), memory_limit: 1 << 30 };
                assert_eq!(count(counter), expected.to_string(), "{board} from {start}, {ending:?}");
            }
        }
    }
}

/// Mirror-image starts go through different sums, so a lost carry would show.
#[test]
fn counts_grow_past_128_bits() {
    let from = |start| count(Counter { start: Some(square(start)), ..counter("3x150", Ending::Open) });
    assert!(from("a1").len() > 45);
    assert_eq!(from("a1"), from("c150"));
}

#[test]
fn what_is_too_large_is_refused() {
    let refusal = |counter: Counter| counter.count(|_| ()).unwrap_err();
    assert_eq!(
        refusal(Counter { memory_limit: 1 << 20, ..counter("7x8", Ending::Closed) }),
        CountError::Memory
    );
    assert_eq!(refusal(Counter { memory_limit: 0, ..counter("3x4", Ending::Open) }), CountError::Memory);
    assert_eq!(refusal(counter("9x10", Ending::Open)), CountError::TooLarge);
    assert_eq!(refusal(counter("3x1001", Ending::Open)), CountError::TooLarge);
    assert_eq!(
        refusal(Counter { start: Some(square("f1")), ..counter("5x5", Ending::Open) }),
        CountError::OffBoard
    );
    assert_eq!(count(counter("99x99", Ending::Closed)), "0");
}

#[test]
fn what_cannot_fit_is_refused_before_any_work() {
    for (size, ending, start) in [
        ("8x8", Ending::Closed, None),
        ("8x8", Ending::Open, None),
        ("8x9", Ending::Open, Some(square("e4"))),
        ("7x7", Ending::Open, None),
        ("8x7", Ending::Open, None),
        ("7x200", Ending::Closed, None),
        ("6x1000", Ending::Open, None),
    ] {
        let counter = Counter { start, memory_limit: 2 << 30, ..counter(size, ending) };
        assert_eq!(counter.count(|_| panic!("{size} was begun")).unwrap_err(), CountError::Memory);
    }
}
