use cozy_chess::{BitBoard, Color};
use doska_chess::{Piece, Position, Promotion, Role, Setup, Side, Square, read};

use crate::{ANSWER, EXAMPLE, answer, oracle, position};

/// The counts, after checking that the explanation, which never uses vector code, agrees.
fn counts(position: &Position, promotion: Promotion) -> Vec<u8> {
    let explained: Vec<u8> = position.explain(promotion).pieces.iter().map(|piece| piece.count).collect();
    assert_eq!(*position.counts(promotion), explained, "{}", position.setup().fen());
    explained
}

#[test]
fn the_examples_of_the_task() {
    assert_eq!(answer(EXAMPLE), ANSWER);
    let second = "r.b.k.nr .pppq.pp n...p... p....p.. .b...QP. ..NP...B PPP.PP.P R.B.K.NR";
    assert_eq!(answer(second), "14 2 0 1 2 2 1 0 2 1 0 1 2 3 1 0");
}

#[test]
fn the_table_made_with_python_chess() {
    let table: Vec<_> = include_str!("../data/chess-counts.tsv").lines().skip(1).collect();
    assert_eq!(table.len(), 300);
    for line in table {
        let [diagram, as_four, as_one] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(answer(diagram), as_four, "{diagram}");
        assert_eq!(position(diagram).counts(Promotion::OneMove).to_string(), as_one, "{diagram}");
    }
}

#[test]
fn positions_of_random_games_agree_with_cozy_chess() {
    let (mut checks, mut en_passants) = (0, 0);
    for board in oracle::random_positions(3, 250).take(40_000) {
        let (expected, pieces) = oracle::counts(&board);
        let position = position(&board.to_string());
        assert_eq!(counts(&position, Promotion::FourMoves), expected[..pieces], "{board}");
        checks += usize::from(!board.checkers().is_empty());
        en_passants += usize::from(board.en_passant().is_some());
    }
    assert!(checks > 1000 && en_passants > 500, "{checks} checks, {en_passants} en passant squares");
}

/// What a piece attacks, on cozy-chess's squares.
fn attacks(setup: &Setup, from: Square, piece: Piece) -> impl Fn(Square) -> bool + use<> {
    let cozy = |square: Square| cozy_chess::Square::index(square.index() ^ 56);
    let occupied: BitBoard =
        Square::all().filter(|square| setup.board[square.index()].is_some()).map(cozy).collect();
    let from = cozy(from);
    let (straight, diagonal) =
        (cozy_chess::get_rook_moves(from, occupied), cozy_chess::get_bishop_moves(from, occupied));
    let attacked = match piece.role {
        Role::King => cozy_chess::get_king_moves(from),
        Role::Queen => straight | diagonal,
        Role::Rook => straight,
        Role::Bishop => diagonal,
        Role::Knight => cozy_chess::get_knight_moves(from),
        Role::Pawn => cozy_chess::get_pawn_attacks(
            from,
            if piece.side == Side::White { Color::White } else { Color::Black },
        ),
    };
    move |square| attacked.has(cozy(square))
}

fn pieces(setup: &Setup, side: Side) -> impl Iterator<Item = (Square, Piece)> {
    Square::all()
        .filter_map(|square| Some((square, setup.board[square.index()]?)))
        .filter(move |(_, piece)| piece.side == side)
}

/// The rules at their plainest: play each move, and see whether the king can be taken.
fn count_by_playing(setup: &Setup, from: Square, piece: Piece) -> u8 {
    let attacked = attacks(setup, from, piece);
    let is_empty = |index: usize| setup.board[index].is_none();
    let (forward, home) = if piece.side == Side::White { (-8, 6) } else { (8, 1) };
    let ahead = |steps: isize| from.index().wrapping_add_signed(forward * steps);
    let reaches = |to: &Square| match setup.board[to.index()] {
        Some(other) => attacked(*to) && other.side != piece.side && other.role != Role::King,
        None if piece.role != Role::Pawn => attacked(*to),
        None => to.index() == ahead(1) || from.row() == home && to.index() == ahead(2) && is_empty(ahead(1)),
    };
    let is_safe = |to: &Square| {
        let mut after = setup.clone();
        after.board[to.index()] = after.board[from.index()].take();
        let king = pieces(&after, piece.side).find(|(_, piece)| piece.role == Role::King);
        king.is_none_or(|(king, _)| {
            !pieces(&after, !piece.side).any(|(from, enemy)| attacks(&after, from, enemy)(king))
        })
    };
    let weight = |to: Square| if piece.role == Role::Pawn && matches!(to.row(), 0 | 7) { 4 } else { 1 };
    Square::all().filter(reaches).filter(is_safe).map(weight).sum()
}

#[test]
fn composed_positions_agree_with_playing_every_move() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut crowded = 0;
    for _ in 0..2500 {
        let side = if random.bool() { Side::White } else { Side::Black };
        let mut setup = Setup { side, ..Setup::default() };
        let (density, our_share) = (random.f32().powi(2), random.f32());
        for square in Square::all() {
            let owner = if random.f32() < our_share { side } else { !side };
            let role = Role::ALL[random.usize(usize::from(owner == side)..6)];
            let fits = role != Role::Pawn || !matches!(square.row(), 0 | 7);
            setup.board[square.index()] =
                (fits && random.f32() < density).then_some(Piece { side: owner, role });
        }
        if random.u8(..8) != 0 {
            setup.board[random.usize(..64)] = Some(Piece { side, role: Role::King });
        }
        let expected: Vec<u8> =
            pieces(&setup, side).map(|(from, piece)| count_by_playing(&setup, from, piece)).collect();
        let position = setup.position().unwrap();
        assert_eq!(counts(&position, Promotion::FourMoves), expected, "{}", setup.fen());
        assert_eq!(counts(&position, Promotion::OneMove).len(), expected.len());
        assert_eq!(crate::position(&setup.fen()), position);
        crowded += usize::from(expected.len() > 32);
    }
    assert!(crowded > 50, "{crowded}");
}

#[test]
fn special_positions() {
    for (what, fen, expected) in [
        ("mate", "7k/8/8/8/8/8/5PPP/r5K1", "0 0 0 0"),
        ("stalemate", "7k/8/8/8/8/8/2q5/K7", "0"),
        ("no castling", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "5 9"),
        ("no kings", "8/8/8/3Q4/8/8/8/8", "27"),
        ("no white pieces", "4k3/8/8/8/8/8/8/8", ""),
        ("triple check", "4r3/8/8/b7/8/5n2/Q7/4K3", "0 3"),
        ("the king is not taken", "k7/8/8/8/8/8/8/R7", "13"),
        ("three promotions", "r1r5/1P6/8/8/8/8/8/8", "12"),
        ("en passant", "4k3/8/8/3pP3/8/8/8/8 w - d6", "2"),
        ("a diagram has no en passant", "4k3/8/8/3pP3/8/8/8/8", "1"),
        ("en passant answers a check", "4k3/8/8/3pP3/4K3/8/8/8 w - d6", "1 7"),
        ("en passant opens the rank", "4k3/8/8/r2pP2K/8/8/8/8 w - d6", "1 5"),
    ] {
        assert_eq!(answer(fen), expected, "{what}");
    }
}

#[test]
fn a_chosen_side_overrides_the_fen_and_its_en_passant_square() {
    let position = read("4k3/8/8/3pP3/8/8/8/8 w - d6", Some(Side::Black)).unwrap().position;
    assert_eq!(*position.counts(Promotion::FourMoves), [5, 1]);
}

#[test]
fn a_check_to_the_waiting_side_is_noticed() {
    assert!(position("k7/8/8/8/8/8/8/R7").opponent_in_check());
    assert!(!position("k7/8/8/8/8/8/8/R7 b").opponent_in_check());
}
