//! `doska tour solve`, `all`, `verify` and `count`.

use std::fs;

use serde_json::Value;

use crate::support::{Ran, run};

fn tour(arguments: &str, input: &str) -> Ran {
    run(&["tour"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), input)
}

#[test]
fn verify_accepts_whatever_solve_writes() {
    for options in
        ["--format squares", "--format grid", "--format json", "--format svg", "--method warnsdorff"]
    {
        let solved = tour(&format!("solve 8x6 --start 3,2 --closed {options}"), "");
        let verified = tour("verify - --closed", &solved.stdout);
        assert_eq!(
            (solved.status, verified.status),
            (0, 0),
            "{options}: {}{}",
            solved.stderr,
            verified.stderr
        );
        assert!(
            verified.stdout.starts_with("Correct: a closed tour of 8×6 from c2 to "),
            "{}",
            verified.stdout
        );
    }
}

#[test]
fn no_tour_is_status_1_with_the_reason() {
    let ran = tour("solve 5x5 --start b1", "");
    assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    assert!(ran.stderr.contains("13 dark squares but only 12 light"), "{}", ran.stderr);
    let ran = tour("solve 9x4 --closed --method backtrack --lang ru", "");
    assert!(ran.status == 1 && ran.stderr.contains("с двух крайних горизонталей"), "{}", ran.stderr);
}

#[test]
fn a_search_says_when_it_hits_its_limit_and_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tour.txt");
    fs::write(&file, "mine").unwrap();
    let ran = run(
        &["tour", "solve", "8x8", "--method", "backtrack", "--max-steps", "99", "-o", file.to_str().unwrap()],
        "",
    );
    assert!(ran.status == 1 && ran.stderr.contains("step limit, 99,"), "{}", ran.stderr);
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}

#[test]
fn bad_input_is_status_2_with_the_cause() {
    for (arguments, cause) in [
        ("solve 0x5", "has no squares"),
        ("solve eight", "not a board size"),
        ("solve 3x1000001", "a side may be up to 1000000"),
        ("solve 8x8 --start i1", "i1 is off the 8×8 board"),
        ("solve 8x8 --start 0,0", "not a square"),
        ("solve 8x8 -o no/such/folder", "cannot write"),
        ("solve 2000x2000 --format svg", "too large for a picture"),
        ("solve 2000x2000 --method warnsdorff", "too large to search"),
        ("all 101x100", "the limit is 10000 squares"),
        ("count 10x10", "too large to count"),
        ("count 8x8 --closed --memory 4", "more than 4 MiB"),
        ("verify -", "it holds no squares"),
        ("verify - --board 10001x10000", "too large to check"),
        ("play 101x5", "too large for the tutor"),
    ] {
        let ran = tour(arguments, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{arguments}");
        assert!(ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }
}

#[test]
fn verify_refuses_a_long_file_and_names_the_limit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1200 << 20) + 1).unwrap();
    let ran = run(&["tour", "verify", file.path().to_str().unwrap()], "");
    assert!(ran.status == 2 && ran.stderr.contains("the limit is 1200 MiB"), "{}", ran.stderr);
}

#[test]
fn verify_names_the_first_wrong_step_as_it_was_written() {
    for (options, text, verdict) in [
        ("", "a1 b3 c4", "step 3: c4 is not a knight's move from b3"),
        ("", "0 0\n1 2\n0 0", "step 3: (0, 0) was already visited at step 1"),
        (" --board 4x4", "a1 b3 c5", "step 3: c5 is off the 4×4 board"),
        (
            " --closed",
            "1 4 7 10\n12 9 2 5\n3 6 11 8",
            "the tour is not closed: a2 is not a knight's move from a3",
        ),
    ] {
        let ran = tour(&format!("verify -{options}"), text);
        assert_eq!((ran.status, ran.stdout), (1, format!("Wrong: {verdict}.\n")));
    }
}

#[test]
fn all_gives_a_row_for_each_start() {
    let table = tour("all 8x8", "").stdout;
    assert!(table.lines().any(|line| line.split_whitespace().eq(["e3", "109", "46", "found"])));
    assert_eq!(table.lines().nth(65), Some("Starts with a tour: 64 of 64; without a backtrack: 63."));

    let lines: Vec<Value> =
        tour("all 5x5 --json", "").stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((lines.len(), &lines[1]["result"], &lines[1]["squares"]), (25, &"none".into(), &Value::Null));
    assert_eq!(tour("verify -", &lines[2]["squares"].to_string()).status, 0);
    assert_eq!(tour("all 4x4", "").status, 1);
}

#[test]
fn count_prints_the_number_alone() {
    for (arguments, count) in
        [("5x5", "1728\n"), ("5x5 --start c3", "64\n"), ("6x6 --closed", "9862\n"), ("4x4", "0\n")]
    {
        let ran = tour(&format!("count {arguments}"), "");
        assert_eq!((ran.status, ran.stdout.as_str()), (0, count));
    }
}

#[test]
fn the_extension_chooses_the_format_unless_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (name, format, start) in [
        ("a.SVG", None, "<svg"),
        ("a.json", None, "{"),
        ("a.txt", None, "a1"),
        ("b.svg", Some("squares"), "a1"),
    ] {
        let path = folder.path().join(name);
        let mut arguments = vec!["tour", "solve", "5x5", "-o", path.to_str().unwrap()];
        arguments.extend(format.into_iter().flat_map(|format| ["--format", format]));
        assert_eq!(run(&arguments, "").status, 0);
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_system_short_of_memory_is_not_taken_for_the_limit() {
    let capped = r#"ulimit -d 32768 && exec "$0" --lang en tour count 7x8 --closed"#;
    let ran =
        std::process::Command::new("sh").args(["-c", capped, env!("CARGO_BIN_EXE_doska")]).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("than the system will give"), "{ran:?}");
}
