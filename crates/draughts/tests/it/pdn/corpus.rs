//! Real files, which are not ours to publish.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use doska_draughts::Position;
use doska_draughts::pdn::{Cause, Doubt, Entry, Options, OtherGame};

use super::{assert_round_trip, read_with, status};

fn corpus() -> PathBuf {
    PathBuf::from(std::env::var_os("DOSKA_CORPUS").expect("DOSKA_CORPUS")).join("pdn")
}

fn file(name: &str, strict: bool) -> Vec<Entry> {
    read_with(&fs::read(corpus().join(name)).unwrap(), Options { strict, ..Options::default() })
}

fn folder(name: &str) -> Vec<String> {
    let files = fs::read_dir(corpus().join(name)).unwrap();
    let names: Vec<_> = files.map(|file| format!("{name}/{}", file.unwrap().file_name().display())).collect();
    assert!(!names.is_empty());
    names
}

#[test]
#[ignore = "needs DOSKA_CORPUS"]
fn every_game_ends_where_another_replayer_says() {
    let table = fs::read_to_string(corpus().join("expected.tsv")).unwrap();
    let mut files: BTreeMap<&str, Vec<Vec<&str>>> = BTreeMap::new();
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        files.entry(row[0]).or_default().push(row);
    }
    for (name, rows) in files {
        let entries = file(name, false);
        assert_eq!(entries.len(), rows.len(), "{name}");
        for (entry, row) in entries.iter().zip(rows) {
            let warned =
                |wanted: fn(&Doubt) -> bool| entry.warnings.iter().any(|warning| wanted(&warning.cause));
            match (row[2], status(entry)) {
                ("ok", "ok") => {
                    let tree = entry.tree().unwrap();
                    assert_eq!(tree.plies().to_string(), row[3], "{row:?}");
                    assert_eq!(
                        Ok(*tree.position(tree.end())),
                        Position::from_fen(row[4], Some(tree.variant()))
                    );
                }
                ("ambiguous", "ok") => {
                    assert!(warned(|doubt| matches!(doubt, Doubt::Settled { .. })), "{row:?}")
                }
                ("illegal", "ok") if row[..2] == ["problems/Cat.C1.pdn", "45"] => {
                    assert!(warned(|doubt| *doubt == Doubt::StrayText));
                }
                (expected, found) => {
                    let text = entry.fault.as_ref().map(|fault| fault.text.as_str());
                    assert_eq!((found, text), (expected, Some(row[4])), "{row:?} {:?}", entry.fault);
                }
            }
        }
    }
}

#[test]
#[ignore = "needs DOSKA_CORPUS"]
fn strict_reading_agrees_with_the_standards_own_tests() {
    let first_error = |name: &str| {
        file(name, true).into_iter().find(|entry| !matches!(status(entry), "ok" | "unsupported"))
    };
    for name in folder("standard-succeed") {
        assert_eq!(first_error(&name).and_then(|entry| entry.fault), None, "{name}");
    }
    for name in folder("standard-fail") {
        assert!(first_error(&name).is_some(), "{name}");
    }
}

#[test]
#[ignore = "needs DOSKA_CORPUS"]
fn games_of_other_kinds_are_not_called_corrupt() {
    let files = [
        ("OCA_2.0", OtherGame::English),
        ("inferno", OtherGame::English),
        ("beginner", OtherGame::English),
        ("Campionato_Assoluto_2005", OtherGame::Italian),
        ("mrcd2006", OtherGame::Czech),
    ];
    for (name, kind) in files {
        let entries = file(&format!("standard-succeed/{name}.pdn"), false);
        let causes: Vec<_> = entries.iter().filter_map(|entry| Some(&entry.fault.as_ref()?.cause)).collect();
        assert!(causes.iter().all(|cause| **cause == Cause::Unsupported(kind)), "{name}: {causes:?}");
        // A Czech game that breaks no Russian rule cannot be told from a Russian one.
        assert!(causes.len() == entries.len() || (kind == OtherGame::Czech && !causes.is_empty()), "{name}");
    }
}

#[test]
#[ignore = "needs DOSKA_CORPUS"]
fn every_sound_game_survives_being_written() {
    let folders = ["international", "problems", "russian", "standard-succeed", "standard-fail"];
    let entries = folders.into_iter().flat_map(folder).flat_map(|name| file(&name, false));
    let sound: Vec<_> = entries.filter(|entry| entry.fault.is_none()).filter_map(Entry::into_tree).collect();
    assert!(sound.len() > 2000);
    sound.iter().for_each(assert_round_trip);
}

#[test]
#[ignore = "needs DOSKA_CORPUS"]
fn names_come_out_right() {
    let white = |name, game: usize| file(name, false)[game].tags().get("White").unwrap().to_owned();
    assert_eq!(white("russian/cp1251_abatsiev.pdn", 0), "Абаулин В.");
    assert_eq!(white("russian/cp866_ussr1947.pdn", 0), "Блиндер Б.");
    assert_eq!(white("russian/ussr1947.pdn", 1), "Коршунов Д.");
}
