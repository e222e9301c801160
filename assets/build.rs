//! Makes one small text of the word lists of each length, and deflates their meanings and the notices.
//!
//! Its first line has the guesses: of each, the letters from the first that differs from the word before, and then the
//! digit of its commonness. The second has the denied words, between spaces. At five letters, the daily words follow.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=words");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for length in 4..=10 {
        let text = joined(Path::new("words"), length)?;
        fs::write(Path::new(&out).join(format!("en-{length}.txt")), text)?;
        let meanings = fs::read(format!("words/meanings-{length}.txt"))?;
        let packed = miniz_oxide::deflate::compress_to_vec(&meanings, 9);
        fs::write(Path::new(&out).join(format!("meanings-{length}.deflate")), packed)?;
    }
    for code in ["es", "fr", "de", "pt", "it", "nl", "pl", "ru"] {
        let text = joined(&Path::new("words").join(code), 5)?;
        fs::write(Path::new(&out).join(format!("{code}-5.txt")), text)?;
    }
    let packed = miniz_oxide::deflate::compress_to_vec(notices()?.as_bytes(), 9);
    fs::write(Path::new(&out).join("notices.deflate"), packed)
}

fn notices() -> io::Result<String> {
    let mut text = String::from(
        "gridwise is under the MIT licence. The notices of the word lists, the font and the crates follow. \
         Some are copied from Debian. What they say about Debian's own packaging (debian/*) does not concern gridwise.\n",
    );
    for (title, file) in [
        ("The word lists", "words/LICENSE"),
        ("The word lists of the other languages", "words/LICENSE-languages"),
        ("The font, Inter", "fonts/LICENSE"),
        ("The crates, and the JavaScript that wasm-bindgen writes", "crates.txt"),
    ] {
        println!("cargo::rerun-if-changed={file}");
        text += &format!("\n== {title} ==\n\n{}", fs::read_to_string(file)?);
    }
    Ok(text)
}

fn joined(folder: &Path, length: usize) -> io::Result<String> {
    let read = |name: &str| fs::read_to_string(folder.join(name));
    let guesses = read(&format!("guesses-{length}.txt"))?;
    let digits = read(&format!("commonness-{length}.txt"))?;
    let (mut text, mut before) = (String::new(), "");
    for (word, digit) in guesses.lines().zip(digits.chars()) {
        let same = before.chars().zip(word.chars()).take_while(|(a, b)| a == b).count();
        text.extend(word.chars().skip(same).chain([digit]));
        before = word;
    }
    let denied = read("denied.txt")?;
    let denied = Vec::from_iter(denied.lines().filter(|word| word.chars().count() == length));
    let daily = if length == 5 { read("daily.txt")? } else { String::new() };
    Ok(format!("{text}\n{}\n{daily}", denied.join(" ")))
}
