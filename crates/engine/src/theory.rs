//! Playing a position that the endgame databases cover.

use doska_draughts::{Game, Move, Position};
use doska_endgame::{Conversion, Endgames, MAX_DISTANCE_PIECES, RankedMove, Theory, Wdl};

use crate::score::{KNOWN_WIN, MAN};
use crate::timer::Timer;
use crate::{Limits, Line, Score};

/// The longest line shown from the databases.
const LINE_PLIES: usize = 16;
/// The built-in tables are made ready once the game is this many pieces away from them.
const WARM_UP_PIECES: u32 = 8;
/// However few its nodes, a search may look up this many positions, or it would let simple wins go.
const LEAST_LOOK_UPS: u64 = 250_000;
/// The most nodes that are spent on looking for a quick finish.
const GLANCE_NODES: u64 = 100_000;
/// The search has a free hand for this many plies of king moves: too few for a position to come up three times.
const FREE_PLIES: usize = 4;
/// It has none unless the draw rules leave this many plies more than the quickest progress takes.
const SPARE_PLIES: u16 = 20;

pub(crate) enum Advice {
    /// The best lines, with exact scores.
    Exact(Vec<Line>),
    /// Moves that the tables leave a choice of, and their score. A search picks the one that tests the opponent most.
    Among(Vec<Move>, Score),
}

/// The limits of a search for a quick finish, in a win whose length the tables do not know. Left to themselves they
/// would make progress at any price, and give a king away where three moves win.
pub(crate) fn glance(endgames: &Endgames, position: &Position, limits: &Limits) -> Option<Limits> {
    let nodes = limits.nodes.map_or(GLANCE_NODES, |nodes| nodes.div_ceil(2).min(GLANCE_NODES));
    (endgames.probe(position)? == Theory { wdl: Wdl::Win, plies: None })
        .then_some(Limits { nodes: Some(nodes), ..*limits })
}

/// Never waits for tables that are still being made.
pub(crate) fn advise(
    endgames: &Endgames,
    game: &Game,
    lines: usize,
    limits: &Limits,
    timer: &Timer,
) -> Option<Advice> {
    if game.position().piece_count() <= endgames.max_pieces() + WARM_UP_PIECES {
        endgames.warm_up();
    }
    if !endgames.is_ready() {
        return None;
    }
    let look_ups = limits.nodes.map_or(u64::MAX, |nodes| nodes.max(LEAST_LOOK_UPS));
    // Without distances a search follows. Otherwise only a long proof has to be freed.
    let share = if lines == 1 && game.position().piece_count() > MAX_DISTANCE_PIECES { 0.5 } else { 0.9 };
    let appraisal = endgames.appraise_within(game, look_ups, &|| !timer.allows_theory(share))?;
    let keeps_result = |ranked: &&RankedMove| ranked.theory.wdl == appraisal.theory.wdl;
    let is_open = appraisal.conversion == Some(Conversion::Unknown);
    let best: Vec<Move> = match is_open && has_time_to_spare(game, appraisal.plies_to_progress) {
        true => appraisal.moves.iter().filter(keeps_result).map(|ranked| ranked.mv).collect(),
        false => appraisal.best_moves().collect(),
    };
    if appraisal.theory.plies.is_none() && best.len() > 1 && lines == 1 {
        return Some(Advice::Among(best, score(appraisal.theory, appraisal.conversion)));
    }
    let line = |ranked: &RankedMove| Line {
        score: score(
            ranked.theory,
            appraisal.conversion.filter(|_| ranked.theory.wdl == appraisal.theory.wdl),
        ),
        moves: line_after(endgames, game.position(), ranked.mv),
    };
    Some(Advice::Exact(appraisal.moves.iter().take(lines).map(line).collect()))
}

/// Whether the search may choose any move that keeps the result. The quickest progress is no plan: a winner who
/// only pushes men lets the defender's men crown, and an easy win becomes one that is too long for the rules.
/// Nor does it defend, since a loser who puts progress off never crowns. Next to the tables with distances it stays
/// in charge, as the search cannot tell which of those wins are too long.
fn has_time_to_spare(game: &Game, plies_to_progress: Option<u16>) -> bool {
    let (position, board) = (game.position(), game.position().board());
    position.piece_count() > MAX_DISTANCE_PIECES + 1
        && board.occupied() != board.kings
        && game.draw_counts().reversible_plies() < FREE_PLIES
        && plies_to_progress.unwrap_or(0) + SPARE_PLIES <= game.nearest_draw().1.into()
}

fn score(theory: Theory, conversion: Option<Conversion>) -> Score {
    let won = match (conversion, theory.plies) {
        // The draw rules end the game first, unless the defender slips.
        (Some(Conversion::TooLong), _) => Score(MAN / 4),
        (_, Some(plies)) => Score::win_in(plies.into()),
        (_, None) => Score(KNOWN_WIN),
    };
    match theory.wdl {
        Wdl::Win => won,
        Wdl::Draw => Score::DRAW,
        Wdl::Loss => -won,
    }
}

/// `first`, and the play after it for as long as the tables know distances.
fn line_after(endgames: &Endgames, position: &Position, first: Move) -> Vec<Move> {
    let next = |&(position, mv): &(Position, Move)| {
        let position = position.after(mv);
        let plies = endgames.probe(&position)?.plies?.checked_sub(1)?;
        let keeps = |&mv: &Move| {
            endgames.probe(&position.after(mv)).is_some_and(|theory| theory.plies == Some(plies))
        };
        Some((position, position.legal_moves().into_iter().find(keeps)?))
    };
    std::iter::successors(Some((*position, first)), next).map(|(_, mv)| mv).take(LINE_PLIES).collect()
}

#[cfg(test)]
mod tests {
    use doska_draughts::{MoveText, Variant};

    use super::*;

    fn game(fen: &str) -> Game {
        Game::new(Position::from_fen(fen, Some(Variant::Russian)).unwrap())
    }

    #[test]
    fn the_search_is_free_only_with_men_many_pieces_and_moves_to_spare() {
        // The rules allow these pieces 60 moves.
        let free = game("W:WKc1,a3,h2:BKf8,a7,b8");
        assert_eq!(
            [None, Some(100), Some(101)].map(|plies| has_time_to_spare(&free, plies)),
            [true, true, false]
        );
        assert!(!has_time_to_spare(&game("W:WKc1,a3,h2:BKf8,a7"), None));
        assert!(!has_time_to_spare(&game("W:WKc1,Ke1,Kg1,Kh2:BKf8,Ka7"), None));
    }

    #[test]
    fn the_search_loses_its_freedom_when_kings_only_wander() {
        let mut game = game("W:WKc1,a3,h2:BKf8,a7,b8");
        let freedom = ["c1-d2", "f8-e7", "d2-c1", "e7-f8", "h2-g3"].map(|text| {
            game.play(text.parse::<MoveText>().unwrap().resolve(game.position()).unwrap());
            has_time_to_spare(&game, None)
        });
        assert_eq!(freedom, [true, true, true, false, true]);
    }
}
