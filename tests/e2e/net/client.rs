//! The programs' own client, on a connection that fails and behind proxies.

use std::io::Read;
use std::net::TcpListener;
use std::time::Duration;

use gridwise_app::api::{Action, ActionRequest, Event, MoveRequest, NewGame, Proposal, Request};
use gridwise_app::platform::{Connection, Network, Reach};
use gridwise_native::client::Http;
use serde_json::json;

use super::relay::Relay;
use super::served::{Served, Table, get, post};
use crate::home::{CLI, Home, assert_has, eventually, finish, stderr};

fn next(connection: &dyn Connection) -> Event {
    connection.event(Duration::from_secs(60)).unwrap()
}

fn first_move() -> Request {
    Request::Move(MoveRequest { cell: "b2".into(), step: 0, version: Some(1) })
}

#[test]
fn a_connection_that_goes_silent_under_a_clock_is_shown_and_mended() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "clock": "60+0" })).after("a1 b2");
    let mut relay = Relay::to(&served);
    let connection = Http.follow(&relay.link(&table.links[1])).unwrap();
    relay.pass(relay.next());
    assert!(matches!(next(&*connection), Event::State(_)));

    let silent = relay.next();
    assert_has(&silent.request, "?after=3&wait=2 ");
    table.play(0, "c3", 2).ok();
    assert!(matches!(next(&*connection), Event::Lost(failure) if failure.is_passing()));
    relay.pass(relay.next());
    assert!(matches!(next(&*connection), Event::State(state) if state.summary.current == 3));
}

#[test]
fn a_move_that_hangs_is_shown_and_sent_again() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({}));
    let mut relay = Relay::to(&served);
    let connection = Http.follow(&relay.link(&table.links[0])).unwrap();
    relay.pass(relay.next());
    let (_state, _waiting) = (next(&*connection), relay.next());

    connection.send(first_move());
    let _silent = relay.next();
    assert!(matches!(next(&*connection), Event::Lost(failure) if failure.is_passing()));
    relay.pass(relay.next());
    assert!(matches!(next(&*connection), Event::State(_)));
    assert!(matches!(next(&*connection), Event::Answer(Ok(_))));
    assert_eq!(table.moves(), "b2");
}

#[test]
fn an_offer_made_while_ones_move_is_on_its_way_is_not_late() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({}));
    let connection = Http.follow(&table.links[0].parse().unwrap()).unwrap();
    let action = Action::Offer(Proposal::TakeBack);
    connection.send(first_move());
    connection.send(Request::Action(ActionRequest { action, name: None, version: Some(1) }));
    table.until(|state| state["offers"][0]["of"] == "takeback");
}

#[test]
fn only_the_hosting_program_starts_games_on_its_server() {
    let home = Home::new();
    let host = Http.host(&home.store(), Reach::Computer, 0).unwrap();
    let url = &host.own_url;
    assert_eq!(host.guest_urls, std::slice::from_ref(url));
    let answer = post(&format!("{url}/api/games"), &[], "{}").unwrap();
    assert_eq!(answer.status, 403);
    assert_has(&answer.body["error"], "its host invites");
    let page = get(&format!("{url}/"), &[]).ok();
    assert!(!page.as_str().unwrap().contains(r#"data-invitations="""#));

    let [_, guest] = Http.create(url, &NewGame::default()).unwrap().seats;
    Table::of_link(&guest.link.unwrap().to_string()).act(1, "join").ok();
}

/// Joins a game on an HTTPS server, and tells which of it and two proxies was called, and the refusal. `{web}` and
/// `{socks}` stand for the proxies' addresses.
fn join_behind(variables: &[(&str, &str)]) -> (Vec<&'static str>, String) {
    let listeners = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [server, web, socks] = listeners.each_ref().map(|it| it.local_addr().unwrap().to_string());
    listeners.iter().for_each(|it| it.set_nonblocking(true).unwrap());
    let home = Home::new();
    let mut command = home.command(CLI, &format!("join https://{server}/?game=000000000000"));
    for name in ["https_proxy", "http_proxy", "all_proxy", "no_proxy"] {
        command.env_remove(name).env_remove(name.to_uppercase());
    }
    for (name, value) in variables {
        command.env(name, value.replace("{web}", &web).replace("{socks}", &socks));
    }
    let (joining, mut called) = (std::thread::spawn(move || finish(&mut command, "")), Vec::new());
    assert!(eventually(|| {
        for (listener, name) in listeners.iter().zip(["server", "web", "socks"]) {
            if let Ok((mut stream, _)) = listener.accept() {
                _ = stream.read(&mut [0]);
                called.push(name);
            }
        }
        joining.is_finished()
    }));
    (called, stderr(&joining.join().unwrap()))
}

#[test]
fn join_never_goes_round_a_proxy_unless_no_proxy_says_so() {
    let (web, socks) = (("https_proxy", "http://{web}"), ("all_proxy", "socks5://{socks}"));
    assert_eq!(join_behind(&[web, socks]).0, ["web"]);
    assert_eq!(join_behind(&[socks]).0, ["socks"]);
    assert_eq!(join_behind(&[web, socks, ("no_proxy", "127.0.0.1")]).0, ["server"]);
    let (called, refusal) = join_behind(&[("https_proxy", "gopher://{web}"), socks]);
    assert_eq!(called, [""; 0]);
    assert_has(refusal, "https_proxy is not the address of a proxy");
}
