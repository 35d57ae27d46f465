//! Examples that cannot be run, because they open a screen or need another program, must at least be accepted.

#[path = "../tests/it/support/manual.rs"]
mod manual;

use std::fs;

use clap::Parser;

#[test]
fn every_example_in_a_shell_block_parses() {
    let mut examples = 0;
    for page in manual::pages() {
        let text = fs::read_to_string(&page).unwrap().replace("\r\n", "\n").replace("\\\n", "");
        let blocks = text.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
        for line in blocks.flat_map(str::lines).filter(|line| line.starts_with("doska ")) {
            let words =
                shlex::split(line).unwrap().into_iter().take_while(|word| !["|", ">"].contains(&&**word));
            if let Err(error) = crate::Cli::try_parse_from(words) {
                panic!("{}: {line}\n{error}", page.display());
            }
            examples += 1;
        }
    }
    assert!(examples >= 20, "only {examples} examples were found");
}
