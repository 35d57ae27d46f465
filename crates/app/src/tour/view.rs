//! Everything that a front end draws of a lesson.

use doska_tour::{Attempt, Board, Method, Square};
use serde::Serialize;

use super::{Lesson, Mode, SPEEDS};
use crate::text;

#[derive(Clone, Debug, Serialize)]
pub struct View {
    pub mode: Mode,
    pub board: Board,
    /// The letters of the files, from the left.
    pub files: Vec<String>,
    /// The visited squares in order; the knight stands on the last.
    pub path: Vec<Square>,
    /// Where the knight may go next; in a search, in the order of trying.
    pub candidates: Vec<Candidate>,
    /// The branch just taken back, from the square where it left the path.
    pub abandoned: Vec<Square>,
    /// While the knight backs up, the square where it will stop.
    pub fork: Option<Square>,
    pub status: Status,
    /// A second thing worth saying, or nothing.
    pub remark: String,
    /// Whether the mode has more to do by itself, paused or not.
    pub running: bool,
    pub paused: bool,
    pub auto: bool,
    pub hint: bool,
    pub method: Method,
    /// An index into `speeds`, which are in moves a second.
    pub speed: usize,
    pub speeds: &'static [u32],
    pub steps: u64,
    pub backtracks: u64,
    /// The latest calls of the search, oldest first.
    pub trace: Vec<TraceLine>,
    /// The jet knight's table so far.
    pub attempts: Vec<Attempt>,
    /// In [`Mode::Path`], the whole tour, of which `path` is the part replayed.
    pub tour: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Candidate {
    pub square: Square,
    /// The moves that would be left from there, if they are to be shown.
    pub onward: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Status {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Success,
    Trouble,
}

#[derive(Clone, Debug, Serialize)]
pub struct TraceLine {
    /// The call and its result, as code.
    pub call: String,
    pub kind: TraceKind,
    /// Whether the latest step made this call.
    pub fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TraceKind {
    Visit,
    /// A question that the search asks itself between moves.
    Look,
    DeadEnd,
    TakeBack,
}

impl View {
    /// The settings and an empty board, for a mode to fill in.
    pub(super) fn new(lesson: &Lesson) -> View {
        View {
            mode: lesson.mode,
            board: lesson.board,
            files: Vec::new(),
            path: Vec::new(),
            candidates: Vec::new(),
            abandoned: Vec::new(),
            fork: None,
            status: Status { text: String::new(), tone: Tone::Plain },
            remark: String::new(),
            running: lesson.activity().is_running(),
            paused: lesson.paused,
            auto: lesson.manual.is_auto(),
            hint: lesson.manual.hint,
            method: lesson.watch.method(),
            speed: lesson.speed,
            speeds: &SPEEDS,
            steps: 0,
            backtracks: 0,
            trace: Vec::new(),
            attempts: Vec::new(),
            tour: Vec::new(),
        }
    }

    pub(super) fn say(&mut self, tone: Tone, text: &str) {
        self.status = Status { text: text::capitalize(text), tone };
    }
}
