//! The coach on the large board: shapes, threats, exercises and the glossary.

use serde_json::json;

use crate::home::{Home, assert_has, cells};

const GOMOKU: &str = "play --game gomoku --opponent human";
/// White ignores an open three, and Black the open four that it could make.
const CARELESS: &str = "h8, h9, i8, i9, j8, a1, a15";

#[test]
fn analyze_calls_a_lost_position_lost() {
    let position = "--game gomoku --x 'h8 i8 j8 k8' --o a1 --to-move o";
    let analysis = Home::new().json(&format!("analyze {position} --time-ms 200"));
    let best = &analysis["moves"][0];
    assert_eq!((&analysis["lost"], &best["result"]), (&json!(true), &json!("loss")));
    assert_eq!((&best["estimate"], &best["forced"]["winner"]), (&json!(null), &json!("x")));
}

#[test]
fn a_review_gives_shapes_and_a_summary_and_repeats_exactly() {
    let command = format!("review --game gomoku --moves '{CARELESS}'");
    let review = Home::new().json(&command);
    let three = &review["moves"][4]["shapes"]["makes"][0];
    assert_eq!((&three["kind"], cells(&three["answers"])), (&json!("open_three"), "g8 k8".into()));
    assert_eq!(&review["moves"][5]["shapes"]["leaves"][0], three);
    let black = &review["summary"]["x"];
    assert_eq!(black["missed_wins"].as_array().unwrap().last(), Some(&json!(7)));
    assert_eq!(black["practice"]["topic"], "open_threes");
    assert_eq!(review, Home::new().json(&command));
}

#[test]
fn threats_are_shown_on_request_and_make_the_game_assisted() {
    let home = Home::new();
    let states = home.play(GOMOKU, "h8, a1, i8, a3, j8");
    assert_eq!(states[5].get("threats"), None);
    assert!(!home.read(&home.game_files()[0]).contains("\"assisted\":true"));
    let states = home.play("play", "threats, g8");
    assert_eq!(cells(&states[1]["threats"][0]["stones"]), "h8 i8 j8");
    assert_has(&states[1]["text"], "Black has an open three (h8 to j8). Block at g8 or k8.");
    assert_has(&states[1]["text"], "Open three: becomes an open four");
    assert_eq!(states[2]["threats"], json!([]));
    assert_has(home.read(&home.game_files()[0]), "\"assisted\":true");
    let again = home.text("play", "c12\na5\nd12\na7\ne12\n");
    assert_has(&again, " * =X==X=(X) * ");
    assert_eq!(again.matches("Open three:").count(), 1);
}

#[test]
fn trying_again_judges_each_try_and_keeps_only_a_right_one() {
    let home = Home::new();
    let tries = "review, goto 6, goto 7, retry, h8, o1, hint, g8, return";
    let states = home.play(GOMOKU, &format!("{CARELESS}, {tries}"));
    let [task, taken, wrong, answer, right, back] = &states[11..] else { panic!("{states:?}") };
    assert_has(&task["text"], "Here Black played a15 and missed a win.");
    assert_has(&taken["error"], "already taken");
    assert_eq!((&wrong["right"], &wrong["on_coach_line"]), (&json!(false), &json!(true)));
    assert_has(&answer["text"], "makes an open four");
    assert_eq!((&right["right"], &right["moves"][6]), (&json!(true), &json!("g8")));
    assert_eq!((&back["moves"], &back["current"]), (&states[7]["moves"], &json!(7)));
    let saved = home.read(&home.game_files()[0]);
    assert!(!saved.contains("o1\""), "{saved}");
}

#[test]
fn an_exercise_goes_on_to_the_same_sides_next_error() {
    let lines = "b2, b3, c2, c1, a1, a3, review, goto 2, retry, a1, mistake, mistake";
    let states = Home::new().play("play --opponent human", lines);
    assert_eq!(states[10]["right"], true);
    assert_eq!((&states[11]["current"], &states[11]["moves"]), (&json!(3), &states[6]["moves"]));
}

#[test]
fn the_glossary_counts_from_the_boards_own_k() {
    let glossary =
        |game| Home::new().after(&format!("play --opponent human --game {game}"), "glossary");
    assert_has(&glossary("gomoku")["text"], "one stone short of five");
    assert_has(&glossary("gomoku")["text"], " . (X) X  X  X  O ");
    assert_has(&glossary("7x7x4")["text"], "Open pair");
    assert_has(&Home::new().play("play", "glossary")[1]["error"], "nor a command");
}

#[test]
fn the_thing_to_practise_leads_to_its_lesson() {
    let lesson = Home::new().after(GOMOKU, &format!("{CARELESS}, review, practise"));
    let named = Home::new().after("play", "lesson open-threes");
    assert_eq!(lesson["text"], named["text"]);
}
