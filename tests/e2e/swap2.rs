//! Opening with Swap2 at one keyboard. Each run of the program is a restart.

use serde_json::{Value, json};

use crate::home::{Home, assert_has};

const PLAY: &str = "play --game gomoku --swap2 --seed 1 --nodes 6000";

fn standing(state: &Value) -> Value {
    json!([state["current"], state["swap2"], state["you"]])
}

#[test]
fn two_people_go_through_every_stage_with_a_restart_at_each() {
    let home = Home::new();
    let begun = home.after(&format!("{PLAY} --opponent human"), "h8, i9");
    assert_eq!(
        (standing(&begun), &begun["rule"]),
        (json!([2, "first_three", "x"]), &json!("exact"))
    );
    let states = home.play("play", "g7, a1");
    assert_has(&states[1]["text"], "Two more: you add a stone of each colour");
    assert_has(&states[2]["error"], "A colour has to be chosen first.");
    assert_has(home.text("play", ""), "Player 2's turn");
    assert_eq!(standing(&home.after("play", "two, a1")), json!([4, "two_more", "x"]));
    assert_eq!(standing(&home.after("play", "o15")), json!([5, "last_choice", "x"]));
    assert_has(&home.after("play", "white")["text"], "Black: Player 2. White: Player 1.");

    let states = home.play("play", "b2, undo, undo, back, c3, new --swap2");
    assert_eq!(standing(&states[2]), json!([5, null, "o"]));
    assert_has(&states[3]["error"], "nothing to undo");
    assert_has(&states[5]["error"], "agreed");
    assert_eq!(standing(&states[6]), json!([0, "first_three", "x"]));
}

#[test]
fn the_computer_takes_the_better_colour_and_the_result_follows_the_swap() {
    let home = Home::new();
    let master = format!("{PLAY} --opponent master");
    assert_eq!(standing(&home.after(&master, "a1, h8, o15")), json!([4, null, "x"]));
    assert_eq!(standing(&home.after(&master, "h8, a1, i9")), json!([3, null, "o"]));
    assert_eq!(home.after("play", "g7, resign")["result"], "x");
    assert_eq!(home.json("stats")["games"][0]["lost"], 1);
}

#[test]
fn the_computer_opens_and_answers_two_more_stones() {
    let home = Home::new();
    let second = format!("{PLAY} --opponent master --as o");
    assert_eq!(standing(&home.json(&second)), json!([3, "first_choice", "o"]));
    assert_eq!(standing(&home.after("play", "black")), json!([4, null, "x"]));
    let state = home.after(&second, "two, a1, o15");
    assert_eq!((&state["swap2"], &state["to_move"]), (&Value::Null, &state["you"]));
}

#[test]
fn other_games_have_no_swap2() {
    for game in ["tictactoe", "renju"] {
        assert_has(Home::new().refusal(&format!("play --swap2 --game {game}")), "five in a row");
    }
}
