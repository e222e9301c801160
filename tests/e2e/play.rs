//! `gridwise play` through pipes.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::home::{Home, assert_has, cells, objects};

const TWO: &str = "play --opponent human";
const X_WINS: &str = "a1, b1, a2, b2, a3";

#[test]
fn the_first_game_is_tic_tac_toe_against_medium() {
    let home = Home::new();
    assert_has(home.text("", ""), "X You  v  O Medium");
    let state = home.after("", "5");
    assert_eq!(
        (&state["game"], &state["moves"][0], &state["current"]),
        (&json!("3x3x3"), &json!("b2"), &json!(2))
    );
}

#[test]
fn a_win_with_the_ninth_move_is_marked_and_ends_the_game() {
    let states = Home::new().play(TWO, "a3, b3, c3, a2, b2, c2, b1, a1, c1, c1");
    assert_eq!((&states[9]["result"], &states[9]["to_move"]), (&json!("x"), &Value::Null));
    assert_eq!(cells(&states[9]["winning_line"]), "a3 b2 c1");
    assert_has(&states[10]["error"], "over");
}

#[test]
fn a_refused_line_changes_nothing_and_play_goes_on() {
    let home = Home::new();
    let reply = home.after("play --seed 1", "b2")["moves"][1].as_str().unwrap().to_owned();
    let states = home.play(
        "play",
        &format!("{reply}, d1, 0, dance, goto 9, switch 1, redo, new --game 2x2x2, new --colour"),
    );
    let causes = [
        "already taken",
        "off the board",
        "not a cell",
        "neither",
        "no move 9",
        "no variation",
        "nothing to redo",
        "3 to 26",
        "--colour",
    ];
    for (state, cause) in states[1..].iter().zip(causes) {
        assert_has(&state["error"], cause);
        assert_eq!((&state["moves"], &state["current"]), (&states[0]["moves"], &json!(2)));
    }
}

#[test]
fn the_line_that_was_left_survives_a_restart_and_can_be_taken_up_again() {
    let home = Home::new();
    let state = home.after(TWO, "a1, b2, c3, goto 1, a2, b1, undo");
    assert_eq!((cells(&state["moves"]), &state["can_redo"]), ("a1 a2 b1".into(), &json!(true)));
    let states = home.play("play", "redo, variations, switch 1, :redo, goto 0");
    assert_eq!((&states[1]["current"], &states[1]["can_redo"]), (&json!(3), &json!(false)));
    assert_has(&states[2]["text"], "move 2: b2");
    assert_eq!((cells(&states[4]["moves"]), &states[4]["current"]), ("a1 b2 c3".into(), &json!(3)));
    assert_eq!(states[5]["can_undo"], false);
}

#[test]
fn undo_goes_by_turns_and_back_by_steps_without_waking_the_computer() {
    let states = Home::new()
        .play("play --opponent easy --as o", "undo, go, undo, redo, back, back, forward, go, undo");
    let steps: Vec<_> = states.iter().map(|state| state["current"].as_u64().unwrap()).collect();
    assert_eq!(steps, [1, 1, 3, 1, 3, 2, 1, 2, 3, 1]);
    assert_eq!((&states[0]["can_undo"], &states[8]["moves"]), (&json!(false), &states[2]["moves"]));
}

#[test]
fn a_repeated_move_gets_the_stored_reply() {
    let states = Home::new().play("play --opponent easy", &["b2, undo"; 12].join(", "));
    assert!(states[1..].iter().all(|state| state["moves"] == states[1]["moves"]));
}

#[test]
fn resuming_on_the_computers_turn_sets_it_thinking() {
    let home = Home::new();
    home.write("open.txt", "b2");
    assert_eq!(home.json("play open.txt --game tictactoe --opponent master")["current"], 2);
}

#[test]
fn a_seed_repeats_a_series_of_games_and_without_one_they_vary() {
    let series = |args| {
        Home::new()
            .play(args, &["new"; 12].join(", "))
            .iter()
            .map(|state| cells(&state["moves"]))
            .collect::<Vec<_>>()
    };
    let seeded = series("play --opponent expert --as o --seed 7");
    assert_eq!(seeded, series("play --opponent expert --as o --seed 7"));
    for openings in [seeded, series("play --opponent expert --as o")] {
        assert!(openings.iter().collect::<HashSet<_>>().len() > 1);
    }
}

#[test]
fn new_games_keep_the_players_and_a_running_tally() {
    let home = Home::new();
    let game = X_WINS.replace(", ", "\n");
    let text = home.text(
        "play --opponent human --name Ann --opponent-name Bo",
        &format!("{game}\nnew\n{game}\nnew --first o\n{game}\n"),
    );
    assert_has(&text, "X Ann (2 won)  v  O Bo (1 won)\nBo wins");
    let records = &home.json("stats")["games"];
    assert_eq!(
        (&records[0]["player"], &records[0]["won"], &records[0]["lost"]),
        (&json!("Ann"), &json!(2), &json!(1))
    );
}

#[test]
fn again_takes_turns_at_starting_and_new_does_not() {
    let states = Home::new().play(TWO, &format!("{X_WINS}, new, {X_WINS}, again"));
    assert_eq!([&states[6]["to_move"], &states[12]["to_move"]], ["x", "o"]);
    let text = Home::new().text("play --opponent easy --game 9x9x5 --clock 5+3", "resign\n");
    assert_has(&text, "X You 5:00");
    assert_has(&text, "Little gomoku · Black to move");
    assert_has(&text, "Easy starts the next game.\nType again");
}

#[test]
fn an_outcome_is_recorded_once_and_help_is_counted_apart() {
    let home = Home::new();
    home.after(TWO, &format!("{X_WINS}, undo, c1, b3"));
    home.after(TWO, &format!("hint, {X_WINS}"));
    home.after(TWO, &format!("c3, undo, {X_WINS}"));
    home.after("play --opponent human --x c3", X_WINS);
    assert_eq!(home.after("play --opponent hard", "resign")["result"], "o");
    let records = &home.json("stats")["games"];
    let counts = |record: &Value| {
        (record["won"].clone(), record["lost"].clone(), record["assisted"]["won"].clone())
    };
    assert_eq!(counts(&records[0]), (json!(1), json!(0), json!(2)));
    assert_eq!(
        (&records[2]["opponent"], counts(&records[2])),
        (&json!("hard"), (json!(0), json!(1), json!(0)))
    );
}

#[test]
fn past_games_can_be_reopened_and_deleted() {
    let home = Home::new();
    home.after(TWO, "a1, new, new, b2, new, c3");
    let listed = || objects(&home.text("games --json", "")).len();
    assert_eq!(listed(), 3);
    assert_eq!(cells(&home.after("play", "open 3")["moves"]), "a1");
    home.after("play", "delete 2, no");
    home.refusal("games delete 2");
    assert_eq!(listed(), 3);
    home.after("play", "delete 2, yes");
    home.text("games delete 1 --force", "");
    assert_eq!((listed(), home.on_board()), (1, "a1".into()));
}

#[test]
fn renju_marks_a_forbidden_point_and_names_its_ban() {
    let states = Home::new().play("play --game renju --opponent human --x 'g8 i8 h7 h9'", "h8");
    assert_eq!(cells(&states[0]["forbidden"]), "h8");
    assert_has(&states[1]["error"], "double three");
}

#[test]
fn a_game_can_start_from_an_even_opening() {
    let opening = || {
        Home::new().json("play --game gomoku --opponent human --even-opening --seed 3")["moves"]
            .clone()
    };
    let first = opening();
    assert!(first.as_array().unwrap().len() >= 3);
    assert_eq!(first, opening());
}

#[test]
fn new_changes_between_the_games() {
    let states =
        Home::new().play("play", "new wordie --length 6, :new wordie, :new renju, new tictactoe");
    assert!(states[1]["rows"].is_array() && states[2]["rows"].is_array());
    assert_eq!((&states[3]["rule"], &states[4]["game"]), (&json!("renju"), &json!("3x3x3")));
}

#[test]
fn a_game_starts_with_its_first_move_and_not_when_its_board_was_set_out() {
    let home = Home::new();
    home.json("play --opponent human");
    home.after("play --game gomoku --opponent human", "h8");
    home.after("games open 2", "b2");
    assert_has(home.text("games --json", "").lines().next().unwrap(), "3x3x3");
}

#[test]
fn a_game_played_again_to_another_end_says_that_its_first_result_stays() {
    let home = Home::new();
    let first = home.text("play --opponent human", "a1\nb1\na2\nb2\na3\n");
    assert!(!first.contains("result stays"));
    assert_has(home.text("play", "undo\nc3\nb3\n"), "The first result stays");
}
