//! The commands that answer a question about a position.

use serde_json::{Value, json};

use crate::home::{CLI, Home, assert_has, cells, finish};

#[test]
fn show_takes_every_form_of_position_and_stores_nothing() {
    let home = Home::new();
    let expected = json!({
        "game": "3x3x3", "rule": "freestyle", "moves": ["b2", "a1"], "current": 2,
        "to_move": "x", "result": null, "winning_line": [], "forbidden": [],
    });
    for moves in ["b2 a1", "B2,A1", "b2a1", "1. b2 a1", "5 7"] {
        assert_eq!(home.json(&format!("show --moves '{moves}'")), expected);
    }
    assert_eq!(home.json("show --x 'a1 b2' --o c3 --to-move o")["to_move"], "o");
    assert_eq!(home.json("show --game 7x6x4 --rule standard")["rule"], "exact");
    assert_eq!(home.json("show")["current"], 0);
    assert_has(home.text("show - --game gomoku", "h8 i9"), "(O)");
    home.text("stats", "");
    home.text("games", "");
    assert!(!home.store().exists());
}

#[test]
fn best_wins_blocks_and_repeats_under_a_seed() {
    let home = Home::new();
    assert_eq!(home.json("best --moves 'a1 b1 a2 b2'")["move"], "a3");
    assert_eq!(home.json("best --moves 'a1 b1 a2' --level medium")["move"], "a3");
    assert_eq!(home.json("best --game gomoku --x 'a1 b1 c1 d1' --o h8 --to-move o")["move"], "e1");
    let seeded = "best --game gomoku --moves 'h8 i9 j8' --seed 5 --nodes 5000";
    assert_eq!(home.json(seeded), home.json(seeded));
}

#[test]
fn perft_counts_sequences() {
    assert_eq!(Home::new().json("perft --game tictactoe --depth 9"), json!({ "nodes": 127_872 }));
}

#[test]
fn solve_proves_or_says_unknown() {
    let home = Home::new();
    assert_eq!(home.json("solve --game 4x4x4")["result"], "draw");
    let first = home.json("solve --game 4x3x3");
    assert_eq!(first["result"], "x");
    assert_eq!(home.json(&format!("solve --game 4x3x3 --moves {}", first["move"]))["result"], "x");
    let open = home.json("solve --game 26x26x6 --time-ms 20");
    assert_eq!((&open["result"], &open["move"]), (&json!("unknown"), &Value::Null));
}

#[test]
fn a_win_by_fours_replays_to_the_win() {
    let home = Home::new();
    let position = "--game gomoku --x 'e8 f8 g8 h9 h10' --o d8";
    let found = home.json(&format!("solve --by fours {position}"));
    assert_eq!(
        home.json(&format!("show {position} --moves '{}'", cells(&found["line"])))["result"],
        "x"
    );
    assert_eq!(home.json(&format!("solve --by fours {position} --to-move o"))["result"], "unknown");
}

#[test]
fn bench_repeats_its_node_count() {
    let nodes = || Home::new().json("bench --depth 4")["nodes"].as_u64().unwrap();
    assert!(nodes() > 0 && nodes() == nodes());
}

#[test]
fn the_engine_answers_as_a_command_and_under_a_managers_name() {
    let home = Home::new();
    let brain = home.folder().join(format!("pbrain-gridwise{}", std::env::consts::EXE_SUFFIX));
    #[cfg(unix)]
    std::os::unix::fs::symlink(CLI, &brain).unwrap();
    #[cfg(not(unix))]
    std::fs::copy(CLI, &brain).unwrap();
    let game = "START 15\nINFO timeout_turn 100\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n9,9,2\nDONE\n";
    for mut command in [home.command(CLI, "engine"), home.command(brain.to_str().unwrap(), "")] {
        let replies = String::from_utf8(finish(&mut command, game).stdout).unwrap();
        assert_eq!(
            replies.lines().filter(|line| !line.starts_with("MESSAGE")).collect::<Vec<_>>(),
            ["OK", "4,0"]
        );
    }
}

#[test]
fn the_program_makes_its_own_completions_manual_and_notices() {
    let home = Home::new();
    assert_has(home.text("completions bash", ""), "--opponent-name");
    assert_has(home.text("man", ""), ".SH \"GRIDWISE WORDIE SOLVE\"");
    assert_has(home.text("completions fish gridwise-tui", ""), "-l ascii");
    assert_has(home.text("man gridwise-gui", ""), ".SH \"GRIDWISE-GUI PUZZLE\"");
    assert_has(home.text("--help", ""), "Examples:");
    for notice in ["Kevin Atkinson", "macroquad", "wasm-bindgen", "Brian Smith"] {
        assert_has(home.text("licenses", ""), notice);
    }
}
