//! What a package installs beside the binary.

use crate::support::run;

#[test]
fn every_shell_gets_completions_for_nested_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = run(&["completions", shell], "");
        assert!(ran.status == 0 && ran.stdout.contains("promotion-as-one"), "{shell}: {}", ran.stderr);
    }
}

#[test]
fn every_command_gets_a_manual_page_in_the_chosen_language() {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("ru/man1");
    assert_eq!(run(&["man", pages.to_str().unwrap(), "--lang", "ru"], "").status, 0);
    let page = |name: &str| std::fs::read_to_string(pages.join(name)).unwrap();
    assert!(page("doska.1").contains("Шашки"));
    assert!(page("doska-draughts-pdn-check.1").contains("strict"));
}
