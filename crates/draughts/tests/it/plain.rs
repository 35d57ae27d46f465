//! A move generator written straight from the rules, on coordinates, to check the bitboard one against.

use std::collections::BTreeSet;

use doska_draughts::{Position, Role, Side, Square, Variant};

type Point = (i8, i8);
pub(crate) type PlainMove = (Square, Square, BTreeSet<Square>, bool);

const DIAGONALS: [Point; 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

struct Mover<'a> {
    position: &'a Position,
    from: Point,
    moves: BTreeSet<PlainMove>,
}

impl Mover<'_> {
    fn square(&self, (file, rank): Point) -> Option<Square> {
        self.position.variant().square_at(file as u8, rank as u8)
    }

    fn free(&self, point: Point) -> bool {
        point == self.from
            || self.square(point).is_some_and(|square| self.position.piece_at(square).is_none())
    }

    fn last_row(&self, point: Point) -> bool {
        point.1
            == if self.position.turn() == Side::White { self.position.variant().size() as i8 - 1 } else { 0 }
    }

    fn free_run(&self, from: Point, step: Point, king: bool) -> Vec<Point> {
        let ray = (1..if king { 10 } else { 2 }).map(|n| (from.0 + n * step.0, from.1 + n * step.1));
        ray.take_while(|&point| self.free(point)).collect()
    }

    fn jumps(&self, at: Point, king: bool, taken: &BTreeSet<Square>) -> Vec<(Square, Vec<Point>)> {
        let jump = |step: Point| {
            let before = if king { *self.free_run(at, step, true).last().unwrap_or(&at) } else { at };
            let over = (before.0 + step.0, before.1 + step.1);
            let victim = self.square(over).filter(|square| !taken.contains(square))?;
            let landings = self.free_run(over, step, king);
            (self.position.piece_at(victim)?.side != self.position.turn() && !landings.is_empty())
                .then_some((victim, landings))
        };
        DIAGONALS.into_iter().filter_map(jump).collect()
    }

    fn capture(&mut self, at: Point, king: bool, taken: &BTreeSet<Square>) {
        for (victim, landings) in self.jumps(at, king, taken) {
            let mut taken = taken.clone();
            taken.insert(victim);
            let king = king || (self.position.variant() == Variant::Russian && self.last_row(landings[0]));
            let onward: Vec<Point> =
                landings.iter().copied().filter(|&to| !self.jumps(to, king, &taken).is_empty()).collect();
            for &to in &onward {
                self.capture(to, king, &taken);
            }
            for &to in landings.iter().filter(|_| onward.is_empty()) {
                self.add(to, king, taken.clone());
            }
        }
    }

    fn add(&mut self, to: Point, king: bool, taken: BTreeSet<Square>) {
        let from = self.square(self.from).unwrap();
        let crowns = self.position.piece_at(from).unwrap().role == Role::Man && (king || self.last_row(to));
        self.moves.insert((from, self.square(to).unwrap(), taken, crowns));
    }
}

pub(crate) fn moves(position: &Position) -> BTreeSet<PlainMove> {
    let mut mover = Mover { position, from: (0, 0), moves: BTreeSet::new() };
    for square in position.pieces(position.turn()) {
        let (file, rank) = position.variant().coordinates(square);
        let king = position.piece_at(square).unwrap().role == Role::King;
        mover.from = (file as i8, rank as i8);
        mover.capture(mover.from, king, &BTreeSet::new());
        for step in
            DIAGONALS.into_iter().filter(|step| king || (step.1 == 1) == (position.turn() == Side::White))
        {
            for to in mover.free_run(mover.from, step, king) {
                mover.add(to, king, BTreeSet::new());
            }
        }
    }
    let most = mover.moves.iter().map(|mv| mv.2.len()).max().unwrap_or(0);
    let least = if position.variant() == Variant::International { most } else { most.min(1) };
    mover.moves.retain(|mv| mv.2.len() >= least);
    mover.moves
}
