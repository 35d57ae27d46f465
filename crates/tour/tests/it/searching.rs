use doska_tour::{Board, Call, Ending, Finish, Method, Progress, Search, Square, Survey};

use crate::referee::{assert_tour, board, square};

fn search(size: &str, start: &str, method: Method, ending: Ending) -> Search {
    Search::new(board(size), square(start), method, ending).unwrap()
}

#[test]
fn warnsdorff_meets_a_dead_end_on_8x8_from_e3_only() {
    let mut backtracked = Vec::new();
    for (attempt, tour) in Survey::new(Board::CHESS) {
        assert_tour(Board::CHESS, attempt.start, false, tour.unwrap().squares());
        assert_eq!((attempt.result, attempt.steps - attempt.backtracks), (Finish::Found, 63));
        backtracked.extend((attempt.backtracks > 0).then_some(attempt.start));
    }
    assert_eq!(backtracked, [square("e3")]);
}

#[test]
fn a_survey_tours_from_every_square_that_allows_it() {
    let rows: Vec<_> = Survey::new(board("4x14")).collect();
    assert_eq!(rows.iter().filter(|(attempt, _)| attempt.result == Finish::None).count(), 28);
    assert!(rows.iter().any(|(attempt, _)| attempt.result == Finish::Built));
    for (attempt, tour) in rows.into_iter().filter(|(attempt, _)| attempt.result != Finish::None) {
        assert_tour(board("4x14"), attempt.start, false, tour.unwrap().squares());
    }
}

#[test]
fn the_trace_alone_rebuilds_the_path() {
    let mut search = search("5x5", "e5", Method::Backtrack, Ending::Open);
    let mut path: Vec<Square> = Vec::new();
    let mut progress = Progress::Searching;
    while progress == Progress::Searching {
        progress = search.step(&mut |call| match call {
            Call::Visit(square, number) => {
                path.push(square);
                assert_eq!(path.len(), number);
            }
            Call::TakeBack(square, _) => assert_eq!(path.pop(), Some(square)),
            _ => {}
        });
        assert_eq!(path, search.path().squares());
    }
    assert_eq!((progress, search.steps(), search.backtracks()), (Progress::Found, 287, 263));
}

#[test]
fn the_trace_reads_as_code() {
    let mut lines = Vec::new();
    search("8x8", "b1", Method::Warnsdorff, Ending::Open).step(&mut |call| lines.push(call.to_string()));
    let expected = [
        "visit(b1, 1)",
        "free_moves(b1) = [c3 d2 a3]",
        "onward_moves(c3) = 7",
        "onward_moves(d2) = 5",
        "onward_moves(a3) = 3",
        "sort_moves(b1) = [a3 d2 c3]",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_search_ends_by_finding_by_exhaustion_or_at_its_limit() {
    for (size, method) in [("8x8", Method::Warnsdorff), ("3x10", Method::Backtrack)] {
        let mut closed = search(size, "a1", method, Ending::Closed);
        assert_eq!(closed.run(1_000_000), Progress::Found);
        assert_tour(board(size), Square::A1, true, closed.tour().unwrap().squares());
    }
    let mut hopeless = search("4x4", "a1", Method::Backtrack, Ending::Open);
    assert_eq!(hopeless.run(u64::MAX), Progress::Exhausted);
    assert_eq!(hopeless.steps(), hopeless.backtracks());

    let mut slow = search("8x8", "d4", Method::Backtrack, Ending::Open);
    assert_eq!((slow.run(1000), slow.steps()), (Progress::Searching, 1000));
    assert!(slow.tour().is_none());
}
