//! The `level` command. Hub adds the increment before each move; the engine's clock has it added already.

use std::time::Duration;

use doska_engine::{Clock, Limits};

use super::line::Line;
use crate::fault::quote;

/// A year, which is for ever to a search and still far from any overflow.
const LONGEST_SECONDS: f64 = 365.0 * 86_400.0;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad level: {0}")]
pub(super) struct LevelError(String);

/// `earlier`, with the limits of one more `level` line.
pub(super) fn read(line: &Line, earlier: Limits) -> Result<Limits, LevelError> {
    if line.get("infinite").is_some() {
        return Ok(Limits::default());
    }
    let number = |name: &str, least: f64| {
        let read = |text: &str| {
            let value = text.parse::<f64>().ok().filter(|value| value.is_finite() && *value >= least);
            value.ok_or_else(|| LevelError(format!("{name} cannot be '{}'", quote(text))))
        };
        line.get(name).map(read).transpose()
    };
    let duration = |seconds: f64| Duration::from_secs_f64(seconds.clamp(0.0, LONGEST_SECONDS));
    let increment = number("inc", 0.0)?.unwrap_or(0.0);
    let moves_to_go = number("moves", 0.0)?.map(|moves| moves as u32).filter(|&moves| moves > 0);
    // A client that takes the increment off a low clock sends a time below zero.
    let clock = number("time", f64::MIN)?.map(|time| Clock {
        remaining: duration(time + increment),
        increment: duration(increment),
        moves_to_go,
    });
    Ok(Limits {
        depth: number("depth", 0.0)?
            .map(|depth| (depth as u32).clamp(1, Limits::MAX_DEPTH))
            .or(earlier.depth),
        nodes: number("nodes", 0.0)?.map(|nodes| nodes as u64).or(earlier.nodes),
        time: number("move-time", 0.0)?.map(duration).or(earlier.time),
        clock: clock.or(earlier.clock),
        ..Limits::default()
    })
}

pub(super) fn write(limits: &Limits) -> Line {
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    if *limits == Limits::default() {
        return Line::new("level infinite");
    }
    let clock = limits.clock;
    Line::new("level")
        .with_some("depth", limits.depth)
        .with_some("nodes", limits.nodes)
        .with_some("move-time", limits.time.map(seconds))
        .with_some("moves", clock.and_then(|clock| clock.moves_to_go))
        .with_some("time", clock.map(|clock| seconds(clock.remaining.saturating_sub(clock.increment))))
        .with_some("inc", clock.map(|clock| clock.increment).filter(|inc| !inc.is_zero()).map(seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(text: &str) -> Result<Limits, LevelError> {
        read(&Line::parse(text), Limits::default())
    }

    #[test]
    fn every_form_is_written_as_it_was_read() {
        let forms =
            ["depth=7", "nodes=5000", "move-time=0.250", "time=60.000", "moves=9 time=291.587", "infinite"];
        for text in forms.map(|form| format!("level {form}")) {
            assert_eq!(write(&limits(&text).unwrap()).to_string(), text);
        }
    }

    #[test]
    fn the_increment_is_added_before_the_move() {
        let fischer = limits("level time=1 inc=0.5").unwrap();
        assert_eq!(fischer.clock.unwrap().remaining, Duration::from_millis(1500));
        assert_eq!(write(&fischer).to_string(), "level time=1.000 inc=0.500");
        assert_eq!(
            limits("level time=-0.25 inc=0.5").unwrap().clock.unwrap().remaining,
            Duration::from_millis(250)
        );
    }

    #[test]
    fn nonsense_is_refused_and_extremes_are_tamed() {
        for form in ["depth=x", "nodes=-1", "move-time=nan", "time=inf", "time=1 inc=-1", "depth"] {
            assert!(limits(&format!("level {form}")).is_err(), "{form}");
        }
        assert_eq!(limits("level depth=1e30 move-time=1e300").unwrap().depth, Some(Limits::MAX_DEPTH));
    }
}
