//! The squares that a capture visits, worked out only for notation and animation.

use crate::bits::Rules;
use crate::bits::geometry::Direction;
use crate::{Move, Position, Square, Squares, with_rules};

/// One way to play a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// The start, then every square landed on.
    squares: Vec<Square>,
    victims: Vec<Square>,
}

impl Route {
    /// The start, then every square landed on; the last is the end.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The pieces taken, in the order of play.
    pub fn captured(&self) -> &[Square] {
        &self.victims
    }
}

/// Why a capture may or may not end where a route does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished {
        crowns: bool,
    },
    /// The piece can jump again.
    Unfinished,
    /// The king could have landed where it can jump again.
    WrongLanding,
}

/// Composed positions can have millions of routes for one move; nobody needs more than these.
const MAX_ROUTES: usize = 4096;

impl Position {
    /// A route of the legal move `mv`. Between two victims on one line, a king lands right behind the first.
    pub fn route(&self, mv: Move) -> Route {
        let direct = || Route { squares: vec![mv.from(), mv.to()], victims: mv.captured().collect() };
        self.first_routes(mv, 1).pop().unwrap_or_else(direct)
    }

    /// Every route of the legal move `mv` (at most 4096), starting with [`route`](Self::route).
    pub fn routes(&self, mv: Move) -> Vec<Route> {
        if mv.is_capture() { self.first_routes(mv, MAX_ROUTES) } else { vec![self.route(mv)] }
    }

    fn first_routes(&self, mv: Move, limit: usize) -> Vec<Route> {
        let mut routes = Vec::new();
        let count = mv.captured().len();
        self.walk_captures(mv.from(), mv.captured(), &mut |route, ending| {
            let complete = route.victims.len() == count && route.squares[count] == mv.to();
            if complete && ending == (Ending::Finished { crowns: mv.crowns() }) {
                routes.push(route.clone());
            }
            routes.len() < limit
        });
        routes
    }

    /// Visits every sequence of jumps from `from` over pieces among `allowed`, finished or not, until `visit`
    /// returns false.
    pub(crate) fn walk_captures(
        &self,
        from: Square,
        allowed: Squares,
        visit: &mut dyn FnMut(&Route, Ending) -> bool,
    ) {
        let board = self.board();
        let mut walk = Walk {
            route: Route { squares: vec![from], victims: Vec::new() },
            empty: self.variant().squares().0 & !board.occupied() | from.bit(),
            allowed: allowed.0,
            crowning_row: self.variant().crowning_row(self.turn()).0,
            crowns_in_passing: with_rules!(self.variant(), R => R::CROWNS_IN_PASSING),
            started_as_king: board.kings & from.bit() != 0,
            visit,
        };
        walk.extend(from, walk.started_as_king, board.other());
    }
}

struct Walk<'a> {
    route: Route,
    empty: u64,
    allowed: u64,
    crowning_row: u64,
    crowns_in_passing: bool,
    started_as_king: bool,
    visit: &'a mut dyn FnMut(&Route, Ending) -> bool,
}

impl Walk<'_> {
    /// The victim in `direction` and the squares behind it, if there is a jump.
    fn jump(&self, at: Square, king: bool, standing: u64, direction: Direction) -> Option<(Square, u64)> {
        let reached = if king { direction.fly(at, self.empty).1 } else { direction.step(at.bit()) };
        let behind = direction.step(reached & standing) & self.empty;
        (behind != 0).then(|| {
            let victim = Square::lowest(reached);
            (victim, if king { direction.fly(victim, self.empty).0 } else { behind })
        })
    }

    fn can_jump(&self, at: Square, king: bool, standing: u64) -> bool {
        Direction::ALL.into_iter().any(|direction| self.jump(at, king, standing, direction).is_some())
    }

    /// Returns whether the walk goes on.
    fn extend(&mut self, at: Square, king: bool, standing: u64) -> bool {
        for direction in Direction::ALL {
            let Some((victim, landings)) = self.jump(at, king, standing, direction) else { continue };
            if victim.bit() & self.allowed == 0 {
                continue;
            }
            let standing = standing ^ victim.bit();
            let king = king || (self.crowns_in_passing && landings & self.crowning_row != 0);
            let any_goes_on = Squares(landings).any(|landing| self.can_jump(landing, king, standing));
            let mut landing = direction.step(victim.bit());
            while landing & landings != 0 {
                let to = Square::lowest(landing);
                let ending = match (self.can_jump(to, king, standing), any_goes_on) {
                    (true, _) => Ending::Unfinished,
                    (false, true) => Ending::WrongLanding,
                    (false, false) => Ending::Finished {
                        crowns: !self.started_as_king && (king || landing & self.crowning_row != 0),
                    },
                };
                self.route.squares.push(to);
                self.route.victims.push(victim);
                if !(self.visit)(&self.route, ending) || !self.extend(to, king, standing) {
                    return false;
                }
                self.route.squares.pop();
                self.route.victims.pop();
                landing = direction.step(landing);
            }
        }
        true
    }
}
