//! Leaves per second from the international start, on one thread, beside a peer:
//! `cargo bench -p doska-draughts --bench perft -- 'PEER COMMAND'`.
//!
//! The peer must count to depth 10, and print on one line the count and its time as `1.38 sec`.

use std::process::Command;
use std::time::Instant;

use doska_draughts::{Position, Variant};

const DEPTH: u32 = 10;
const LEAVES: u64 = 258_895_763;
const ROUNDS: usize = 5;

fn own_seconds() -> f64 {
    let started = Instant::now();
    assert_eq!(Position::start(Variant::International).perft(DEPTH), LEAVES);
    started.elapsed().as_secs_f64()
}

fn peer_seconds(command: &str) -> f64 {
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().expect("a command")).args(words).output().expect("the peer runs");
    let output = String::from_utf8_lossy(&output.stdout);
    let line =
        output.lines().find(|line| line.contains(&LEAVES.to_string())).expect("the peer agrees on the count");
    let before_unit = line.split_once(" sec").and_then(|(before, _)| before.split_whitespace().last());
    before_unit.and_then(|seconds| seconds.parse().ok()).expect("the peer prints its time")
}

fn main() {
    let peer = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let rounds: Vec<(f64, Option<f64>)> =
        (0..ROUNDS).map(|_| (own_seconds(), peer.as_deref().map(peer_seconds))).collect();
    let best_speed =
        |seconds: Vec<f64>| seconds.into_iter().reduce(f64::min).map(|seconds| LEAVES as f64 / seconds / 1e6);
    let own = best_speed(rounds.iter().map(|round| round.0).collect()).expect("there are rounds");
    println!("Doska: {own:.0} M leaves/s");
    if let Some(peer) = best_speed(rounds.iter().filter_map(|round| round.1).collect()) {
        println!("peer:  {peer:.0} M leaves/s\nratio: {:.2}", own / peer);
    }
}
