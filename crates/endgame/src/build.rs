//! Builds the tables that a folder lacks.

use std::fs::File;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use doska_draughts::bits::Rules;
use doska_draughts::{Variant, with_rules};

use crate::error::{BadFile, BuildError, Fault};
use crate::material::{Material, supported_pieces};
use crate::solve::solver::Solver;
use crate::solve::{Stop, bitwise, go_on};
use crate::store::file::TableFile;
use crate::store::folder::Folder;

/// Memory beside the tables themselves: the numbering of the armies, and the files in hand.
const OTHER_MEMORY_PER_THOUSAND_POSITIONS: u64 = 15;
const LEAST_MEMORY_BYTES: u64 = 40 << 20;
/// A build of a middling size was measured to take up to twice what it works on, but never more than this extra.
const MOST_SLACK_BYTES: u64 = 256 << 20;

/// How far a long job has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The table at hand.
    pub material: Material,
    /// Positions done.
    pub done: u64,
    /// Positions in the whole job.
    pub total: u64,
}

/// What a build will take, roughly.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// Tables to be made.
    pub tables: usize,
    /// Positions in them.
    pub positions: u64,
    /// Threads that will share the work.
    pub threads: usize,
    /// Time on the wall clock.
    pub time: Duration,
    /// Room on disk.
    pub disk_bytes: u64,
    /// The most memory in use at once.
    pub memory_bytes: u64,
}

impl Estimate {
    /// For the tables of up to `pieces` pieces that have no file under `root`, or a `bad` one. It takes no lock and
    /// reads no file.
    #[doc(hidden)]
    pub fn missing(variant: Variant, root: &Path, pieces: u32, bad: &[BadFile]) -> Self {
        let (folder, mut pairs) = (Folder::new(variant, root), pairs(variant, pieces));
        let is_there =
            |material| folder.has(material) && bad.iter().all(|bad| bad.path != folder.path_of(material));
        pairs.retain(|pair| !pair.with_either_turn().all(is_there));
        Self::of(variant, &pairs)
    }

    fn of(variant: Variant, pairs: &[Material]) -> Self {
        let sum = |per_thousand: &dyn Fn(Material) -> u64| -> u64 {
            let tables = pairs.iter().flat_map(|pair| pair.with_either_turn());
            tables.map(|material| material.positions(variant) * per_thousand(material) / 1000).sum()
        };
        let threads = rayon::current_num_threads();
        let all = pairs.last().map_or(Vec::new(), |largest| Material::tabled(variant, largest.pieces()));
        let all_positions: u64 = all.iter().map(|material| material.positions(variant)).sum();
        let at_work = bitwise::memory_bytes(variant, pairs, threads);
        Self {
            tables: pairs.iter().flat_map(|pair| pair.with_either_turn()).count(),
            positions: sum(&|_| 1000),
            threads,
            time: Duration::from_nanos(
                sum(&|material| 1000 * nanoseconds_per_position(material)) / threads as u64,
            ),
            disk_bytes: sum(&|material| bytes_per_thousand(variant, material)),
            memory_bytes: LEAST_MEMORY_BYTES
                + at_work
                + at_work.min(MOST_SLACK_BYTES)
                + all_positions * OTHER_MEMORY_PER_THOUSAND_POSITIONS / 1000,
        }
    }
}

/// One of each pair of tables of up to `pieces` pieces, in the order of building.
fn pairs(variant: Variant, pieces: u32) -> Vec<Material> {
    let all = Material::pairs_up_to(pieces.min(supported_pieces(variant)));
    all.into_iter().filter(|pair| pair.is_tabled(variant)).collect()
}

/// A build that is ready to run. It keeps other builds out of its folder until it is dropped.
pub struct Build {
    folder: Folder,
    /// One of each pair of tables to be made, in order.
    pairs: Vec<Material>,
    bad_files: Vec<BadFile>,
    _lock: File,
}

impl Build {
    /// Finds out which tables of up to `pieces` pieces are missing or damaged under `root`.
    pub fn prepare(variant: Variant, root: &Path, pieces: u32) -> Result<Self, BuildError> {
        if !(2..=supported_pieces(variant)).contains(&pieces) {
            return Err(BuildError::UnsupportedSize { variant, pieces });
        }
        let folder = Folder::new(variant, root);
        let mut build = Self { _lock: folder.lock()?, folder, pairs: Vec::new(), bad_files: Vec::new() };
        for pair in pairs(variant, pieces) {
            let mut whole = true;
            for material in pair.with_either_turn() {
                whole &= build.is_sound(material)?;
            }
            build.pairs.extend((!whole).then_some(pair));
        }
        Ok(build)
    }

    fn is_sound(&mut self, material: Material) -> Result<bool, BadFile> {
        if !self.folder.has(material) {
            return Ok(false);
        }
        match self.folder.open(material).and_then(TableFile::read_whole) {
            Ok(_) => Ok(true),
            // A later release's work is not ours to replace.
            Err(bad @ BadFile { fault: Fault::NewerFormat(_), .. }) => Err(bad),
            Err(bad) => {
                self.bad_files.push(bad);
                Ok(false)
            }
        }
    }

    /// The files that will be replaced because they cannot be used.
    pub fn bad_files(&self) -> &[BadFile] {
        &self.bad_files
    }

    /// What [`run`](Self::run) will take.
    pub fn estimate(&self) -> Estimate {
        Estimate::of(self.folder.variant, &self.pairs)
    }

    /// Makes the tables on all cores. Each is saved as soon as it is solved, so a build that is
    /// cut short loses only the table at hand. It is refused at once if memory or disk is short.
    pub fn run(self, report: &mut dyn FnMut(Progress)) -> Result<(), BuildError> {
        self.run_until(&|| false, report)
    }

    /// Like [`Self::run`], but ends with [`BuildError::Stopped`] soon after `stop` returns true.
    pub fn run_until(
        self,
        stop: &(dyn Fn() -> bool + Sync),
        report: &mut dyn FnMut(Progress),
    ) -> Result<(), BuildError> {
        self.estimate().check_resources(&self.folder.path)?;
        // A table left half solved must not be saved, even if `stop` changes its mind.
        let stopped = AtomicBool::new(false);
        let stop = || {
            if stop() {
                stopped.store(true, Relaxed);
            }
            stopped.load(Relaxed)
        };
        with_rules!(self.folder.variant, R => self.run_for::<R>(&stop, report))
    }

    fn run_for<R: Rules>(&self, stop: Stop<'_>, report: &mut dyn FnMut(Progress)) -> Result<(), BuildError> {
        let (mut small, mut large) = (Solver::<R>::new(), bitwise::Tables::<R>::new());
        let mut unsolved = Material::pairs_up_to(crate::MAX_DISTANCE_PIECES).into_iter();
        let (total, mut done) = (self.estimate().positions, 0);
        for &material in &self.pairs {
            let positions: u64 = material.with_either_turn().map(|m| m.positions(R::VARIANT)).sum();
            let mut report = |share: f64| {
                report(Progress { material, done: done + (positions as f64 * share) as u64, total })
            };
            report(0.0);
            if material.has_distances() {
                // Those that are there already are solved again, which takes seconds at most.
                for earlier in unsolved.by_ref().take_while(|&pair| pair != material) {
                    small.solve(earlier, stop, |_| {});
                }
                small.solve(material, stop, report);
                go_on(stop)?;
                material
                    .with_either_turn()
                    .try_for_each(|table| self.folder.save(table, &small.encode(table)))?;
            } else {
                small = Solver::new();
                large.make(&self.folder, material, stop, &mut report)?;
            }
            done += positions;
        }
        Ok(())
    }
}

/// Processor time on a machine half as fast as that of `docs/measurements.md`.
fn nanoseconds_per_position(material: Material) -> u64 {
    if material.has_distances() { 130 } else { 22 }
}

/// The average density of the finished tables.
fn bytes_per_thousand(variant: Variant, material: Material) -> u64 {
    match (variant, material.has_distances()) {
        (Variant::Russian, true) => 190,
        (Variant::Russian, false) => 28,
        (Variant::International, true) => 103,
        (Variant::International, false) => 26,
    }
}
