//! Embeds every Fluent file under `locales/`, so that adding an area needs no registration.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for language in ["en", "ru"] {
        let mut files: Vec<_> = fs::read_dir(Path::new("locales").join(language))?
            .map(|entry| entry.map(|entry| entry.path()))
            .collect::<io::Result<_>>()?;
        files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts: Vec<_> = files.iter().map(fs::read_to_string).collect::<io::Result<_>>()?;
        fs::write(Path::new(&out).join(format!("{language}.ftl")), texts.join("\n"))?;
    }
    Ok(())
}
