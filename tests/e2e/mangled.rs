//! Seeded nonsense for the parsers of saved games and play commands: the fuzzers' ground, quickly.

use std::path::Path;

use gridwise_core::Random;
use serde_json::{Value, json};

use crate::home::{Home, objects, stderr};

/// Puts an odd value in one place of the document.
fn mangle(value: &mut Value, random: &mut Random) {
    let mut parts: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(keys) => keys.values_mut().collect(),
        _ => Vec::new(),
    };
    if parts.is_empty() || random.below(10) == 0 {
        let odd = json!([
            0,
            1,
            2,
            9,
            255,
            -1,
            u64::MAX,
            "",
            "a1",
            "z26",
            "o",
            "exact",
            "26x3x9",
            true,
            null,
            []
        ]);
        *value = odd[random.below(16)].clone();
    } else {
        mangle(parts.swap_remove(random.below(parts.len())), random);
    }
}

#[test]
fn mangled_saves_are_played_or_refused_in_one_line() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/games");
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let (home, mut random, mut played) = (Home::new(), Random::new(1), 0);
    for file in files.iter().cycle().take(160) {
        let mut game = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        mangle(&mut game, &mut random);
        home.write("game.json", game.to_string());
        let output = home.run("play --json", "open game.json\n:back\n:history\n");
        assert!(output.status.success(), "{game}: {}", stderr(&output));
        let states = objects(&String::from_utf8_lossy(&output.stdout));
        match states[1]["error"].as_str() {
            Some(error) => assert!(error.starts_with("game.json: "), "{error}"),
            None => played += 1,
        }
        std::fs::remove_dir_all(home.store()).unwrap();
    }
    assert!((10..150).contains(&played), "{played} were accepted");
}

#[test]
fn any_line_of_play_gets_one_answer_and_a_refused_one_changes_nothing() {
    let words: Vec<_> = "undo redo back forward goto switch go hint line return mistake retry review resign new \
        variations history open delete yes a1 b2 c3 5 7 9 0 1 2 99999999999999999999 -1 : \" é --as o --rule renju"
        .split_whitespace()
        .collect();
    let mut random = Random::new(1);
    let mut line = || {
        let length = 1 + random.below(4) / 3 + random.below(8) / 7;
        (0..length).map(|_| *random.pick(&words).unwrap()).collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<_> = (0..600).map(|_| line()).collect();
    let states = Home::new().play("play --seed 1", &lines.join(", "));
    assert_eq!(states.len(), lines.len() + 1);
    for (pair, line) in
        states.windows(2).zip(&lines).filter(|(pair, _)| !pair[1]["error"].is_null())
    {
        for key in ["moves", "current", "result"] {
            assert_eq!(pair[0][key], pair[1][key], "{line}");
        }
    }
}
