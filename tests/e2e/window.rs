//! The window, with real clicks and keys on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use gridwise_app::ui::Key;
use gridwise_core::Random;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::home::{Home, eventually};
use crate::keys::{Screen, try_every_key};
use crate::net::served::Table;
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
        _ = std::fs::remove_file(home.folder().join("labels"));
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
        self.run("xdotool", args)
    }

    /// Another program on the same screen.
    fn run(&self, program: &str, args: &str) -> String {
        let output =
            Command::new(program).args(args.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|_| panic!("{program} is not installed"));
        assert!(output.status.success(), "{program} {args}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Waits until it has stopped drawing.
    fn let_rest(&self) {
        std::thread::sleep(std::time::Duration::from_secs(2));
    }

    /// What the window manager sends when the close button is clicked.
    fn close(mut self) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let id = self.id.parse().unwrap();
        let event = ClientMessageEvent::new(
            32,
            id,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        server.send_event(false, id, EventMask::NO_EVENT, event).unwrap().check().unwrap();
        self.assert_ends_well();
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
        self.xdotool(&format!("mousemove {x} {y} click 1"));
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
        self.assert_ends_well();
    }

    fn assert_ends_well(&mut self) {
        assert!(eventually(|| self.program.try_wait().unwrap().is_some()));
        assert!(self.program.wait().unwrap().success());
    }
}

impl Screen for Window<'_> {
    fn strike(&mut self, key: Key) {
        self.keys(&match key {
            Key::Char(character) => format!("{:#x}", u32::from(character)),
            Key::Ctrl(letter) => format!("ctrl+{letter}"),
            Key::Arrow(arrow) => format!("{arrow:?}"),
            Key::Enter => "Return".into(),
            Key::Backspace => "BackSpace".into(),
            Key::BackTab => "shift+Tab".into(),
            Key::Escape => "Escape".into(),
            Key::PageUp => "Prior".into(),
            Key::PageDown => "Next".into(),
            Key::Function(_) | Key::Delete | Key::Tab | Key::Home | Key::End => key.to_string(),
        });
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
    window.find("Bo's turn");
    window.keys("n");
    for name in ["Little gomoku", "Computer", "White", "Start"] {
        window.click(name);
    }
    assert!(eventually(|| home.json("show")["current"] == 1), "the computer starts");
    window.find("Little gomoku · White to move");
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
fn a_wordie_from_elsewhere_is_coloured_by_click_and_by_key() {
    let home = Home::new();
    let window = Window::open(&home, "wordie");
    window.click("Elsewhere");
    window.keys("c r a n e 3 3");
    window.click("@b1");
    window.click("Enter");
    window.quit();
    assert_eq!(home.json("wordie")["rows"][0]["marks"], "bygbb");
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

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_key_of_the_key_table_works() {
    let home = Home::new();
    try_every_key(&home, |args| Window::open(&home, args));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_resting_window_answers_input_that_comes_all_at_once() {
    let home = Home::new();
    let window = Window::open(&home, "--opponent human");
    window.xdotool("keydown shift");
    window.let_rest();
    // The release wakes the loop but asks for no frame, and by then the click is waiting.
    let signal = |name| window.run("sh", &format!("-c kill\t-{name}\t{}", window.program.id()));
    signal("STOP");
    window.xdotool("keyup shift");
    window.click("@a1");
    signal("CONT");
    home.wait_for_board("a1");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_close_button_saves_the_last_step() {
    let home = Home::new();
    let window = Window::open(&home, "--opponent human");
    window.keys("1 2 3 4 Prior Prior Prior");
    window.find("Move 1 of 4");
    window.close();
    assert_eq!(home.on_board(), "a3");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn dead_keys_compose_and_shortcuts_work_under_other_layouts() {
    let home = Home::new();
    let window = Window::open(&home, "--opponent human");
    window.keys("1 2 3");
    home.wait_for_board("a3 b3 c3");
    // By key code: Ctrl and the keys of Z and Y.
    for (layout, keys, moves) in
        [("ru", "37+52", "a3 b3"), ("th", "37+52", "a3"), ("us -variant dvorak", "37+28", "a3 b3")]
    {
        window.run("setxkbmap", layout);
        window.keys(keys);
        home.wait_for_board(moves);
    }
    window.run("setxkbmap", "es");
    window.click("Menu");
    window.click("Save as");
    window.keys("dead_acute a r dead_diaeresis U dead_grave x dead_circumflex space space n o");
    window.find("árÜx^ no");
    window.keys("ctrl+BackSpace s i");
    window.find("árÜx^ si");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn other_programs_paste_what_is_copied_and_copy_what_is_pasted() {
    let home = Home::new();
    let window = Window::open(&home, "wordie --answer shake");
    home.write("word", "shake\n");
    let mut owner = home.command("xclip", "-quiet -selection clipboard word");
    let mut owner = owner.env("DISPLAY", &window.display).spawn().expect("xclip is installed");
    BufReader::new(owner.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    window.keys("ctrl+v Return ctrl+s");
    // It ends when another program takes the clipboard.
    assert!(eventually(|| owner.try_wait().unwrap().is_some()));
    owner.wait().unwrap();
    assert!(window.run("xclip", "-o -selection clipboard -t TARGETS").contains("UTF8_STRING"));
    assert!(window.run("xclip", "-o -selection clipboard").ends_with("🟩🟩🟩🟩🟩"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn move_numbers_cost_no_memory() {
    // Pairs of columns in turn, so that nobody gets far in a row.
    let cells = |side| (0..600).filter(move |n| (n % 24 / 2 + n / 24) % 2 == side);
    let name = |n: usize| format!("{}{}", char::from(b'a' + (n % 24) as u8), n / 24 + 1);
    let moves: Vec<_> = cells(0).zip(cells(1)).flat_map(|(x, o)| [name(x), name(o)]).collect();
    let [without, with] = [false, true].map(|numbers| {
        let home = Home::new();
        home.write("store/settings.toml", format!("move_numbers = {numbers}"));
        home.write("game.txt", moves.join(" "));
        let window = Window::open(&home, "game.txt --game 26x26x5");
        window.find(if numbers { "300" } else { "600" });
        window.let_rest();
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", window.program.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<usize>().unwrap() / 1024
    });
    println!("{with} MB with move numbers, {without} MB without");
    assert!(with < without + without / 10);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_hebrew_row_fills_from_the_right_and_a_letter_that_no_font_has_is_reported() {
    let home = Home::new();
    home.write("words.txt", "נחשול\nחשבון\n");
    let window = Window::open(&home, "wordie --answers words.txt");
    assert!(window.find("@a1").0 > window.find("@b1").0);
    window.click("ח");
    // The keys are showing, and no complaint in their place.
    window.find("guess");
    drop(window);
    // Outside the scripts that desktops have fonts for.
    let window = Window::open(&home, "--name \u{11db0}\u{1e4d0}\u{12f90}");
    assert!(
        window
            .labels()
            .iter()
            .any(|(text, _)| text.starts_with("No installed font has the letter U+1"))
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_upright_window_has_the_panel_under_the_board() {
    let home = Home::new();
    let window = Window::open(&home, "--opponent human");
    window.xdotool(&format!("windowsize {} 450 720", window.id));
    assert!(eventually(|| window.find("Player 1").1 > window.find("@a1").1));
    window.click("@c1");
    home.wait_for_board("c1");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_invitation_leads_to_a_game_with_a_friend() {
    let home = Home::new();
    let window = Window::open(&home, "");
    for name in ["Friends", "Invite", "This computer only", "Invite"] {
        window.click(name);
    }
    window.find("Copy link");
    let link = window.labels().into_iter().find(|label| label.0.starts_with("http://127.0.0.1:"));
    let table = Table::of_link(&link.unwrap().0);
    table.act(1, "offer_draw").ok();
    assert!(eventually(|| window.labels().iter().all(|label| label.0 != "Copy link")));
    window.click("@b2");
    table.until(|state| state["current"] == 1);
    table.act(1, "resign").ok();
    window.find("You win");
    assert_eq!(home.on_board(), "b2");
    window.quit();
}
