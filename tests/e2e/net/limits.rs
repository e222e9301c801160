//! Limits on connections, rate and age, and clients that stall.

use std::fs::File;
use std::io::Write;
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::served::{Served, get, post};
use crate::home::{Home, assert_has, eventually};

#[test]
fn clients_that_stall_hold_up_nobody() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({}));
    let (id, token) = (&table.id, &table.tokens[0]);
    let head = format!("POST /api/games/{id}/moves HTTP/1.1\r\nhost: localhost\r\n");
    let stalls = [
        String::new(),
        head.clone(),
        format!("{head}authorization: Bearer {token}\r\ncontent-length: 30\r\n\r\n{{\"move\""),
        "GET /parts/board.js HTTP/1.1\r\nhost: localhost\r\n\r\n".repeat(1000),
    ];
    let mut streams = Vec::new();
    for stall in stalls.iter().cycle().take(60) {
        let mut stream = served.connect();
        stream.write_all(stall.as_bytes()).unwrap();
        streams.push(stream);
    }
    assert_eq!(table.after("a1 b1 a2 b2 a3").state()["result"], "x");
}

#[test]
fn a_connection_too_many_is_told_so_until_another_closes() {
    let home = Home::new();
    let served = Served::start(&home, "--max-connections 3");
    let held = [(); 3].map(|()| served.connect());
    let answer = served.try_create(&json!({}));
    assert_eq!(answer.status, 429);
    assert_has(&answer.body["error"], "too many open connections");
    drop(held);
    assert!(eventually(|| served.try_create(&json!({})).status == 201));
}

#[test]
fn behind_a_proxy_each_address_has_its_own_rate() {
    let home = Home::new();
    let served = Served::start(&home, "--max-rate 1 --public-url https://club.example");
    let table = served.create(json!({}));
    let bearer = format!("Bearer {}", table.tokens[0]);
    // Only the last entry is the proxy's, so a client gains nothing by making up others.
    let mut answers = (0..200).map(|attempt| {
        let forwarded = format!("198.51.100.{attempt}, 192.0.2.1");
        let headers = [("x-forwarded-for", &*forwarded), ("authorization", &bearer)];
        post(&format!("{}/moves", table.url), &headers, r#"{"move": "d4", "step": 0}"#).unwrap()
    });
    let answer = answers.find(|answer| answer.status != 422).unwrap();
    assert_eq!(answer.status, 429);
    assert_has(&answer.body["error"], "from your address");
    assert_eq!(get(&table.url, &[("x-forwarded-for", "192.0.2.2")]).ok()["version"], 1);
}

#[test]
fn of_two_forwarding_lines_the_last_is_believed() {
    let home = Home::new();
    let served = Served::start(&home, "--max-rate 1 --public-url https://club.example");
    let table = served.create(json!({}));
    let mut statuses = (0..200).map(|attempt| {
        let made_up = format!("198.51.100.{attempt}");
        get(&table.url, &[("x-forwarded-for", &made_up), ("x-forwarded-for", "192.0.2.1")]).status
    });
    assert!(statuses.any(|status| status == 429));
}

#[cfg(target_os = "linux")]
#[test]
fn more_stalled_clients_than_files_leave_the_players_theirs() {
    use gridwise_app::api::{MoveRequest, Request};

    rlimit::increase_nofile_limit(4096).unwrap();
    let home = Home::new();
    let script = r#"ulimit -n 1024 && exec "$0" serve --json --listen 127.0.0.1:0"#;
    let mut command = home.command("sh", "-c");
    command.args([script, crate::home::CLI]);
    let served = Served::of(command);
    let table = served.create(json!({}));
    let players = table.links.each_ref().map(|link| {
        let player = gridwise_native::client::Client::new(&link.parse().unwrap()).unwrap();
        player.state().map(|_| player).unwrap()
    });
    let mut stalled = Vec::from_iter((0..800).map(|_| served.connect()));
    for (step, cell) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        stalled.extend((0..100).map(|_| served.connect()));
        let request = MoveRequest { cell: cell.into(), step, version: None };
        players[step % 2].send(&Request::Move(request)).unwrap();
    }
    assert_has(std::io::read_to_string(stalled.pop().unwrap()).unwrap(), "429 Too Many");
}

#[test]
fn an_idle_game_is_deleted_only_if_that_is_asked_for() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let tables = [29, 31].map(|days| {
        let table = served.create(json!({}));
        let path = home.store().join(format!("served/{}.jsonl", table.id));
        let file = File::options().append(true).open(&path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(24 * days)).unwrap();
        (table, path)
    });
    drop(served);
    for (options, older) in [("", (200, true)), ("--idle-days 30", (404, false))] {
        let served = Served::start(&home, options);
        let status = |id| get(&format!("http://{}/api/games/{id}", served.address()), &[]).status;
        let found = tables.each_ref().map(|(table, path)| (status(&table.id), path.exists()));
        assert_eq!(found, [(200, true), older]);
    }
}

#[test]
fn a_full_server_drops_only_games_that_never_began() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let tables = [(); 2].map(|()| served.create(json!({})));
    tables[0].play(0, "b2", 0).ok();
    drop(served);
    let paths = tables.map(|table| home.store().join(format!("served/{}.jsonl", table.id)));
    for path in &paths {
        let file = File::options().append(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(25)).unwrap();
    }
    Served::start(&home, "--max-games 2").create(json!({}));
    assert_eq!(paths.map(|path| path.exists()), [true, false]);
}

#[test]
fn a_second_server_for_one_folder_or_one_port_is_refused() {
    let home = Home::new();
    let served = Served::start(&home, "");
    assert_has(home.refusal("serve --listen 127.0.0.1:0"), "serving these games already");
    let address = served.address();
    assert_has(Home::new().refusal(&format!("serve --listen {address}")), &address);
}
