use doska_draughts::{FenError, Position, SetupError, Side, Variant};

use crate::position;

#[test]
fn reads_the_forms_that_people_paste() {
    let start = Position::start(Variant::International);
    for fen in [
        "W:W31-50:B1-20",
        "w:b1-20:w31-50.",
        " [FEN \"W:W31-50:B01-20\"] ",
        "W: W31 - 40, 41-50 :B1-20:H0:F1",
    ] {
        assert_eq!(position(fen), start, "{fen}");
    }
    assert_eq!(position("W:W21-32:B1-12"), Position::start(Variant::Russian));
    assert_eq!(position("B:WКС3,А1:Bb8").to_fen(), "B:WKc3,a1:Bb8");
}

#[test]
fn the_squares_decide_the_game() {
    assert_eq!(position("W:W33:B1").variant(), Variant::International);
    assert_eq!(position("W:W12:B30").variant(), Variant::International);
    assert_eq!(position("W:W12:B8").variant(), Variant::Russian);
}

#[test]
fn errors_name_the_cause() {
    let error = |fen| Position::from_fen(fen, None).unwrap_err();
    let russian = Variant::Russian;
    assert_eq!(error("  "), FenError::Empty);
    assert_eq!(error("X:Wa1:Bb8"), FenError::Turn("X".into()));
    assert_eq!(error("W:a1:Bb8"), FenError::Colour("a1".into()));
    assert_eq!(error("W:Wa2:Bb8"), FenError::Square { text: "a2".into(), variant: russian });
    assert_eq!(error("W:W40,51:B1"), FenError::Square { text: "51".into(), variant: Variant::International });
    assert_eq!(error("W:Wc3:Bc3"), FenError::Twice("c3".into()));
    assert_eq!(
        error("W:Wc3:B"),
        FenError::Impossible { error: SetupError::NoPieces(Side::Black), variant: russian }
    );
    assert!(matches!(
        error("W:Wb8:Bh6"),
        FenError::Impossible { error: SetupError::UncrownedMan { .. }, .. }
    ));
    assert!(matches!(
        error("W:W30-50:B1"),
        FenError::Impossible { error: SetupError::TooManyPieces { count: 21, .. }, .. }
    ));
    assert_eq!(Position::from_fen(&"1,".repeat(3000), None), Err(FenError::TooLong { limit: 4096 }));
}
