//! Finds where a game begins and ends, and checks its syntax. Nothing here knows the rules.

use std::ops::Range;

use super::finding::{Cause, Deviation, line_breaks};
use super::lexer::{Lexer, starts_line};
use super::limits::Limit;
use super::token::{Kind, Token};

/// Numbers, marks and comments come on top of the moves.
const TOKENS_PER_MOVE: usize = 4;

/// The tokens of one game.
#[derive(Default)]
pub(super) struct Record<'a> {
    pub tags: Vec<Token<'a>>,
    /// Moves and annotations. Its parentheses balance unless the record is `broken`.
    pub body: Vec<Token<'a>>,
    pub terminator: Option<Token<'a>>,
    /// Text around the game; each is in `body` too, as a comment.
    pub strays: Vec<Token<'a>>,
    /// The first thing that cannot be read.
    pub broken: Option<(Cause, Token<'a>)>,
    /// The first thing that can be read but is not standard.
    pub deviation: Option<(Deviation, Token<'a>)>,
    pub span: Range<usize>,
}

impl<'a> Record<'a> {
    /// The first game of `text`, if there is anything but white space.
    pub(super) fn first(text: &'a str) -> Option<Self> {
        let mut lexer = Lexer::new(text);
        let next = lexer.next()?;
        let record = Self {
            tags: Vec::with_capacity(16),
            body: Vec::with_capacity(256),
            span: next.at..next.at,
            ..Self::default()
        };
        let mut splitter = Splitter { text, lexer, next: Some(next), record, open: Vec::new(), moves: 0 };
        splitter.preamble();
        splitter.header();
        splitter.body();
        splitter.trailer();
        Some(splitter.record)
    }
}

struct Splitter<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    next: Option<Token<'a>>,
    record: Record<'a>,
    /// The parentheses that are not closed yet.
    open: Vec<Token<'a>>,
    moves: usize,
}

impl<'a> Splitter<'a> {
    #[inline(always)]
    fn take_if(&mut self, wanted: impl FnOnce(&Self, &Token<'a>) -> bool) -> Option<Token<'a>> {
        if !wanted(self, self.next.as_ref()?) {
            return None;
        }
        let token = std::mem::replace(&mut self.next, self.lexer.next())?;
        self.record.span.end = token.end();
        if !token.standard {
            self.deviate(deviation_of(&token.kind), &token);
        }
        Some(token)
    }

    fn next_is(&self, wanted: impl FnOnce(&Kind<'a>) -> bool) -> bool {
        self.next.as_ref().is_some_and(|next| wanted(&next.kind))
    }

    #[cold]
    fn deviate(&mut self, deviation: Deviation, token: &Token<'a>) {
        self.record.deviation.get_or_insert_with(|| (deviation, token.clone()));
    }

    #[cold]
    fn fail(&mut self, cause: Cause, token: &Token<'a>) {
        self.record.broken.get_or_insert_with(|| (cause, token.clone()));
    }

    #[inline(always)]
    fn keep(&mut self, token: Token<'a>) {
        if self.record.body.len() < Limit::Moves.value() * TOKENS_PER_MOVE {
            self.record.body.push(token);
        } else {
            self.fail(Cause::TooLarge(Limit::Moves), &token);
        }
    }

    fn follows_blank_line(&self, token: &Token<'_>) -> bool {
        line_breaks(&self.text[self.record.span.end..token.at]) > 1
    }

    /// Comments and titles above the game.
    fn preamble(&mut self) {
        loop {
            while let Some(token) = self.take_if(|_, token| is_aside(&token.kind)) {
                if matches!(token.kind, Kind::Comment(_)) && self.next_is(is_tag) {
                    self.deviate(Deviation::StrayText, &token);
                }
                self.keep(token);
            }
            if !self.is_at_title() {
                return;
            }
            self.stray_lines();
        }
    }

    /// A title may begin with what would pass for a number, a sign or a move: `2003 championship`.
    fn is_at_title(&self) -> bool {
        let Some(first) = &self.next else { return false };
        let second = || self.lexer.clone().next().map(|token| token.kind);
        match first.kind {
            Kind::Word => true,
            Kind::Number(_) | Kind::Move | Kind::Glyph(_) | Kind::NoMove if !first.standard => {
                matches!(second(), Some(Kind::Word | Kind::Glyph(_) | Kind::NoMove | Kind::Tag { .. }))
            }
            _ => false,
        }
    }

    /// Takes the lines up to the next header or first move as a comment.
    fn stray_lines(&mut self) {
        let Some(first) = self.next.take() else { return };
        let mut end = first.end();
        for token in self.lexer.by_ref() {
            let starts_game = match token.kind {
                Kind::Tag { .. } => token.standard || starts_line(self.text, token.at),
                Kind::Number(1) => token.standard,
                _ => false,
            };
            if starts_game {
                self.next = Some(token);
                break;
            }
            end = token.end();
        }
        let text = &self.text[first.at..end];
        let stray = Token { kind: Kind::Comment(text), text, at: first.at, standard: false };
        self.record.span.end = end;
        self.deviate(Deviation::StrayText, &stray);
        if text.len() > Limit::CommentBytes.value() {
            self.fail(Cause::TooLarge(Limit::CommentBytes), &stray);
        }
        self.record.strays.push(stray.clone());
        self.keep(stray);
    }

    fn header(&mut self) {
        while let Some(token) = self.take_if(Self::continues_header) {
            if !is_tag(&token.kind) {
                if matches!(token.kind, Kind::Comment(_)) && self.next_is(is_tag) {
                    self.deviate(Deviation::MissingTerminator, &token);
                }
                self.keep(token);
            } else if self.record.tags.len() < Limit::Tags.value() {
                self.record.tags.push(token);
            } else {
                self.fail(Cause::TooLarge(Limit::Tags), &token);
            }
        }
    }

    fn continues_header(&self, token: &Token<'a>) -> bool {
        let Kind::Tag { name, .. } = token.kind else { return is_aside(&token.kind) };
        // A game of tags alone ends where, after a gap, its tags begin again.
        let is_same = |tag: &Token<'_>| matches!(tag.kind, Kind::Tag { name: other, .. } if other == name);
        !(self.follows_blank_line(token) && self.record.tags.iter().any(is_same))
    }

    fn body(&mut self) {
        let mut last_number = 0;
        let continues = |last_number: u32| {
            move |this: &Self, token: &Token<'a>| match token.kind {
                Kind::Tag { .. } => false,
                Kind::Number(1) if last_number > 1 && this.open.is_empty() => !this.follows_blank_line(token),
                _ => true,
            }
        };
        while let Some(mut token) = self.take_if(continues(last_number)) {
            if let Kind::Number(number) = token.kind {
                last_number = number;
            }
            if matches!(token.kind, Kind::Asterisk | Kind::Result(_)) && self.terminates(&mut token) {
                if self.record.tags.is_empty() && self.record.body.is_empty() {
                    self.deviate(Deviation::Empty, &token);
                }
                self.record.terminator = Some(token);
                return;
            }
            self.check(&token);
            self.keep(token);
            self.plain_moves(&mut last_number);
        }
        if let Some(open) = self.open.pop() {
            self.fail(Cause::UnclosedVariation, &open);
        }
        if let Some(next) = self.next.clone() {
            self.deviate(Deviation::MissingTerminator, &next);
        }
    }

    /// Takes a run of moves and their numbers in which [`body`](Self::body) would find nothing to note.
    fn plain_moves(&mut self, last_number: &mut u32) {
        let Some(next) = &self.next else { return };
        let (mut lexer, record, moves_before) = (self.lexer.before(next), &mut self.record, self.moves);
        while self.moves.max(record.body.len()) < Limit::Moves.value() {
            let mut ahead = lexer.clone();
            let Some(first) = ahead.next_common() else { break };
            let (number, mv) = match first.kind {
                Kind::Number(number @ 2..) => (Some((number, first)), ahead.next_common()),
                _ => (None, Some(first)),
            };
            let Some(Token { kind: Kind::Move, text, at, standard }) = mv else { break };
            if !standard && record.deviation.is_none() {
                break;
            }
            if let Some((number, Token { text, at, .. })) = number {
                *last_number = number;
                record.body.push(Token { kind: Kind::Number(number), text, at, standard: true });
            }
            record.body.push(Token { kind: Kind::Move, text, at, standard });
            (lexer, record.span.end, self.moves) = (ahead, at + text.len(), self.moves + 1);
        }
        if self.moves > moves_before {
            (self.next, self.lexer) = (lexer.next(), lexer);
        }
    }

    /// Whether an asterisk or a result ends the game. If not, the token is made the annotation that it is.
    fn terminates(&mut self, token: &mut Token<'a>) -> bool {
        let is_asterisk = matches!(token.kind, Kind::Asterisk);
        let touches_move = self.record.body.last().is_some_and(|last| last.end() == token.at);
        let goes_on = self.next_is(|kind| match kind {
            Kind::Number(number) => *number > 1,
            Kind::Move | Kind::Comment(_) | Kind::Open | Kind::Strength | Kind::Result(_) => true,
            _ => false,
        });
        if self.open.is_empty() && !(is_asterisk && touches_move && goes_on) {
            return true;
        }
        const FORCED_MOVE: u16 = 7;
        token.kind = if is_asterisk { Kind::Glyph(FORCED_MOVE) } else { Kind::Comment(token.text) };
        self.deviate(if is_asterisk { Deviation::Mark } else { Deviation::Result }, token);
        false
    }

    #[inline(always)]
    fn check(&mut self, token: &Token<'a>) {
        let is_move = |kind: &Kind<'_>| matches!(kind, Kind::Move | Kind::NoMove);
        match token.kind {
            Kind::Move | Kind::Setup(_) => {
                self.moves += 1;
                if self.moves > Limit::Moves.value() {
                    self.fail(Cause::TooLarge(Limit::Moves), token);
                }
            }
            Kind::Number(_)
                if !self.next_is(|next| is_move(next) || matches!(next, Kind::LineComment(_))) =>
            {
                self.deviate(Deviation::NumberWithoutMove, token);
            }
            Kind::Strength if !self.record.body.last().is_some_and(|last| is_move(&last.kind)) => {
                self.deviate(Deviation::Mark, token);
            }
            Kind::Open if self.open.len() == Limit::Nesting.value() => {
                self.fail(Cause::TooLarge(Limit::Nesting), token);
            }
            Kind::Open => {
                if self.next_is(|next| matches!(next, Kind::Close)) {
                    self.deviate(Deviation::Empty, token);
                }
                self.open.push(token.clone());
            }
            Kind::Close if self.open.pop().is_none() => self.fail(Cause::UnopenedVariation, token),
            Kind::Word => self.fail(Cause::UnknownText, token),
            Kind::UnclosedComment => self.fail(Cause::UnclosedComment, token),
            Kind::TooLong(limit) => self.fail(Cause::TooLarge(limit), token),
            _ => {}
        }
    }

    /// What follows the result and belongs to no later game.
    fn trailer(&mut self) {
        let Some(terminator) = self.record.terminator.clone() else { return };
        // The standard lets any moves start a game; after a full game with a result they are leftovers.
        let expects_moves = self.record.tags.is_empty() || matches!(terminator.kind, Kind::Asterisk);
        loop {
            let mut ahead = self.next.clone().into_iter().chain(self.lexer.clone());
            let after_asides = ahead.find(|token| !is_aside(&token.kind)).map(|token| token.kind);
            let starts_game = match after_asides {
                Some(Kind::Tag { .. } | Kind::Number(1) | Kind::Setup(_)) => true,
                Some(Kind::Move | Kind::Number(_) | Kind::Open) => expects_moves,
                _ => false,
            };
            let is_ours = |this: &Self, token: &Token<'a>| {
                is_aside(&token.kind) && !(starts_game && this.follows_blank_line(token))
            };
            while let Some(token) = self.take_if(is_ours) {
                if matches!(token.kind, Kind::Comment(_)) && self.next_is(is_tag) {
                    self.deviate(Deviation::StrayText, &token);
                }
                self.keep(token);
            }
            if starts_game || self.next.is_none() {
                return;
            }
            self.stray_lines();
        }
    }
}

fn is_tag(kind: &Kind<'_>) -> bool {
    matches!(kind, Kind::Tag { .. })
}

/// Whether a token may stand anywhere without beginning or ending a game.
fn is_aside(kind: &Kind<'_>) -> bool {
    matches!(kind, Kind::Comment(_) | Kind::LineComment(_) | Kind::Noise)
}

fn deviation_of(kind: &Kind<'_>) -> Deviation {
    match kind {
        Kind::Tag { .. } => Deviation::Tag,
        Kind::Move | Kind::NoMove => Deviation::Move,
        Kind::Number(_) => Deviation::MoveNumber,
        Kind::Result(_) => Deviation::Result,
        Kind::Glyph(_) => Deviation::Mark,
        Kind::Comment(_) | Kind::LineComment(_) => Deviation::Comment,
        _ => Deviation::StrayText,
    }
}
