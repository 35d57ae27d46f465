//! Studying games: a collection, one game's variations, analysis, review, and trying its mistakes again.

mod action;
mod analysis;
mod bookmark;
mod drill;
mod findings;
mod notation;
mod open_game;
pub mod review;
mod storage;
mod task;
mod view;

use doska_draughts::pdn::{Collection, GameTree, NodeId, Options};
use doska_draughts::{Game, Position, Side, Variant};

pub use action::{Action, MARKS};
pub use analysis::{AnalysisView, LineView};
pub use bookmark::Bookmark;
pub use drill::{DrillStage, DrillView};
pub(crate) use findings::fault_with_line;
pub use findings::{describe_fault, describe_warning};
pub use notation::{Token, TokenKind};
pub use storage::{FILE_LIMIT, read_file};
pub use view::{GameView, ListView, PlayedView, Row, View, title};

use crate::board::Picked;
use crate::{Folders, Language, Waker, tr, wording};
use analysis::Analysis;
use drill::Drill;
use open_game::OpenGame;
use storage::Origin;
use task::Workshop;

/// A collection being studied. Dropping it stops its workers.
pub struct Study {
    workshop: Workshop,
    /// What to call the collection.
    name: String,
    origin: Option<Origin>,
    collection: Collection,
    query: String,
    /// The indexes of the games that match `query`.
    found: Vec<usize>,
    first_row: usize,
    game: Option<OpenGame>,
    /// The index of the game that is open, or was last.
    selected: usize,
    analysing: bool,
    analysis: Option<Analysis>,
    turned: bool,
    /// The side whose mistakes are offered for trying again; `None` for both.
    student: Option<Side>,
    unsaved: bool,
}

impl Study {
    /// Studies one game that is in no file yet, with `student`'s side of the board nearest.
    pub fn of_game(mut tree: GameTree, student: Option<Side>, folders: &Folders, waker: Waker) -> Study {
        // With a save's tags, the annotated game would open as a game to continue.
        tree.tags.retain(|name| !name.starts_with("Doska") && name != "PlyCount");
        let mut study = Study::new(String::new(), Collection::default(), folders, waker);
        study.game = Some(OpenGame::new(tree));
        (study.student, study.turned) = (student, student == Some(Side::Black));
        study
    }

    /// Studies the games in `bytes`; `name` is only a label. A lone game is opened at once.
    pub fn from_bytes(
        lang: Language,
        name: &str,
        bytes: &[u8],
        options: Options,
        folders: &Folders,
        waker: Waker,
    ) -> Result<Study, String> {
        let collection = Collection::from_bytes(bytes, options);
        let mut study = Study::new(crate::text::sanitize(name), collection, folders, waker);
        match study.collection.len() {
            0 => return Err(tr!(lang, "pdn-no-games", file = name)),
            1 => study
                .open(lang, 0)
                .map_err(|cause| tr!(lang, "save-cannot-load", name = name, cause = cause))?,
            _ => {}
        }
        Ok(study)
    }

    fn new(name: String, collection: Collection, folders: &Folders, waker: Waker) -> Study {
        Study {
            workshop: Workshop::new(folders.clone(), waker),
            name,
            origin: None,
            found: collection.search(""),
            collection,
            query: String::new(),
            first_row: 0,
            game: None,
            selected: 0,
            analysing: false,
            analysis: None,
            turned: false,
            student: None,
            unsaved: false,
        }
    }

    /// Applies an action, or says why not.
    pub fn update(&mut self, lang: Language, action: Action) -> Result<(), String> {
        let result = self.apply(lang, action);
        self.tick(lang);
        result
    }

    /// Collects the workers' results, and points the analysis at the position on the board.
    pub fn tick(&mut self, lang: Language) {
        let annotated = self.game.as_mut().is_some_and(|game| game.collect(lang));
        // The review of a game just played is only to look at, and leaving it should ask nothing.
        self.unsaved |= annotated && !self.name.is_empty();
        let game = self.game.as_ref().filter(|game| self.analysing && game.is_at_rest());
        let wanted = game.map(|game| game.tree.game_to(game.node));
        if wanted.as_ref() != self.analysis.as_ref().map(Analysis::game) {
            // The old search must let go of the engine first.
            self.analysis = None;
            self.analysis = wanted.map(|game| Analysis::start(game, &self.collection, &self.workshop));
        }
    }

    /// The game up to the position on the board, for playing on from there.
    pub fn game_so_far(&self) -> Option<Game> {
        let game = self.game.as_ref()?;
        Some(game.tree.game_to(game.shown_node()))
    }

    /// The game that is open or was last, as a default for a new one.
    pub fn variant(&self) -> Option<Variant> {
        let listed = || self.collection.summary(self.selected)?.variant;
        self.game.as_ref().map(|game| game.tree.variant()).or_else(listed)
    }

    /// For a study that was opened before its front end was.
    pub fn set_waker(&mut self, waker: Waker) {
        self.workshop.waker = waker;
    }

    fn apply(&mut self, lang: Language, action: Action) -> Result<(), String> {
        match action {
            Action::Search(query) => {
                (self.found, self.first_row) = (self.collection.search(&query), 0);
                self.query = query;
            }
            Action::ListFrom(row) => self.first_row = row.min(self.found.len().saturating_sub(1)),
            Action::Open(index) => self.open(lang, index)?,
            Action::NextGame => self.open_neighbour(lang, true)?,
            Action::PreviousGame => self.open_neighbour(lang, false)?,
            Action::NewGame { variant, fen } => {
                let start = match fen {
                    Some(fen) => {
                        Position::from_fen(&fen, variant).map_err(|it| wording::fen_error(lang, &it))?
                    }
                    None => Position::start(variant.unwrap_or_default()),
                };
                self.store(lang)?;
                (self.game, self.selected) =
                    (Some(OpenGame::new(GameTree::new(start))), self.collection.len());
            }
            Action::List => {
                self.store(lang)?;
                self.game = None;
            }
            Action::Flip => self.turned = !self.turned,
            Action::Analyse(on) => self.analysing = on,
            Action::PlayBest => {
                let best = self.analysis.as_ref().and_then(Analysis::best_move);
                let (game, best) =
                    self.game.as_mut().zip(best).ok_or_else(|| tr!(lang, "study-no-best-move"))?;
                self.unsaved |= game.play(best);
            }
            action => return self.apply_to_game(lang, action),
        }
        Ok(())
    }

    fn apply_to_game(&mut self, lang: Language, action: Action) -> Result<(), String> {
        let game = self.game.as_mut().ok_or_else(|| tr!(lang, "study-no-game"))?;
        let starts_exercise = matches!(action, Action::TryAgain | Action::NextExercise);
        match action {
            Action::Board(input) => {
                let position = game.shown_position();
                match (game.picker.input(lang, &position, &input), &mut game.drill) {
                    (Picked::Move(mv), Some(drill)) => drill.attempt(mv, &self.workshop),
                    (Picked::Move(mv), None) => self.unsaved |= game.play(mv),
                    (Picked::Pending, _) => {}
                    (Picked::Refused(why), _) => return Err(why),
                }
            }
            Action::Review(seconds) => game.start_review(lang, seconds, &self.workshop)?,
            Action::TryAgain => {
                let review = game.review.as_ref().ok_or_else(|| tr!(lang, "study-review-first"))?;
                let drill = Drill::new(&game.tree, review, self.student, game.node);
                game.drill = Some(drill.ok_or_else(|| tr!(lang, "study-no-errors"))?);
            }
            Action::Reveal => game.drill.iter_mut().for_each(Drill::reveal),
            Action::NextExercise => {
                if game.drill.as_mut().is_some_and(|drill| !drill.advance()) {
                    game.stop();
                }
            }
            Action::Stop => game.stop(),
            action => {
                game.leave_drill();
                self.unsaved |= game.navigate_or_edit(lang, action)?;
            }
        }
        if let Some(drill) = game.drill.as_ref().filter(|_| starts_exercise) {
            self.turned = drill.side() == Side::Black;
        }
        Ok(())
    }

    fn open(&mut self, lang: Language, index: usize) -> Result<(), String> {
        self.store(lang)?;
        let Some(entry) = self.collection.game(index) else {
            let fault = self.collection.summary(index).and_then(|summary| summary.fault.as_deref());
            return Err(fault.map_or_else(|| tr!(lang, "study-no-game"), |it| fault_with_line(lang, it)));
        };
        (self.game, self.selected) = (OpenGame::from_entry(entry), index);
        Ok(())
    }

    /// Opens the nearest game of the list that can be opened.
    fn open_neighbour(&mut self, lang: Language, onwards: bool) -> Result<(), String> {
        let opens =
            |index: &&usize| self.collection.summary(**index).is_some_and(|game| game.variant.is_some());
        let neighbour = match onwards {
            true => self.found.iter().filter(|&&index| index > self.selected).find(opens),
            false => self.found.iter().filter(|&&index| index < self.selected).rfind(opens),
        };
        let index = *neighbour.ok_or_else(|| tr!(lang, "study-no-more-games"))?;
        self.open(lang, index)
    }

    /// Writes the open game into the collection, if it differs from what is there.
    fn store(&mut self, lang: Language) -> Result<(), String> {
        let is_new = self.selected >= self.collection.len();
        let has_content =
            |game: &OpenGame| game.tree.next(NodeId::ROOT).is_some() || self.collection.is_empty();
        let Some(game) = self.game.as_mut().filter(|game| game.changed || (is_new && has_content(game)))
        else {
            return Ok(());
        };
        self.selected =
            self.collection.store(self.selected, &game.tree).map_err(|it| describe_fault(lang, &it))?;
        game.changed = false;
        self.found = self.collection.search(&self.query);
        Ok(())
    }
}
