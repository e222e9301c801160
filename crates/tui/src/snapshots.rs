//! The text of whole screens. After a change that is meant, `INSTA_UPDATE=always cargo test` rewrites them.

use clap::Parser;
use gridwise_app::store::Store;
use gridwise_app::ui::Key;
use gridwise_app::{Action, App, Page, TerminalArgs};
use insta::assert_snapshot;
use tempfile::TempDir;

use crate::preview::{Colours, preview};

struct Program {
    app: App,
    _home: TempDir,
}

impl Program {
    fn start(arguments: &str) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), arguments.split(' '))
    }

    fn start_in<'a>(home: TempDir, arguments: impl IntoIterator<Item = &'a str>) -> Self {
        gridwise_native::install();
        let args = TerminalArgs::parse_from(["gridwise-tui"].into_iter().chain(arguments));
        let app = App::new(Store::at(home.path()), args.game.start().unwrap()).unwrap();
        Self { app, _home: home }
    }

    /// On a list so short that the coach's answers are exact, whatever the machine.
    fn wordie() -> Self {
        let home = tempfile::tempdir().unwrap();
        let list = home.path().join("words.txt");
        let words = "crane slate moist dumpy jumpy lumpy bumpy plumb dusty crate trace musty";
        std::fs::write(&list, words.replace(' ', "\n")).unwrap();
        Self::start_in(home, ["wordie", "--answer", "dumpy", "--answers", list.to_str().unwrap()])
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.app.press(key);
        self.app.settle();
        self
    }

    fn type_in(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(if key == '\n' { Key::Enter } else { Key::Char(key) });
        }
        self
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        for name in moves.split(' ') {
            self.app.act(Action::submit(name)).unwrap();
            self.app.settle();
        }
        self
    }

    fn open(&mut self, page: Page) -> &mut Self {
        self.app.act(Action::Open(page)).unwrap();
        while self.app.is_busy() {
            self.app.poll();
        }
        self
    }

    /// In sixteen colours, where lines and brackets show what surfaces otherwise would.
    fn small(&mut self) -> String {
        self.text(Colours::Sixteen, 80, 24)
    }

    fn large(&mut self) -> String {
        self.text(Colours::Full, 160, 48)
    }

    fn text(&mut self, colours: Colours, width: u16, height: u16) -> String {
        self.app.archive();
        preview(&self.app.view(), colours, width, height).text
    }
}

#[test]
fn tic_tac_toe() {
    let mut program = Program::start("--opponent human --name Ann --opponent-name Bob");
    assert_snapshot!("tic_tac_toe_start", program.small());
    assert_snapshot!("tic_tac_toe_refusal", program.type_in("588").small());
    assert_snapshot!("tic_tac_toe_narrow", program.text(Colours::Sixteen, 40, 16));
    assert_snapshot!("tic_tac_toe_analysis", program.type_in("a").small());
    assert_snapshot!("tic_tac_toe_won", program.type_in("a14769").small());
    assert_snapshot!("tic_tac_toe_review", program.type_in("v").small());
    assert_snapshot!("tic_tac_toe_mistake", program.type_in("m").small());
    assert_snapshot!("tic_tac_toe_mistake_large", program.large());
}

#[test]
fn gomoku() {
    let mut program = Program::start("--game gomoku --opponent human");
    program.play("h8 i9 h9 h10 g8 j8 f8 e8 g9 k7 l6 g10 f12 i7").type_in("uu").play("a1");
    assert_snapshot!("gomoku", program.small());
    assert_snapshot!("gomoku_large", program.large());
}

#[test]
fn clocks_and_the_glossary() {
    let mut program = Program::start("--game gomoku --opponent human --clock 5+3");
    assert_snapshot!("gomoku_clocks", program.small());
    assert_snapshot!("glossary", program.type_in("=").small());
    assert_snapshot!("glossary_end", program.press(Key::End).text(Colours::Full, 80, 24));
}

#[test]
fn wordie() {
    let mut program = Program::wordie();
    assert_snapshot!("wordie_typing", program.type_in("crane\nmoist\ndu").small());
    assert_snapshot!("wordie_refusal", program.type_in("xxx\n").small());
    program.press(Key::Backspace).press(Key::Backspace).press(Key::Backspace);
    assert_snapshot!("wordie_hint", program.press(Key::Function(2)).small());
    assert_snapshot!("wordie_solved", program.type_in("mpy\n").small());
    assert_snapshot!("wordie_solved_large", program.large());
    assert_snapshot!("wordie_review", program.press(Key::Function(4)).small());
    assert_snapshot!("wordie_share", program.press(Key::Ctrl('s')).small());
    assert_snapshot!("wordie_help", program.open(Page::Help).small());
    let mut program = Program::start("wordie --seed 1");
    assert_snapshot!("wordie_new_game", program.open(Page::NewGame).small());
}

#[test]
fn a_review_of_six_guesses_fits_the_smallest_screen() {
    let mut program = Program::wordie();
    program.play("crane slate lumpy jumpy bumpy dumpy").press(Key::Function(4));
    program.press(Key::PageUp).press(Key::PageUp).press(Key::PageUp);
    assert_snapshot!("wordie_long_review", program.text(Colours::Full, 80, 24));
}

#[test]
fn dialogs() {
    let mut program = Program::start("--opponent human --name Ann --opponent-name Bob");
    program.type_in("14253");
    let id = program.app.session().file().id.clone();
    for (name, page) in [
        ("menu", Page::Menu),
        ("new_game", Page::NewGame),
        ("progress", Page::Progress),
        ("results", Page::Results("")),
        ("delete", Page::ConfirmDelete(id)),
        ("settings", Page::Settings),
        ("help", Page::Help),
    ] {
        assert_snapshot!(name, program.open(page).small());
    }
    assert_snapshot!("new_game_large", program.open(Page::NewGame).large());
    // Without the digits of today's date.
    let games = program.open(Page::Games).small();
    assert_snapshot!("games", games.replace(|digit: char| digit.is_ascii_digit(), "0"));
    assert_snapshot!("licences", program.open(Page::Licences).small());
}
