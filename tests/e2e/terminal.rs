//! The terminal UI through a pseudo-terminal.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};

use gridwise_app::Arrow;
use gridwise_app::ui::Key;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::home::{Home, TUI, eventually};
use crate::keys::{Screen, try_every_key};

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
}

impl Terminal {
    /// At 80x24.
    pub fn open(home: &Home, args: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(TUI);
        command.args(shell_words::split(args).unwrap());
        command.cwd(home.folder());
        command.env("GRIDWISE_HOME", home.store());
        command.env("TZ", &*crate::home::MIDDAY);
        command.env("GRIDWISE_ACTIONS", home.actions());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env_remove("NO_COLOR");
        let child = pair.slave.spawn_command(command).unwrap();
        let screen = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let (mut output, parser) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&screen));
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                parser.lock().unwrap().process(&bytes[..length]);
            }
        });
        let terminal =
            Self { child, keys: pair.master.take_writer().unwrap(), pty: pair.master, screen };
        terminal.wait_for("quit");
        terminal
    }

    /// Types, and waits until the screen shows `expected`.
    #[track_caller]
    pub fn press(&mut self, keys: &str, expected: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.wait_for(expected);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str, expected: &str) {
        let (row, column) = self.find(label);
        self.press(&format!("\x1b[<0;{};{}M", column + 1, row + 1), expected);
    }

    /// Through the menu and its question, whose buttons are drawn after its title.
    pub fn resign(&mut self, expected: &str) {
        self.click("Menu", "Resign");
        self.click("Resign", "Give this game up?");
        self.wait_for("Cancel");
        self.click("Resign", expected);
    }

    #[track_caller]
    pub fn wait_for(&self, expected: &str) {
        assert!(
            eventually(|| self.text().contains(expected)),
            "no {expected:?} in:\n{}",
            self.text()
        );
    }

    pub fn text(&self) -> String {
        self.screen.lock().unwrap().screen().rows(0, 80).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn find(&self, label: &str) -> (u16, u16) {
        self.wait_for(label);
        let place = |(row, line): (usize, &str)| {
            Some((row as u16, line[..line.find(label)?].chars().count() as u16))
        };
        self.text().lines().enumerate().find_map(place).unwrap()
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    fn cell(&self, (row, column): (u16, u16)) -> vt100::Cell {
        self.screen.lock().unwrap().screen().cell(row, column).unwrap().clone()
    }

    fn assert_restored(&mut self) -> u32 {
        let status = self.child.wait().unwrap();
        self.assert_given_back();
        status.exit_code()
    }

    fn signal(&self, signal: impl std::fmt::Display) {
        let kill = format!("kill -{signal} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn assert_given_back(&self) {
        assert!(eventually(|| {
            let parser = self.screen.lock().unwrap();
            let screen = parser.screen();
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        }));
        assert!(eventually(
            || format!("{:?}", self.pty.get_termios().unwrap().local_flags).contains("ICANON")
        ));
    }
}

/// As xterm sends them.
impl Screen for Terminal {
    fn strike(&mut self, key: Key) {
        let escaped = |code: &str| format!("\x1b[{code}");
        let bytes = match key {
            Key::Char(character) => character.into(),
            Key::Ctrl(letter) => char::from(letter as u8 & 0x1f).into(),
            Key::Function(number @ 1..=4) => format!("\x1bO{}", char::from(b'O' + number)),
            Key::Function(number) => {
                escaped(&format!("{}~", [15, 17, 18, 19, 20, 21, 23, 24][usize::from(number - 5)]))
            }
            Key::Arrow(Arrow::Up) => escaped("A"),
            Key::Arrow(Arrow::Down) => DOWN.into(),
            Key::Arrow(Arrow::Right) => RIGHT.into(),
            Key::Arrow(Arrow::Left) => LEFT.into(),
            Key::Enter => "\r".into(),
            Key::Backspace => "\x7f".into(),
            Key::Tab => "\t".into(),
            Key::Escape => "\x1b".into(),
            Key::Delete => escaped("3~"),
            Key::BackTab => escaped("Z"),
            Key::Home => escaped("H"),
            Key::End => escaped("F"),
            Key::PageUp => escaped("5~"),
            Key::PageDown => escaped("6~"),
        };
        self.press(&bytes, "");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn a_game_with_keys_and_clicks_and_travel_through_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--opponent human --name Ann --opponent-name Bo");
    let unavailable = terminal.cell(terminal.find("Undo")).fgcolor();
    let (first, second) = (terminal.find("1 "), terminal.find("2 "));
    terminal.press("1", "Bo's turn");
    terminal.click("2 ", "top middle");
    terminal.press("2", "already taken");
    assert_ne!(terminal.cell(terminal.find("Undo")).fgcolor(), unavailable);
    assert_eq!(terminal.cell(terminal.find("Redo")).fgcolor(), unavailable);
    let ground = |place| terminal.cell(place).bgcolor();
    assert_eq!(
        (ground(first), ground(second)),
        (ground(terminal.find("Ann")), ground(terminal.find("O Bo")))
    );
    assert_ne!(ground(first), ground(second));

    terminal.press(&format!("{DOWN}\r37"), "bottom left");
    terminal.press("9", "bottom right");
    terminal.click("Game start", "Move 0 of 6");
    terminal.press("5", "or top left, and 5 more");
    terminal.click("or top left", "Move 1 of 6");
    terminal.press("]]]h", "HINT");
    terminal.press("9", "Ann wins");
    terminal.press("p", "Bo's turn");
    terminal.wait_for("1 won");
}

#[test]
fn dialogs_change_the_opponent_and_manage_past_games() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.press("5", "2 O");
    terminal.press(&format!("n\t\t{RIGHT}\t{RIGHT}\t\tZoë\r"), "O Zoë");
    terminal.wait_for("X Hard");
    terminal.wait_for("1 X");
    terminal.resign("You lose");
    terminal.click("Menu", "Progress");
    terminal.click("Progress", "Results");
    terminal.click("Results", "Last five");
    terminal.click("Close", "Play again");
    terminal.click("Menu", "reopen");
    terminal.click("Games", "You v Medium");
    terminal.press("d", "Delete this game?");
    terminal.press("\r", "Started");
    assert!(terminal.text().contains("You lose"), "Enter alone cancels");
    terminal.press("d", "Delete this game?");
    terminal.press("\t\r", "Started");
    assert!(eventually(|| !terminal.text().contains("You lose")));
    terminal.press(&format!("{DOWN}\r"), "O Medium");
    assert!(home.on_board().starts_with("b2 "));
}

#[test]
fn wordie_with_a_placeholder_the_pointer_and_the_keys_on_screen() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "wordie --answer shake");
    terminal.press("SH WS\r", "Fill the placeholder");
    terminal.press(&format!("{LEFT}{LEFT}{LEFT}o\r"), "1 SHOWS");
    terminal.press("sha\x12ke", "Guess 2 of 6");
    terminal.click("Enter   Z", "Solved in 2");
    assert_eq!(home.json("wordie")["result"], "won");
}

#[test]
fn gomoku_fits_80x24_and_is_saved_and_opened_from_the_menu() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--game gomoku --opponent human");
    terminal.wait_for("a  b  c  d  e  f  g  h  i  j  k  l  m  n  o");
    terminal.press(&format!("\r{RIGHT}\r"), "i8");
    terminal.click("Menu", "Save");
    terminal.click("Save", "File");
    terminal.press("out.psq\r", "Saved as out.psq");
    terminal.press("p", "Black to move");
    home.wait_for_board("");
    terminal.click("Menu", "Open");
    terminal.click("Open", "recent, in");
    terminal.press("out.psq\r", "i8");
    home.wait_for_board("h8 i8");
}

#[test]
fn input_does_not_wait_for_the_engine() {
    let home = Home::new();
    let mut terminal = Terminal::open(
        &home,
        "--game 26x26x5 --opponent master --time-ms 600000 --x 'h8 s20' --o 'i9 r5'",
    );
    terminal.press("\r", "Master is thinking");
    terminal.press("u", "Your turn");
    terminal.press("r", "Master is thinking");
    terminal.press("q", "");
    assert_eq!(terminal.assert_restored(), 0);
}

#[test]
fn the_terminal_is_restored_on_every_kind_of_exit() {
    let home = Home::new();
    for keys in ["q", "\x03", "\x11"] {
        let mut terminal = Terminal::open(&home, "");
        terminal.press(keys, "");
        assert_eq!(terminal.assert_restored(), 0);
    }
    for signal in [1, 2, 3, 15] {
        let mut terminal = Terminal::open(&home, "");
        terminal.signal(signal);
        assert_eq!(terminal.assert_restored(), 128 + signal);
    }
}

#[test]
fn a_suspended_program_gives_the_terminal_back_and_takes_it_again() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--opponent human");
    terminal.signal("TSTP");
    terminal.assert_given_back();
    // Until it has come to a stop, there is nothing to continue.
    assert!(eventually(|| {
        terminal.signal("CONT");
        terminal.text().contains("Player 1's turn")
    }));
    terminal.press("5", "Player 2's turn");
}

#[test]
fn a_paste_is_moves_on_the_board_and_text_in_a_field() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--game gomoku --opponent human");
    assert!(terminal.screen.lock().unwrap().screen().bracketed_paste());
    terminal.press("\x1b[200~h8i9c7n8\x1b[201~", "n8");
    home.wait_for_board("h8 i9 c7 n8");
    terminal.click("Menu", "Save");
    terminal.click("Save", "File");
    terminal.press("\x1b[200~my last game\r\x1b[201~", "my last game");
    // Ctrl+Backspace, then Alt+Backspace.
    terminal.press("\x08\x1b\x7fown.sgf\r", "Saved as my own.sgf");
}

#[test]
fn every_key_of_the_key_table_works() {
    let home = Home::new();
    try_every_key(&home, |args| Terminal::open(&home, args));
}

#[test]
fn a_hebrew_row_fills_from_the_right() {
    let home = Home::new();
    home.write("words.txt", "נחשול\nחשבון\n");
    let mut terminal = Terminal::open(&home, "wordie --answers words.txt --answer נחשול");
    terminal.press("חשב", "ב     ש     ח");
    terminal.press("ון\r", "1 ןובשח");
}

#[test]
fn the_cards_rename_and_change_the_level_and_the_other_starts_next() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.press("5", "2 O");
    terminal.click("X You", "Rename");
    terminal.press("Ann\r", "X Ann");
    terminal.click("O Medium", "Level");
    terminal.press("h\r", "O Hard");
    terminal.resign("Hard starts the next game.");
    let result = &home.json("stats")["games"][0];
    assert_eq!([&result["player"], &result["opponent"]], ["Ann", "hard"]);
    assert_eq!(result["assisted"]["lost"], 1);
    terminal.click("Play again", "Your turn");
    terminal.wait_for("1 O");
}
