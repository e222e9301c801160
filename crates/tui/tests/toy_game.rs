//! A third game, whole in one file: proof that adding one changes nothing else, and a pattern for doing so.
//!
//! Two sides fill a row of seven cells from the left, one or two at a time. Whoever fills the last cell wins.

#[path = "../../app/tests/app/world.rs"]
mod world;

use gridwise_app::games::{
    Context, Controller, Effect, GameType, Help, Listed, Listing, Scene, Worded, move_list,
};
use gridwise_app::platform::{Job, Platform, Runner, Task};
use gridwise_app::session::{AnySession, Kind, Nature, Origin, Session, Standing};
use gridwise_app::store::{GameResult, Outcome, Store, StoredOptions};
use gridwise_app::ui::{
    Board, Button, Input, Key, Keymap, Look, OpenDialog, Panel, PieceBoard, Span, Spot, Tab, Tone,
};
use gridwise_app::{Action, App, Edit, Error, Page, Request, Result, Start, catalog, refuse};
use gridwise_core::line::{Clocks, Side};
use gridwise_core::{Game, Grid, Stop};
use gridwise_tui::preview::{Colours, preview};
use serde::{Deserialize, Serialize};
use world::World;

const CELLS: u8 = 7;
const TAB: Tab = Tab { name: Options::NAME, title: "Race" };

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

impl Task for Rival {
    type Answer = Vec<u8>;

    fn run(self, stop: Stop, answer: &dyn Fn(Vec<u8>)) -> Result<()> {
        match self {
            Self::Steady => answer(vec![1]),
            Self::Failing => refuse!("The rival has gone home."),
            Self::Panicking => panic!("out of ideas"),
            Self::Cheating => answer(vec![5]),
            Self::Slow => {
                while !stop.is_raised() {
                    std::thread::yield_now();
                }
            }
        }
        Ok(())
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

    fn nature(&self) -> Nature {
        Nature { tab: TAB.name, computers: [false, true], ..Nature::default() }
    }

    fn standing(&self, race: &Race) -> Standing {
        let seat = race.0.len() % 2;
        let result = (race.left() == 0).then_some([GameResult::Lost, GameResult::Won][seat]);
        Standing { seat, ..Standing::alone(result) }
    }

    fn explain(_: &Race, cells: u8) -> Error {
        Error::new(format_args!("Nobody may fill {cells} cells now."))
    }

    fn ask(&self, _: &Race, _: bool, _: Option<Clocks>) -> Job<Vec<u8>> {
        Job::start(self.rival)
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

struct RaceGame(Session<Options>);

impl RaceGame {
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

    fn handle(&mut self, action: &Action, _: Context) -> Result<Effect> {
        Ok(match *action {
            Action::Input(Input::Edit(Edit::Type(digit @ '0'..='9'))) => {
                self.0.play(digit as u8 - b'0')?.into()
            }
            Action::Input(_) => refuse!("Type 1 or 2."),
            Action::PlayAgain => Effect::start(*self.0.options()),
            Action::Open(Page::NewGame) => OpenDialog::new("New race")
                .with_buttons([Button::new("Start", Action::PlayAgain)])
                .into(),
            _ => Effect::Ignored,
        })
    }

    fn view(&self, _: Context) -> Scene {
        let worded = |_, cells: &u8| Worded { text: format!("fills {cells}"), ..Worded::default() };
        let panel = Panel {
            status: Tone::Strong.span(format_args!("{} to go", self.0.game().left())),
            moves: Some(move_list(self.0.history(), Look::Marks, 1, worded)),
            actions: vec![Button::new("Undo", Request::Undo)],
            ..Panel::default()
        };
        let help = Help { rules: "Whoever fills the last cell wins.".into(), ..Help::default() };
        Scene {
            board: Board::Pieces(self.board()),
            panel,
            move_keys: None,
            suggested: Vec::new(),
            help,
        }
    }

    fn keymap(&self) -> Keymap {
        Keymap::new(false, [])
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

    fn tasks(&self) -> Vec<Runner> {
        gridwise_app::runners![Rival]
    }

    fn first_game(&self, _: Tab) -> Result<Start> {
        Ok(Options { rival: Rival::Steady }.into())
    }

    fn open(&self, store: &Store, origin: Origin) -> Result<Box<dyn Controller>> {
        Ok(Box::new(RaceGame(Session::load(store, origin)?)))
    }

    fn listed(&self, options: &StoredOptions) -> Result<Box<dyn Listed>> {
        Ok(Box::new(options.parse::<Options>()?))
    }
}

/// A real game goes into the catalog itself, which every program then has.
fn open(world: &World, start: Start) -> App {
    let mut catalog = catalog();
    catalog.0.push(&Races);
    let tasks = Box::new(gridwise_native::Threads(catalog.runners()));
    Box::leak(Box::new(Platform { tasks, ..world.platform() })).install_on_this_thread();
    App::with_catalog(catalog, world.store(), start).unwrap()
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
    let world = World::new();
    let mut app = open(&world, Start::Resume);
    app.click(Action::Show(TAB));
    assert_shows(&app, &["Race", "7 to go"]);
    type_in(&mut app, "23");
    assert_shows(&app, &["4 to go", "fills 2", "Nobody may fill 3 cells now."]);
    type_in(&mut app, "2u1");
    assert_shows(&app, &["2 to go", "or fills 2"]);
    let before = screen_text(&app, 80, 24);
    drop(app);

    let mut app = open(&world, Start::Resume);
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
        let world = World::new();
        let mut app = open(&world, Options { rival }.into());
        type_in(&mut app, "2");
        let view = app.view();
        assert!(view.notice.unwrap().text.contains(report));
        assert_eq!(view.panel.status.text, "5 to go");
    }
}

#[test]
fn undo_cancels_a_player_that_is_thinking() {
    let world = World::new();
    let mut app = open(&world, Options { rival: Rival::Slow }.into());
    app.press(Key::Char('2'));
    assert!(app.is_busy());
    type_in(&mut app, "u");
    assert_shows(&app, &["7 to go"]);
}
