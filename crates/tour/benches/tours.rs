//! Times building and counting, beside a peer if one is given:
//!
//! ```text
//! cargo bench -p doska-tour --bench tours -- build [PEER COMMAND…]   a closed tour of 4000×4000
//! cargo bench -p doska-tour --bench tours -- count [PEER COMMAND…]   the closed tours of 7×8
//! cargo bench -p doska-tour --bench tours -- open                    the open tours of 6×7
//! ```

use std::hint::black_box;
use std::io;
use std::process::{Command, Stdio};
use std::time::Instant;

use doska_tour::{Board, Counter, Ending, Format, Path, Square, solve};

const BUILD_RUNS: usize = 7;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let peer = arguments.get(1..).unwrap_or_default();
    match arguments.first().map_or("build", String::as_str) {
        "build" => build(peer),
        "count" => count("7x8", Ending::Closed, "34524432316", peer),
        "open" => count("6x7", Ending::Open, "779938932", peer),
        other => panic!("there is no benchmark {other}"),
    }
}

fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

/// Runs the peer, if there is one, and checks that it printed `answer`.
fn time_peer(peer: &[String], answer: &str) -> Option<f64> {
    let (program, arguments) = peer.split_first()?;
    Some(seconds(|| {
        let output =
            Command::new(program).args(arguments).stderr(Stdio::null()).output().expect("the peer runs");
        assert!(output.status.success(), "the peer failed");
        assert!(String::from_utf8_lossy(&output.stdout).contains(answer), "the peer did not print {answer}");
    }))
}

fn report(what: &str, ours: f64, peer: Option<f64>) {
    let beside = peer.map(|peer| format!("; the peer {peer:.3} s, {:.1} times as long", peer / ours));
    println!("{what}: {ours:.3} s{}", beside.unwrap_or_default());
}

fn median(times: impl Iterator<Item = f64>) -> Option<f64> {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied()
}

fn build(peer: &[String]) {
    let board = Board::new(4000, 4000).unwrap();
    let tour = || solve(board, Square::A1, Ending::Closed).unwrap();
    let mut path = Path::new(board);
    tour().squares().for_each(|square| path.push(square).unwrap());
    assert!(path.into_tour().unwrap().is_closed());

    let walk = || assert_eq!(tour().squares().map(black_box).count(), board.area());
    let write = || tour().write(Format::Squares, black_box(&mut io::sink()), &mut |_| ()).unwrap();
    // Taking turns gives both sides the same load on the machine.
    let runs: Vec<_> =
        (0..BUILD_RUNS).map(|_| (seconds(walk), seconds(write), time_peer(peer, ""))).collect();
    let peer = median(runs.iter().filter_map(|run| run.2));
    report("4000x4000 in visiting order", median(runs.iter().map(|run| run.0)).unwrap(), peer);
    report("4000x4000 as text", median(runs.iter().map(|run| run.1)).unwrap(), peer);
}

fn count(size: &str, ending: Ending, answer: &str, peer: &[String]) {
    let counter = Counter { board: size.parse().unwrap(), ending, start: None, memory_limit: 2 << 30 };
    let ours = seconds(|| assert_eq!(counter.count(|_| ()).unwrap().to_string(), answer));
    report(&format!("{size}, {ending:?}, {answer} tours"), ours, time_peer(peer, answer));
}
