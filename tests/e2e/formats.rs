//! The fixtures are what each release wrote. They never change, and every later release must pass these tests.

use std::path::Path;

use serde_json::json;

use crate::home::{Home, assert_has, cells, objects, stderr};
use crate::net::served::{Served, Table};

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = std::fs::copy(from, to).unwrap() }
    }
}

/// A home with the files of this format, whose games are all listed without a warning.
pub fn home_of(format: &str, games: usize) -> Home {
    let home = Home::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(format), &home.store());
    let listed = home.run("games --json", "");
    assert_eq!(
        (objects(&String::from_utf8_lossy(&listed.stdout)).len(), stderr(&listed)),
        (games, String::new())
    );
    assert_eq!(stderr(&home.run("play", "")), "");
    home
}

/// Whatever today's date is.
fn make_all_due(home: &Home) {
    let training = home.read("store/training.json").replace(r#""due":"20"#, r#""due":"19"#);
    home.write("store/training.json", training);
}

#[test]
fn format_1_opens_whole() {
    let home = home_of("format-1", 8);
    let states = home.play("play", "review, switch 2");
    assert_eq!(
        (cells(&states[0]["moves"]), &states[0]["current"]),
        ("a3 c1 c3 b3 a1 a2 b2".into(), &json!(5))
    );
    assert_has(&states[1]["text"], "The game turned at move 2");
    assert_eq!(cells(&states[2]["moves"]), "a3 b2 c3");
    let renju = home.json("games open 2");
    assert_eq!(
        (cells(&renju["forbidden"]), &renju["rule"], cells(&renju["moves"])),
        ("h8".into(), &json!("renju"), "a1".into())
    );
    assert_eq!(home.json("games open 3")["result"], "o");
    assert_eq!(home.json("games open 4")["share"], "Wordie 2024-02-29 X/6*\n\n⬜⬜⬜⬜🟨");
    assert_eq!(home.json("games open 5")["rows"][0], json!({ "guess": "könig", "marks": "gbbgg" }));
    assert_eq!(home.json("games open 6")["result"], "won");
    assert_eq!(home.json("games open 7")["result"], "draw");
    assert_eq!(home.json("games open 8")["game"], "15x15x5");
    let stats = home.json("stats");
    assert_eq!(
        (&stats["games"][0]["player"], &stats["games"][0]["won"], &stats["wordie"][1]["lost"]),
        (&json!("Ann"), &json!(1), &json!(1))
    );
}

#[test]
fn the_games_of_format_2_open_whole() {
    let home = home_of("format-2", 9);
    let open = |number: u8| home.json(&format!("games open {number}"));
    assert_eq!(
        (cells(&open(1)["moves"]), &open(1)["result"]),
        ("a1 b1 a2 b2 a3".into(), &json!("x"))
    );
    assert_eq!(open(2)["answer"], "plant");
    assert_eq!(open(3)["rows"], json!([{ "guess": "crane", "marks": "bybbg" }]));
    assert_has(&open(4)["share"], "2/6");
    assert_eq!(open(6)["result"], "o");
    let timed = open(7);
    assert_eq!(
        (cells(&timed["moves"]), &timed["you"]),
        ("h8 h9 j10 g7 k11 i9".into(), &json!("x"))
    );
    assert_eq!(timed["clocks"]["left_ms"][1], 302_999);

    home.after("games open 5", "save study.sgf");
    let notes =
        ["EV[Club night]", "N[Opening]", "C[Le début ♟]", "LB[gi:A]", "TR[jg]", "IT[]", "B[]"];
    notes.iter().for_each(|note| assert_has(home.read("study.sgf"), note));

    assert_has(home.read(home.store().join("files.json")), "/home/player/study.sgf");

    let stats = home.json("stats");
    assert_eq!(stats["strengths"][0]["strength"], 2.0);
    assert_eq!(
        (&stats["accuracy"][0]["accuracy"], &stats["skill"][0]["skill"]),
        (&json!(13), &json!(93))
    );
    assert_eq!(stats["wordie"][0]["strict"], true);
}

#[test]
fn the_training_and_the_stopped_proof_of_format_2_go_on() {
    let home = home_of("format-2", 9);
    make_all_due(&home);
    assert_eq!(home.json("stats")["puzzle_ratings"], json!([1142]));
    assert_eq!(home.json("lesson")["puzzle"], "blocking-1");
    let mistake = home.after("puzzle --mistakes", "b2");
    assert_eq!((&mistake["verdict"], &mistake["player_rating"]), (&json!("solved"), &json!(1142)));

    let words = "store/solved-words.txt";
    let solved = home.run(&format!("wordie solve --answers {words} --guesses {words}"), "");
    assert_has(stderr(&solved), "Going on after 1 opener");
}

#[test]
fn the_served_games_of_format_2_go_on() {
    let home = home_of("format-2", 9);
    let served = Served::start(&home, "");
    let table =
        Table::of_link(&format!("{}/?game=3myw6ken7fpb#pz7qajkyvyw0bvya9bb3y1b8dv", served.url));
    let state = table.state();
    assert_eq!((cells(&state["moves"]), &state["names"]), ("h8 i9".into(), &json!(["Ann", "Bo"])));
    assert_eq!(state["clocks"]["control"], "5+3");
    assert_eq!(table.act(1, "accept_draw").ok()["result"], "draw");
}

#[cfg(unix)]
#[test]
fn the_invitation_of_format_2_goes_on() {
    let home = home_of("format-2", 9);
    let mut terminal = crate::terminal::Terminal::open(&home, "");
    terminal.click("Friends", "Play a friend");
    terminal.click("A friend · ", "#p73bqt9cnhgjzj41vqkwav2w6q");
}

#[test]
fn the_games_of_format_3_open_whole() {
    let home = home_of("format-3", 10);
    let open = |number: u8| home.json(&format!("games open {number}"));
    assert_eq!((cells(&open(2)["moves"]), &open(2)["result"]), ("b2 a2".into(), &json!("o")));
    let (opening, clocks) = (&open(3)["opening"], &open(3)["clocks"]);
    assert_eq!(
        (&opening["rule"], &opening["stage"], &opening["declared"], &clocks["control"]),
        (&json!("soosyrv"), &json!("offer"), &json!(2), &json!("5+3"))
    );
    assert_eq!(open(4)["mode"], "elsewhere");
    assert_eq!(open(5)["rows"], json!([{ "guess": "carta", "marks": "bbyyg" }]));
    assert_eq!(open(6)["answer"], "könig");
    assert_eq!((&open(9)["foul"], &open(9)["result"]), (&json!("h8"), &json!("o")));
    assert_has(&home.after("games open 10", "review")["text"], "The game turned at move 6");

    home.after("games open 7", "save copy.sgf");
    let notes = ["EV[Club night]", "C[Le début ♟]", "C[Mine]", "LB[hf:B]", "LB[gi:A]"];
    notes.iter().for_each(|note| assert_has(home.read("copy.sgf"), note));
    assert_has(home.json("explore --sources"), "/home/player/library.sgf");
    assert_eq!(home.after("wordie --answers tiere --answer honig", "honig")["result"], "won");
}

#[test]
fn the_training_and_the_stopped_proof_of_format_3_go_on() {
    let home = home_of("format-3", 10);
    make_all_due(&home);
    assert_eq!(home.json("stats")["puzzle_ratings"], json!([990, 888]));
    assert_eq!(home.after("puzzle --mistakes", "b2")["verdict"], "solved");
    assert_eq!(home.after("drill", "h8")["verdict"], "right");

    let words = "store/solved-words.txt";
    let solved = home.run(&format!("wordie solve --answers {words} --guesses {words}"), "");
    assert_has(stderr(&solved), "Going on after 456 openers");
}

#[test]
fn the_export_of_format_3_holds_what_its_store_does() {
    let (old, new) = (home_of("format-3", 10), Home::new());
    new.write("export.json", old.read("store/export.json"));
    let imported = new.json("import export.json");
    assert_eq!((&imported["added"], &imported["lists"]), (&json!(10), &json!(1)));
    assert_eq!(new.json("stats"), old.json("stats"));
}

#[test]
fn the_served_opening_of_format_3_goes_on() {
    let home = home_of("format-3", 10);
    let served = Served::start(&home, "");
    let table =
        Table::of_link(&format!("{}/?game=qv7fpy2jpx00#v9bdcfecbzkjw9xmb19nczagk2", served.url));
    let state = table.state();
    assert_eq!(
        (&state["names"], &state["opening"]["declared"]),
        (&json!(["Bo", "Ann"]), &json!(3))
    );
    assert_eq!(table.play(1, "g7", 3).ok()["opening"]["stage"], "offer");
}

#[cfg(unix)]
#[test]
fn the_invitation_of_format_3_goes_on() {
    let home = home_of("format-3", 10);
    // That server is long gone, and another program may have its port.
    std::fs::remove_file(home.store().join("invited/ztyej6v6jwkk-8659.json")).unwrap();
    let mut terminal = crate::terminal::Terminal::open(&home, "");
    terminal.click("Friends", "Play a friend");
    terminal.click("A friend · ", "#jcv7xza5r1xdy6mg1gks6dmxv7");
}
