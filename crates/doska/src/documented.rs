//! Examples that cannot be run, because they open a screen or need another program, must at least be accepted.

use std::fs;
use std::path::Path;

use clap::Parser;

#[test]
fn every_example_in_a_shell_block_parses() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = [root.join("docs"), root].map(|folder| fs::read_dir(folder).unwrap()).into_iter().flatten();
    let mut examples = 0;
    for page in
        pages.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("md".as_ref()))
    {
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
