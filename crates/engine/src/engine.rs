//! The engine: chooses between the book, the tables and a search, and keeps what one search leaves for the next.

use std::sync::Arc;

use doska_draughts::{Game, Variant};
use doska_endgame::Endgames;

use crate::ladder::Manner;
use crate::network::{Instructions, Network};
use crate::search::{self, Job, Memory, Table};
use crate::theory::{self, Advice};
use crate::timer::Timer;
use crate::{Control, Limits, Options, Report, Score, Source, Tuning, book};

/// Plays and analyses both games. Making one costs nothing until it searches.
pub struct Engine {
    options: Options,
    tuning: Option<Tuning>,
    network: Option<Arc<Network>>,
    instructions: Instructions,
    /// For each game.
    endgames: [Endgames; 2],
    rng: fastrand::Rng,
    /// Decides which positions a weak level misjudges in this game.
    noise_seed: u64,
    state: Option<State>,
}

/// What searches of one game share.
struct State {
    variant: Variant,
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
}

impl Engine {
    /// An engine with no endgame tables yet.
    pub fn new(options: Options) -> Self {
        let (rng, noise_seed) = chances(options.seed);
        let (tuning, instructions) = (None, Instructions::best());
        let endgames = Variant::ALL.map(Endgames::none);
        Self { options, endgames, tuning, network: None, instructions, noise_seed, rng, state: None }
    }

    /// The settings in force.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Changes the settings, from the next search on.
    pub fn set_options(&mut self, options: Options) {
        let kept = Options { lines: options.lines, book: options.book, ..self.options };
        if kept != options {
            self.state = None;
        }
        if options.seed != self.options.seed {
            (self.rng, self.noise_seed) = chances(options.seed);
        }
        self.options = options;
    }

    /// Gives the engine the tables of one game. It has none until then.
    pub fn set_endgames(&mut self, endgames: Endgames) {
        let index = endgames.variant() as usize;
        self.endgames[index] = endgames;
    }

    /// Forgets earlier searches.
    pub fn new_game(&mut self) {
        self.noise_seed = self.rng.u64(..);
        if let Some(state) = &mut self.state {
            state.table.clear();
            state.memories.iter_mut().for_each(Memory::clear);
        }
    }

    /// Plays with another network and other search parameters, for training and for trials.
    #[doc(hidden)]
    #[must_use]
    pub fn experimental(self, network: Option<Arc<Network>>, tuning: Tuning) -> Self {
        Self { network, tuning: Some(tuning), state: None, ..self }
    }

    /// Evaluates with these instructions instead of the best that the processor has.
    #[doc(hidden)]
    #[must_use]
    pub fn with_instructions(self, instructions: Instructions) -> Self {
        Self { instructions, state: None, ..self }
    }

    /// Searches the current position of `game`, and calls `on_progress` after every iteration. It always finds a
    /// move if there is one, even when stopped at once.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let timer = Timer::start(limits, control, game.position());
        let options = self.options;
        let handicap = match self.manner(game.variant()) {
            Manner::Search(handicap) => handicap,
            Manner::Novice(novice) => {
                let report = novice.choose(game, options.lines.max(1));
                on_progress(&report);
                return report;
            }
        };
        if options.book
            && options.lines <= 1
            && limits.is_timed()
            && handicap.is_none()
            && let Some(line) = book::choose(game.position(), &mut self.rng)
        {
            return Report { lines: vec![line], source: Source::Book, ..Report::default() };
        }
        let (variant, lines) = (game.variant(), options.lines.max(1));
        let endgames = match options.consults_endgames() {
            true => self.endgames[variant as usize].clone(),
            false => Endgames::none(variant),
        };
        let tuning = self.tuning.unwrap_or(Tuning::of(variant));
        let (noise_seed, instructions) = (self.noise_seed, self.instructions);
        let mut search = |moves, limits: &Limits, timer, endgames, on_progress: &mut dyn FnMut(&Report)| {
            let State { table, memories, .. } = self.state_for(variant, handicap.is_some());
            table.next_search();
            let job = Job {
                game,
                moves,
                limits,
                timer,
                table,
                endgames,
                tuning,
                handicap,
                noise_seed,
                instructions,
                lines,
            };
            search::run(&job, memories, on_progress)
        };
        let moves = game.position().legal_moves();
        if lines == 1
            && let Some(glance) = theory::glance(&endgames, game.position(), limits)
        {
            let report =
                search(moves.clone(), &glance, timer.quarter(), Endgames::none(variant), &mut |_| {});
            if report.score() > Score::DRAW && report.score().plies_to_end().is_some() {
                on_progress(&report);
                return report;
            }
        }
        match theory::advise(&endgames, game, lines, limits, &timer) {
            None => search(moves, limits, timer, endgames, on_progress),
            Some(Advice::Exact(lines)) => {
                let report =
                    Report { lines, source: Source::Endgames, time: timer.elapsed(), ..Report::default() };
                on_progress(&report);
                report
            }
            Some(Advice::Among(best, score)) => {
                let mut on_progress = |report: &Report| on_progress(&with_known_score(report.clone(), score));
                // The table of this size would end every line at once, with the same result.
                let smaller = endgames.limited_to(game.position().piece_count() - 1);
                with_known_score(search(best, limits, timer, smaller, &mut on_progress), score)
            }
        }
    }

    /// How the next move is to be chosen.
    fn manner(&mut self, variant: Variant) -> Manner {
        let Options { skill, step, level, .. } = self.options;
        match (skill.or_else(|| step?.skill(variant)), step) {
            (Some(skill), _) => skill.manner(&mut self.rng),
            (None, Some(_)) => Manner::Search(None),
            (None, None) => Manner::Search(level.handicap()),
        }
    }

    /// A change of level or step drops the state, so `handicapped` is the same for all its life.
    fn state_for(&mut self, variant: Variant, handicapped: bool) -> &mut State {
        self.state.take_if(|state| state.variant != variant);
        self.state.get_or_insert_with(|| {
            let built_in = if handicapped { Network::for_handicap } else { Network::built_in };
            let network = self.network.clone().unwrap_or_else(|| built_in(variant));
            let memory = |_| Memory::new(Arc::clone(&network));
            State {
                variant,
                table: Table::new(self.options.hash_mib.clamp(1, Options::MAX_HASH_MIB)),
                memories: (0..self.options.threads.clamp(1, Options::MAX_THREADS)).map(memory).collect(),
            }
        })
    }
}

/// The source of the book's choices, and the first game's noise seed.
fn chances(seed: Option<u64>) -> (fastrand::Rng, u64) {
    let mut rng = seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
    let noise_seed = rng.u64(..);
    (rng, noise_seed)
}

fn with_known_score(mut report: Report, score: Score) -> Report {
    report.lines.iter_mut().for_each(|line| line.score = score);
    Report { source: Source::Endgames, ..report }
}
