use doska_tour::{Board, Ending, NoTour, Square, exists, solve};

use crate::referee::{assert_tour, board, boards_up_to, brute_force, square};

fn check(board: Board, start: Square, ending: Ending) -> bool {
    let Ok(tour) = solve(board, start, ending) else { return false };
    assert_tour(board, start, ending == Ending::Closed, tour.squares());
    assert_eq!((tour.start(), Some(tour.end())), (start, tour.squares().last()));
    true
}

/// The published rules, written apart from the library's.
fn published(board: Board, start: Square, closed: bool) -> bool {
    let upright = board.width() < board.height();
    let (m, n) = (board.width().min(board.height()), board.width().max(board.height()));
    let (along, across) = if upright { (start.rank, start.file) } else { (start.file, start.rank) };
    let has_closed = m * n % 2 == 0 && ![1, 2, 4].contains(&m) && ![(3, 4), (3, 6), (3, 8)].contains(&(m, n));
    match (m, n) {
        _ if closed || has_closed => has_closed,
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => along % 3 == 0,
        (4, _) => across % 3 == 0,
        (3, 8) => ![(2, 1), (5, 1)].contains(&(along, across)),
        _ => (along + across) % 2 == 0 && (m, n, along, across) != (3, 7, 3, 1),
    }
}

#[test]
fn every_start_on_every_board_up_to_14() {
    for board in boards_up_to(14) {
        for start in board.squares() {
            for ending in [Ending::Open, Ending::Closed] {
                let expected = published(board, start, ending == Ending::Closed);
                assert_eq!(check(board, start, ending), expected, "{board} from {start}, {ending:?}");
            }
        }
    }
}

/// Sides of up to 23 hold every root block with neighbours on any sides, so this covers all boards.
#[test]
fn every_kind_of_root_block_can_be_routed() {
    for board in boards_up_to(23).filter(|board| board.width().max(board.height()) > 14) {
        // An even board's root is a loop, and the start matters only by where it puts the root.
        let is_loop = exists(board, Square::A1, Ending::Closed).is_ok();
        let matters =
            |start: &Square| !is_loop || (start.file.is_multiple_of(4) && start.rank.is_multiple_of(4));
        for start in board.squares().filter(matters) {
            assert_eq!(check(board, start, Ending::Open), published(board, start, false), "{board} {start}");
        }
    }
}

#[test]
fn exhaustive_search_confirms_that_none_exists() {
    for board in boards_up_to(14).filter(|board| board.area() <= 30) {
        for start in board.squares() {
            for ending in [Ending::Open, Ending::Closed] {
                let found = brute_force(board, &[start], ending == Ending::Closed, 1) > 0;
                assert_eq!(exists(board, start, ending).is_ok(), found, "{board} from {start}, {ending:?}");
            }
        }
    }
}

#[test]
fn random_large_and_narrow_boards() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let sides = match random.bool() {
            true => [random.u32(15..300), random.u32(15..300)],
            false => [random.u32(3..=7), random.u32(15..5000)],
        };
        let turn = random.usize(..2);
        let board = Board::new(sides[turn], sides[1 - turn]).unwrap();
        let start = Square::new(random.u32(..board.width()), random.u32(..board.height()));
        let closed = random.bool();
        let ending = if closed { Ending::Closed } else { Ending::Open };
        assert_eq!(check(board, start, ending), published(board, start, closed), "{board} from {start}");
    }
}

#[test]
fn the_longest_sides() {
    assert!(check(board("3x999999"), square("b500000"), Ending::Open));
    assert!(check(board("1000000x4"), square("1000000,4"), Ending::Open));
}

#[test]
fn each_reason_is_given_where_it_applies() {
    use Ending::{Closed, Open};
    for (size, start, ending, reason) in [
        ("8x8", "i1", Open, NoTour::OffBoard),
        ("1x9", "a1", Open, NoTour::SingleLine),
        ("9x2", "a1", Closed, NoTour::TwoLines),
        ("3x3", "a1", Open, NoTour::CentreCutOff),
        ("4x4", "a1", Open, NoTour::FourByFour),
        ("7x9", "a1", Closed, NoTour::OddArea),
        ("7x9", "b1", Open, NoTour::RarerColour),
        ("4x90", "a1", Closed, NoTour::FourLines),
        ("4x90", "b1", Open, NoTour::InnerLine),
        ("3x4", "a2", Open, NoTour::InnerLine),
        ("6x3", "a1", Open, NoTour::SmallBoard),
        ("3x8", "b3", Open, NoTour::SmallBoardStart),
    ] {
        assert_eq!(solve(board(size), square(start), ending).unwrap_err(), reason, "{size} from {start}");
    }
}
