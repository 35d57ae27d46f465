//! Reads one game after another from decoded text.

use std::ops::Range;

use super::escape::unescape_value;
use super::finding::{Cause, Doubt, Fault, Locator, OtherGame, Warning, line_breaks};
use super::identify::{self, Played};
use super::lexer::{Lexer, prefix, starts_line};
use super::limits::Limit;
use super::outcome::GameResult;
use super::record::Record;
use super::replay::{Replayed, Source, replay};
use super::tags::Tags;
use super::token::{Kind, Token};
use super::tree::{GameTree, NodeId};
use super::{Encoding, lex_tag, tag_name};
use crate::Variant;

/// How much text the parser must see, unless the file ends sooner: a game, and the start of the next.
pub(super) const WINDOW: usize = Limit::GameBytes.value() + 2 * Limit::CommentBytes.value();

/// How to read.
///
/// Fields may be added, so end a literal with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The encoding of the bytes; by default it is detected.
    pub encoding: Option<Encoding>,
    /// The game of records without a `GameType` tag; by default their moves decide.
    pub variant: Option<Variant>,
    /// Whether anything outside the standard's reading grammar is a fault.
    pub strict: bool,
    /// Leaves room for more fields, as `#[non_exhaustive]` would, but allows `..Default::default()`.
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// One game of a file, sound or not.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its place in the file, counted from 1.
    pub number: usize,
    /// The line on which it starts.
    pub line: usize,
    /// The first thing wrong with it.
    pub fault: Option<Fault>,
    /// What the reader decided for itself, in the order of the lines.
    pub warnings: Vec<Warning>,
    content: Result<GameTree, Tags>,
}

impl Entry {
    /// The header, which is there even if no position could be read.
    pub fn tags(&self) -> &Tags {
        self.content.as_ref().map_or_else(|tags| tags, |tree| &tree.tags)
    }

    /// The game as far as it could be read. Where a line has a fault, the rest of that line is a comment.
    pub fn tree(&self) -> Option<&GameTree> {
        self.content.as_ref().ok()
    }

    /// Like [`tree`](Self::tree), by value.
    pub fn into_tree(self) -> Option<GameTree> {
        self.content.ok()
    }
}

/// What the parser made of the start of a text.
pub(super) struct Progress {
    /// A game and its place in the text; `None` if there was only white space or the rest of a refused game.
    pub game: Option<(Entry, Range<usize>)>,
    pub consumed: usize,
}

pub(super) struct Parser {
    options: Options,
    games: usize,
    line: usize,
    /// The kind of the last game that showed one.
    before: Option<Played>,
    /// Whether the text starts inside a game that was too long.
    skipping: bool,
}

impl Parser {
    pub(super) fn new(options: Options) -> Self {
        Self::resume(options, 1, 1)
    }

    /// A parser for text that starts with game `number` on `line`.
    pub(super) fn resume(options: Options, number: usize, line: usize) -> Self {
        Self { options, games: number - 1, line, before: None, skipping: false }
    }

    /// Reads from `text`, which is not empty, and is either [`WINDOW`] long or all that is left.
    pub(super) fn step(&mut self, text: &str) -> Progress {
        let text = prefix(text, WINDOW);
        let progress = if self.skipping {
            self.skip(text)
        } else if let Some(record) = Record::first(text) {
            self.game(text, record)
        } else {
            Progress { game: None, consumed: text.len() }
        };
        self.line += line_breaks(&text[..progress.consumed]);
        progress
    }

    /// The first game of `text`, unless it has a fault.
    pub(super) fn sound_game(mut self, text: &str) -> Result<Entry, Fault> {
        let (mut entry, _) = self.step(text).game.ok_or_else(Fault::no_game)?;
        entry.fault.take().map_or(Ok(entry), Err)
    }

    fn skip(&mut self, text: &str) -> Progress {
        let is_header = |&at: &usize| starts_line(text, at) && lex_tag::is_plain_tag(&text[at..]);
        let header = text.match_indices('[').map(|(at, _)| at).find(is_header);
        self.skipping = header.is_none();
        let consumed = header.unwrap_or_else(|| prefix(text, Limit::GameBytes.value()).len());
        Progress { game: None, consumed }
    }

    fn game<'a>(&mut self, text: &'a str, mut record: Record<'a>) -> Progress {
        if record.span.end > Limit::GameBytes.value() {
            if record.span.start > Limit::CommentBytes.value() {
                // It is the white space before the game that fills the window.
                return Progress { game: None, consumed: record.span.start };
            }
            let first = Lexer::new(text).next();
            let other_limit = record.broken.take().filter(|(cause, _)| matches!(cause, Cause::TooLarge(_)));
            record.broken = other_limit.or(first.map(|first| (Cause::TooLarge(Limit::GameBytes), first)));
            self.skipping = true;
        }
        self.games += 1;
        let entry = self.entry(text, &mut record);
        Progress { game: Some((entry, record.span.clone())), consumed: record.span.end }
    }

    fn entry<'a>(&mut self, text: &'a str, record: &mut Record<'a>) -> Entry {
        let mut locator = Locator::new(text, self.line);
        let line = locator.line(record.span.start);
        let mut tags = Tags::from_written(record.tags.iter().filter_map(|token| match token.kind {
            Kind::Tag { name, value } => Some((name, unescape_value(value))),
            _ => None,
        }));
        let mut warnings: Vec<Warning> = record
            .strays
            .iter()
            .map(|stray| locator.finding(stray.at, stray.text, Doubt::StrayText))
            .collect();
        if let Some(differing) = take_result(record, &mut tags) {
            warnings.push(locator.finding(differing.at, differing.text, Doubt::ResultsDiffer));
        }
        let deviation = record.deviation.take().filter(|_| self.options.strict);
        let syntax = record.broken.take().or(deviation.map(|(how, token)| (Cause::NotStandard(how), token)));
        let mut whole = |cause| locator.finding(record.span.start, &text[record.span.clone()], cause);
        let replayed = match &syntax {
            Some((Cause::TooLarge(_), _)) => Replayed::refused(None),
            _ if self.skipping => Replayed::refused(None),
            _ if is_only_text(record) => Replayed::refused(Some(whole(Cause::NoGame))),
            _ => self
                .replay(text, record, &tags)
                .unwrap_or_else(|game| Replayed::refused(Some(whole(Cause::Unsupported(game))))),
        };
        let fault =
            syntax.map(|(cause, token)| locator.finding(token.at, token.text, cause)).or(replayed.fault);
        warnings.extend(replayed.warnings);
        warnings.sort_by_key(|warning| warning.line);
        let content = match replayed.tree {
            Some(mut tree) => {
                tree.tags = tags;
                Ok(tree)
            }
            None => Err(tags),
        };
        Entry { number: self.games, line, fault, warnings, content }
    }

    fn replay<'a>(&mut self, text: &'a str, record: &Record<'a>, tags: &Tags) -> Result<Replayed, OtherGame> {
        let mut source = Source { text, line: self.line, fen: None, body: &record.body };
        let without_setup: Vec<Token<'a>>;
        if let Some(fen) = tags.known("FEN") {
            let is_fen = |token: &&Token<'a>| matches!(token.kind, Kind::Tag { name, .. } if tag_name::standardise(name) == "FEN");
            source.fen = record.tags.iter().find(is_fen).map(|token| (fen, token));
        } else if let Some(at) =
            record.body.iter().position(|t| matches!(t.kind, Kind::Move | Kind::Setup(_) | Kind::Open))
            && let Kind::Setup(fen) = record.body[at].kind
        {
            without_setup = [&record.body[..at], &record.body[at + 1..]].concat();
            (source.fen, source.body) = (Some((fen, &record.body[at])), &without_setup);
        }
        let replayed = match identify::declared(tags).or(self.options.variant.map(Ok)) {
            Some(played) => played.map(|variant| replay(&source, variant)),
            None => identify::identify(&source, tags, self.before),
        };
        match &replayed {
            Ok(Replayed { tree: Some(tree), fault: None, .. }) if tree.next(NodeId::ROOT).is_some() => {
                // Most Czech games are legal in Russian draughts too, so one of those proves nothing.
                if self.before != Some(Err(OtherGame::Czech)) || identify::declared(tags).is_some() {
                    self.before = Some(Ok(tree.variant()));
                }
            }
            Ok(_) | Err(OtherGame::Unknown) => {}
            Err(game) => self.before = Some(Err(*game)),
        }
        replayed
    }
}

fn is_only_text(record: &Record<'_>) -> bool {
    let is_play = |token: &Token<'_>| matches!(token.kind, Kind::Move | Kind::Setup(_));
    record.tags.is_empty()
        && (record.terminator.is_none() || !record.strays.is_empty())
        && !record.body.iter().any(is_play)
}

/// Puts the result after the moves into the tags if they have none. Returns it if they have another.
fn take_result<'a>(record: &mut Record<'a>, tags: &mut Tags) -> Option<Token<'a>> {
    let Some(terminator) = &record.terminator else {
        // Scores such as `4-6` look like moves, and only the tag tells them apart.
        let is_score =
            |last: &mut Token<'a>| matches!(last.kind, Kind::Move) && tags.get("Result") == Some(last.text);
        record.body.pop_if(is_score);
        return None;
    };
    let Kind::Result(result) = terminator.kind else { return None };
    match tags.known("Result") {
        Some(tag) => GameResult::parse(tag).is_some_and(|tag| tag != result).then(|| terminator.clone()),
        None => {
            tags.set("Result", terminator.text);
            None
        }
    }
}
