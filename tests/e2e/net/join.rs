//! `join LINK`, line by line.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use gridwise_app::games::line::friend::JoinArgs;
use gridwise_app::store::Store;
use gridwise_app::{Action, App, Travel};
use serde_json::{Value, json};

use super::served::{Served, Table};
use crate::home::{CLI, Home, assert_has, cells};

/// A script that writes a line, and reads the answer.
struct Script {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Script {
    fn join(home: &Home, link: &str) -> Self {
        let mut child = home.command(CLI, &format!("join '{link}' --json")).spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn write(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn read(&mut self) -> Value {
        serde_json::from_str(&self.answers.next().unwrap().unwrap()).unwrap()
    }

    fn ask(&mut self, line: &str) -> Value {
        self.write(line);
        self.read()
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn reply(table: &Table, cell: &str, step: usize) {
    table.until(|state| state["current"] == step);
    table.play(step % 2, cell, step).ok();
}

#[test]
fn two_pipes_play_each_other_and_each_keeps_the_game_for_review() {
    let (server, homes) = (Home::new(), [Home::new(), Home::new()]);
    let served = Served::start(&server, "");
    let table = served.create(json!({ "names": ["Ann", null] }));
    let [x, o] = table.links.each_ref().map(|link| format!("join '{link}'"));
    let ends = std::thread::scope(|scope| {
        let o = scope.spawn(|| homes[1].text(&format!("{o} --name Bo"), "b1\nb2\n\n"));
        (homes[0].play(&x, "a1, a2, a3"), o.join().unwrap())
    });
    let boards: Vec<_> = ends.0.iter().map(|state| cells(&state["moves"])).collect();
    assert_eq!(boards, ["", "a1 b1", "a1 b1 a2 b2", "a1 b1 a2 b2 a3"]);
    assert_has(ends.1, "You lose  X has 3 in a row");

    // Opening the link again makes no second copy.
    homes[1].json(&o);
    for home in &homes {
        assert_eq!(home.game_files().len(), 1);
        assert_eq!(home.json("review")["turning_point"], 2);
        assert_has(home.text("stats", ""), "Ann");
        assert!(!table.tokens.iter().any(|token| home.read(&home.game_files()[0]).contains(token)));
    }
}

#[test]
fn the_coach_is_off_and_nothing_is_stored_until_the_game_ends() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "game": "renju" })).after("f8 a1 g8 a3 h9 a5 h10 a7");
    let lines = "hint, analyze, review, go, h8, a1, accept, rematch, back, o15";
    let states = home.play(&format!("join '{}'", table.links[0]), lines);
    let refusals = [
        "until it is over",
        "until it is over",
        "until it is over",
        "until it is over",
        "double three",
        "taken",
        "no offer",
        "once this game is over",
        "null",
        "looking back",
    ];
    for (state, refusal) in states[1..].iter().zip(refusals) {
        assert_has(&state["error"], refusal);
    }
    assert_eq!((table.state()["current"].as_u64(), home.game_files().len()), (Some(8), 0));

    let end = home.after(&format!("join '{}'", table.links[0]), "resign, back, back, hint");
    assert!(end["hint"].is_string());
    assert_eq!(home.json("games")["result"], "o");
}

#[test]
fn offers_go_both_ways_and_a_rematch_is_a_game_of_its_own() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({})).after("a1 b2");
    let mut script = Script::join(&home, &table.links[0]);
    assert_eq!(script.read()["can_undo"], true);
    script.write("undo");
    table.until(|state| state["offers"][0]["of"] == "takeback");
    table.act(1, "accept_takeback").ok();
    assert_eq!(cells(&script.read()["moves"]), "");

    script.write("c3");
    table.until(|state| state["current"] == 1);
    table.act(1, "offer_draw").ok();
    assert_has(&script.read()["text"], "offers a draw");
    assert_eq!(script.ask("accept")["result"], "draw");
    assert_has(home.text("play", ""), "agreed to a draw");

    script.write("rematch");
    table.act(1, "offer_rematch").ok();
    table.until(|state| state["round"] == 2);
    table.play(1, "b2", 0).ok();
    let state = script.read();
    assert_eq!((&state["you"], cells(&state["moves"])), (&json!("o"), "b2".into()));
    script.ask("resign");
    assert_eq!(home.game_files().len(), 2);
}

#[test]
fn a_move_made_while_the_server_is_away_arrives_after_its_restart() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let (table, address) = (served.create(json!({})), served.address());
    let mut script = Script::join(&home, &table.links[0]);
    script.read();
    drop(served);
    script.write("b2");
    let _served = Served::at(&home, &address, "");
    reply(&table, "a1", 1);
    assert_eq!(cells(&script.read()["moves"]), "b2 a1");
}

#[test]
fn a_loss_on_time_is_stored_as_that() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "clock": "0.01", "names": ["Ann", "Bo"] })).after("a1 b2");
    assert_eq!(home.after(&format!("join '{}'", table.links[1]), " ")["result"], "o");
    assert_has(home.text("play", ""), "Ann ran out of time");
}

#[test]
fn a_watcher_cannot_act_and_a_bad_link_is_refused_without_being_repeated() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({})).after("a1 b1 a2 b2 a3");
    let (watchers, token) = table.links[0].split_once('#').unwrap();
    let states = home.play(&format!("join '{watchers}'"), "rematch");
    assert_eq!(states[0]["result"], "x");
    assert_has(&states[1]["error"], "only watching");
    assert_eq!(home.json("stats")["games"], json!([]));

    let links = [
        (format!("{watchers}#{}", &token[1..]), "cut short"),
        (format!("{watchers}#{}", "0".repeat(token.len())), "not for a seat"),
        (table.links[0].replace(&table.id, "000000000000"), "no such game"),
        (served.url.clone(), "not the link of a game"),
    ];
    for (link, words) in links {
        let refusal = home.refusal(&format!("join '{link}'"));
        assert_has(&refusal, words);
        assert!(!refusal.contains(&token[1..]));
    }
}

#[test]
fn neither_the_cards_nor_swap_sides_change_the_players_here() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({})).after("a1 b1 a2 b2 a3");
    gridwise_native::install();
    let start = JoinArgs { link: table.links[0].clone(), name: None }.start().unwrap();
    let mut app = App::new(Store::at(home.store()), start).unwrap();
    // Another ending, in a variation, is shown as that of a game at this keyboard would be.
    let variation = [Travel::Back.into(), Action::submit("c3"), Action::submit("b3")];
    for action in [Travel::Latest.into()].into_iter().chain(variation) {
        app.act(action).unwrap();
        let panel = app.view().panel;
        assert!(panel.players.unwrap().iter().all(|player| player.action.is_none()));
        assert!(panel.summary.is_empty(), "nobody starts a next game");
    }
    assert_eq!(app.report().state["result"], "o");
}

#[test]
fn the_end_of_the_input_tells_the_friend() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({}));
    home.text(&format!("join '{}' --name Ann", table.links[0]), "quit\n");
    assert_eq!(table.state()["text"]["notice"], "Ann has left.");
}
