//! Which moves a collection's games play from a position, and how they ended.

use super::outcome::GameResult;
use super::tree::{GameTree, NodeId};
use crate::{Move, Position, Side};

/// A short hash of a position. A move counts only where the keys before and after it both match, so chance
/// matches are negligible.
pub(super) type Key = u32;

/// A move, and the games in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Continuation {
    pub mv: Move,
    /// All the games, with a result or without.
    pub games: u32,
    pub white_wins: u32,
    pub draws: u32,
    pub black_wins: u32,
}

impl Continuation {
    /// The share of the points that `side` took, from 0 to 1, if any game has a result.
    pub fn score(&self, side: Side) -> Option<f64> {
        let wins = if side == Side::White { self.white_wins } else { self.black_wins };
        let finished = self.white_wins + self.draws + self.black_wins;
        (finished > 0).then(|| (f64::from(wins) + f64::from(self.draws) / 2.0) / f64::from(finished))
    }
}

fn key(position: &Position) -> Key {
    let board = position.board();
    let first = board.turn as u64 * 2 + position.variant() as u64;
    let mix = |hash: u64, bits: u64| (hash.rotate_left(29) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ([board.white, board.black, board.kings, 0].into_iter().fold(first, mix) >> 32) as Key
}

/// The key of each position of the main line.
pub(super) fn keys(tree: &GameTree) -> Box<[Key]> {
    let mut keys = Vec::with_capacity(tree.line(NodeId::ROOT).count());
    keys.extend(tree.line(NodeId::ROOT).map(|node| key(tree.position(node))));
    keys.into()
}

pub(super) fn continuations<'a>(
    position: &Position,
    games: impl Iterator<Item = (&'a [Key], Option<GameResult>)>,
) -> Vec<Continuation> {
    let unplayed = |mv| {
        (key(&position.after(mv)), Continuation { mv, games: 0, white_wins: 0, draws: 0, black_wins: 0 })
    };
    let mut moves: Vec<(Key, Continuation)> = position.legal_moves().into_iter().map(unplayed).collect();
    let wanted = key(position);
    for (keys, result) in games.filter(|(keys, _)| keys.contains(&wanted)) {
        let next = keys.iter().skip_while(|&&key| key != wanted).nth(1);
        let Some((_, played)) = moves.iter_mut().find(|(key, _)| Some(key) == next) else { continue };
        played.games += 1;
        match result {
            Some(GameResult::Win(Side::White)) => played.white_wins += 1,
            Some(GameResult::Win(Side::Black)) => played.black_wins += 1,
            Some(GameResult::Draw) => played.draws += 1,
            Some(GameResult::DoubleForfeit) | None => {}
        }
    }
    let mut played: Vec<Continuation> =
        moves.into_iter().map(|(_, mv)| mv).filter(|mv| mv.games > 0).collect();
    played.sort_by_key(|mv| std::cmp::Reverse(mv.games));
    played
}
