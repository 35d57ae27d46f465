//! Runs the `console` blocks of the manual. A line `…` stands for any further output, and `$ cat FILE` of a file
//! that does not exist makes it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::manual;

fn shell(command: &str, folder: &Path, locale: &str) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_doska")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder)
        .env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()))
        .envs([("DOSKA_HOME", folder.to_str().unwrap()), ("LC_ALL", locale)])
        .env_remove("LANGUAGE")
        .stdin(Stdio::null())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// Returns how many commands were run.
fn check_page(page: &Path) -> usize {
    let (text, folder) = (fs::read_to_string(page).unwrap(), tempfile::tempdir().unwrap());
    let locale = if page.to_string_lossy().ends_with(".ru.md") { "ru_RU.UTF-8" } else { "en_US.UTF-8" };
    let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let shown_file = command.strip_prefix("cat ").map(|name| folder.path().join(name));
        if let Some(file) = shown_file.filter(|file| !file.exists()) {
            fs::write(file, format!("{expected}\n")).unwrap();
        }
        let output = shell(command, folder.path(), locale);
        let shown = expected.lines().position(|line| line == "…").unwrap_or(usize::MAX);
        let lines =
            |text: &str| text.lines().take(shown).map(|line| line.trim_end().to_owned()).collect::<Vec<_>>();
        assert_eq!(lines(&output), lines(expected), "{}: {command}", page.display());
    }
    examples.len()
}

#[test]
fn the_documented_commands_print_what_is_shown() {
    let commands: usize = manual::pages().map(|page| check_page(&page)).sum();
    assert!(commands >= 15, "only {commands} examples were found");
}
