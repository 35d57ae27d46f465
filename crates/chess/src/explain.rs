//! Each piece's moves, and why the others are missing.

use serde::Serialize;

use crate::legal::Legal;
use crate::square::{END_RANKS, each, first};
use crate::{Position, Promotion, Role, Square, attacks};

/// The whole answer for a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The king of the side to move, if it has one.
    pub king: Option<Square>,
    /// The enemy pieces that give check.
    pub checkers: Vec<Square>,
    /// The pieces of the side to move, in reading order.
    pub pieces: Vec<PieceMoves>,
}

/// What one piece can and cannot do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PieceMoves {
    /// Where it stands.
    pub square: Square,
    /// What it is.
    pub role: Role,
    /// Exceeds the length of `moves` where a promotion counts four times.
    pub count: u8,
    /// One for each destination, in reading order.
    pub moves: Vec<Move>,
    /// The pin on it, even one that costs it no move.
    pub pin: Option<Pin>,
    /// The moves that the piece's way of moving allows but the rules forbid, grouped by cause.
    pub restrictions: Vec<Restriction>,
}

/// A legal move of a known piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The destination.
    pub to: Square,
    /// Whether it takes a piece, en passant too.
    pub capture: bool,
    /// Whether it takes en passant.
    pub en_passant: bool,
    /// Whether a pawn reaches the last rank.
    pub promotion: bool,
}

/// An enemy piece that would attack the king if the pinned one left the line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pin {
    /// The enemy piece.
    pub by: Square,
    /// The king that is shielded.
    pub king: Square,
    /// The squares between those two.
    pub line: Vec<Square>,
}

/// Destinations that are forbidden for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Restriction {
    /// The reason.
    pub obstacle: Obstacle,
    /// The enemy pieces responsible.
    pub by: Vec<Square>,
    /// The destinations, in reading order.
    pub squares: Vec<Square>,
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    /// It leaves the line of a pin.
    Pinned,
    /// It does not answer the check.
    Check,
    /// It puts the king on an attacked square.
    Attacked,
    /// It takes a king.
    KingCapture,
    /// It is an en passant capture that opens a line to the king.
    EnPassantExposes,
}

impl Position {
    /// The moves behind [`Position::counts`].
    pub fn explain(&self, promotion: Promotion) -> Explanation {
        let legal = Legal::new(self);
        let pieces = each(self.ours)
            .filter_map(|square| {
                Some(self.explain_piece(&legal, self.piece_at(square)?.role, square, promotion))
            })
            .collect();
        Explanation { king: legal.king, checkers: each(legal.checkers).collect(), pieces }
    }

    fn explain_piece(&self, legal: &Legal, role: Role, square: Square, promotion: Promotion) -> PieceMoves {
        let destinations = legal.destinations(role, square);
        let en_passant = legal.en_passant(role, square);
        let moves = each(destinations).map(|to| Move {
            to,
            capture: self.theirs & to.bit() != 0 || en_passant == Some(to),
            en_passant: en_passant == Some(to),
            promotion: role == Role::Pawn && to.bit() & END_RANKS != 0,
        });
        let pin = legal.pinner(square).zip(legal.king).map(|(by, king)| Pin {
            by,
            king,
            line: each(attacks::between(king, by)).collect(),
        });

        let mut restrictions: Vec<Restriction> = Vec::new();
        let reach = legal.reach(role, square) | en_passant.map_or(0, Square::bit);
        for to in each(reach & !destinations) {
            let (obstacle, by) = self.obstacle(legal, role, square, to);
            match restrictions.iter_mut().find(|known| known.obstacle == obstacle && known.by == by) {
                Some(known) => known.squares.push(to),
                None => restrictions.push(Restriction { obstacle, by, squares: vec![to] }),
            }
        }
        let count = promotion.count(role, destinations);
        PieceMoves { square, role, count, moves: moves.collect(), pin, restrictions }
    }

    /// Why an illegal move is illegal, and who makes it so.
    fn obstacle(&self, legal: &Legal, role: Role, from: Square, to: Square) -> (Obstacle, Vec<Square>) {
        if self.their(Role::King) & to.bit() != 0 {
            return (Obstacle::KingCapture, vec![to]);
        }
        if role == Role::King {
            return (Obstacle::Attacked, each(legal.guards(to)).collect());
        }
        if let Some(pinner) = legal.pinner(from).filter(|&pinner| attacks::line(pinner, from) & to.bit() == 0)
        {
            return (Obstacle::Pinned, vec![pinner]);
        }
        if legal.en_passant(role, from) == Some(to)
            && let Some(slider) = first(legal.checkers_after_en_passant(from, to) & !legal.checkers)
        {
            return (Obstacle::EnPassantExposes, vec![slider]);
        }
        (Obstacle::Check, each(legal.checkers).collect())
    }
}
