//! The two pages in real browsers. The browser's side of each test is a script in `crates/page/test`.

use std::process::{Child, Command, Stdio};

use super::invite::invite;
use crate::home::{CLI, Home};
use crate::terminal::Terminal;

struct Node(Child);

impl Node {
    fn run(args: &[&str]) -> Self {
        Self::under(&["node"], args)
    }

    fn under(command: &[&str], args: &[&str]) -> Self {
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/page");
        let mut node = Command::new(command[0]);
        // This reporter repeats each failure at the end.
        node.args(&command[1..])
            .arg("--test-reporter=spec")
            .args(args)
            .current_dir(page)
            .env("GRIDWISE", CLI)
            .stdin(Stdio::null());
        Self(node.spawn().unwrap())
    }

    fn succeeds(mut self) -> bool {
        self.0.wait().unwrap().success()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs Chromium and Node"]
fn the_page_passes_its_own_tests() {
    assert!(Node::run(&["--test", "test/friend.test.js"]).succeeds());
}

#[test]
#[ignore = "needs Chromium, Node and packaging/build-web"]
fn the_page_holds_up_on_phones_and_failing_networks() {
    assert!(Node::run(&["--test", "test/phones.test.js"]).succeeds());
}

#[test]
#[ignore = "needs Chromium, Node and packaging/build-web"]
fn the_program_passes_its_tests_in_chromium() {
    assert!(Node::run(&["--test", "test/program.test.js"]).succeeds());
}

#[test]
#[ignore = "needs Chromium, Node and packaging/build-web"]
fn the_program_keeps_its_games_in_chromium() {
    assert!(Node::run(&["--test", "test/storage.test.js"]).succeeds());
    assert!(Node::run(&["--test", "test/formats.test.js"]).succeeds());
}

#[test]
#[ignore = "needs Firefox, WebKit, their drivers, Xvfb, Node and packaging/build-web"]
fn the_program_passes_its_main_tests_in_firefox_and_webkit() {
    assert!(
        Node::under(&["xvfb-run", "-a", "node"], &["--test", "test/others.test.js"]).succeeds()
    );
}

#[test]
#[ignore = "needs Chromium, Node, nginx and openssl"]
fn the_manuals_nginx_configuration_works() {
    assert!(Node::run(&["--test", "test/nginx.test.js"]).succeeds());
}

#[test]
#[ignore = "needs Chromium and Node"]
fn the_terminal_plays_the_page_with_a_reload_a_take_back_and_a_rematch() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    let friend = Node::run(&["test/friend.js", &invite(&mut terminal)]);
    terminal.wait_for("O Bo");
    terminal.press("5", "2 O top left");
    terminal.wait_for("Bo asks to take back a move");
    terminal.press("y", "2 O top middle");
    terminal.press("h", "The coach and the computer");
    terminal.press("1", "4 O top right");
    terminal.press("9", "You win");
    terminal.wait_for("Bo offers a rematch");
    terminal.press("y", "O Ann");
    // The last game began in the centre too, and may still be on part of the screen.
    terminal.wait_for("Your turn");
    terminal.wait_for("1 X centre");
    terminal.resign("You resigned");
    assert!(friend.succeeds());
    terminal.press("v", "REVIEW");
    assert_eq!(home.game_files().len(), 2);
}
