//! Which moves are legal: the rules, one piece at a time.

use crate::square::{Squares, each, first, rank, without_first};
use crate::{Position, Role, Side, Square, attacks};

/// A position with its checks and pins worked out.
pub(crate) struct Legal<'a> {
    position: &'a Position,
    pub(crate) king: Option<Square>,
    pub(crate) checkers: Squares,
    pinned: Squares,
    /// Where a piece other than the king may land: anywhere, unless there is a check to answer.
    answers: Squares,
}

impl<'a> Legal<'a> {
    #[inline]
    pub(crate) fn new(position: &'a Position) -> Self {
        let king = first(position.our(Role::King));
        let mut legal = Self { position, king, checkers: 0, pinned: 0, answers: !0 };
        let Some(king) = king else { return legal };
        legal.checkers = position.attackers(king, !position.side, position.occupied());
        for checker in each(legal.checkers) {
            legal.answers &= attacks::between(king, checker) | checker.bit();
        }
        legal.pinned = legal.pins(king).fold(0, |pinned, (shield, _)| pinned | shield);
        legal
    }

    /// Each piece that alone shields the king, with the enemy piece behind it.
    #[inline]
    fn pins(&self, king: Square) -> impl Iterator<Item = (Squares, Square)> + use<'a> {
        let position = self.position;
        let aimed = attacks::rook(king, position.theirs) & position.straight_sliders()
            | attacks::bishop(king, position.theirs) & position.diagonal_sliders();
        each(aimed & position.theirs)
            .map(move |slider| (attacks::between(king, slider) & position.ours, slider))
            .filter(|&(shields, _)| without_first(shields) == 0)
    }

    /// The piece that pins the one on `square`.
    pub(crate) fn pinner(&self, square: Square) -> Option<Square> {
        self.pins(self.king?).find(|&(shield, _)| shield == square.bit()).map(|(_, slider)| slider)
    }

    /// Where the piece could go if kings did not matter, en passant aside.
    #[inline(always)]
    pub(crate) fn reach(&self, role: Role, from: Square) -> Squares {
        let position = self.position;
        let occupied = position.occupied();
        let reach = match role {
            Role::King => attacks::king(from),
            Role::Queen => attacks::rook(from, occupied) | attacks::bishop(from, occupied),
            Role::Rook => attacks::rook(from, occupied),
            Role::Bishop => attacks::bishop(from, occupied),
            Role::Knight => attacks::knight(from),
            Role::Pawn => {
                let side = position.side;
                let step = attacks::ahead(from.bit(), side) & !occupied;
                let leap =
                    attacks::ahead(step, side) & !occupied & rank(if side == Side::White { 4 } else { 5 });
                step | leap | attacks::pawns(from.bit(), side) & position.theirs
            }
        };
        reach & !position.ours
    }

    /// The en passant square, if the piece is a pawn that attacks it.
    #[inline(always)]
    pub(crate) fn en_passant(&self, role: Role, from: Square) -> Option<Square> {
        let attacked = |to: &Square| attacks::pawns(from.bit(), self.position.side) & to.bit() != 0;
        self.position.en_passant.filter(|to| role == Role::Pawn && attacked(to))
    }

    /// Where the piece may legally go.
    #[inline(always)]
    pub(crate) fn destinations(&self, role: Role, from: Square) -> Squares {
        let mut reach = self.reach(role, from) & !self.position.all(Role::King);
        if role == Role::King {
            return each(reach).fold(0, |safe, to| safe | Squares::from(self.guards(to) == 0) << to.index());
        }
        reach &= self.answers;
        if let Some(king) = self.king.filter(|_| self.pinned & from.bit() != 0) {
            reach &= attacks::line(king, from);
        }
        match self.en_passant(role, from) {
            Some(to) if self.checkers_after_en_passant(from, to) == 0 => reach | to.bit(),
            _ => reach,
        }
    }

    /// The enemy pieces that would attack our king on `square`. He cannot hide behind himself.
    #[inline]
    pub(crate) fn guards(&self, square: Square) -> Squares {
        let position = self.position;
        position.attackers(square, !position.side, position.occupied() ^ position.our(Role::King))
    }

    /// En passant empties two squares at once, so it is judged by playing it.
    pub(crate) fn checkers_after_en_passant(&self, from: Square, to: Square) -> Squares {
        let position = self.position;
        let taken = attacks::ahead(to.bit(), !position.side);
        let occupied = position.occupied() ^ from.bit() ^ taken | to.bit();
        self.king.map_or(0, |king| position.attackers(king, !position.side, occupied))
    }
}
