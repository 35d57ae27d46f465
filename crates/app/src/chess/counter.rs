//! The board being set up, and everything a user can do to it.

use std::collections::VecDeque;

use doska_chess::{Piece, Place, Problem, Promotion, ReadError, Reading, Setup, SetupError, Side, Square};
use serde::{Deserialize, Serialize};

const TASK_EXAMPLE: &str = "r1b1k1nr/1pppq1pp/n3p3/p4p2/1b3QP1/2NP3B/PPP1PP1P/R1B1K1NR";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
const UNDO_LIMIT: usize = 500;
const KEPT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Replaces the board with a diagram or a FEN.
    Load(String),
    /// Puts a piece on a square, or empties it.
    Put {
        square: Square,
        piece: Option<Piece>,
    },
    /// Carries a piece to any square, whatever the rules say.
    Carry {
        from: Square,
        to: Square,
    },
    Select(Option<Square>),
    /// Selects the next of the counted pieces, in reading order.
    SelectNext,
    SelectPrevious,
    Side(Side),
    PromotionAsOne(bool),
    /// Shows the board from the other side.
    Turn,
    Clear,
    StartPosition,
    Example,
    Undo,
}

/// The counter's state. The board may be one that cannot be counted yet; the view then says why.
#[derive(Clone, Debug)]
pub struct Counter {
    pub(super) setup: Setup,
    pub(super) promotion: Promotion,
    pub(super) selected: Option<Square>,
    pub(super) turned: bool,
    pub(super) history: VecDeque<Setup>,
    /// Why the last action's text was not loaded.
    pub(super) refusal: Option<ReadError>,
    pub(super) literal_ellipses: Option<Place>,
}

/// What survives the reload of a browser tab.
#[derive(Serialize, Deserialize)]
struct Kept {
    version: u32,
    board: String,
    side: Side,
    en_passant: Option<Square>,
    promotion_as_one: bool,
    turned: bool,
}

impl Default for Counter {
    /// Opens on the task's example that has a pin.
    fn default() -> Counter {
        let mut counter = Counter {
            setup: Setup::default(),
            promotion: Promotion::default(),
            selected: None,
            turned: false,
            history: VecDeque::new(),
            refusal: None,
            literal_ellipses: None,
        };
        counter.update(Action::Example);
        counter.history.clear();
        counter
    }
}

impl Counter {
    pub fn update(&mut self, action: Action) {
        self.refusal = None;
        match action {
            Action::Load(text) => self.load(doska_chess::read(&text, None)),
            Action::Put { square, piece } => {
                self.edit(|setup| setup.board[square.index()] = piece);
                self.selected = Some(square);
            }
            Action::Carry { from, to } if self.setup.board[from.index()].is_some() => {
                self.edit(|setup| setup.board[to.index()] = setup.board[from.index()].take());
                self.selected = Some(to);
            }
            Action::Carry { .. } => {}
            Action::Select(square) => self.selected = square,
            Action::SelectNext => self.select_among(Square::all().collect()),
            Action::SelectPrevious => self.select_among(Square::all().rev().collect()),
            Action::Side(side) => self.edit(|setup| setup.side = side),
            Action::PromotionAsOne(as_one) => {
                self.promotion = if as_one { Promotion::OneMove } else { Promotion::FourMoves };
            }
            Action::Turn => self.turned = !self.turned,
            Action::Clear => self.edit(|setup| setup.board = [None; 64]),
            Action::StartPosition => self.load(doska_chess::read(START, None)),
            Action::Example => self.load(doska_chess::read(TASK_EXAMPLE, None)),
            Action::Undo => {
                if let Some(earlier) = self.history.pop_back() {
                    self.setup = earlier;
                    self.literal_ellipses = None;
                }
            }
        }
    }

    /// Like [`Action::Load`], for the contents of a file.
    pub fn load_bytes(&mut self, bytes: &[u8]) {
        self.load(doska_chess::read_bytes(bytes, None));
    }

    /// The state as text, for [`Counter::restore`].
    pub fn keep(&self) -> String {
        let kept = Kept {
            version: KEPT_VERSION,
            board: self.setup.rows().concat(),
            side: self.setup.side,
            en_passant: self.setup.en_passant,
            promotion_as_one: self.promotion == Promotion::OneMove,
            turned: self.turned,
        };
        serde_json::to_string(&kept).unwrap_or_default()
    }

    /// `None` if the text is damaged, or comes from a later release.
    pub fn restore(text: &str) -> Option<Counter> {
        let kept = serde_json::from_str::<Kept>(text).ok().filter(|kept| kept.version == KEPT_VERSION)?;
        let board = kept.board.chars().map(Piece::from_char).collect::<Vec<_>>().try_into().ok()?;
        let setup = Setup { board, side: kept.side, en_passant: kept.en_passant };
        let mut counter = Counter { setup, turned: kept.turned, ..Counter::default() };
        counter.update(Action::PromotionAsOne(kept.promotion_as_one));
        Some(counter)
    }

    fn load(&mut self, reading: Result<Reading, ReadError>) {
        self.refusal = reading.err();
        if let Ok(reading) = reading {
            self.replace(reading.position.setup());
            self.literal_ellipses = reading.literal_ellipses;
            self.selected = None;
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.clone();
        change(&mut setup);
        if matches!(setup.position(), Err(SetupError::EnPassant(_))) {
            setup.en_passant = None;
        }
        self.replace(setup);
    }

    fn replace(&mut self, setup: Setup) {
        if setup == self.setup {
            return;
        }
        if self.history.len() == UNDO_LIMIT {
            self.history.pop_front();
        }
        self.history.push_back(std::mem::replace(&mut self.setup, setup));
        self.literal_ellipses = None;
    }

    /// Selects the first counted piece that follows the selection in `order`, going round.
    fn select_among(&mut self, mut order: Vec<Square>) {
        let passed = order.iter().position(|&square| Some(square) == self.selected).map_or(0, |at| at + 1);
        order.rotate_left(passed);
        let is_counted = |square: &Square| {
            self.setup.board[square.index()].is_some_and(|piece| piece.side == self.setup.side)
        };
        self.selected = order.into_iter().find(is_counted).or(self.selected);
    }
}

/// Whether `text` may be the beginning of a diagram that is being typed row by row, after any title.
pub fn is_unfinished(text: &str) -> bool {
    let short =
        |error: ReadError| matches!(error.problem, Problem::NoPosition | Problem::RowCount { found: ..8 });
    !text.contains('/') && doska_chess::read(text, None).is_err_and(short)
}
