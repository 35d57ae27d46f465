//! Proves, or refutes, that a win in the tables with distances comes before the draw rules end the game.
//!
//! The search follows the real counts of the rules. The distance in the tables is a lower bound that
//! is nearly always exact, so the winner seldom has to try more than one move.

use std::collections::HashMap;
use std::marker::PhantomData;

use doska_draughts::bits::draws::DrawCounts;
use doska_draughts::bits::{Board, MoveList, Rules};
use doska_draughts::{Game, Move};

use crate::Endgames;
use crate::value::{Value, Wdl};

/// The length of a win that never comes.
const NEVER: u16 = u16::MAX;
/// Longer than any win that the rules allow.
const ANY_LENGTH: u16 = 1000;
/// Bounds the time and memory of one proof.
const MAX_NODES: usize = 400_000;
const NODES_BETWEEN_STOP_CHECKS: usize = 256;

/// The proof ran out of nodes or time, or needed a table that is not there.
pub(super) struct GaveUp;

/// A position with the counts of the draw rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) board: Board,
    counts: DrawCounts,
}

impl State {
    pub(super) fn of(game: &Game) -> Self {
        Self { board: *game.position().board(), counts: game.draw_counts() }
    }

    pub(super) fn after<R: Rules>(&self, mv: Move) -> Self {
        let board = self.board.after(mv);
        Self { board, counts: self.counts.after::<R>(&self.board, mv, &board) }
    }
}

/// What is known of the length of the win from a state.
#[derive(Clone, Copy)]
struct Bounds {
    at_least: u16,
    at_most: u16,
}

pub(super) struct Prover<'a, R> {
    endgames: &'a Endgames,
    stop: &'a dyn Fn() -> bool,
    /// Boards that draw by repetition if they come again.
    seen_twice: Vec<Board>,
    root: State,
    known: HashMap<State, Bounds>,
    nodes: usize,
    rules: PhantomData<R>,
}

impl<'a, R: Rules> Prover<'a, R> {
    pub(super) fn new(endgames: &'a Endgames, game: &Game, stop: &'a dyn Fn() -> bool) -> Self {
        let positions = game.positions();
        let recent = &positions[positions.len().saturating_sub(game.draw_counts().reversible_plies() + 1)..];
        let repeated =
            recent.iter().enumerate().filter(|(place, position)| recent[..*place].contains(position));
        let seen_twice = repeated.map(|(_, position)| *position.board()).collect();
        let root = State::of(game);
        Self { endgames, stop, seen_twice, root, known: HashMap::new(), nodes: 0, rules: PhantomData }
    }

    /// The plies of the shortest win that the rules allow from a decided state, if they allow any.
    pub(super) fn shortest(&mut self, state: &State) -> Result<Option<u16>, GaveUp> {
        let value = self.endgames.value(&state.board).ok_or(GaveUp)?;
        let mut limit = value.plies().ok_or(GaveUp)?;
        if self.search(state, value, limit)? > limit && self.search(state, value, ANY_LENGTH)? == NEVER {
            return Ok(None);
        }
        loop {
            match self.search(state, value, limit)? {
                length if length <= limit => return Ok(Some(length)),
                at_least => limit = at_least,
            }
        }
    }

    /// Whether the rules allow a win from a decided state in at most `limit` plies, or in any number.
    pub(super) fn wins_within(&mut self, state: &State, limit: Option<u16>) -> Result<bool, GaveUp> {
        let (value, limit) = (self.endgames.value(&state.board).ok_or(GaveUp)?, limit.unwrap_or(ANY_LENGTH));
        Ok(self.search(state, value, limit)? <= limit)
    }

    /// The length of a win, if there is one within `limit`; otherwise a lower bound above `limit`.
    fn search(&mut self, state: &State, value: Value, limit: u16) -> Result<u16, GaveUp> {
        let distance = u16::from(value.byte());
        if distance == 0 {
            return Ok(0);
        }
        let repeats = *state != self.root && self.seen_twice.contains(&state.board);
        if repeats || state.counts.nearest::<R>(&state.board).1 == 0 {
            return Ok(NEVER);
        }
        if distance > limit || distance == 1 {
            return Ok(distance);
        }
        let mut bounds =
            self.known.get(state).copied().unwrap_or(Bounds { at_least: distance, at_most: NEVER });
        if bounds.at_most <= limit {
            return Ok(bounds.at_most);
        }
        if bounds.at_least > limit {
            return Ok(bounds.at_least);
        }
        let length = self.search_moves(state, value.wdl() == Wdl::Win, limit)?;
        *(if length <= limit { &mut bounds.at_most } else { &mut bounds.at_least }) = length;
        self.known.insert(*state, bounds);
        Ok(length)
    }

    fn search_moves(&mut self, state: &State, winner_moves: bool, limit: u16) -> Result<u16, GaveUp> {
        self.nodes += 1;
        if self.nodes > MAX_NODES || self.nodes.is_multiple_of(NODES_BETWEEN_STOP_CHECKS) && (self.stop)() {
            return Err(GaveUp);
        }
        let mut length = if winner_moves { NEVER } else { 0 };
        for (value, mv) in self.candidates(&state.board, winner_moves)? {
            let through = self.search(&state.after::<R>(mv), value, limit - 1)?.saturating_add(1);
            length = if winner_moves { length.min(through) } else { length.max(through) };
            if winner_moves == (through <= limit) {
                break;
            }
        }
        Ok(length)
    }

    /// The moves that keep the result, each with the value that it leaves the opponent; best first.
    fn candidates(&self, board: &Board, winner_moves: bool) -> Result<Vec<(Value, Move)>, GaveUp> {
        let mut moves = MoveList::new();
        board.generate::<R>(&mut moves);
        let mut candidates = Vec::with_capacity(moves.len());
        for &mv in moves.iter() {
            let value = self.endgames.value(&board.after(mv)).ok_or(GaveUp)?;
            if !winner_moves || value.wdl() == Wdl::Loss {
                candidates.push((value, mv));
            }
        }
        candidates.sort_by_key(|&(value, _)| value);
        Ok(candidates)
    }
}
