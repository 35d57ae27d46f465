//! The thread on which the computer thinks.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use doska_arena::Fault;
use doska_draughts::{Game, Move, Side};
use doska_endgame::{Endgames, Wdl};
use doska_engine::{Control, Engine, Level, Limits, Options, Report};

use super::external::{External, Nameplate};
use crate::{Folders, Waker, background, endgame};

/// A position is dead drawn when both sides have kings, few pieces are left, and full strength sees nothing in it.
const DEAD_DRAWN_PIECES: u32 = 8;
const DEAD_DRAWN_SCORE: i32 = 10;
/// Counted in positions, since on a busy machine a short time can pass with nothing searched.
const JUDGING_NODES: u64 = 200_000;
/// How long the tables may take to prove that a win comes before the draw rules stop it.
const PROVING_TIME: Duration = Duration::from_millis(40);

pub(super) struct Task {
    /// Not over yet.
    pub(super) game: Game,
    pub(super) level: u8,
    /// Instead of the level's own.
    pub(super) time: Option<Duration>,
    /// The command line of a Hub engine to ask instead of ours.
    pub(super) external: Option<String>,
    /// Whether to find out [`Thought::dead_drawn`].
    pub(super) judge_draw: bool,
    /// Whether that is worth waiting for the built-in endgame tables, which are made on first use.
    pub(super) await_tables: bool,
}

impl Task {
    fn level(&self) -> Level {
        Level::new(self.level).unwrap_or(Level::MAX)
    }

    fn limits(&self) -> Limits {
        Limits::time(self.time.unwrap_or(self.level().think_time()))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Thought {
    pub(super) best: Move,
    /// In hundredths of a man, for the side to move.
    pub(super) score: i32,
    pub(super) dead_drawn: bool,
    /// The result for the side to move, where a draw was to be judged and the endgame tables know it.
    pub(super) by_tables: Option<Wdl>,
}

/// Only an external engine can fail.
pub(super) type Answer = Result<Thought, Fault>;

/// The two ends of one task.
#[derive(Clone, Default)]
struct Link {
    control: Control,
    answer: Arc<OnceLock<Answer>>,
}

impl Link {
    /// Whether this is the only end left.
    fn is_abandoned(&self) -> bool {
        Arc::strong_count(&self.answer) == 1
    }
}

type Order = (Task, Link);

/// Works on one task at a time. Its thread starts with the first, and ends when it is dropped.
pub(super) struct Thinker {
    folders: Folders,
    waker: Waker,
    worker: Option<(Sender<Order>, JoinHandle<()>)>,
    current: Option<Link>,
    nameplate: Nameplate,
}

impl Thinker {
    pub(super) fn new(folders: Folders, waker: Waker) -> Thinker {
        Thinker { folders, waker, worker: None, current: None, nameplate: Nameplate::default() }
    }

    pub(super) fn start(&mut self, task: Task) {
        self.abandon();
        let (tasks, _) = self.worker.get_or_insert_with(|| {
            let (tasks, inbox) = mpsc::channel();
            let (folders, waker) = (self.folders.clone(), self.waker.clone());
            let external = External::new(self.nameplate.clone());
            (tasks, thread::spawn(move || work(&inbox, folders, external, &waker)))
        });
        let link = self.current.insert(Link::default());
        let _ = tasks.send((task, link.clone()));
    }

    /// Asks for the best move found so far.
    pub(super) fn hurry(&self) {
        self.current.iter().for_each(|link| link.control.stop());
    }

    pub(super) fn abandon(&mut self) {
        self.hurry();
        self.current = None;
    }

    pub(super) fn has_answer(&self) -> bool {
        self.current.as_ref().is_some_and(|link| link.answer.get().is_some())
    }

    pub(super) fn take_answer(&mut self) -> Option<Answer> {
        let answer = self.current.as_ref()?.answer.get()?.clone();
        self.current = None;
        Some(answer)
    }

    pub(super) fn external_name(&self, command: &str) -> String {
        self.nameplate.read(command)
    }
}

impl Drop for Thinker {
    /// Waits for the thread, so that no external engine outlives the program.
    fn drop(&mut self) {
        self.abandon();
        if let Some((tasks, thread)) = self.worker.take() {
            drop(tasks);
            let _ = thread.join();
        }
    }
}

/// Runs at the usual priority, which an external engine inherits; only our own searches go to the background.
fn work(inbox: &Receiver<Order>, folders: Folders, mut external: External, waker: &Waker) {
    let mut engines = Engines { player: Engine::new(Options::default()), judge: None, folders };
    for (task, link) in inbox.iter().filter(|(_, link)| !link.is_abandoned()) {
        let ask = |command: &str| {
            external.search(command, &task.game, &task.limits(), &link.control, &|| link.is_abandoned())
        };
        let answer = match task.external.as_deref().map(ask).transpose() {
            Ok(report) => background::run(|| engines.think(&task, report, &link.control)).map(Ok),
            Err(fault) => Some(Err(fault)),
        };
        if let Some(answer) = answer {
            link.answer.get_or_init(|| answer);
            waker();
        }
    }
}

fn result_by_tables(endgames: &Endgames, task: &Task, control: &Control) -> Option<Wdl> {
    if !task.judge_draw || task.game.position().piece_count() > endgames.max_pieces() {
        return None;
    }
    if task.await_tables {
        endgames.wait();
    }
    endgames.warm_up();
    let start = Instant::now();
    let stop = || control.is_stopped() || start.elapsed() > PROVING_TIME;
    let appraisal = endgames.is_ready().then(|| endgames.appraise(&task.game, &stop))??;
    Some(endgame::practical_result(&appraisal))
}

struct Engines {
    player: Engine,
    /// Always at full strength, since a weak level's own scores say little.
    judge: Option<Engine>,
    folders: Folders,
}

impl Engines {
    /// Searches, unless an external engine has given its `report`, and judges the draw.
    fn think(&mut self, task: &Task, report: Option<Report>, control: &Control) -> Option<Thought> {
        self.player.set_options(Options { level: task.level(), ..self.player.options() });
        if task.game.moves().len() < 2 {
            self.player.new_game();
        }
        let endgames = endgame::tables(&self.folders, task.game.variant());
        self.player.set_endgames(endgames.clone());
        let report =
            report.unwrap_or_else(|| self.player.search(&task.game, &task.limits(), control, &mut |_| {}));
        let by_tables = result_by_tables(&endgames, task, control);
        let dead_drawn = match by_tables {
            Some(result) => result == Wdl::Draw,
            None => task.judge_draw && self.is_dead_drawn(&task.game, control),
        };
        Some(Thought { best: report.best_move()?, score: report.score().hundredths(), dead_drawn, by_tables })
    }

    fn is_dead_drawn(&mut self, game: &Game, control: &Control) -> bool {
        let position = game.position();
        let both_have_kings = Side::ALL.into_iter().all(|side| !position.kings(side).is_empty());
        if !both_have_kings || position.piece_count() > DEAD_DRAWN_PIECES {
            return false;
        }
        let judge =
            self.judge.get_or_insert_with(|| Engine::new(Options { hash_mib: 2, ..Options::analysis() }));
        let report = judge.search(game, &Limits::nodes(JUDGING_NODES), control, &mut |_| {});
        !control.is_stopped() && report.score().hundredths().abs() <= DEAD_DRAWN_SCORE
    }
}
