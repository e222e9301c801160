//! Swap2 over HTTP.

use serde_json::{Value, json};

use super::served::Served;
use crate::home::{Home, assert_has, cells};

#[test]
fn the_opening_outlasts_a_restart_and_a_swap_exchanges_the_seats() {
    let home = Home::new();
    let served = Served::start(&home, "");
    assert_eq!(served.try_create(&json!({ "swap2": true })).status, 400);
    let table = served.create(json!({ "game": "gomoku", "swap2": true, "clock": "60+0" }));
    table.play(0, "h8", 0).ok();
    assert_eq!(table.play(1, "i9", 1).status, 409);
    table.play(0, "i9", 1).ok();
    table.play(0, "g7", 2).ok();
    assert_has(&table.play(1, "a1", 3).body, "A colour has to be chosen first.");
    assert_eq!(table.act(0, "choose_black").status, 409);
    table.act(1, "choose_two").ok();
    table.play(1, "a1", 3).ok();

    drop(served);
    let served = Served::start(&home, "");
    let table = table.on(&served);
    let state = table.play(1, "o15", 4).ok();
    assert_eq!(
        (&state["swap2"], &state["clocks"]["running"]),
        (&json!("last_choice"), &Value::Null)
    );
    assert_eq!(table.act(0, "choose_two").status, 409);
    let state = table.act(0, "choose_white").ok();
    assert_eq!([&state["you"], &state["to_move"], &state["clocks"]["running"]], ["o"; 3]);
    assert_eq!(table.act(0, "choose_white").ok()["version"], state["version"]);
    assert_eq!(table.play(1, "o15", 4).ok()["version"], state["version"]);
    assert_eq!(table.act(1, "offer_takeback").status, 409);

    table.play(0, "b2", 5).ok();
    assert_eq!(table.act(0, "resign").ok()["result"], "x");
    table.act(0, "offer_rematch").ok();
    let state = table.act(1, "accept_rematch").ok();
    assert_eq!([&state["you"], &state["to_move"], &state["swap2"]], ["x", "x", "first_three"]);
}

#[test]
fn join_plays_the_opening_against_the_servers_computer_in_either_seat() {
    let (server, home) = (Home::new(), Home::new());
    let served = Served::start(&server, "");
    let create =
        |levels| served.create(json!({ "game": "gomoku", "swap2": true, "levels": levels }));

    let link = &create(json!([null, "hard"])).links[0];
    let state = home.after(&format!("join '{link}'"), "h8, a1, i9, g7");
    assert_eq!((&state["you"], &state["current"]), (&json!("o"), &json!(5)));
    assert!(cells(&state["moves"]).starts_with("h8 a1 i9 g7"));

    let table = create(json!(["hard", null]));
    table.until(|state| state["swap2"] == "first_choice");
    let join = format!("join '{}'", table.links[1]);
    assert_has(home.text(&join, ""), "Type black, white or two.");
    let state = home.after(&join, "black, resign");
    assert_eq!([&state["you"], &state["result"]], ["x", "o"]);
    assert_eq!(home.json("stats")["games"][0]["assisted"]["lost"], 0);
}
