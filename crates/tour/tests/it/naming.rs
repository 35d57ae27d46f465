use doska_tour::{Board, BoardError, Square};

#[test]
fn squares_are_read_as_typed() {
    for (text, file, rank) in
        [("a1", 0, 0), (" H8 ", 7, 7), ("z10", 25, 9), ("aa1", 26, 0), ("3, 12", 2, 11), ("е4", 4, 3)]
    {
        assert_eq!(text.parse(), Ok(Square::new(file, rank)), "{text}");
    }
    for text in ["", "a", "1", "a0", "0,1", "1,2,3", "a1b", "a-1", "ж1", "zzzzzzzzz1", "a99999999999"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}

#[test]
fn a_name_leads_back_to_its_square() {
    for file in (0..20_000).chain([Board::MAX_SIDE - 1]) {
        let square = Square::new(file, file);
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    assert_eq!(Square::new(702, 0).to_string(), "aaa1");
}

#[test]
fn sizes_are_read_as_typed() {
    for text in ["8x6", "8X6", "8×6", " 8 * 6", "8х6"] {
        assert_eq!(text.parse(), Board::new(8, 6), "{text}");
    }
    assert_eq!("8".parse(), Ok(Board::CHESS));
    for (text, error) in [
        ("0x5", BoardError::Empty),
        ("-1x5", BoardError::Malformed),
        ("8x8x8", BoardError::Malformed),
        ("3x1000001", BoardError::TooLarge),
        ("40000x40000", BoardError::TooLarge),
        ("99999999999999999999x1", BoardError::TooLarge),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
}
