//! Strengths from 1 to 12, and the opponent that adapts.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, objects, stderr};

const ADAPTIVE: &str = "play --game gomoku --opponent adaptive --seed 1";

/// What the adaptive opponent chose for the newest game.
fn strength(home: &Home) -> Value {
    let id = objects(&home.text("games --json", ""))[0]["id"].as_str().unwrap().to_owned();
    let file = std::fs::read(home.store().join(format!("games/{id}.json"))).unwrap();
    serde_json::from_slice::<Value>(&file).unwrap()["options"]["line"]["strength"].clone()
}

#[test]
fn a_strength_is_taken_wherever_a_level_is() {
    let home = Home::new();
    let best =
        |level| home.json(&format!("best --game gomoku --moves h8 --seed 3 --level {level}"));
    assert_eq!(best("4"), best("medium"));
    assert_has(home.text("play --game gomoku --opponent 5", "h8\nresign\n"), "You lose");
    assert_has(home.text("games", ""), "You v Strength 5");
    assert_eq!(home.json("stats")["games"][0]["opponent"], "5");
    for refused in ["best --level 13", "play --opponent 0", "play --player adaptive"] {
        assert_has(stderr(&home.run(refused, "")), "1 to 12");
    }
}

#[test]
fn the_adaptive_opponent_follows_each_players_results() {
    let home = Home::new();
    assert_has(home.text(ADAPTIVE, "h8\nresign\n"), "Your strength fell from 3.0 to 2.0.");
    assert_eq!(strength(&home), "3");
    let strengths = json!([{"player": "You", "game": "15x15x5", "strength": 2.0, "games": 1}]);
    assert_eq!(home.json("stats")["strengths"], strengths);

    let next_strength = |args: &str, lines: &str| {
        home.text(args, lines);
        strength(&home)
    };
    assert_eq!(next_strength("play", "new\nh8\n"), "2");
    assert_eq!(next_strength(&format!("{ADAPTIVE} --name Ann"), "h8\n"), "3");
    assert_eq!(next_strength("play", "new --opponent hard\nh8\n"), Value::Null);
}

#[test]
fn a_win_raises_the_players_strength() {
    let home = Home::new();
    // Going back leaves a move unanswered, so that both sides can be played by hand.
    let moves = "h8 a1 h9 a3 h10 a5 h11 a7 h12".split(' ').zip(0..);
    let lines: String = moves.map(|(cell, step)| format!("goto {step}\n{cell}\n")).collect();
    assert_has(home.text(ADAPTIVE, &lines), "Your strength rose from 3.0 to 4.0.");
    assert_has(home.text("stats", ""), "Your strength in Gomoku is 4.0, on a ladder of 12.");
}
