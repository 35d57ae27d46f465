//! Lists the files under `assets/` so that they are compiled into the program.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let mut table = String::from("&[\n");
    for folder in sorted_entries(Path::new("assets"))?.iter().filter(|entry| entry.is_dir()) {
        for file in sorted_entries(folder)? {
            let name = format!("{}/{}", last_part(folder), last_part(&file));
            let source = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {name:?})");
            writeln!(table, "({name:?}, include_bytes!({source})),").map_err(io::Error::other)?;
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("assets.rs"), table + "]")
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !last_part(entry).starts_with('.'));
    entries.sort();
    Ok(entries)
}

fn last_part(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
