//! Folds each list of guesses to about half: a line keeps only the letters from the first that differs from the line
//! before. The lists are most of what a browser has to download.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=words");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for length in 4..=10 {
        let name = format!("guesses-{length}.txt");
        let list = fs::read_to_string(Path::new("words").join(&name))?;
        let before = [""].into_iter().chain(list.lines());
        let fold = |(before, word): (&str, &str)| {
            let same = before.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
            format!("{}\n", &word[same..])
        };
        fs::write(
            Path::new(&out).join(name),
            String::from_iter(before.zip(list.lines()).map(fold)),
        )?;
    }
    Ok(())
}
