use doska_draughts::{IllegalMove, MoveText, MoveTextError, Position, ResolveError, Variant};

use crate::position;

fn resolve(position: &Position, text: &str) -> Result<String, ResolveError> {
    text.parse::<MoveText>().unwrap().resolve(position).map(|mv| position.display_move(mv))
}

fn fault(position: &Position, text: &str) -> IllegalMove {
    match resolve(position, text) {
        Err(ResolveError::Illegal(fault)) => fault,
        other => panic!("{text} gave {other:?}"),
    }
}

fn international(fen: &str) -> Position {
    Position::from_fen(fen, Some(Variant::International)).unwrap()
}

#[test]
fn accepts_what_people_type() {
    for text in ["c3-d4", "C3D4", "cd4", "c3 d4", "с3–d4", "c3:d4", "22-18"] {
        assert_eq!(resolve(&Position::start(Variant::Russian), text).unwrap(), "C3-D4", "{text}");
    }
    for text in ["d2:h2", "d2xf4xh2", "d2×h2", "d2хh2", "d:h2", "D2:H2 (E3,G3)"] {
        assert_eq!(resolve(&position("W:Wd2:Be3,g3"), text).unwrap(), "D2:H2 (E3,G3)", "{text}");
    }
    for text in ["2x13", "02:13", "0213", "213", "2 13", "02:13 (08)"] {
        assert_eq!(resolve(&international("B:W8:B2"), text).unwrap(), "02:13 (08)", "{text}");
    }
    assert_eq!(resolve(&international("B:W50:B2"), "27").unwrap(), "02-07");
    assert_eq!(resolve(&international("W:W12:B1"), "127").unwrap(), "12-07");
}

#[test]
fn refuses_what_is_no_move() {
    assert_eq!("c3".parse::<MoveText>(), Err(MoveTextError::TooShort));
    assert_eq!("c3-z4".parse::<MoveText>(), Err(MoveTextError::Character('z')));
    assert_eq!("1x".repeat(50).parse::<MoveText>(), Err(MoveTextError::TooLong));
}

#[test]
fn captures_with_the_same_ends_are_never_guessed() {
    let twins = position("W:WK4:B13,20,32,37");
    assert!(matches!(resolve(&twins, "4x15"), Err(ResolveError::Ambiguous(moves)) if moves.len() == 2));
    assert_eq!(resolve(&twins, "4x38x15").unwrap(), "04:15 (13,32,20)");
    let written: Vec<String> = twins.legal_moves().iter().map(|&mv| twins.move_text(mv)).collect();
    assert_eq!(written, ["4x27x38x15", "4x31x42x15"]);
    let direct = position("W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
    assert_eq!(resolve(&direct, "f8:b4").unwrap(), "F8:B4 (C5)");
}

#[test]
fn an_illegal_move_is_told_why() {
    let start = Position::start(Variant::Russian);
    assert_eq!(fault(&start, "a2-b3"), IllegalMove::NoSuchSquare("a2".into()));
    assert!(matches!(fault(&start, "d4-e5"), IllegalMove::NoPiece(_)));
    assert!(matches!(fault(&start, "b6-a5"), IllegalMove::OpponentsPiece(_)));
    assert!(matches!(fault(&start, "b2-c3"), IllegalMove::Occupied(_)));
    assert_eq!(fault(&start, "c3-e5"), IllegalMove::NotOneStep);
    let king = Position::from_fen("W:WKc3:Bh6", None).unwrap();
    assert_eq!(fault(&king, "c3-c5"), IllegalMove::Unreachable);
    assert_eq!(fault(&position("W:Wd4:Bh8"), "d4-c3"), IllegalMove::Backwards);
    assert!(matches!(fault(&position("W:Wd4,a1:Bc3"), "a1-b2"), IllegalMove::MustCapture(_)));
    assert!(matches!(fault(&position("W:Wd2:Be3,g3"), "d2:f4"), IllegalMove::MustFinish(_)));
    assert!(matches!(fault(&position("W:WKa1:Bc3,f4"), "a1:d4"), IllegalMove::MustLandToGoOn(_)));
    assert!(matches!(
        fault(&position("W:W28,35:B22,12,30"), "35x24"),
        IllegalMove::MustTakeMost { count: 2, .. }
    ));
}
