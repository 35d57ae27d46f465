//! Plays the tokens of a game on the board and builds its tree.

use super::escape::unescape_comment;
use super::finding::{Cause, Doubt, Fault, Finding, Locator, Warning};
use super::notes::Notes;
use super::token::{Kind, Token, own_tokens, split_variation};
use super::tree::{GameTree, NodeId};
use super::{plain_move, settle};
use crate::{FenError, Move, MoveText, Position, ResolveError, Side, Variant};

/// How many plies after its move a numbered variation may stand.
const LATE_VARIATION_PLIES: usize = 20;

/// The text of a game, and what it starts from.
pub(super) struct Source<'s, 'a> {
    pub text: &'a str,
    pub line: usize,
    /// The value of the FEN tag or of a set-up that stands for it, and its token.
    pub fen: Option<(&'s str, &'s Token<'a>)>,
    pub body: &'s [Token<'a>],
}

pub(super) struct Replayed {
    /// Where a line cannot be read, the rest of it is kept as a comment.
    pub tree: Option<GameTree>,
    pub fault: Option<Fault>,
    pub warnings: Vec<Warning>,
}

impl Replayed {
    pub(super) fn refused(fault: Option<Fault>) -> Self {
        Self { tree: None, fault, warnings: Vec::new() }
    }
}

pub(super) fn replay(source: &Source<'_, '_>, variant: Variant) -> Replayed {
    let mut locator = Locator::new(source.text, source.line);
    let start = match source.fen {
        None => Position::start(variant),
        Some((fen, token)) => match set_up(fen, &Position::start(variant), source.body) {
            Ok(position) => position,
            Err(error) => {
                return Replayed::refused(Some(locator.finding(token.at, token.text, Cause::Fen(error))));
            }
        },
    };
    let tree = GameTree::numbered(start, first_number(source.body).unwrap_or(1), source.body.len());
    let mut builder = Builder { text: source.text, locator, tree, fault: None, warnings: Vec::new() };
    builder.line(NodeId::ROOT, source.body, true);
    Replayed { tree: Some(builder.tree), fault: builder.fault, warnings: builder.warnings }
}

/// The position of a FEN. A `?` for the side leaves it to the next move, and `B::` only passes the turn.
fn set_up(fen: &str, current: &Position, rest: &[Token<'_>]) -> Result<Position, FenError> {
    let variant = Some(current.variant());
    if let Some(pieces) = fen.strip_prefix('?') {
        let black = Position::from_fen(&format!("B{pieces}"), variant).ok();
        let black = black.filter(|position| first_move(rest).is_some_and(|text| fits(&text, position)));
        return black.map_or_else(|| Position::from_fen(&format!("W{pieces}"), variant), Ok);
    }
    match fen {
        "W::" | "B::" => Position::from_fen(&format!("{}{}", &fen[..1], &current.to_fen()[1..]), variant),
        _ => Position::from_fen(fen, variant),
    }
}

/// The first move or set-up of a line, and the number before it.
fn opening<'t, 'a>(line: &'t [Token<'a>]) -> Option<(Option<u32>, &'t Token<'a>)> {
    let mut number = None;
    let first = own_tokens(line).find(|token| {
        if let Kind::Number(written) = token.kind {
            number = Some(written);
        }
        matches!(token.kind, Kind::Move | Kind::Setup(_))
    })?;
    Some((number, first))
}

fn first_number(line: &[Token<'_>]) -> Option<u32> {
    opening(line)?.0.filter(|number| (1..10_000).contains(number))
}

fn first_move(line: &[Token<'_>]) -> Option<MoveText> {
    opening(line)?.1.text.parse().ok()
}

fn fits(text: &MoveText, position: &Position) -> bool {
    !text.candidates(position).is_empty()
}

struct Builder<'a> {
    text: &'a str,
    locator: Locator<'a>,
    tree: GameTree,
    fault: Option<Fault>,
    warnings: Vec<Warning>,
}

/// A line while it is being read.
struct Line<'t, 'a> {
    start: NodeId,
    last: NodeId,
    /// Annotations that belong to the next move; `None` while they go to the last.
    leading: Option<Notes>,
    /// Variations that were written before the move that they replace.
    early: Vec<&'t [Token<'a>]>,
}

impl<'a> Builder<'a> {
    fn line(&mut self, start: NodeId, tokens: &[Token<'a>], is_main: bool) {
        let mut line =
            Line { start, last: start, leading: (!is_main).then(Notes::default), early: Vec::new() };
        let mut rest = tokens;
        while let Some((token, after)) = rest.split_first() {
            rest = after;
            let reached = match token.kind {
                Kind::Move => self.play(line.last, token, rest),
                Kind::Setup(fen) => self.set_up(line.last, fen, token, rest),
                Kind::Open => {
                    let variation;
                    (variation, rest) = split_variation(rest);
                    self.variation(&mut line, variation);
                    continue;
                }
                Kind::Word | Kind::Close | Kind::UnclosedComment | Kind::TooLong(_) => None,
                _ => {
                    self.annotate(&mut line, token);
                    continue;
                }
            };
            let Some(node) = reached else {
                let unread = &self.text[token.at..rest.last().unwrap_or(token).end()];
                self.comment(&mut line, unread);
                break;
            };
            self.advance(&mut line, node);
        }
        self.finish(line);
    }

    fn advance(&mut self, line: &mut Line<'_, 'a>, node: NodeId) {
        if let Some(leading) = line.leading.take().filter(|notes| notes != Notes::EMPTY) {
            *self.tree.notes_mut(node) = leading;
        }
        let parent = std::mem::replace(&mut line.last, node);
        while !line.early.is_empty() {
            std::mem::take(&mut line.early).into_iter().for_each(|early| self.line(parent, early, false));
        }
    }

    fn finish(&mut self, line: Line<'_, 'a>) {
        if let Some(leading) = line.leading.filter(|notes| notes != Notes::EMPTY) {
            // A variation without moves is a remark on the move that it stands beside.
            let owner = if line.last == line.start { self.tree.next(line.start) } else { None };
            let notes = self.tree.notes_mut(owner.unwrap_or(line.last));
            notes.comments.extend(leading.before);
            notes.glyphs.extend(leading.glyphs);
        }
        for early in line.early {
            // No move is left to replace, so the variation repeats the last one and goes on from there.
            let last = self.tree.parent(line.last).zip(self.tree.move_to(line.last));
            let start = match last.filter(|_| line.last != line.start) {
                Some((parent, mv)) => self.tree.push_move(parent, mv),
                None => line.last,
            };
            self.line(start, early, false);
        }
    }

    fn variation<'t>(&mut self, line: &mut Line<'t, 'a>, tokens: &'t [Token<'a>]) {
        match self.branch_point(line, tokens) {
            Some(node) => {
                self.line(node, tokens, false);
                line.leading.get_or_insert_default();
            }
            None => line.early.push(tokens),
        }
    }

    /// A variation replaces the last move. Where it cannot, it may replace the next (`None`) or an earlier one.
    fn branch_point(&self, line: &Line<'_, 'a>, variation: &[Token<'a>]) -> Option<NodeId> {
        let usual = self.tree.parent(line.last).filter(|_| line.last != line.start)?;
        let Some(first) = first_move(variation) else { return Some(usual) };
        let fits_at = |node: &NodeId| fits(&first, self.tree.position(*node));
        if fits_at(&usual) {
            return Some(usual);
        }
        if fits_at(&line.last) {
            return None;
        }
        let is_numbered = |node: &NodeId| Some(self.tree.turn(*node).0) == first_number(variation);
        self.tree
            .ancestors(usual)
            .take(LATE_VARIATION_PLIES)
            .filter(is_numbered)
            .find(fits_at)
            .or(Some(usual))
    }

    fn annotate(&mut self, line: &mut Line<'_, 'a>, token: &Token<'a>) {
        match token.kind {
            Kind::Comment(text) | Kind::LineComment(text) => self.comment(line, text),
            Kind::Glyph(glyph) => match &mut line.leading {
                Some(leading) if line.last == line.start => leading.glyphs.push(glyph),
                _ => self.tree.notes_mut(line.last).glyphs.push(glyph),
            },
            Kind::Strength if line.last != line.start && self.tree.move_to(line.last).is_some() => {
                self.tree.notes_mut(line.last).add_strength(token.text);
            }
            Kind::Strength => self.comment(line, token.text),
            _ => {}
        }
    }

    fn comment(&mut self, line: &mut Line<'_, 'a>, text: &str) {
        match &mut line.leading {
            Some(leading) => leading.before.push(unescape_comment(text)),
            None => self.tree.notes_mut(line.last).comments.push(unescape_comment(text)),
        }
    }

    fn play(&mut self, node: NodeId, token: &Token<'a>, rest: &[Token<'a>]) -> Option<NodeId> {
        let position = self.tree.position(node);
        if let Some(mv) = plain_move::resolve(token.text, position) {
            return Some(self.tree.push_move(node, mv));
        }
        let cause = match token.text.parse::<MoveText>().map(|text| text.resolve(position)) {
            Ok(Ok(mv)) => return Some(self.tree.push_move(node, mv)),
            Ok(Err(ResolveError::Ambiguous(readings))) => return self.settle(node, &readings, token, rest),
            Ok(Err(ResolveError::Illegal(why))) => Cause::Illegal { position: *position, why },
            Err(_) => Cause::UnknownText,
        };
        self.fail(node, token, cause)
    }

    fn settle(
        &mut self,
        node: NodeId,
        readings: &[Move],
        token: &Token<'a>,
        rest: &[Token<'a>],
    ) -> Option<NodeId> {
        let position = *self.tree.position(node);
        let texts = |moves: &[Move]| moves.iter().map(|&mv| position.move_text(mv)).collect();
        match settle::fitting(&position, readings, rest)[..] {
            [only] => {
                let doubt = Doubt::Settled { chosen: position.move_text(only), readings: texts(readings) };
                let warning = self.finding(node, token, doubt);
                self.warnings.push(warning);
                Some(self.tree.push_move(node, only))
            }
            ref several => self.fail(node, token, Cause::Ambiguous { readings: texts(several) }),
        }
    }

    fn set_up(&mut self, node: NodeId, fen: &str, token: &Token<'a>, rest: &[Token<'a>]) -> Option<NodeId> {
        match set_up(fen, self.tree.position(node), rest) {
            Ok(position) => {
                let (number, side) = self.tree.turn(node);
                let next = number + u32::from(side == Side::Black && position.turn() == Side::White);
                Some(self.tree.push_setup(node, position, first_number(rest).unwrap_or(next)))
            }
            Err(error) => self.fail(node, token, Cause::Fen(error)),
        }
    }

    fn fail(&mut self, node: NodeId, token: &Token<'a>, cause: Cause) -> Option<NodeId> {
        if self.fault.is_none() {
            self.fault = Some(self.finding(node, token, cause));
        }
        None
    }

    fn finding<C>(&mut self, node: NodeId, token: &Token<'a>, cause: C) -> Finding<C> {
        let turn = matches!(token.kind, Kind::Move).then(|| self.tree.turn(node));
        Finding { turn, ..self.locator.finding(token.at, token.text, cause) }
    }
}
