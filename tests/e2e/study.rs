//! The study board, line by line.

use serde_json::json;

use crate::home::{Home, assert_has, cells};

const ANNOTATED: &str =
    "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]PB[Ann]EV[Club night]RE[B+R]XX[a][b]
;B[hh]C[Centre \\] first]
(;W[ig]TE[1]TR[hh]LB[gg:A];B[gg])
(;W[hg]BM[1];B[];W[aa]))
";

fn with_file() -> Home {
    let home = Home::new();
    home.write("in.sgf", ANNOTATED);
    home
}

#[test]
fn an_annotated_game_comes_back_as_it_was_however_it_is_looked_through() {
    let home = with_file();
    home.text("convert in.sgf saved.json", "");
    home.text("convert saved.json out.sgf", "");
    assert_eq!(home.read("out.sgf"), ANNOTATED);
    home.after("play in.sgf", "switch 2, forward");
    assert_eq!(home.after("play", "save looked.sgf")["moves"], json!(["h8", "h9", "pass", "a15"]));
    assert_eq!(home.read("looked.sgf"), ANNOTATED);
    assert_has(home.refusal("review looked.sgf --index 2"), "no game 2");
    assert_eq!(home.json("review")["moves"][2]["reason"], "Black passes.");
}

#[test]
fn notes_are_shown_written_and_rubbed_out() {
    let home = with_file();
    let shown = home.text("play in.sgf", "back\nback\n");
    for part in [
        "A good move",
        "Centre ] first",
        "2 variations",
        "Ann v ? · Club night · 1-0 by resignation",
    ] {
        assert_has(&shown, part);
    }
    let lines = "comment Why not?, judge ?!, label a1 far, mark b2 cross, mark c3 circle, mark c3";
    home.after("play", &format!("{lines}, heading Start, detail date 2024-05-01"));
    let notes = json!({
        "name": "Start", "comment": "Why not?", "judgement": "doubtful",
        "labels": {"a1": "far"}, "marks": {"b2": "cross"},
    });
    assert_eq!(home.after("play", "save out.sgf")["notes"], notes);
    assert_has(home.read("out.sgf"), "DT[2024-05-01]");
    assert_has(home.read("out.sgf"), ";B[hh]DO[]MA[bn]LB[ao:far]N[Start]C[Why not?]");
    for (line, reason) in
        [("label z1 x", "not a cell"), ("judge ok", "!!, !"), ("detail x", "event")]
    {
        assert_has(&home.play("play", line)[1]["error"], reason);
    }
}

#[test]
fn a_deletion_lasts_and_can_be_undone_with_its_notes_and_its_place() {
    let home = with_file();
    let states = home.play("play in.sgf", "goto 2, cut, save cut.sgf, a1, restore, save back.sgf");
    assert_has(&states[2]["text"], "Deleted 2 moves");
    assert!(!home.read("cut.sgf").contains("W[ig]"));
    assert_eq!(home.read("back.sgf"), ANNOTATED.replace("W[aa]))", "W[aa])\n(;W[ao]))"));
    home.after("play", "goto 2, cut");
    assert_eq!(home.json("games")["moves"], 5);
}

#[test]
fn promoting_changes_the_main_line() {
    let home = with_file();
    home.after("play in.sgf", "switch 2, promote, switch 2, save out.sgf");
    assert_eq!(cells(&home.json("show out.sgf")["moves"]), "h8 h9 pass a15");
}

#[test]
fn turning_moves_stones_and_notes_alike() {
    let home = with_file();
    let turned = home.after("play in.sgf", "goto 2, rotate");
    assert_eq!(
        (cells(&turned["moves"]), &turned["notes"]["labels"]),
        ("h8 i7 i9".into(), &json!({"i9": "A"}))
    );
    home.after("play", "rotate, mirror, rotate, rotate, mirror, save out.sgf");
    assert_eq!(home.read("out.sgf"), ANNOTATED);
}

#[test]
fn a_review_is_written_into_the_game_once() {
    let home = Home::new();
    let lines = "b2, b1, a1, comment Mine, review, annotate, review, annotate, goto 2";
    let notes = &home.after("play --study --game tictactoe", lines)["notes"];
    assert_eq!(notes["judgement"], "blunder");
    assert!(!notes["comment"].as_str().unwrap().contains("\n\n"), "{notes}");
    assert_eq!(home.after("play", "forward")["notes"]["comment"], "Mine");
}

#[test]
fn the_engine_and_the_prover_report_on_the_position() {
    let home = Home::new();
    let states = home.play("play --study --x 'h8 i8 j8' --o 'a1 a3'", "engine 2, engine, prove");
    assert_eq!(states[1]["text"].as_str().unwrap().matches("win in 2?").count(), 2);
    assert_has(&states[1]["text"], "Depth");
    assert_has(&states[3]["text"], "Proven");
    assert_has(home.text("play --study --game renju", "h8\nh9\ni9\n"), "Kagetsu (D4)");
}

#[test]
fn a_diagram_numbers_the_stones_and_keeps_labels_as_text() {
    let home = with_file();
    home.after("play in.sgf", "label a1 <&>, save out.svg");
    let svg = home.read("out.svg");
    assert_eq!(svg.matches(r#"r="19""#).count(), 3);
    assert_has(&svg, r#"<text x="300" y="300" dy="6" fill="white">3</text>"#);
    assert_has(&svg, ">&lt;&amp;&gt;</text>");
}

#[test]
fn a_library_is_written_and_says_what_it_cannot_hold() {
    let home = with_file();
    assert_has(&home.json("convert in.sgf out.lib")["notes"], "marks, judgements, names");
    home.text("convert out.lib out.sgf", "");
    assert_has(
        home.read("out.sgf"),
        ";B[hh]C[Centre \\] first]\n(;W[ig]LB[gg:A];B[gg])\n(;W[hg];B[];W[aa]))",
    );
    home.write("small.txt", "b2");
    assert_has(home.refusal("convert small.txt small.lib"), "cannot hold a game on 3x3x3");
}

#[test]
fn the_tools_stay_out_of_play() {
    let home = with_file();
    for args in ["play", "play in.sgf --opponent easy"] {
        assert_has(&home.play(args, "comment x")[1]["error"], "nor a command");
    }
}
