//! Opening, saving and converting game files.

use std::path::PathBuf;

use serde_json::json;

use crate::home::{Home, assert_has, cells, stderr};

const WITH_VARIATION: &str = "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh](;W[ig];B[jh])(;W[gg]))";

#[test]
fn a_game_survives_every_format() {
    let home = Home::new();
    home.write("start.sgf", WITH_VARIATION);
    for pair in ["start.sgf a.json", "a.json b.sgf", "b.sgf c.psq", "c.psq d.txt"] {
        home.text(&format!("convert {pair}"), "");
    }
    assert_eq!(cells(&home.json("show d.txt")["moves"]), "h8 i9 j8");
    assert_has(home.read("b.sgf"), "W[gg]");
    assert_has(home.read("c.psq"), "Ann");
}

#[test]
fn what_a_format_cannot_hold_is_reported_and_no_file_is_replaced_unasked() {
    let home = Home::new();
    home.write("start.sgf", WITH_VARIATION);
    assert_has(stderr(&home.run("convert start.sgf out.psq", "")), "1 move in variations");
    home.write("kept.txt", "mine");
    assert_has(home.refusal("convert start.sgf kept.txt"), "--force");
    assert_has(&home.play("play", "save kept.txt")[1]["error"], "--force");
    assert_eq!(home.read("kept.txt"), "mine");
    home.text("convert start.sgf kept.txt --force", "");
    assert_has(home.read("kept.txt"), "h8");
}

#[test]
fn opening_a_file_plays_on_a_copy_that_does_not_count() {
    let home = Home::new();
    home.write("start.sgf", WITH_VARIATION);
    assert_has(home.text("play start.sgf", "resign\n"), "Ann wins");
    assert_eq!(cells(&home.after("play", "switch 2")["moves"]), "h8 g9");
    assert_eq!(
        (home.read("start.sgf").as_str(), &home.json("stats")["games"]),
        (WITH_VARIATION, &json!([]))
    );
}

#[test]
fn a_bad_file_is_refused_with_its_place() {
    let home = Home::new();
    home.write("twice.txt", "h8 i9\nj10 h8\n");
    home.write("cut.json", "{\"format\": 1,\n\"started\"");
    assert_has(home.refusal("show twice.txt"), "twice.txt: line 2, move 4: h8 is already taken");
    assert_has(home.refusal("play cut.json"), "line 2");
}

#[test]
fn an_address_may_stand_for_a_file_or_for_the_moves() {
    for flag in ["", "--moves"] {
        let shown = Home::new().json(&format!("show {flag} 'https://gomocalc.com/#/h8i9j10'"));
        assert_eq!((&shown["game"], &shown["moves"][2]), (&"15x15x5".into(), &"j10".into()));
    }
}

#[cfg(unix)]
#[test]
fn under_the_name_engine_the_program_speaks_the_protocol() {
    let home = Home::new();
    let engine = home.folder().join("engine");
    std::os::unix::fs::symlink(crate::home::CLI, &engine).unwrap();
    let output =
        crate::home::finish(&mut home.command(engine.to_str().unwrap(), ""), "START 15 15\n");
    assert_eq!(output.stdout, b"OK\n");
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn every_real_game_file_opens_and_converts() {
    let home = Home::new();
    let folder = PathBuf::from(std::env::var_os("GRIDWISE_CORPUS").unwrap()).join("games");
    let files = folder
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| !path.ends_with("expected.tsv"));
    let mut opened = 0;
    for path in files {
        home.text(&format!("convert {path:?} copy.sgf --force"), "");
        assert_eq!(home.json("show copy.sgf"), home.json(&format!("show {path:?}")));
        opened += 1;
    }
    assert!(opened > 40);
}

#[test]
fn an_opened_game_is_listed_with_its_result() {
    let home = Home::new();
    home.write("won.txt", "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    home.write("resigned.txt", "h8 a1 i8");
    home.after("play won.txt", "back");
    home.after("play resigned.txt", "back");
    let list = home.text("games", "");
    assert!(list.contains("Black wins") && list.contains("3 moves\n"), "{list}");
    assert_eq!(home.json("stats")["games"], serde_json::json!([]));
}

#[test]
fn details_beside_the_first_move_are_those_of_the_game() {
    let home = Home::new();
    home.write("in.sgf", "(;GM[4]SZ[15]EV[Cup]RE[B+R]C[Centre]B[hh];W[hi])");
    home.text("convert in.sgf out.sgf", "");
    let written = home.read("out.sgf");
    let (root, moves) = written.split_once(";B[hh]").unwrap();
    assert!(
        root.contains("EV[Cup]RE[B+R]") && moves.contains("C[Centre]") && moves.contains("W[hi]"),
        "{written}"
    );
}
