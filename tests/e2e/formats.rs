//! The fixtures are what each release wrote. They never change, and every later release must pass these tests.

use std::path::Path;

use serde_json::json;

use crate::home::{Home, assert_has, cells, objects, stderr};

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = std::fs::copy(from, to).unwrap() }
    }
}

/// A home with the files of this format, whose games are all listed without a warning.
fn home_of(format: &str, games: usize) -> Home {
    let home = Home::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(format), &home.store());
    let listed = home.run("games --json", "");
    assert_eq!(
        (objects(&String::from_utf8_lossy(&listed.stdout)).len(), stderr(&listed)),
        (games, String::new())
    );
    assert_eq!(stderr(&home.run("play", "")), "");
    home
}

#[test]
fn format_1_opens_whole() {
    let home = home_of("format-1", 8);
    let states = home.play("play", "review, switch 2");
    assert_eq!(
        (cells(&states[0]["moves"]), &states[0]["current"]),
        ("a3 c1 c3 b3 a1 a2 b2".into(), &json!(5))
    );
    assert_has(&states[1]["text"], "The game turned at move 2");
    assert_eq!(cells(&states[2]["moves"]), "a3 b2 c3");
    let renju = home.json("games open 2");
    assert_eq!(
        (cells(&renju["forbidden"]), &renju["rule"], cells(&renju["moves"])),
        ("h8".into(), &json!("renju"), "a1".into())
    );
    assert_eq!(home.json("games open 3")["result"], "o");
    assert_eq!(home.json("games open 4")["share"], "Wordie 2024-02-29 X/6*\n\n⬜⬜⬜⬜🟨");
    assert_eq!(home.json("games open 5")["rows"][0], json!({ "guess": "könig", "marks": "gbbgg" }));
    assert_eq!(home.json("games open 6")["result"], "won");
    assert_eq!(home.json("games open 7")["result"], "draw");
    assert_eq!(home.json("games open 8")["game"], "15x15x5");
    let stats = home.json("stats");
    assert_eq!(
        (&stats["games"][0]["player"], &stats["games"][0]["won"], &stats["wordie"][1]["lost"]),
        (&json!("Ann"), &json!(1), &json!(1))
    );
}
