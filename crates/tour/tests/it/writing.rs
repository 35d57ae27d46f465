use doska_tour::{Ending, Format, read, solve};

use crate::referee::{board, square};

#[test]
fn every_format_reads_back_as_the_same_tour() {
    for (size, start) in [("1x1", "a1"), ("3x4", "a1"), ("8x8", "e4"), ("4x31", "d17"), ("61x47", "aa21")] {
        let tour = solve(board(size), square(start), Ending::Open).unwrap();
        for format in [Format::Squares, Format::Grid, Format::Json, Format::Svg, Format::Saved] {
            let again = read(tour.to_text(format).as_bytes(), None).unwrap().verify().unwrap();
            assert_eq!(again.board(), tour.board());
            assert!(again.squares().eq(tour.squares()), "{size} as {format:?}");
        }
    }
}

#[test]
fn a_grid_of_several_bands_is_numbered_in_order() {
    let tour = solve(board("2101x2101"), square("1001,1001"), Ending::Open).unwrap();
    let grid = tour.to_text(Format::Grid);
    let rows: Vec<&str> = grid.lines().rev().collect();
    for (square, number) in tour.squares().zip(1..) {
        assert_eq!(rows[square.rank as usize][square.file as usize * 8..][..7].trim().parse(), Ok(number));
    }
}

#[test]
fn the_text_formats_are_as_documented() {
    let tour = read(b"1 4 7 10\n12 9 2 5\n3 6 11 8", None).unwrap().verify().unwrap();
    assert_eq!(tour.to_text(Format::Grid), " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n");
    assert_eq!(tour.to_text(Format::Squares), "a3\nc2\na1\nb3\nd2\nb1\nc3\nd1\nb2\nd3\nc1\na2\n");
    assert_eq!(tour.to_text(Format::Saved), include_str!("../fixtures/version-1.txt"));
    assert_eq!(tour.to_text(Format::Json), include_str!("../fixtures/version-1.json"));
}
