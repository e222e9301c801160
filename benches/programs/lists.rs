//! Starting a Wordie on a large list of one's own. It needs Debian's package `wpolish`.

use tempfile::TempDir;

use crate::{CLI, median, report, time};

const POLISH: &str = "/usr/share/dict/polish";

type Form = fn(&[&str]) -> String;

const FORMS: [(&str, Form); 4] = [
    ("a word to a line", |words| words.join("\n")),
    ("CSV", |words| format!("word,count\n{},7", words.join(",7\n"))),
    ("JSON", |words| format!("[\"{}\"]", words.join("\",\""))),
    ("JavaScript", |words| format!("const words = ['{}'];", words.join("',\n'"))),
];

/// The dictionary against the shipped list, and then each form against a tenth of itself.
pub fn load() {
    let Ok(dictionary) = std::fs::read_to_string(POLISH) else {
        return println!("  {POLISH} is missing");
    };
    let home = TempDir::new().unwrap();
    let start = |options: &str| {
        median(5, || time(home.path(), CLI, &format!("wordie --seed 1 {options}"), ""))
    };
    report("the Polish dictionary", start(&format!("--answers {POLISH}")), start(""));
    for (name, form) in FORMS {
        let [tenth, whole] = [20, 2].map(|step| {
            let (words, file) =
                (Vec::from_iter(dictionary.lines().step_by(step)), home.path().join("list"));
            std::fs::write(&file, form(&words)).unwrap();
            start(&format!("--answers {}", file.display()))
        });
        report(&format!("half of it against a twentieth, {name}"), whole, tenth);
    }
}
