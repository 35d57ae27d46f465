//! Positions per second beside cozy-chess's move generator: `cargo bench -p doska-chess`.

#[path = "../tests/it/oracle.rs"]
mod oracle;

use std::hint::black_box;
use std::time::Instant;

use cozy_chess::Board;
use doska_chess::{Position, Promotion, read};

const POSITIONS: usize = 50_000;
const ROUNDS: usize = 21;

fn position(fen: &str) -> Position {
    read(fen, None).expect("a position from a game").position
}

fn board(fen: &str) -> Board {
    Board::from_fen(fen, false).expect("a position from a game")
}

fn positions_per_second<Input, Output>(inputs: &[Input], job: impl Fn(&Input) -> Output) -> f64 {
    let start = Instant::now();
    for input in inputs {
        black_box(&job(black_box(input)));
    }
    inputs.len() as f64 / start.elapsed().as_secs_f64()
}

/// Times the two in turn, so that a change of load touches both, and prints the medians.
fn compare(job: &str, doska: impl Fn() -> f64, cozy: impl Fn() -> f64) {
    let rounds: Vec<(f64, f64)> = (0..ROUNDS).map(|_| (doska(), cozy())).collect();
    let median = |figure: fn(&(f64, f64)) -> f64| {
        let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    };
    let (doska, cozy) = (median(|round| round.0) / 1e6, median(|round| round.1) / 1e6);
    let ratio = median(|round| round.0 / round.1);
    println!("{job:<44} Doska {doska:6.2} M/s   cozy-chess {cozy:6.2} M/s   ratio {ratio:.2}");
}

fn run(title: &str, mut boards: Vec<Board>) {
    // Neighbours in a game are alike, which would flatter the branch predictor.
    fastrand::Rng::with_seed(2).shuffle(&mut boards);
    let fens: Vec<String> = boards.iter().map(Board::to_string).collect();
    let positions: Vec<Position> = fens.iter().map(|fen| position(fen)).collect();
    for ((position, board), fen) in positions.iter().zip(&boards).zip(&fens) {
        let (counts, pieces) = oracle::counts(board);
        assert_eq!(*position.counts(Promotion::FourMoves), counts[..pieces], "{fen}");
    }
    compare(
        &format!("{title}, with parsing"),
        || positions_per_second(&fens, |fen| position(fen).counts(Promotion::FourMoves)),
        || positions_per_second(&fens, |fen| oracle::counts(&board(fen))),
    );
    compare(
        &format!("{title}, without parsing"),
        || positions_per_second(&positions, |position| position.counts(Promotion::FourMoves)),
        || positions_per_second(&boards, oracle::counts),
    );
}

fn main() {
    for plies in [80, 300] {
        run(&format!("games of {plies} plies"), oracle::random_positions(1, plies).take(POSITIONS).collect());
    }
}
