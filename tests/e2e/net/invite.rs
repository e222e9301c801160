//! The Friends tab of the terminal UI. Invitations are opened to this computer only.

use serde_json::json;

use super::served::{Served, Table};
use crate::home::{Home, assert_has, eventually};
use crate::terminal::Terminal;

/// Returns the friend's link.
pub fn invite(terminal: &mut Terminal) -> String {
    terminal.click("Friends", "Play a friend");
    terminal.click("Invite", "opens the game to your local network");
    // From the first field, backwards past the two buttons: Open to.
    terminal.press("\x1b[Z\x1b[Z\x1b[Z\x1b[C\x1b[ZAnn", "Ann");
    terminal.press("\r", "Your invitation");
    terminal.wait_for("Copy link");
    let screen = terminal.text();
    let link = screen.split([' ', '│']).find(|word| word.starts_with("http://127.0.0.1:"));
    link.unwrap().into()
}

#[test]
fn the_invitation_closes_when_the_friend_comes_and_its_game_outlives_the_program() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    let table = Table::of_link(&invite(&mut terminal));
    assert_has(terminal.text(), "works only on this computer");
    assert!(!terminal.text().contains("█ ▀▀▀▀▀ █"));
    table.send(1, "actions", r#"{"action": "join", "name": "Bo\u001b[2J"}"#).unwrap().ok();
    terminal.wait_for("O Bo [2J");
    terminal.press("5", "[2J's turn");
    terminal.press("1", "It is not your turn");
    table.play(1, "a1", 1).ok();
    terminal.wait_for("bottom left");
    drop(terminal);

    // Neither a month without a move nor a new invitation ends it.
    let journal = home.store().join(format!("invited/computer/{}.jsonl", table.id));
    let month_ago = std::time::SystemTime::now() - std::time::Duration::from_hours(24 * 31);
    std::fs::File::options().append(true).open(journal).unwrap().set_modified(month_ago).unwrap();
    let mut terminal = Terminal::open(&home, "");
    terminal.click("Friends", "YOUR UNFINISHED GAMES");
    terminal.click("Invite", "only in a browser on this computer");
    terminal.press("\r", "Your invitation");
    drop(terminal);

    let mut terminal = Terminal::open(&home, "");
    terminal.click("Friends", "not joined");
    terminal.wait_for("your turn");
    terminal.click("Bo [2J · ", "bottom left");
    terminal.press("3", "[2J's turn");
    terminal.resign("You resigned");
    assert_eq!(home.on_board(), "b2 a1 c3");
    terminal.press("n", "A friend · ");
    assert!(!terminal.text().contains("Bo [2J · "));
    assert_eq!(home.read("store/invited/reach"), "\"computer\"");
}

#[test]
fn the_terminal_joins_with_a_clock_and_shows_a_lost_connection() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "game": "gomoku", "clock": "90+0" })).after("a1");
    let mut terminal = Terminal::open(&home, &format!("join '{}' --name Bo", table.links[1]));
    terminal.wait_for("90:00");
    terminal.press("i8", "Type a point: i8");
    terminal.press("\r", "89:5");
    terminal.press("\x1b", "s link");
    assert!(eventually(|| table.moves() == "a1 i8"));
    table.act(0, "offer_draw").ok();
    terminal.click("Decline", "You declined the draw");
    let address = served.address();
    drop(served);
    terminal.wait_for("No connection");
    let _served = Served::at(&home, &address, "");
    table.play(0, "a2", 2).ok();
    terminal.wait_for("Your turn");
}

#[test]
fn a_link_that_leads_nowhere_is_kept_to_be_corrected() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({})).after("b2");
    let mut terminal = Terminal::open(&home, "");
    terminal.click("Friends", "Play a friend");
    terminal.press("j", "Paste the link");
    let link = table.links[1].to_string();
    let (start, last) = link.split_at(link.len() - 1);
    terminal.press(&format!("{start}{}\r", if last == "a" { 'b' } else { 'a' }), "seat");
    terminal.press(&format!("\x7f{last}\r"), "Your turn");
    terminal.press("1", "top left");
    assert!(eventually(|| table.moves() == "b2 a3"));
}

#[test]
fn a_game_that_was_joined_is_taken_up_again_without_its_link() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "names": ["Ann", "Bo"] })).after("b2");
    home.text(&format!("join '{}'", table.links[1]), "");
    let mut terminal = Terminal::open(&home, "");
    terminal.click("Friends", "Ann · ");
    terminal.press("g", "Your turn");
}

#[test]
fn a_friends_move_is_announced_on_another_tab() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "game": "gomoku" }));
    let mut terminal = Terminal::open(&home, &format!("join '{}'", table.links[1]));
    terminal.click("Wordie", "Guess");
    table.play(0, "h8", 0).ok();
    terminal.wait_for("Your friend is waiting");
}

#[cfg(target_os = "linux")]
#[test]
fn playing_alone_opens_no_socket() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    let files = format!("/proc/{}/fd", terminal.process_id());
    let has_sockets = || {
        let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
        let inodes = table.lines().filter_map(|line| line.split_whitespace().nth(9));
        let sockets: Vec<_> = inodes.map(|inode| format!("socket:[{inode}]")).collect();
        let mut open = std::fs::read_dir(&files).unwrap().flat_map(|it| it?.path().read_link());
        open.any(|file| sockets.iter().any(|socket| file.as_os_str() == socket.as_str()))
    };
    terminal.press("5", "2 O");
    assert!(!has_sockets());
    invite(&mut terminal);
    assert!(has_sockets());
    terminal.press("\r", "Your terminal was asked to copy the link");
    terminal.click("Close", "Show the invitation");
    terminal.press("n", "This leaves the game with your friend");
    terminal.click("Leave", "Nobody needs an account");
    assert!(eventually(|| !has_sockets()));
}

#[test]
fn a_link_that_is_pasted_on_any_board_joins_its_game() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "names": ["Ann", "Bo"] }));
    let mut terminal = Terminal::open(&home, "--game gomoku");
    terminal.press(&format!("\x1b[200~{}\x1b[201~", table.links[1]), "Ann's turn");
    terminal.click("Wordie", "Guess 1");
    table.act(0, "resign").ok();
    terminal.wait_for("Your game on the Friends tab");
}

#[test]
fn the_last_invitation_of_format_2_is_taken_up_again_and_listed_once() {
    let home = Home::new();
    invite(&mut Terminal::open(&home, ""));
    let folder = home.store().join("invited");
    let seat_files = || {
        let paths = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|it| it == "json")))
    };
    let file = seat_files().remove(0);
    let mut seat: serde_json::Map<_, _> =
        serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    seat.retain(|key, _| key != "title" && key != "since");
    std::fs::write(folder.join("last.json"), json!(seat).to_string()).unwrap();
    std::fs::remove_file(&file).unwrap();

    let mut terminal = Terminal::open(&home, "");
    terminal.click("Friends", "YOUR UNFINISHED GAMES");
    terminal.press("g", "Your invitation");
    assert_eq!(seat_files(), [file]);
}

#[test]
fn an_invitation_through_a_server_has_a_code_and_needs_no_host() {
    let home = Home::new();
    let served = Served::start(&home, "--public-url https://example.org/club");
    let mut terminal = Terminal::open(&home, "");
    terminal.click("Friends", "Play a friend");
    terminal.click("Invite", "Open to");
    terminal.click("A server", "Address");
    terminal.press(&format!("\t{}\r", served.address()), "█ ▀▀▀▀▀ █");
    assert_has(terminal.text(), "https://example.org/club/?game=");
    assert_eq!(home.read("store/invited/server"), json!(served.url).to_string());
}

#[test]
fn the_host_is_asked_before_quitting_and_the_friend_is_told() {
    let (home, friends) = (Home::new(), Home::new());
    let mut host = Terminal::open(&home, "");
    let link = invite(&mut host);
    let friend = Terminal::open(&friends, &format!("join '{link}' --name Bo"));
    host.wait_for("O Bo");
    host.press("q", "Quit now?");
    host.press("\r", "Your turn");
    host.press("q", "Quit now?");
    host.press("\t\r", "");
    friend.wait_for("No connection");
    friend.wait_for("Ann has left.");
}

#[test]
fn the_host_joins_their_own_invitation_from_a_second_program() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    let link = invite(&mut terminal);
    let state = home.json(&format!("join '{link}' --name Bo"));
    assert_eq!((&state["you"], &state["names"]), (&json!("x"), &json!(["Ann", null])));
    assert_has(&state["text"], "your own invitation");
}
