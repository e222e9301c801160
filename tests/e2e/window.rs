//! The window, with real clicks and keys on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use gridwise_core::Random;

use crate::home::{Home, eventually};
use crate::terminal::Terminal;

pub const GUI: &str = env!("CARGO_BIN_EXE_gridwise-gui");

type Point = (usize, usize);

/// The screen, and the window at its first size.
const SIZE: Point = (1100, 720);

struct Window<'a> {
    home: &'a Home,
    server: Child,
    display: String,
    program: Child,
    id: String,
}

impl<'a> Window<'a> {
    fn open(home: &'a Home, args: &str) -> Self {
        let screen = format!("{}x{}x24", SIZE.0, SIZE.1);
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                &screen,
                "-fbdir",
            ])
            .arg(home.folder());
        let mut server =
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let display = format!(
            ":{}",
            BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        let program = home
            .command(GUI, args)
            .env("DISPLAY", &display)
            .env("GRIDWISE_LABELS", home.folder().join("labels"))
            .stderr(Stdio::inherit())
            .spawn()
            .unwrap();
        let mut window = Self { home, server, display, program, id: String::new() };
        window.find("Menu");
        window.id = window.xdotool("search --name ^gridwise$").trim().to_owned();
        window.xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    fn xdotool(&self, args: &str) -> String {
        let output = Command::new("xdotool")
            .args(args.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        assert!(output.status.success(), "xdotool {args}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Each text on the screen and each cell, such as `@h8`, with its middle.
    fn labels(&self) -> Vec<(String, Point)> {
        let text = std::fs::read_to_string(self.home.folder().join("labels")).unwrap_or_default();
        let label = |line: &str| {
            let mut parts = line.splitn(3, ' ');
            let middle = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some((parts.next()?.to_owned(), middle))
        };
        text.lines().filter_map(label).collect()
    }

    /// Waits until there is something of that name.
    #[track_caller]
    fn find(&self, name: &str) -> Point {
        let mut found = None;
        eventually(|| {
            found = self.labels().into_iter().find(|label| label.0 == name);
            found.is_some()
        });
        let Some((_, middle)) = found else { panic!("no {name:?} among {:?}", self.labels()) };
        middle
    }

    #[track_caller]
    fn click(&self, name: &str) {
        self.click_at(self.find(name));
    }

    fn click_at(&self, (x, y): Point) {
        // Input that arrives in the last frame before the window rests waits for one more event.
        self.xdotool(&format!("mousemove {x} {y} click 1 sleep 0.15 mousemove_relative 1 0"));
    }

    fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Xvfb keeps its screen in a file, which ends with the pixels.
    fn pixel(&self, (x, y): Point) -> [u8; 3] {
        let screen = std::fs::read(self.home.folder().join("Xvfb_screen0")).unwrap();
        let at = screen.len() - 4 * SIZE.0 * SIZE.1 + 4 * (y * SIZE.0 + x);
        [screen[at + 2], screen[at + 1], screen[at]]
    }

    fn quit(mut self) {
        self.keys("ctrl+q");
        assert!(eventually(|| self.program.try_wait().unwrap().is_some()));
        assert!(self.program.wait().unwrap().success());
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        _ = self.program.kill();
        _ = self.program.wait();
        // Asked rather than killed, so that it removes its lock and its socket.
        _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        _ = self.server.wait();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_with_clicks_and_keys_and_travel_through_it() {
    let home = Home::new();
    let window = Window::open(&home, "--opponent human --name Ann --opponent-name Bo");
    for cell in ["@a3", "@b3", "@b3"] {
        window.click(cell);
    }
    window.keys("Down Return");
    home.wait_for_board("a3 b3 b2");
    // Each card has the colour of that player's cells, looked at beside the name and beside the mark.
    let beside = |name| {
        let (x, y) = window.find(name);
        window.pixel((x + 80, y))
    };
    assert!(eventually(|| ["@a3", "@b3"].map(beside) == ["Ann", "Bo"].map(beside)));
    assert_ne!(beside("Ann"), beside("Bo"));

    window.click("Undo");
    home.wait_for_board("a3 b3");
    window.click("Redo");
    home.wait_for_board("a3 b3 b2");
    window.find("Bo's turn");
    window.click("Game start");
    home.wait_for_board("");
    window.keys("9 braceleft End ctrl+z ctrl+y 3 9 7");
    home.wait_for_board("a3 b3 b2 c3 c1");
    window.click("Play again");
    home.wait_for_board("");
    window.keys("n Right Tab Right Return");
    assert!(eventually(|| home.json("show")["current"] == 1), "Easy starts");
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_game_goes_through_all_three_programs() {
    let home = Home::new();
    home.after("play --opponent human --name Ann", "a1, c3, undo, b1, a2, undo");
    Terminal::open(&home, "").press("r5", "4 O centre");
    let window = Window::open(&home, "");
    window.click("@a3");
    home.wait_for_board("a1 b1 a2 b2 a3");
    window.quit();
    assert_eq!(home.json("play")["result"], "x");
    assert_eq!(home.after("play", "switch 1")["moves"][1], "c3");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_wordie_goes_through_all_three_programs() {
    let home = Home::new();
    home.after("wordie --answer shake", "crane");
    Terminal::open(&home, "").press("shows\r", "2 SHOWS");
    home.after("play", "b2");
    let window = Window::open(&home, "");
    window.click("Wordie");
    window.keys("S h ctrl+shift+r a k x BackSpace e");
    window.click("Enter");
    window.quit();
    assert_eq!(home.json("wordie")["rows"][2]["marks"], "ggggg");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_largest_board_takes_clicks_in_its_corners() {
    let home = Home::new();
    let window = Window::open(&home, "--game 26x26x5 --opponent human");
    window.click("@a1");
    window.click("@z26");
    home.wait_for_board("a1 z26");
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn random_keys_clicks_and_sizes_never_end_the_window() {
    // Not Escape, and no click on the header: the menu has a Quit.
    let keys: Vec<_> = "1 5 9 u r h a v n p e s l t c F1 F2 F4 Tab Tab Return Return Left Down Right space bracketleft End".split(' ').collect();
    let (home, mut random) = (Home::new(), Random::new(1));
    let mut window = Window::open(&home, "");
    for round in 0..25 {
        let (width, height) = if round % 5 == 0 {
            (200, 150)
        } else {
            (200 + random.below(900), 150 + random.below(570))
        };
        window.xdotool(&format!("windowsize {} {width} {height}", window.id));
        window.keys(&(0..8).map(|_| *random.pick(&keys).unwrap()).collect::<Vec<_>>().join(" "));
        window.click_at((random.below(width), height / 2 + random.below(height / 2)));
        assert_eq!(window.program.try_wait().unwrap(), None);
    }
    window.quit();
}
