//! Just enough of English, Italian and Czech draughts to recognise their games. In all three, men capture
//! only forwards. Rules about which capture to choose are left out.

use super::finding::OtherGame;

/// File and rank from 0, seen by White, with the playing squares where a1 is.
type Cell = (i8, i8);

const DIRECTIONS: [Cell; 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];

#[derive(Clone, Copy, PartialEq)]
struct Piece {
    white: bool,
    king: bool,
}

#[derive(Clone)]
struct Board {
    game: OtherGame,
    cells: [[Option<Piece>; 8]; 8],
    white_moves: bool,
}

/// How many of `moves` can be played in `game`, from `fen` or from the start.
pub(super) fn playable<'a>(
    game: OtherGame,
    fen: Option<&str>,
    moves: impl Iterator<Item = &'a str>,
) -> usize {
    let start = match game {
        OtherGame::English => "B:W21-32:B1-12",
        _ => "W:W21-32:B1-12",
    };
    let Some(mut board) = Board::parse(game, fen.unwrap_or(start)) else { return 0 };
    moves.map_while(|text| board.play(text)).count()
}

impl Board {
    fn parse(game: OtherGame, fen: &str) -> Option<Self> {
        let mut fields = fen.trim_end_matches('.').split(':').map(str::trim);
        let mut board = Self { game, cells: [[None; 8]; 8], white_moves: fields.next()? != "B" };
        for field in fields.filter(|field| field.len() > 1) {
            for item in field.get(1..)?.split(',').map(str::trim) {
                let piece = Piece { white: field.starts_with('W'), king: item.starts_with('K') };
                let squares = item.trim_start_matches('K');
                match squares.split_once('-') {
                    Some((first, last)) => {
                        for number in first.parse().ok()?..=last.parse().ok()? {
                            *board.at(board.numbered(number)?) = Some(piece);
                        }
                    }
                    None => *board.at(board.cell(squares)?) = Some(piece),
                }
            }
        }
        Some(board)
    }

    fn numbered(&self, number: i8) -> Option<Cell> {
        let index = (1..=32).contains(&number).then(|| number - 1)?;
        // The Italian board is the mirror image of the others, but is numbered from the left as well.
        let place = if self.game == OtherGame::Italian { 3 - index % 4 } else { index % 4 };
        let rank = 7 - index / 4;
        Some((place * 2 + rank % 2, rank))
    }

    fn cell(&self, name: &str) -> Option<Cell> {
        match *name.trim().as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(((file - b'a') as i8, (rank - b'1') as i8)),
            _ => self.numbered(name.trim().parse().ok()?),
        }
    }

    fn at(&mut self, (file, rank): Cell) -> &mut Option<Piece> {
        &mut self.cells[file as usize][rank as usize]
    }

    fn get(&self, (file, rank): Cell) -> Option<Piece> {
        self.cells[file as usize][rank as usize]
    }

    fn play(&mut self, text: &str) -> Option<()> {
        let route = text.split(['-', 'x']).map(|name| self.cell(name)).collect::<Option<Vec<_>>>()?;
        let (from, to) = (*route.first()?, *route.last()?);
        let piece = self.get(from).filter(|piece| piece.white == self.white_moves)?;
        let must_capture = (0..64).map(|index| (index / 8, index % 8)).any(|cell| {
            self.get(cell).is_some_and(|own| own.white == piece.white && !self.jumps(own, cell).is_empty())
        });
        *self.at(from) = None;
        if must_capture {
            *self = self.capture(piece, from, &route[1..])?;
        } else {
            let reach = if self.flies(piece) { 7 } else { 1 };
            let is_free = |cell: &Cell| self.get(*cell).is_none();
            let mut steps = directions(piece).flat_map(|way| ray(from, way).take(reach).take_while(is_free));
            steps.find(|&cell| cell == to)?;
        }
        *self.at(to) = Some(Piece { king: piece.king || to.1 == if piece.white { 7 } else { 0 }, ..piece });
        self.white_moves = !self.white_moves;
        Some(())
    }

    /// The board after a capture from `from` that lands on each square of `route` and ends on the last.
    fn capture(&self, piece: Piece, from: Cell, route: &[Cell]) -> Option<Self> {
        self.jumps(piece, from).into_iter().find_map(|(victim, landing)| {
            let mut next = self.clone();
            *next.at(victim) = None;
            match route {
                [last]
                    if *last == landing && (self.flies(piece) || next.jumps(piece, landing).is_empty()) =>
                {
                    Some(next)
                }
                [first, rest @ ..] if *first == landing && !rest.is_empty() => {
                    next.capture(piece, landing, rest)
                }
                _ => next.capture(piece, landing, route),
            }
        })
    }

    /// Each victim that `piece` can jump from `from`, with each square that it can land on.
    fn jumps(&self, piece: Piece, from: Cell) -> Vec<(Cell, Cell)> {
        let reach = if self.flies(piece) { 7 } else { 1 };
        let spares_kings = self.game == OtherGame::Italian && !piece.king;
        let mut jumps = Vec::new();
        for way in directions(piece) {
            let first = ray(from, way).take(reach).find_map(|cell| Some((cell, self.get(cell)?)));
            if let Some((cell, victim)) = first
                && victim.white != piece.white
                && !(victim.king && spares_kings)
            {
                let landings = ray(cell, way).take(reach).take_while(|&cell| self.get(cell).is_none());
                jumps.extend(landings.map(|landing| (cell, landing)));
            }
        }
        jumps
    }

    fn flies(&self, piece: Piece) -> bool {
        piece.king && self.game == OtherGame::Czech
    }
}

fn directions(piece: Piece) -> impl Iterator<Item = Cell> {
    DIRECTIONS.into_iter().filter(move |&(_, up)| piece.king || (up > 0) == piece.white)
}

fn ray(from: Cell, way: Cell) -> impl Iterator<Item = Cell> {
    let on_board = |&(file, rank): &Cell| (0..8).contains(&file) && (0..8).contains(&rank);
    (1..8).map(move |steps| (from.0 + way.0 * steps, from.1 + way.1 * steps)).take_while(on_board)
}
