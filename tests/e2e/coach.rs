//! Hints, analysis and review.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, cells};

const LOST_BY_O: &str = "a3, c1, c3, b3, a1, a2, b2";

#[test]
fn analyze_ranks_every_move_with_its_result_and_reason() {
    let analysis = Home::new().json("analyze --moves 'a3 c1'");
    let moves = analysis["moves"].as_array().unwrap();
    let results: Vec<_> = moves.iter().map(|each| each["result"].as_str().unwrap()).collect();
    assert_eq!(results, ["win", "win", "draw", "draw", "draw", "loss", "loss"]);
    assert_eq!((&moves[0]["in"], &moves[2]["in"]), (&json!(3), &Value::Null));
    assert_has(&moves[0]["reason"], "wins in 3: O must block at");
}

#[test]
fn review_names_the_blunder_and_a_better_move() {
    let review = Home::new().json(&format!("review --moves '{LOST_BY_O}'"));
    let blunders: Vec<_> = review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|each| each["verdict"] == "blunder")
        .collect();
    assert_eq!(
        (blunders.len(), &blunders[0]["move"], &blunders[0]["better"]),
        (1, &json!("c1"), &json!("b2"))
    );
    assert_eq!(review["turning_point"], 2);
}

#[test]
fn review_is_worded_for_a_strength() {
    let home = Home::new();
    let of = |flag| home.json(&format!("review --moves '{LOST_BY_O}' {flag}"));
    let (weak, strong) = (of("--strength 1"), of(""));
    assert_eq!(
        (&weak["summary"]["o"]["deeper"], &strong["summary"]["o"]["deeper"]),
        (&json!([2]), &json!([]))
    );
    assert_eq!(
        (&strong["moves"][0]["difficulty"], &strong["moves"][1]["difficulty"]),
        (&Value::Null, &json!(9))
    );
    assert_has(&weak["moves"][1]["reason"], "Hard to see: ");
}

#[test]
fn a_hint_is_a_ghost_with_a_reason_and_makes_no_move() {
    let home = Home::new();
    let state = home.after("play --opponent human", "a1, b2, a2, hint");
    assert_eq!((&state["hint"], &state["current"]), (&json!("a3"), &json!(3)));
    assert_has(&state["text"], "Top left blocks X from completing the left column");
    assert_has(home.text("play", "hint\n"), "?o?");
}

#[test]
fn a_review_is_saved_shows_its_refutation_and_offers_another_try() {
    let home = Home::new();
    home.after("play --opponent human", &format!("{LOST_BY_O}, review"));
    assert_has(home.read(&home.game_files()[0]), "blunder");
    let states = home.play("play", "review, line, goto 7, retry, b2");
    assert_has(&states[1]["text"], "The game turned at move 2");
    assert_eq!((&states[2]["current"], &states[3]["result"]), (&json!(3), &json!("x")));
    assert_eq!((&states[4]["current"], cells(&states[5]["moves"])), (&json!(1), "a3 b2".into()));
}

#[test]
fn the_coachs_line_joins_the_game_only_as_far_as_it_is_played_on() {
    let home = Home::new();
    let states =
        home.play("play --opponent human", "a3, c1, hint, line, forward, return, hint, line");
    assert_eq!(states[5]["moves"].as_array().unwrap().len(), 7);
    assert_eq!(cells(&states[6]["moves"]), "a3 c1");
    assert_eq!(
        cells(&home.json("show")["moves"]),
        "a3 c1",
        "quitting in the line saves none of it"
    );
    let states = home.play("play", "hint, line, back, hint, line, b1");
    assert_eq!(cells(&states[3]["moves"]), "a3 c1");
    assert_eq!(
        (states[6]["moves"].as_array().unwrap().len(), &states[6]["can_redo"]),
        (4, &json!(false))
    );
    assert_eq!(home.json("show")["moves"], states[6]["moves"]);
}

#[test]
fn a_review_goes_round_its_mistakes() {
    let lines = "b2, b3, a1, c3, c1, a3, review, mistake, mistake, line, review, return";
    let states = Home::new().play("play --opponent human", lines);
    assert_eq!([8, 9, 10, 12].map(|line| states[line]["current"].as_u64().unwrap()), [5, 2, 3, 2]);
    assert_eq!(states[12]["moves"], states[6]["moves"]);
}

#[test]
fn wordie_hints_come_in_steps() {
    let home = Home::new();
    home.write("words.txt", "light\nmight\nnight\nplumb\n");
    let states = home.play(
        "wordie --answers words.txt --answer night",
        "light, :hint, :hint, :hint, :hint, :words, :review",
    );
    assert_has(&states[2]["text"], "2 words still fit");
    assert!(!states[2]["text"].to_string().contains("night"));
    assert_has(&states[3]["text"], "Test the letter M: one of them has it");
    assert_has(&states[4]["text"], "Try MIGHT, which could be the answer");
    assert_has(&states[5]["text"], "no guess beats MIGHT");
    assert_has(&states[6]["text"], "MIGHT  NIGHT");
    assert_has(&states[7]["error"], "until the game is over");
    assert_has(&home.after("wordie", "night, :review")["text"], "Average luck");
}

#[test]
fn a_wordie_review_adds_up() {
    let review = Home::new().json("wordie review --length 8 --answer absolute question absolute");
    let sum = |key: &str| {
        review["rows"].as_array().unwrap().iter().map(|row| row[key].as_f64().unwrap()).sum::<f64>()
    };
    assert!((review["expected"].as_f64().unwrap() + sum("cost") - sum("luck") - 2.0).abs() < 1e-9);
}

#[test]
fn resigning_in_the_coachs_line_resigns_the_game_as_it_stood() {
    let states = Home::new().play("play --opponent human", "a3, c1, hint, line, resign");
    assert_eq!((&states[4]["on_coach_line"], &states[4]["to_move"]), (&json!(true), &json!("o")));
    assert_eq!((&states[5]["result"], cells(&states[5]["moves"])), (&json!("o"), "a3 c1".into()));
}

#[test]
fn a_review_after_a_switch_is_of_the_new_line() {
    let lines = "a3, c1, undo, b2, review, switch 1, review";
    let states = Home::new().play("play --opponent human", lines);
    assert_has(&states[5]["text"], "no move at which the game turned");
    assert_has(&states[7]["text"], "turned at move 2");
}

#[test]
fn a_reviewed_game_has_one_accuracy_however_often_its_file_is_opened() {
    let home = Home::new();
    home.after(
        "play --opponent master",
        "b2, resign, review, save lost.json, open lost.json, review",
    );
    assert_eq!(home.json("stats")["accuracy"].as_array().unwrap().len(), 1);
}
