//! Renju's opening rules and tournament games over HTTP.

use serde_json::{Value, json};

use super::served::{Served, get};
use crate::home::{Home, assert_has};
use crate::opening_rules::{TRAP, any_step};

#[test]
fn offers_outlast_a_restart_and_reach_the_sgf() {
    let home = Home::new();
    let served = Served::start(&home, "");
    for unfit in [json!({ "opening": "rif", "game": "9x9x5" }), json!({ "opening": "sakata" })] {
        assert_eq!(served.try_create(&unfit).status, 400);
    }
    let table = served.create(json!({ "opening": "yamaguchi", "clock": "60+0" }));
    assert_eq!(table.play(0, "a1", 0).status, 422);
    (0..).zip(["h8", "h9", "h6"]).for_each(|(step, cell)| _ = table.play(0, cell, step).ok());
    assert_eq!([table.act(1, "declare 2").status, table.act(0, "declare 0").status], [409, 422]);
    table.act(0, "declare 2").ok();
    assert_eq!(table.act(1, "swap").ok()["you"], "x");
    table.play(0, "h7", 3).ok();
    let state = table.play(1, "g7", 4).ok();
    assert_eq!((&state["opening"]["twins"], &state["current"]), (&json!(["i7"]), &json!(4)));
    assert_eq!(table.play(1, "g7", 4).ok()["version"], state["version"]);

    drop(served);
    let served = Served::start(&home, "");
    let table = table.on(&served);
    assert_has(&table.play(1, "i7", 4).body, "symmetrical");
    assert_eq!(table.play(1, "g9", 4).ok()["opening"]["offers"], json!(["g7", "g9"]));
    assert_eq!([table.play(0, "a1", 4).status, table.play(1, "a1", 4).status], [422, 409]);
    let state = table.play(0, "g9", 4).ok();
    assert_eq!((&state["opening"], &state["clocks"]["running"]), (&Value::Null, &json!("o")));
    assert_eq!(table.act(1, "offer_takeback").status, 409);
    assert_has(get(&format!("{}/sgf", table.url), &[]).body, "5A[gi][gg]");
}

#[test]
fn join_plays_each_opening_against_the_servers_computer_and_stores_its_choices() {
    let server = Home::new();
    let served = Served::start(&server, "");
    for (rule, seat) in [("rif", 1), ("yamaguchi", 0), ("soosyrv", 1), ("taraguchi", 0)] {
        let (home, levels) = (Home::new(), [json!([null, 1]), json!([1, null])]);
        let table = served.create(json!({ "opening": rule, "levels": levels[seat] }));
        let join = format!("join '{}'", table.links[seat]);
        let mut state = home.after(&join, " ");
        while !state["opening"].is_null() {
            state = match state["waiting"] == true {
                true => home.after(&join, " "),
                false => home.after(&join, &any_step(&state)),
            };
        }
        home.after(&join, "resign, save game.sgf");
        assert_has(home.read("game.sgf"), "SW[");
    }
}

#[test]
fn in_a_tournament_game_a_forbidden_point_is_hidden_and_loses() {
    let (server, home) = (Home::new(), Home::new());
    let served = Served::start(&server, "");
    let table = served.create(json!({ "game": "renju", "tournament": true }));
    let table = table.after(&TRAP.replace(',', ""));
    assert_eq!(table.state()["forbidden"], json!([]));
    let state = home.after(&format!("join '{}'", table.links[0]), "h8");
    assert_eq!(
        [&state["result"], &state["foul"], &table.state()["reason"]],
        ["o", "h8", "forbidden"]
    );
}
