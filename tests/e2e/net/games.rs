//! Games through the routes.

use std::sync::Barrier;

use serde_json::{Value, json};

use super::served::{Served, agent, get};
use crate::home::{Home, assert_has};

#[test]
fn a_state_has_the_keys_of_show_and_the_finished_game_is_sgf() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let moves = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
    let table = served.create(json!({ "game": "Renju", "names": ["Ann]", "Bo"] })).after(moves);
    let state = table.state();
    let shown = home.json(&format!("show --game renju --moves '{moves}'"));
    for (key, value) in shown.as_object().unwrap() {
        assert_eq!(&state[key], value, "{key}");
    }
    assert_eq!(state["text"]["status"], "Ann] wins");

    home.write("game.sgf", get(&format!("{}/sgf", table.url), &[]).ok().as_str().unwrap());
    assert_eq!(home.json("show game.sgf"), shown);
    assert!(get(&format!("{}/sgf", table.url), &[]).ok().as_str().unwrap().contains("RE[B+]"));
}

#[test]
fn a_waiting_request_is_answered_by_the_next_move() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({}));
    let waiting = format!("{}?after={}", table.url, table.state()["version"]);
    let waiting = std::thread::spawn(move || get(&waiting, &[]).ok());
    table.play(0, "5", 0).ok();
    assert_eq!(waiting.join().unwrap()["moves"], json!(["b2"]));
}

#[test]
fn two_moves_sent_at_once_for_one_step_give_exactly_one() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "game": "26x26x9" }));
    let mut accepted = Vec::new();
    for (step, letter) in ('a'..='z').enumerate() {
        let together = Barrier::new(2);
        let send = |row| {
            let cell = format!("{letter}{row}");
            together.wait();
            (table.play(step % 2, &cell, step).status, cell)
        };
        let mut answers = std::thread::scope(|scope| {
            let other = scope.spawn(|| send(1));
            [send(2), other.join().unwrap()]
        });
        answers.sort();
        let [(200, cell), (409, _)] = answers else { panic!("{answers:?}") };
        accepted.push(cell);
    }
    assert_eq!(table.moves(), accepted.join(" "));
}

#[test]
fn a_repeated_request_changes_nothing() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({})).after("b2 a1 c3");
    let before = table.state();
    table.play(0, "b2", 0).ok();
    table.play(0, "c3", 2).ok();
    assert_eq!(table.state(), before);
    let actions = [
        (0, "offer_takeback"),
        (1, "accept_takeback"),
        (1, "offer_draw"),
        (0, "decline_draw"),
        (0, "resign"),
        (0, "offer rematch"),
        (1, "Accept-Rematch"),
    ];
    for (seat, action) in actions {
        let version = table.state()["version"].as_u64().unwrap();
        let first = table.act(seat, action).ok();
        assert_eq!(first["version"], version + 1, "{action}");
        assert_eq!(table.act(seat, action).ok(), first, "{action}");
    }
    assert_eq!(table.play(1, "a1", 0).ok()["you"], "x");
}

#[test]
fn the_computer_takes_either_seat_or_both() {
    let home = Home::new();
    let served = Served::start(&home, "--max-thinkers 1");
    let tables = [["expert", "Master"]; 4].map(|levels| served.create(json!({ "levels": levels })));
    for table in tables {
        assert_eq!(table.tokens, ["", ""]);
        assert_eq!(table.until(|state| !state["result"].is_null())["result"], "draw");
    }
    let table = served.create(json!({ "levels": [null, "hard"] })).after("a1");
    table.until(|state| state["current"] == 2);
    table.act(0, "resign").ok();
    table.act(0, "offer_rematch").ok();
    let state = table.until(|state| state["current"] == 1);
    assert_eq!((&state["round"], &state["levels"]), (&json!(2), &json!(["hard", null])));
}

#[test]
fn the_server_calls_a_loss_on_time_by_itself() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "clock": "0.01+5" })).after("a1 b2");
    let state = table.until(|state| !state["result"].is_null());
    assert_eq!((&state["result"], &state["reason"]), (&json!("o"), &json!("time")));
    assert_eq!(
        state["clocks"],
        json!({ "control": "0.01+5", "left_ms": [0, 600], "running": null })
    );
}

#[test]
fn a_token_is_in_no_state_no_file_and_no_log_and_in_a_link_only_after_the_hash() {
    let home = Home::new();
    let mut served = Served::start(&home, "--public-url https://club.example/play/");
    let table = served.create(json!({})).after("a1");
    let answers = [table.state(), table.play(1, "b2", 1).ok(), table.play(1, "b2", 7).body];
    let file = home.read(format!("store/served/{}.jsonl", table.id));
    let everything = format!("{}{file}{}", Value::from(answers), served.kill());
    for (token, link) in table.tokens.iter().zip(&table.links) {
        assert_eq!(*link, format!("https://club.example/play/?game={}#{token}", table.id));
        assert!(token.len() >= 26 && !everything.contains(token));
    }
    assert_ne!(table.tokens[0], table.tokens[1]);
}

#[test]
fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/page");
    let mut paths = vec![String::new()];
    for folder in ["friend", "parts"] {
        for file in std::fs::read_dir(format!("{page}/{folder}")).unwrap() {
            paths.push(format!("{folder}/{}", file.unwrap().file_name().display()));
        }
    }
    for path in paths.iter().filter(|path| !path.ends_with("index.html")) {
        let answer = agent().get(format!("{}/{path}", served.url)).call().unwrap();
        assert_eq!(answer.status(), 200, "{path}");
        let policy = answer.headers()["content-security-policy"].to_str().unwrap();
        assert_has(policy, "default-src 'none'; script-src 'self';");
        assert_has(policy, "frame-ancestors 'none'");
    }
}
