use doska_draughts::pdn::{Doubt, GameResult, NodeId, Options};
use doska_draughts::{Side, Variant};

use super::{game, movetext, read, read_with, status};

#[test]
fn russian_moves_are_read_however_they_are_written() {
    let spellings = [
        "1. c3-d4 f6-e5 2. d4:f6 g7:e5",
        "1.cd4 fe5 2.df6 ge5",
        "1.cd4 fe5 2.d:f6 g:e5",
        "1. C3-D4 F6-E5 2. D4xF6 G7XE5",
        "1. C3-D4 F6-E5 2. D4:F6 (E5) G7:E5 (F6)",
        "c3d4 f6e5 d4f6 g7e5",
        "1. с3–d4 f6—е5 2. d4×f6 g7хе5",
        "1 c3 - d4, f6 - e5; 2 d4 : f6, g7 : e5.",
        "01.\tc3-d4\tf6-e5\\r\n02.\u{a0}d4-f6 g7-e5 -\r\n\u{1a}",
        "1. 22-18 11-15 2. 18x11 8x15",
        "[FEN \"W:W21-32:B1-12.\"] 1. cd4 fe5 2. df6 ge5",
    ];
    for text in spellings {
        assert_eq!(movetext(&game(text)), "1. c3-d4 f6-e5 2. d4:f6 g7:e5 *", "{text}");
    }
}

#[test]
fn every_kind_of_dash_serves_wherever_a_dash_does() {
    for dash in ["–", "—", "\u{2212}", "\u{2011}"] {
        let tree = game(&"[FEN \"W:W31-50:B1-20\"] 1. 32-28 - 2-0".replace('-', dash));
        assert_eq!(movetext(&tree), "1. 32-28 *", "{dash}");
        assert_eq!(tree.result(), Some(GameResult::Win(Side::White)), "{dash}");
    }
}

#[test]
fn a_result_is_told_from_a_move() {
    let start = "[FEN \"W:WK1,K2:B36\"]";
    for (ending, result) in [
        ("1-1", Some(GameResult::Draw)),
        ("1/2:1/2", Some(GameResult::Draw)),
        ("½–½", Some(GameResult::Draw)),
        ("2-0", Some(GameResult::Win(Side::White))),
        ("0 : 1", Some(GameResult::Win(Side::Black))),
        ("0-0", Some(GameResult::DoubleForfeit)),
        ("*", None),
        ("", None),
    ] {
        let tree = game(&format!("{start} 1. 1-18 36-41 2. 2- 07 {ending}"));
        assert_eq!((tree.plies(), tree.result()), (3, result), "{ending}");
    }
    assert_eq!(game("[Result \"4-6\"] 1. 32-28 4-6").plies(), 1);
    let differing = &read("[Result \"1-0\"] 1. cd4 0-1")[0];
    assert_eq!(differing.warnings[0].cause, Doubt::ResultsDiffer);
    assert_eq!(differing.tree().unwrap().result(), Some(GameResult::Win(Side::White)));
}

#[test]
fn damaged_and_translated_tags_are_read() {
    let header = r#"[[Event   " Cup "Moscow" [open] "] [Round 17]
        [Site "Riga]
        [Game # 612]\r
        [Белые “Иванов”] [Noir "Le \"Roi\" \\ C:\dir"] [R&#x00e9;sultat " 1:0"]
        [Heure blanche "0:10"] [Тренер 'Пётр'] [Empty] [Type de jeu "25"]"#;
    let tree = game(header);
    let expected = [
        ("Event", "Cup \"Moscow\" [open]"),
        ("Round", "17"),
        ("Site", "Riga"),
        ("Game", "# 612"),
        ("White", "Иванов"),
        ("Black", "Le \"Roi\" \\ C:\\dir"),
        ("Result", "1:0"),
        ("HeureBlanche", "0:10"),
        ("Trener", "Пётр"),
        ("Empty", ""),
        ("GameType", "25"),
    ];
    assert_eq!(tree.tags.iter().collect::<Vec<_>>(), expected);
}

#[test]
fn annotations_and_variations_keep_their_places() {
    let text = "{start} 1. 32-28!? $14 {[%clk 1:55:21] solid} 1... 19-23 ({or} 1... 18-23 2. 38-32 \
                (2. 37-32(?) 23-29!) 2... 12-18) (1... 17-21) {then} 2. 28x19 *";
    let tree = game(text);
    assert_eq!(movetext(&tree), text);
    let first = tree.notes(tree.next(NodeId::ROOT).unwrap());
    assert_eq!(
        (first.command("clk"), first.prose(), first.marks()),
        (Some("1:55:21"), "solid".into(), "!? +=".into())
    );
}

#[test]
fn misplaced_annotations_are_put_where_they_make_sense() {
    for (text, standard) in [
        ("(1. 33-28) 1. 32-28", "1. 32-28 (1. 33-28) *"),
        ("1. 32-28 (1... 18-23) 19-23", "1. 32-28 19-23 (1... 18-23) *"),
        ("1. 32-28 (1... 18-23)", "1. 32-28 (1. 32-28 18-23) *"),
        ("1. 32-28 18-23 2. 38-32 (1... 19-23)", "1. 32-28 18-23 (1... 19-23) 2. 38-32 *"),
        ("1. 32-28 ({a remark}) 19-23", "1. 32-28 {a remark} 1... 19-23 *"),
        (
            "1. 32-28 ! 19-23 2. 28x19* 14x23 = 1-1 {agreed}",
            "1. 32-28! 19-23 2. 28x19 $7 14x23 $10 {agreed} *",
        ),
        (
            "% top\n1. 32-28 { a {nested} one } 19-23",
            "{top} 1. 32-28 {a &#123;nested&#125; one} 1... 19-23 *",
        ),
    ] {
        assert_eq!(movetext(&game(text)), standard);
    }
}

#[test]
fn set_ups_change_the_board() {
    let tree = game("1.31-26 17-21 /FEN \"B:B1-16,18-21:W26,28,33-50\"/ 2... 21-27 /FEN \"B::\"/ 27-31");
    assert_eq!(tree.plies(), 4);
    assert_eq!(tree.game_to(tree.end()).moves().len(), 1);
    let from_setup = game("/FEN \"?:W28:B19\"/ 23. ... 19-24");
    assert_eq!(from_setup.position(NodeId::ROOT).to_fen(), "B:W28:B19");
    assert_eq!(movetext(&from_setup), "23... 19-24 *");
}

#[test]
fn a_partial_route_is_enough() {
    let end = |moves| {
        let tree = game(&format!("[FEN \"W:WK4:B13,20,32,37\"] {moves}"));
        tree.position(tree.end()).to_fen()
    };
    assert_eq!(end("4x38x15"), "B:WK15:B37");
    assert_eq!(end("04x31x15"), "B:WK15:B32");
}

#[test]
fn the_rest_of_the_game_settles_a_move_with_two_readings() {
    let entry = &read("[FEN \"W:WK4:B1,13,20,32,37\"]\n1. 4x15 1-6 2. 15-10 37-41")[0];
    assert_eq!(entry.fault, None);
    let readings = vec!["4x27x38x15".to_owned(), "4x31x42x15".to_owned()];
    assert_eq!(entry.warnings[0].cause, Doubt::Settled { chosen: "4x27x38x15".into(), readings });
    assert_eq!((entry.warnings[0].line, entry.warnings[0].turn), (2, Some((1, Side::White))));
}

#[test]
fn games_are_parted_with_or_without_results() {
    let plies = |text| read(text).iter().map(|entry| entry.tree().unwrap().plies()).collect::<Vec<_>>();
    assert_eq!(plies("32-28 * 33-28 19-23 * 1. cd4"), [1, 2, 1]);
    assert_eq!(plies("[White \"a\"] 1. cd4 [White \"b\"]\n\n[White \"c\"] 1. cd4 fg5"), [1, 0, 2]);
    assert_eq!(plies("1. cd4 fg5 2. bc3\n\n1. ab4"), [3, 1]);
    assert_eq!(plies(" \r\n\u{feff}"), []);
}

#[test]
fn text_between_games_is_kept_and_costs_no_game() {
    let entries =
        read("2003 championship\nRound one\n\n[White \"a\"] 1. cd4 1-0\n\nab4 1-0\n\n[White \"b\"] *");
    assert_eq!(entries.iter().map(status).collect::<Vec<_>>(), ["ok", "ok"]);
    assert_eq!(entries[0].warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [1, 6]);
    assert_eq!(movetext(entries[0].tree().unwrap()), "{2003 championship Round one} 1. c3-d4 {ab4 1-0} *");
}

#[test]
fn the_moves_decide_the_game_unless_a_tag_or_the_user_does() {
    let variant = |text: &str, variant| {
        read_with(text.as_bytes(), Options { variant, ..Options::default() })[0].tree().unwrap().variant()
    };
    assert_eq!(variant("[FEN \"W:W28:B19\"] 1. 28-22", None), Variant::International);
    assert_eq!(variant("[FEN \"W:W28:B1\"] 1. 28-24", None), Variant::Russian);
    assert_eq!(variant("[FEN \"W:W28:B19\"] *", Some(Variant::International)), Variant::International);
    assert_eq!(variant("[GameType \"25\"] *", Some(Variant::International)), Variant::Russian);
}
