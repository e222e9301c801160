//! Renju's opening rules and tournament games, line by line. Each run of the program is a restart.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, cells};

const PEOPLE: &str = "play --game renju --opponent human";
/// After these, h8 would make two open threes.
pub const TRAP: &str = "g8, a1, i8, a3, h7, a5, h9, o1";

/// A legal line for whoever has to act.
pub fn any_step(state: &Value) -> String {
    let opening = &state["opening"];
    let is_free = |cell: &&str| !cells(&state["moves"]).split(' ').any(|it| it == *cell);
    let edge = ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "b2", "b3", "b4", "b5", "b6", "b7"];
    let mut edge = edge.into_iter().filter(is_free);
    match opening["can"][0].as_str() {
        Some("swap") => ["swap", "stay"][state["current"].as_u64().unwrap() as usize % 2].into(),
        Some("declare") => "declare 3".into(),
        Some("offer") => {
            let count = opening["declared"].as_u64().unwrap() as usize;
            format!("offer {}", Vec::from_iter(edge.take(count)).join(" "))
        }
        Some(_) => format!("keep {}", opening["offers"][0].as_str().unwrap()),
        None => opening["points"][0].as_str().or(edge.next()).unwrap().into(),
    }
}

#[test]
fn two_people_go_through_soosyrv_with_a_restart_at_each_stage() {
    let home = Home::new();
    let states = home.play(&format!("{PEOPLE} --opening soosyrv"), "a1, h8, h9, swap, h6, h7");
    assert_has(&states[1]["error"], "The first stone goes on the centre, h8.");
    assert_eq!(states[2]["opening"]["points"].as_array().unwrap().len(), 8);
    assert_has(&states[4]["error"], "not open");
    assert_eq!(states[6]["opening"]["can"], json!(["swap", "stay"]));
    assert_has(home.text("play", ""), "Type swap or stay.");

    let state = home.after("play", "swap, h7");
    assert_eq!((&state["you"], &state["opening"]["can"]), (&json!("o"), &json!(["declare"])));
    assert_has(&home.play("play", "declare 9")[1]["error"], "from 1 to 8");
    assert_eq!(home.after("play", "declare 3, stay, g7")["opening"]["offers"], json!(["g7"]));
    assert_has(&home.after("play", "save half.sgf")["text"], "The opening is not over");
    let states = home.play("play", "i7, offer g7 g8, keep g7, g8, g9");
    assert_has(&states[1]["error"], "symmetrical");
    assert_has(&states[2]["error"], "is 3, not 2");
    assert_has(&states[3]["error"], "not open");
    assert_eq!(states[5]["opening"]["can"], json!(["keep"]));
    assert_has(&home.play("play", "a1")[1]["error"], "not one of the fifth moves");

    let state = home.after("play", "keep g8, a1, save game.sgf");
    assert_eq!((&state["opening"], &*cells(&state["moves"])), (&Value::Null, "h8 h9 h6 h7 g8 a1"));
    home.json("convert game.sgf again.sgf");
    for file in ["game.sgf", "again.sgf"] {
        for part in ["RU[renju, Soosõrv-8]", "SW[YES][NO]", "5A[gi][gh][gg]"] {
            assert_has(home.read(file), part);
        }
    }
    assert_has(&home.play("play", "save game.psq")[1]["text"], "lack the opening's choices");
    assert_eq!(home.after("play", "new")["opening"]["rule"], "soosyrv");
}

#[test]
fn the_computer_takes_either_part_under_every_rule() {
    for rule in ["rif", "yamaguchi", "soosyrv", "taraguchi"] {
        for side in ["x", "o"] {
            let home = Home::new();
            let options = "--opponent 2 --seed 1 --nodes 2000 --clock 60+1";
            let mut state = home.json(&format!("play --opening {rule} --as {side} {options}"));
            while !state["opening"].is_null() {
                state = home.after("play", &any_step(&state));
            }
            assert_eq!((&state["to_move"], &state["rule"]), (&state["you"], &json!("renju")));
            assert_eq!(state["clocks"]["running"], state["you"]);
        }
    }
}

#[test]
fn a_review_finds_no_error_in_the_stones_of_an_opening() {
    let lines = "h8, h9, i9, stay, g7, offer a1 o1, keep a1, save game.sgf, review";
    let home = Home::new();
    assert_has(&home.after(&format!("{PEOPLE} --opening rif"), lines)["text"], "5  a1  Good");
    assert_has(home.text("review game.sgf", ""), "5  a1  Good");
    assert_has(&home.after("play game.sgf", "review")["text"], "5  a1  Good");
}

#[test]
fn an_opening_is_refused_where_it_does_not_fit() {
    for options in ["--game 9x9x5", "--game tictactoe", "--game gomoku --rule exact"] {
        assert_has(
            Home::new().refusal(&format!("play --opening rif {options}")),
            "renju, on 15x15",
        );
    }
    assert_has(Home::new().refusal("play --game gomoku --tournament"), "Only renju");
}

#[test]
fn in_a_tournament_game_a_forbidden_point_is_hidden_and_loses() {
    let home = Home::new();
    assert_eq!(home.after(PEOPLE, TRAP)["forbidden"], json!(["h8"]));
    assert_eq!(home.after(&format!("{PEOPLE} --tournament"), TRAP)["forbidden"], json!([]));
    assert!(!home.text("play", "").contains(" ! "));
    let state = home.after("play", "h8, save game.sgf");
    assert_eq!([&state["result"], &state["foul"]], ["o", "h8"]);
    assert_has(home.text("play", ""), "Black's h8 is a double three");
    assert_has(home.read("game.sgf"), "RE[W+F]");
    let review = home.json("review --time-ms 1");
    assert_eq!((review["moves"].as_array().unwrap().len(), &review["foul"]), (8, &json!("h8")));
    let review = home.after("play", "review");
    assert_has(&review["text"], "The game was lost at move 9: Black's h8 is a double three");
    assert_has(&review["text"], "For Black to practise: renju's forbidden points (move 9)");
}

#[test]
fn no_variation_replaces_a_stone_that_an_offer_rests_on() {
    let lines = "h8, h9, h7, stay, g8, undo, j8, offer g8 a1, switch 1";
    let states = Home::new().play(&format!("{PEOPLE} --opening rif"), lines);
    assert_has(&states[9]["error"], "agreed");
    assert_eq!(cells(&states[9]["moves"]), "h8 h9 h7 j8");
}
