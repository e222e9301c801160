//! Waiting for news, and hearing that the other player has left.

use serde_json::json;

use super::served::{Served, get};
use crate::home::{Home, assert_has};

const UNKNOWN: &str = "000000000000";

#[test]
fn one_request_waits_for_news_of_many_games() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let [quiet, busy] = [(); 2].map(|()| served.create(json!({})));
    let url = format!("{}/api/news?games={}:1,{UNKNOWN}:0,{}:1", served.url, quiet.id, busy.id);
    let versions = |it: u8| json!({ "versions": { &quiet.id: 1, UNKNOWN: null, &busy.id: it } });
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| get(&url, &[]).ok());
        assert_eq!(get(&format!("{url}&wait=1"), &[]).ok(), versions(1));
        assert_eq!(get(&format!("{}?after=1&wait=1", busy.url), &[]).ok()["version"], 1);
        busy.play(0, "b2", 0).ok();
        assert_eq!(waiting.join().unwrap(), versions(2));
    });
}

#[test]
fn a_malformed_wait_or_list_of_games_is_400() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({}));
    let list = |games| format!("games={}", vec![format!("{}:0", table.id); games].join(","));
    let ask = |query: &str| get(&format!("{}/api/news?{query}", served.url), &[]);
    ask(&list(64)).ok();
    for query in ["", "games=", "games=a", "games=a:b", &list(65)] {
        assert_eq!(ask(query).status, 400, "{query}");
    }
    for wait in ["0", "26", "soon"] {
        let of_one = get(&format!("{}?after=0&wait={wait}", table.url), &[]);
        for answer in [of_one, ask(&format!("{}&wait={wait}", list(1)))] {
            assert_eq!(answer.status, 400);
            assert_has(&answer.body["error"], "wait");
        }
    }
}

#[test]
fn a_player_is_told_that_the_other_has_left_until_they_are_back() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "names": ["Ann", "Bo"] })).after("a1 b2");
    let seen_by_ann = || {
        let state = table.act(0, "join").ok();
        json!([state["joined"][1], state["text"]["notice"]])
    };
    assert_eq!(table.act(1, "leave").ok()["text"]["notice"], json!(null));
    table.play(0, "c3", 2).ok();
    assert_eq!(seen_by_ann(), json!([false, "Bo has left."]));
    table.play(1, "a2", 3).ok();
    assert_eq!(seen_by_ann(), json!([true, null]));
    table.act(1, "offer_draw").ok();
    table.act(1, "leave").ok();
    assert_eq!(seen_by_ann(), json!([false, "Bo has left. Bo offers a draw."]));
    table.act(1, "join").ok();
    assert_eq!(seen_by_ann(), json!([true, "Bo offers a draw."]));
}
