//! Finding a written move among the legal ones.

use crate::bits::MoveList;
use crate::move_text::SquareName;
use crate::{IllegalMove, Move, MoveText, Position, Square, Variant};

/// Why a written move is not exactly one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResolveError {
    /// No legal move fits.
    #[error(transparent)]
    Illegal(IllegalMove),
    /// The legal moves that fit.
    #[error("the move has {} readings", .0.len())]
    Ambiguous(Vec<Move>),
}

impl MoveText {
    /// The one legal move meant. Where several fit, and the text is the full route of just one, it is that one.
    pub fn resolve(&self, position: &Position) -> Result<Move, ResolveError> {
        let mut fitting = MoveList::new();
        self.find(position, &mut fitting);
        match *fitting {
            [only] => Ok(only),
            [] => Err(ResolveError::Illegal(self.diagnose(position))),
            _ => {
                fitting.sort_unstable();
                let mut in_full = fitting.iter().filter(|&&mv| self.is_full_route(position, mv));
                match (in_full.next(), in_full.next()) {
                    (Some(&only), None) if self.names_every_square() => Ok(only),
                    _ => Err(ResolveError::Ambiguous(fitting.to_vec())),
                }
            }
        }
    }

    /// Every legal move that has this start and end and passes the squares named between them.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let mut fitting = MoveList::new();
        self.find(position, &mut fitting);
        fitting.sort_unstable();
        fitting.to_vec()
    }

    fn find(&self, position: &Position, fitting: &mut MoveList) {
        let variant = position.variant();
        let mut legal = MoveList::new();
        position.generate(&mut legal);
        for names in
            [Some(self.route()), self.other_split.as_ref().map(|split| &split[..])].into_iter().flatten()
        {
            let (from, to) = (names[0].bits(variant), names[names.len() - 1].bits(variant));
            for &mv in legal.iter().filter(|mv| mv.from().bit() & from != 0 && mv.to().bit() & to != 0) {
                let on_route =
                    || position.routes(mv).iter().any(|route| follows(names, route.squares(), variant));
                if (names.len() == 2 || on_route()) && self.lists_victims_of(mv, variant) {
                    fitting.push(mv);
                }
            }
        }
    }

    fn lists_victims_of(&self, mv: Move, variant: Variant) -> bool {
        self.victims().is_empty()
            || self.victims().iter().fold(0, |bits, name| bits | name.bits(variant)) == mv.captured().0
    }

    fn is_full_route(&self, position: &Position, mv: Move) -> bool {
        position.route(mv).squares().len() == self.route().len()
    }

    /// The short form can mean different pieces, and then a shorter route is no reason to prefer one.
    fn names_every_square(&self) -> bool {
        self.other_split.is_none() && !self.route().iter().any(|name| matches!(name, SquareName::File(_)))
    }
}

/// Whether `route` has the start and end of `names`, and the rest of them in order.
pub(crate) fn follows(names: &[SquareName], route: &[Square], variant: Variant) -> bool {
    let is = |name: &SquareName, square: &Square| name.bits(variant) & square.bit() != 0;
    let ([first, via @ .., last], [from, landings @ .., to]) = (names, route) else { return false };
    let mut landings = landings.iter();
    is(first, from) && is(last, to) && via.iter().all(|name| landings.any(|square| is(name, square)))
}
