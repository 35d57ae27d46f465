use doska_tour::{Board, Ending, NoTour, Path, Square, StepError, exists};

use crate::referee::{assert_tour, board, brute_force, square};

/// Plays until stuck, as people do: by Warnsdorff's rule some of the time, otherwise anywhere.
fn wander(board: Board, random: &mut fastrand::Rng) -> Path {
    let starts: Vec<Square> =
        board.squares().filter(|&start| exists(board, start, Ending::Open).is_ok()).collect();
    let care = random.choice([0, 70, 90, 97]).unwrap();
    let mut path = Path::new(board);
    let mut moves = starts;
    while !moves.is_empty() {
        random.shuffle(&mut moves);
        if path.last().is_some() && random.u32(..100) < care {
            moves.sort_by_key(|&square| path.free_moves(square).count());
        }
        path.push(moves[0]).unwrap();
        moves = path.free_moves(moves[0]).collect();
    }
    path
}

#[test]
fn as_few_moves_as_possible_are_given_up() {
    let mut random = fastrand::Rng::with_seed(2);
    for size in ["3x4", "3x8", "4x6", "5x5", "3x11", "5x6"] {
        for _ in 0..60 {
            let path = wander(board(size), &mut random);
            let completion = path.complete().unwrap();
            assert!(completion.proved);
            if let Some(longer) = path.squares().get(..completion.kept + 1) {
                assert_eq!(brute_force(path.board(), longer, false, 1), 0, "{size}: {longer:?}");
            }
        }
    }
}

#[test]
fn any_path_is_finished_from_its_own_beginning() {
    let mut random = fastrand::Rng::with_seed(3);
    for (size, paths) in [("8x8", 500), ("4x30", 40), ("3x40", 40), ("13x13", 40), ("30x30", 4)] {
        for _ in 0..paths {
            let path = wander(board(size), &mut random);
            let completion = path.complete().unwrap();
            assert_tour(path.board(), path.squares()[0], false, completion.tour.squares());
            assert!(
                completion
                    .tour
                    .squares()
                    .take(completion.kept)
                    .eq(path.squares()[..completion.kept].to_vec())
            );
            assert!(completion.proved || size != "8x8", "{:?}", path.squares());
        }
    }
}

#[test]
fn a_hopeless_start_is_explained() {
    let mut path = Path::new(board("5x5"));
    path.push(square("b1")).unwrap();
    assert_eq!(path.complete().unwrap_err(), NoTour::RarerColour);
}

#[test]
fn illegal_steps_change_nothing() {
    let mut path = Path::new(Board::CHESS);
    path.push(square("a1")).unwrap();
    path.push(square("b3")).unwrap();
    assert_eq!(path.push(square("a1")), Err(StepError::Visited(1)));
    assert_eq!(path.push(square("b4")), Err(StepError::NotALeap(square("b3"))));
    assert_eq!(path.push(square("b9")), Err(StepError::OffBoard));
    assert_eq!(path.pop(), Some(square("b3")));
    assert_eq!(path.squares(), [square("a1")]);
}
