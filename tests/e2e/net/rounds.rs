//! The rounds that came before a rematch.

use std::time::SystemTime;

use serde_json::json;

use super::served::{Served, get};
use crate::home::{Home, assert_has};

#[test]
fn every_round_outlives_rematches_and_restarts() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "names": ["Ann", "Bo"] })).after("a1 b1 a2 b2 a3");
    for _ in 0..24 {
        for (seat, action) in [(0, "offer_rematch"), (1, "accept_rematch"), (0, "resign")] {
            table.act(seat, action).ok();
        }
    }
    drop(served);
    // The first change after a start writes the file anew.
    table.on(&Served::start(&home, "")).act(0, "offer_rematch").ok();
    assert_eq!(home.read(format!("store/served/{}.jsonl", table.id)).lines().count(), 25);

    let served = Served::start(&home, "");
    let table = table.on(&served);
    let listed = |text, you: Option<[&str; 2]>| {
        let round = |round: usize| {
            let ([x, o], won) = [(["Bo", "Ann"], "x"), (["Ann", "Bo"], "o")][round % 2];
            let seat =
                |you: [&str; 2]| format!("id={}&round={round}&you={}&", table.id, you[round % 2]);
            let (you, end) =
                (you.map(seat).unwrap_or_default(), format!("result={won}&by=resignation"));
            let review = format!("review=1&{you}xname={x}&oname={o}&{end}&game=3x3x3");
            json!({ "round": round, "text": text, "review": review })
        };
        json!(Vec::from_iter((6..=25).map(round)))
    };
    assert_eq!(table.state()["rounds"], listed("Bo wins", None));
    let accepted = table.act(1, "accept_rematch").ok();
    assert_eq!(accepted["rounds"], listed("You win", Some(["x", "o"])));
    let sgf = |round: u8| get(&format!("{}/sgf?round={round}", table.url), &[]);
    for (round, parts) in [(1, ["PB[Ann]", "RE[B+]"]), (2, ["PB[Bo]", "RE[B+R"])] {
        parts.iter().for_each(|part| assert_has(sgf(round).ok(), part));
    }
    assert_eq!([0, 26, 27].map(|round| sgf(round).status), [404, 200, 404]);
}

#[test]
fn a_finished_round_has_a_link_to_its_review_and_the_state_is_dated() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let table = served.create(json!({ "game": "renju" })).after("h8 i9");
    assert_eq!(table.state()["rounds"], json!([]));
    let (before, state) = (now(), table.act(0, "resign").ok());
    let game = "result=o&by=resignation&moves=h8-i9&rule=renju&game=15x15x5";
    let review = format!("review=1&id={}&round=1&you=x&{game}", table.id);
    assert_eq!(state["rounds"], json!([{ "round": 1, "text": "You lose", "review": review }]));
    assert!((before..=now()).contains(&state["changed"].as_u64().unwrap()));
}

#[test]
fn a_finished_game_of_format_2_has_its_round_and_a_date() {
    let home = crate::formats::home_of("format-2", 9);
    let served = Served::start(&home, "");
    let state = get(&format!("{}/api/games/q1hkpet4cdhs", served.url), &[]).ok();
    let review = "review=1&xname=Ann&oname=Bo&moves=a1-b1-a2-b2-a3&game=3x3x3";
    assert_eq!(state["rounds"], json!([{ "round": 1, "text": "Ann wins", "review": review }]));
    assert_ne!(state["changed"], 0);
}
