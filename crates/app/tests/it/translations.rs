//! Both languages say everything, and the code asks only for what they say.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use doska_app::{Language, tr};
use fluent_bundle::FluentResource;

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !path.ends_with("node_modules"))
        .flat_map(|path| if path.is_dir() { files_under(&path, extension) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

/// Every key and `key.attribute`, with the arguments that its text uses.
fn catalogue(lang: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut catalogue = BTreeMap::<String, BTreeSet<String>>::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(lang.code());
    for path in files_under(&folder, "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
            panic!("{}: {errors:?}", path.display());
        }
        let (mut message, mut key) = (String::new(), String::new());
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let name = line.split_once(" =").map_or("", |(name, _)| name);
            if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
                message = name.to_owned();
                key = message.clone();
                assert!(catalogue.insert(key.clone(), BTreeSet::new()).is_none(), "{key} is defined twice");
            } else if name.trim_start().starts_with('.') {
                key = format!("{message}{}", name.trim_start());
                catalogue.insert(key.clone(), BTreeSet::new());
            }
            for after_dollar in line.split('$').skip(1) {
                let argument = after_dollar.chars().take_while(|c| c.is_alphanumeric() || *c == '_');
                catalogue.entry(key.clone()).or_default().insert(argument.collect());
            }
        }
    }
    catalogue
}

#[test]
fn both_languages_have_the_same_keys() {
    let [english, russian] = Language::ALL.map(|lang| catalogue(lang).into_keys().collect::<BTreeSet<_>>());
    let unpaired: Vec<_> = english.symmetric_difference(&russian).collect();
    assert!(unpaired.is_empty(), "in one language only: {unpaired:?}");
}

/// The text of each `tr!(…)` in `source`, up to its closing bracket.
fn calls(source: &str) -> impl Iterator<Item = &str> {
    source.match_indices("tr!(").filter(|(at, _)| !source[..*at].ends_with('s')).filter_map(|(at, name)| {
        let rest = &source[at + name.len()..];
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        Some(&rest[..end])
    })
}

#[test]
fn every_key_in_the_source_exists_and_is_given_its_arguments() {
    let catalogues = Language::ALL.map(catalogue);
    let mut checked = 0;
    let mut faults = BTreeSet::new();
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), "rs") {
        for call in calls(&fs::read_to_string(&path).unwrap()) {
            let literal = call.split(',').nth(1).and_then(|key| key.trim().strip_prefix('"'));
            let Some(key) = literal.and_then(|key| key.strip_suffix('"')) else { continue };
            checked += 1;
            let complete = |needed: &BTreeSet<String>| {
                needed.iter().all(|argument| call.contains(&format!(" {argument} =")))
            };
            if key != "key" && !catalogues.iter().all(|catalogue| catalogue.get(key).is_some_and(complete)) {
                faults.insert(format!("{key} in {}", path.display()));
            }
        }
    }
    assert!(checked > 20);
    assert!(faults.is_empty(), "unknown keys or missing arguments: {faults:#?}");
}

#[test]
fn arguments_are_plain_text() {
    let message = tr!(Language::Russian, "file-cannot-read", path = "a\x1bb", cause = 5);
    assert_eq!(message, "не удалось прочитать a�b: 5");
}

#[test]
fn the_browser_gets_messages_with_their_places_for_arguments() {
    assert_eq!(Language::English.messages()["file-cannot-read"], "cannot read {$path}: {$cause}");
}
