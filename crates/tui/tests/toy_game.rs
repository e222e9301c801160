//! A third game, whole in one file: proof that adding one changes nothing else, and a pattern for doing so.
//!
//! Two sides fill a row of seven cells from the left, one or two at a time. Whoever fills the last cell wins.

use std::sync::Arc;

use gridwise_app::games::{
    Context, Controller, Effect, GameType, Help, Listed, Listing, Report, Scene, Worded, move_list,
};
use gridwise_app::session::{AnySession, Clocks, Kind, Origin, Player, Seat, Session};
use gridwise_app::store::{self, GameResult, Outcome, Store};
use gridwise_app::ui::{
    Board, Button, Command, Input, Key, Keymap, Look, OpenDialog, Panel, PieceBoard, Span, Spot,
    Tab, Tone,
};
use gridwise_app::{Action, App, Edit, Error, Page, Request, Result, Start, catalog, refuse};
use gridwise_core::line::Side;
use gridwise_core::{Game, Grid, Stop};
use gridwise_tui::preview::{Colours, preview};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

const CELLS: u8 = 7;
const TAB: Tab = Tab { shelf: Options::NAME, title: "Race" };

/// The rules.
#[derive(Clone, Default)]
struct Race(Vec<u8>);

impl Race {
    fn left(&self) -> u8 {
        CELLS - self.0.iter().sum::<u8>()
    }
}

impl Game for Race {
    type Move = u8;
    type Refusal = u8;

    fn play(&mut self, &cells: &u8) -> Result<(), u8> {
        if !(1..=self.left().min(2)).contains(&cells) {
            return Err(cells);
        }
        self.0.push(cells);
        Ok(())
    }

    fn take_back(&mut self) {
        self.0.pop();
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Rival {
    Steady,
    Failing,
    Panicking,
    Cheating,
    /// Thinks until it is told to stop.
    Slow,
}

impl Player<Race> for Rival {
    fn choose(&self, _: &Race, _: Option<Clocks>, stop: Stop) -> Result<Vec<u8>> {
        match self {
            Self::Steady => Ok(vec![1]),
            Self::Failing => refuse!("The rival has gone home."),
            Self::Panicking => panic!("out of ideas"),
            Self::Cheating => Ok(vec![5]),
            Self::Slow => {
                while !stop.is_raised() {
                    std::thread::yield_now();
                }
                Ok(vec![1])
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Options {
    rival: Rival,
}

impl Kind for Options {
    type Game = Race;
    type Grade = ();
    type Summary = ();

    const NAME: &'static str = "race";

    fn start(&self) -> Result<Race> {
        Ok(Race::default())
    }

    fn result(race: &Race) -> Option<GameResult> {
        (race.left() == 0).then_some([GameResult::Lost, GameResult::Won][Self::turn(race)])
    }

    fn explain(_: &Race, cells: u8) -> Error {
        Error::new(format_args!("Nobody may fill {cells} cells now."))
    }

    fn turn(race: &Race) -> usize {
        race.0.len() % 2
    }
}

impl Listed for Options {
    fn tab(&self) -> Tab {
        TAB
    }

    fn title(&self) -> String {
        TAB.title.into()
    }

    fn players(&self) -> String {
        "You v Rival".into()
    }

    fn verdict(&self, outcome: &Outcome) -> Span {
        Tone::Strong.span(format_args!("{:?}", outcome.result))
    }

    fn listing(&self) -> Listing {
        Listing { game: Self::NAME.into(), ..Listing::default() }
    }
}

impl From<Options> for Start {
    fn from(options: Options) -> Self {
        Self::new(move |store| Ok(RaceGame::new(Session::new(store, options)?)))
    }
}

struct RaceGame(Session<Options>);

impl RaceGame {
    fn new(mut session: Session<Options>) -> Self {
        session.seats.sides.push(Seat::Player(Arc::new(session.options().rival)));
        Self(session)
    }

    fn board(&self) -> PieceBoard {
        let moves = self.0.game().0.iter().zip(Side::BOTH.into_iter().cycle());
        let mut stones = moves.flat_map(|(&cells, side)| vec![side; cells.into()]);
        let spots = Grid::from_fn(CELLS, 1, |_| Spot { stone: stones.next(), number: None });
        PieceBoard::new(Look::Marks, spots, false)
    }
}

impl Controller for RaceGame {
    fn session(&self) -> &dyn AnySession {
        &self.0
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.0
    }

    fn input(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Edit(Edit::Type(digit @ '0'..='9')) => self.0.play(digit as u8 - b'0'),
            _ => refuse!("Type 1 or 2."),
        }
    }

    fn command(&mut self, _: &Command, _: Context) -> Result<Vec<Effect>> {
        refuse!("This game has no commands.")
    }

    fn scene(&self, _: Context) -> Scene {
        let worded = |_, cells: &u8| Worded { text: format!("fills {cells}"), ..Worded::default() };
        let panel = Panel {
            status: Tone::Strong.span(format_args!("{} to go", self.0.game().left())),
            moves: Some(move_list(self.0.history(), Look::Marks, 1, worded)),
            actions: vec![Button::new("Undo", Request::Undo)],
            ..Panel::default()
        };
        Scene { board: Board::Pieces(self.board()), panel, move_keys: None, suggested: Vec::new() }
    }

    fn report(&self, _: Context) -> Report {
        Report::default()
    }

    fn keymap(&self) -> Keymap {
        Keymap::new(false, [])
    }

    fn help(&self, _: Context) -> Help {
        Help { rules: "Whoever fills the last cell wins.".into(), ..Help::default() }
    }

    fn play_again(&self) -> Result<Start> {
        Ok(Start::from(*self.0.options()))
    }

    fn new_game(&self) -> OpenDialog<Effect> {
        OpenDialog::new("New race").with_buttons([Button::new("Start", Action::PlayAgain)])
    }
}

struct Races;

impl GameType for Races {
    fn name(&self) -> &'static str {
        Options::NAME
    }

    fn tabs(&self) -> &'static [Tab] {
        &[TAB]
    }

    fn first_game(&self, _: Tab) -> Result<Start> {
        Ok(Options { rival: Rival::Steady }.into())
    }

    fn open(&self, store: &Store, origin: Origin) -> Result<Box<dyn Controller>> {
        Ok(Box::new(RaceGame::new(Session::load(store, origin)?)))
    }

    fn listed(&self, options: &store::Options) -> Result<Box<dyn Listed>> {
        Ok(Box::new(options.parse::<Options>()?))
    }
}

fn open(home: &TempDir, start: Start) -> App {
    let mut catalog = catalog();
    catalog.0.push(&Races);
    App::with_catalog(catalog, Store::at(home.path()), start).unwrap()
}

fn type_in(app: &mut App, keys: &str) {
    for key in keys.chars() {
        app.press(Key::Char(key));
        app.settle();
    }
}

fn screen_text(app: &App, width: u16, height: u16) -> String {
    preview(&app.view(), Colours::Sixteen, width, height).text
}

#[track_caller]
fn assert_shows(app: &App, parts: &[&str]) {
    let screen = screen_text(app, 120, 24);
    assert!(parts.iter().all(|part| screen.contains(part)), "{parts:?} in:\n{screen}");
}

#[test]
fn it_is_played_undone_saved_resumed_and_drawn() {
    let home = TempDir::new().unwrap();
    let mut app = open(&home, Start::Resume);
    app.click(Action::Show(TAB));
    assert_shows(&app, &["Race", "7 to go"]);
    type_in(&mut app, "23");
    assert_shows(&app, &["4 to go", "fills 2", "Nobody may fill 3 cells now."]);
    type_in(&mut app, "2u1");
    assert_shows(&app, &["2 to go", "or fills 2"]);
    let before = screen_text(&app, 80, 24);
    drop(app);

    let mut app = open(&home, Start::Resume);
    assert_eq!(screen_text(&app, 80, 24), before);
    type_in(&mut app, "2");
    assert_eq!(app.session().result(), Some(GameResult::Won));
    app.click(Page::Games.into());
    while app.is_busy() {
        app.poll();
    }
    assert_shows(&app, &["You v Rival", "Won"]);
}

#[test]
fn a_player_that_fails_is_reported_and_the_game_is_kept() {
    for (rival, report) in [
        (Rival::Failing, "gone home"),
        (Rival::Panicking, "out of ideas"),
        (Rival::Cheating, "Nobody may fill 5"),
    ] {
        let home = TempDir::new().unwrap();
        let mut app = open(&home, Options { rival }.into());
        type_in(&mut app, "2");
        let view = app.view();
        assert!(view.notice.unwrap().text.contains(report));
        assert_eq!(view.panel.status.text, "5 to go");
    }
}

#[test]
fn undo_cancels_a_player_that_is_thinking() {
    let home = TempDir::new().unwrap();
    let mut app = open(&home, Options { rival: Rival::Slow }.into());
    app.press(Key::Char('2'));
    assert!(app.is_busy());
    type_in(&mut app, "u");
    assert_shows(&app, &["7 to go"]);
}
