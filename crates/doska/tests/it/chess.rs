//! `doska chess count`

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Ran, doska, run};

pub(crate) const EXAMPLE: &str =
    "r.bqk.nr\n.ppp..pp\nn...p...\np....p..\n.b...QP.\n...P...B\nPPP.PP.P\nRNB.K.NR\n";
pub(crate) const ANSWER: &str = "2 0 0 0 0 0 1 0 0 0 0 2 1 2 0 0\n";
const PINNED: &str = "r.b.k.nr .pppq.pp n...p... p....p.. .b...QP. ..NP...B PPP.PP.P R.B.K.NR";
const KING: &str = "8/8/8/8/8/8/8/K7";

fn count(options: &[&str], input: &str) -> Ran {
    run(&[&["chess", "count"], options].concat(), input)
}

#[test]
fn answers_the_task() {
    let ran = count(&[], EXAMPLE);
    assert_eq!((ran.status, ran.stdout.as_str(), ran.stderr.as_str()), (0, ANSWER, ""));
    assert_eq!(count(&["-"], PINNED).stdout, "14 2 0 1 2 2 1 0 2 1 0 1 2 3 1 0\n");
}

#[test]
fn options_choose_the_side_and_the_weight_of_a_promotion() {
    let fen = "7k/P7/8/8/8/8/8/K7";
    assert_eq!(count(&[], fen).stdout, "4 3\n");
    assert_eq!(count(&["--promotion-as-one"], fen).stdout, "1 3\n");
    assert_eq!(count(&["--side", "black"], fen).stdout, "3\n");
}

#[test]
fn a_judge_gets_output_txt_only_when_nothing_else_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("output.txt");
    let judge = |arguments: &[&str], input: &str| {
        doska(folder.path())
            .current_dir(&folder)
            .args(["chess", "count"])
            .args(arguments)
            .write_stdin(input)
            .assert()
    };
    judge(&[], "").code(2).stdout("");
    fs::write(folder.path().join("input.txt"), EXAMPLE).unwrap();
    judge(&[], KING).success().stdout("3\n");
    judge(&["input.txt"], "").success().stdout(ANSWER);
    judge(&["-o", "-"], "").success().stdout(ANSWER);
    assert!(!output.exists());
    for nothing in ["", "\r\n"] {
        judge(&[], nothing).success().stdout("").stderr("");
        assert_eq!(fs::read_to_string(&output).unwrap(), ANSWER);
    }
    judge(&["-o", "output.txt"], "nonsense").code(2);
    assert_eq!(fs::read_to_string(&output).unwrap(), ANSWER, "a failure must not touch the file");
}

#[test]
fn bad_input_is_refused_with_its_place_in_either_language() {
    let text = EXAMPLE.replace("n...p...", "n..\x1bp...");
    let ran = count(&[], &text);
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("line 3, column 4: unknown character '�' (U+001B)"), "{}", ran.stderr);
    assert!(count(&["--lang", "ru"], &text).stderr.contains("строка 3, столбец 4: неизвестный символ"));
    assert!(count(&[], &"x".repeat(70_000)).stderr.contains("the limit is 64 KiB"));
    assert!(count(&[KING], "").stderr.contains("a position, not a file's name"));
}

#[test]
fn a_check_to_black_is_a_warning() {
    let ran = count(&[], "k7/8/8/8/8/8/8/R7");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "13\n"));
    assert_eq!(ran.stderr, "warning: Black is in check with White to move; taking the king is not counted\n");
}

#[test]
fn explains_checks_pins_and_promotions() {
    let text = count(&["--explain"], EXAMPLE).stdout;
    for part in [
        "8  r . b q k . n r\n",
        "White to move, in check from the bishop on b4.",
        "Pawn   c2   1  c3\n               cannot go to c4: does not answer the check from the bishop on b4\n",
        "--promotion-as-one",
    ] {
        assert!(text.contains(part), "{part} in\n{text}");
    }
    assert!(text.ends_with(ANSWER));
    assert!(count(&["--explain"], PINNED).stdout.contains("pinned by the bishop on b4"));
}

#[test]
fn json_is_the_same_in_both_languages() {
    let text = count(&["--json"], PINNED).stdout;
    assert_eq!(count(&["--json", "--lang", "ru"], PINNED).stdout, text);
    let report: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&report["total"], &report["status"], &report["counts"][0]),
        (&json!(32), &json!("normal"), &json!(14))
    );
    let knight = json!({
        "square": "c3", "role": "knight", "count": 0, "moves": [],
        "pin": {"by": "b4", "king": "e1", "line": ["c3", "d2"]},
        "restrictions": [{"obstacle": "pinned", "by": ["b4"], "squares": ["b5", "d5", "a4", "e4", "b1", "d1"]}],
    });
    assert_eq!(report["pieces"][2], knight);
}

#[test]
fn a_bad_line_of_a_batch_keeps_its_place() {
    let input = format!("\n{KING}\n8/8/8/8/8/8/8/KK6\n{}", EXAMPLE.replace('\n', " "));
    let ran = count(&["--batch"], &input);
    assert_eq!((ran.status, ran.stdout), (2, format!("\n3\nerror\n{ANSWER}")));
    assert!(ran.stderr.contains("line 3, column 16: a second white king"), "{}", ran.stderr);
    let as_json = count(&["--batch", "--json"], &input).stdout;
    let lines: Vec<Value> = as_json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&lines[0], &lines[1]["counts"], &lines[2]["line"]), (&Value::Null, &json!([3]), &json!(3)));
}

#[test]
fn a_batch_answers_each_line_before_the_next_is_written() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_doska"));
    command.args(["chess", "count", "--batch"]).env("DOSKA_HOME", home.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (fen, answer) in [(KING, "3"), ("8/8/8/3Q4/8/8/8/8", "27")] {
        writeln!(child.stdin.as_mut().unwrap(), "{fen}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}
