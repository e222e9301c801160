//! Every refusal is JSON with `error`, and leaves the game as it was.

use std::io::Write;

use serde_json::json;

use super::served::{Answer, Served, Table, get, post};
use crate::home::{Home, assert_has};

/// Renju with Black to move, for whom h8 would be a double three.
struct Fixture {
    home: Home,
    served: Served,
    table: Table,
}

const GOOD_MOVE: &str = r#"{"move": "o15", "step": 8}"#;

impl Fixture {
    fn new(args: &str) -> Self {
        let home = Home::new();
        let served = Served::start(&home, args);
        let table = served.create(json!({ "game": "renju" })).after("f8 a1 g8 a3 h9 a5 h10 a7");
        Self { home, served, table }
    }

    /// The state, the game's file, and how many files there are.
    fn everything(&self) -> impl PartialEq + std::fmt::Debug {
        let files = std::fs::read_dir(self.home.store().join("served")).unwrap().count();
        (self.table.state(), self.home.read(format!("store/served/{}.jsonl", self.table.id)), files)
    }

    #[track_caller]
    fn refuses(&self, status: u16, words: &str, request: impl FnOnce(&Table) -> Answer) {
        let before = self.everything();
        let answer = request(&self.table);
        assert_eq!(answer.status, status, "{}", answer.body);
        assert_has(answer.body["error"].as_str().unwrap(), words);
        assert_eq!(self.everything(), before);
    }
}

#[test]
fn malformed_is_400() {
    let fixture = Fixture::new("");
    let bodies = [
        ("moves", "", "cannot be read"),
        ("moves", r#"{"move": "h7""#, "cannot be read"),
        ("moves", r#"["h7", 8]"#, "cannot be read"),
        ("moves", r#"{"move": "h7"}"#, "step"),
        ("moves", r#"{"move": "h7", "step": -1}"#, "-1"),
        ("moves", r#"{"move": "seven", "step": 8}"#, "is not a cell"),
        ("actions", r#"{"action": "win"}"#, "resign"),
        ("actions", r#"{"action": "resign", "name": "Ann"}"#, "join"),
        ("actions", r#"{"action": "join", "name": " \n"}"#, "empty"),
    ];
    for (route, body, words) in bodies {
        fixture.refuses(400, words, |table| table.send(0, route, body).unwrap());
    }
    fixture.refuses(400, "after", |table| get(&format!("{}?after=soon", table.url), &[]));
    let games = [
        (json!({ "game": "chess" }), "is not a game"),
        (json!({ "game": "99x3x3" }), "not 99"),
        (json!({ "rule": "renju" }), "five in a row"),
        (json!({ "rule": "loose" }), "freestyle"),
        (json!({ "clock": "soon" }), "5+3"),
        (json!({ "levels": [null, 13] }), "13"),
        (json!({ "names": ["Ann"] }), "length 2"),
        (json!({ "colour": "red" }), "colour"),
    ];
    for (options, words) in games {
        fixture.refuses(400, words, |_| fixture.served.try_create(&options));
    }
}

#[test]
fn no_token_or_an_unknown_one_is_401() {
    let fixture = Fixture::new("");
    let of_another_game = format!("Bearer {}", fixture.served.create(json!({})).tokens[0]);
    for (route, body) in [("moves", GOOD_MOVE), ("actions", r#"{"action": "resign"}"#)] {
        let url = format!("{}/{route}", fixture.table.url);
        fixture.refuses(401, "token", |_| post(&url, &[], body).unwrap());
        for bearer in ["Bearer guess", &of_another_game] {
            let headers = [("authorization", bearer)];
            fixture.refuses(401, "not for a seat", |_| post(&url, &headers, body).unwrap());
            fixture.refuses(401, "not for a seat", |table| get(&table.url, &headers));
        }
    }
}

#[test]
fn another_sites_page_is_403() {
    let fixture = Fixture::new("");
    let bearer = format!("Bearer {}", fixture.table.tokens[0]);
    let foreign = [
        (("origin", "https://other.example"), "another site"),
        (("origin", "null"), "another site"),
        (("host", "other.example"), "--public-url"),
    ];
    for (header, words) in foreign {
        let (moves, games) = (&fixture.table.url, &fixture.served.url);
        let headers = [header, ("authorization", &bearer)];
        fixture
            .refuses(403, words, |_| post(&format!("{moves}/moves"), &headers, GOOD_MOVE).unwrap());
        fixture
            .refuses(403, words, |_| post(&format!("{games}/api/games"), &headers, "{}").unwrap());
    }
}

#[test]
fn a_public_url_may_name_the_port_that_a_browser_leaves_out() {
    let home = Home::new();
    let served = Served::start(&home, "--public-url https://example.org:443/x");
    let create = |origin| post(&format!("{}/api/games", served.url), &[("origin", origin)], "{}");
    let origins = ["https://example.org", "https://example.org:8443"];
    assert_eq!(origins.map(|origin| create(origin).unwrap().status), [201, 403]);
}

#[test]
fn no_such_game_is_404() {
    let fixture = Fixture::new("");
    for id in ["000000000000", "lock", "..%2Flock", "%FF"] {
        let url = format!("{}/api/games/{id}", fixture.served.url);
        let nowhere = Table { url, ..fixture.table.clone() };
        fixture.refuses(404, "no such game", |_| get(&nowhere.url, &[]));
        fixture.refuses(404, "no such game", |_| nowhere.play(0, "o15", 8));
        fixture.refuses(404, "no such game", |_| nowhere.act(0, "resign"));
    }
    fixture.refuses(404, "nothing", |table| get(&format!("{}/tokens", table.url), &[]));
    fixture.refuses(405, "method", |table| get(&format!("{}/moves", table.url), &[]));
}

#[test]
fn out_of_turn_or_out_of_date_is_409() {
    let fixture = Fixture::new("");
    fixture.refuses(409, "not your turn", |table| table.play(1, "o15", 8));
    for (seat, cell, step) in [(0, "o15", 6), (0, "o15", 10), (1, "h10", 6)] {
        fixture.refuses(409, "at step 8", |table| table.play(seat, cell, step));
    }
    fixture.refuses(409, "not offering a draw", |table| table.act(0, "accept_draw"));
    fixture.refuses(409, "once this game is over", |table| table.act(0, "offer_rematch"));
    for action in ["offer_draw", "offer_takeback", "offer_draw"] {
        fixture.table.act(1, action).ok();
    }
    let late = [
        ("actions", r#"{"action": "accept_draw", "version": 10}"#, "earlier offer"),
        ("moves", r#"{"move": "o15", "step": 8, "version": 8}"#, "before that arrived"),
    ];
    for (route, body, words) in late {
        fixture.refuses(409, words, |table| table.send(0, route, body).unwrap());
    }
    fixture.table.act(1, "resign").ok();
    fixture.refuses(409, "already over", |table| table.play(0, "o15", 8));
    fixture.refuses(409, "already over", |table| table.act(0, "resign"));
}

#[test]
fn too_large_is_413() {
    let fixture = Fixture::new("");
    let padded = format!("{GOOD_MOVE:4097}");
    fixture.refuses(413, "4096 bytes", |table| table.send(0, "moves", &padded).unwrap());

    // A stated length is refused before any of it comes, and chunks as soon as they pass the limit.
    let chunk = format!("transfer-encoding: chunked\r\n\r\n1001\r\n{padded}\r\n");
    for rest in ["content-length: 99999999999\r\n\r\n", &chunk] {
        let mut stream = fixture.served.connect();
        write!(stream, "POST /api/games HTTP/1.1\r\nhost: localhost\r\n{rest}").unwrap();
        assert_has(std::io::read_to_string(stream).unwrap(), "413 Payload Too Large");
    }
    fixture.table.send(0, "moves", &padded[..4096]).unwrap().ok();
}

#[test]
fn an_illegal_move_is_422() {
    let fixture = Fixture::new("");
    for (cell, words) in [("a1", "taken"), ("p1", "off the board"), ("h8", "double three")] {
        fixture.refuses(422, words, |table| table.play(0, cell, 8));
    }
}

#[test]
fn a_game_too_many_is_429() {
    let fixture = Fixture::new("--max-games 2");
    fixture.served.create(json!({}));
    fixture.refuses(429, "limit of 2 games", |_| fixture.served.try_create(&json!({})));
}

#[test]
fn a_seat_past_its_rate_is_429_and_its_opponent_plays_on() {
    let fixture = Fixture::new("");
    fixture.refuses(429, "from your seat", |table| {
        let mut answers = (0..20_000).map(|_| table.play(1, "o15", 8));
        answers.find(|answer| answer.status != 409).unwrap()
    });
    fixture.table.play(0, "o15", 8).ok();
}

#[test]
fn a_move_that_cannot_be_saved_is_503_and_can_be_made_again() {
    let Fixture { home, mut served, table } = Fixture::new("");
    let (folder, away) = (home.store().join("served"), home.store().join("away"));
    let before = table.state();
    std::fs::rename(&folder, &away).unwrap();
    assert_eq!((table.play(0, "o15", 8).status, table.state()), (503, before));
    std::fs::rename(&away, &folder).unwrap();
    table.play(0, "o15", 8).ok();
    assert_has(served.kill(), "cannot be saved");
}
