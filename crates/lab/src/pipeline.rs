//! Generations of self-play and training. Every step is seeded and leaves a file, so a run resumes where it ended.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use doska_draughts::Variant;
use doska_endgame::Endgames;
use rayon::prelude::*;

use crate::selfplay::Conditions;
use crate::train::{self, Model, Recipe};
use crate::{files, sample, selfplay};

const SHARD_SAMPLES: usize = 50_000;
const FIRST_FULL_GENERATION: usize = 9;
const ENDGAME_CACHE_BYTES: usize = 2 << 30;
const MODEL_HEADER: &[u8] = b"doska-model 1\n";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Where samples and each generation's weights are kept
    #[arg(long, default_value = "lab-data")]
    folder: PathBuf,
    /// The folder of the endgame databases, which end games early and exactly
    #[arg(long)]
    endgames: Option<PathBuf>,
    #[arg(long, default_value_t = 20)]
    generations: usize,
    /// Start from this network instead of from nothing, and skip the small first generations
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where to write the last network, such as crates/engine/data/russian.net
    #[arg(short, long)]
    output: Option<PathBuf>,
    #[command(flatten)]
    recipe: Recipe,
}

/// The size of one generation. Early ones are small, since their games are soon outdated.
struct Plan {
    shards: usize,
    nodes: u64,
    /// The first generation whose samples are still learned from.
    oldest: usize,
}

fn plan(generation: usize) -> Plan {
    let (shards, nodes) = match generation {
        ..=4 => (4, 300),
        5..FIRST_FULL_GENERATION => (10, 500),
        _ => (20, 800),
    };
    Plan { shards, nodes, oldest: generation.div_ceil(2) }
}

pub(crate) fn run(variant: Variant, arguments: &Arguments) -> Result<()> {
    let folder = arguments.folder.join(variant.name());
    let open = |folder: &PathBuf| Endgames::with_cache(variant, folder, ENDGAME_CACHE_BYTES);
    let endgames = arguments.endgames.as_ref().map_or(Endgames::none(variant), open);
    endgames.wait();
    let (mut model, first) = match &arguments.from {
        None => (Model::random(1), 1),
        Some(path) => (Model::from_network(&*files::read_network(path)?), FIRST_FULL_GENERATION),
    };
    for generation in first..=arguments.generations {
        let path = folder.join(format!("{generation:02}.model"));
        if path.exists() {
            model = read_model(&path)?;
            continue;
        }
        let started = Instant::now();
        let (network, nodes) = (model.rounded().into(), plan(generation).nodes);
        play(&folder, generation, &Conditions { network, endgames: endgames.clone(), nodes })?;
        eprint!("{} {generation}: played {:.0?}, ", variant.name(), started.elapsed());
        let learned = plan(generation).oldest.max(first)..=generation;
        learn(variant, &folder, learned, &arguments.recipe, &mut model)?;
        eprintln!(", in all {:.0?}", started.elapsed());
        files::write(&path.with_extension("net"), &model.rounded().to_bytes())?;
        files::write(&path, &[MODEL_HEADER, bytemuck::bytes_of(&*model)].concat())?;
    }
    arguments.output.iter().try_for_each(|path| files::write(path, &model.rounded().to_bytes()))
}

fn shard_path(folder: &Path, generation: usize, shard: usize) -> PathBuf {
    folder.join(format!("{generation:02}-{shard:03}.samples"))
}

fn play(folder: &Path, generation: usize, conditions: &Conditions) -> Result<()> {
    let missing = |&shard: &usize| !shard_path(folder, generation, shard).exists();
    (0..plan(generation).shards).filter(missing).par_bridge().try_for_each(|shard| {
        let samples = selfplay::play(conditions, SHARD_SAMPLES, (generation * 1000 + shard) as u64);
        sample::write(&shard_path(folder, generation, shard), &samples)
    })
}

fn learn(
    variant: Variant,
    folder: &Path,
    generations: RangeInclusive<usize>,
    recipe: &Recipe,
    model: &mut Model,
) -> Result<()> {
    let (generation, mut samples) = (*generations.end(), Vec::new());
    for earlier in generations {
        for shard in 0..plan(earlier).shards {
            samples.extend(sample::read(&shard_path(folder, earlier, shard))?);
        }
    }
    let held_out = samples.split_off(samples.len() - SHARD_SAMPLES / 2);
    let fresh = plan(generation).shards * SHARD_SAMPLES;
    let before = train::measure(variant, model, &held_out, recipe);
    let seen = train::fit(variant, model, &mut samples, fresh, recipe, generation as u64);
    let after = train::measure(variant, model, &held_out, recipe);
    let show = |errors: train::Errors| {
        format!("{:.5}/{:.3}", errors.value / errors.samples, errors.policy / errors.samples)
    };
    eprint!("value/policy error {} -> {} (training {})", show(before), show(after), show(seen));
    Ok(())
}

fn read_model(path: &Path) -> Result<Box<Model>> {
    let bytes = files::read(path)?;
    let weights = bytes.strip_prefix(MODEL_HEADER).filter(|weights| weights.len() == size_of::<Model>());
    let mut model: Box<Model> = bytemuck::zeroed_box();
    bytemuck::bytes_of_mut(&mut *model)
        .copy_from_slice(weights.with_context(|| format!("{} is not a model", path.display()))?);
    Ok(model)
}
