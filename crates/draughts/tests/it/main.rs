mod draws;
mod fen;
mod generator;
mod notation;
mod pdn;
mod plain;
mod published;

use doska_draughts::{Game, MoveText, Position};

fn position(fen: &str) -> Position {
    Position::from_fen(fen, None).unwrap()
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        let mv = text.parse::<MoveText>().unwrap().resolve(game.position()).unwrap();
        game.play(mv);
    }
}
