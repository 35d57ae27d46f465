//! Game files.

use doska_app::study::{describe_fault, describe_warning};
use doska_draughts::pdn::{Collection, Entry, GameTree, Options, Reader};

use crate::{check_wording, is_printable};

/// The stream reader and the collection find the same games, and a sound game survives being written.
pub fn pdn(data: &[u8]) {
    let options = Options { strict: data.len().is_multiple_of(4), ..Options::default() };
    let entries = read(data, options);
    assert_eq!(Collection::from_bytes(data, options).len(), entries.len());
    for entry in entries {
        entry.warnings.iter().for_each(|warning| check_wording(|lang| describe_warning(lang, warning)));
        match (&entry.fault, entry.tree()) {
            (Some(fault), _) => check_wording(|lang| describe_fault(lang, fault)),
            (None, tree) => check_written(tree.expect("a sound game has a tree")),
        }
    }
}

fn read(data: &[u8], options: Options) -> Vec<Entry> {
    Reader::new(data, options).map(|entry| entry.expect("a slice can be read")).collect()
}

fn check_written(tree: &GameTree) {
    let written = tree.to_string();
    assert!(is_printable(&written), "{written:?}");
    let [again] = &read(written.as_bytes(), Options::default())[..] else {
        panic!("not one game: {written}")
    };
    assert_eq!(again.fault, None, "{written}");
    let again = again.tree().expect("a sound game has a tree");
    assert_eq!(again.position(again.end()), tree.position(tree.end()), "{written}");
    assert_eq!(again.to_string(), written);
}
