//! Clocks in a game at this keyboard.

use std::time::Duration;

use gridwise_app::games::line::{Opponent, Options, Thinking};
use gridwise_app::store::Store;
use gridwise_app::{Action, App, Start, Travel};
use gridwise_core::line::Shape;
use gridwise_core::line::ai::Level;
use serde_json::{Value, json};

fn timed(clock: &str) -> Options {
    let clock = clock.parse().ok();
    Options { board: Shape::GOMOKU, opponent: Opponent::Human, clock, ..Options::default() }
}

fn after(store: &Store, options: Options, moves: &str) -> App {
    let mut app = App::new(store.clone(), options.into()).unwrap();
    for cell in moves.split_whitespace() {
        app.act(Action::submit(cell)).unwrap();
        app.settle();
    }
    app
}

fn clocks(app: &App) -> Value {
    app.report().state["clocks"].clone()
}

#[test]
fn a_move_earns_its_increment_and_the_time_left_outlasts_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut app = after(&store, timed("10+600"), "h8");
    assert_eq!(clocks(&app)["running"], Value::Null);
    for cell in ["i9", "g7"] {
        app.act(Action::submit(cell)).unwrap();
    }
    assert_eq!(clocks(&app)["running"], "o");
    assert!((600_001..=1_200_000).contains(&clocks(&app)["left_ms"][0].as_u64().unwrap()));

    app.act(Travel::Back.into()).unwrap();
    let stopped = clocks(&app);
    assert_eq!(stopped["running"], Value::Null);
    drop(app);
    assert_eq!(clocks(&App::new(store, Start::Resume).unwrap()), stopped);
}

#[test]
fn running_out_of_time_is_a_recorded_loss() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut app = after(&store, timed("0.01+0"), "h8 i9");
    while app.session().result().is_none() {
        assert!(app.is_busy());
        std::thread::sleep(Duration::from_millis(20));
        app.poll();
    }
    drop(app);
    let mut app = App::new(store, Start::Resume).unwrap();
    let path = home.path().join("game.sgf");
    app.act(Action::Save { path: Some(path.clone()), consent: gridwise_app::ui::Consent::Nothing })
        .unwrap();
    assert!(std::fs::read_to_string(path).unwrap().contains("RE[W+T]"));
    let panel = app.view().panel;
    assert_eq!(panel.detail, "Player 1 ran out of time");
    assert!(panel.players.unwrap()[0].tally.starts_with("0:00"));
    assert_eq!(app.report().state["result"], json!("o"));
}

#[test]
fn the_computer_thinks_less_than_it_may_when_its_clock_is_short() {
    let home = tempfile::tempdir().unwrap();
    let thinking = Thinking { time_ms: Some(3_600_000), ..Thinking::default() };
    let options = Options { opponent: Level::Master.into(), thinking, ..timed("0.2+0") };
    let app = after(&Store::at(home.path()), options, "h8 a1");
    let state = app.report().state;
    assert_eq!((&state["current"], &state["result"]), (&json!(4), &Value::Null));
}

#[test]
fn a_take_back_makes_no_time_and_looking_back_costs_none() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let minutes = |app: &App| {
        [0, 1].map(|side| clocks(app)["left_ms"][side].as_u64().unwrap().div_ceil(60_000))
    };
    let mut app = after(&store, timed("10+600"), "h8 i9 g7 j10");
    for cell in ["a1", "a2", "a3"] {
        app.act(Action::submit(cell)).unwrap();
        assert_eq!(minutes(&app), [30, 20]);
        app.act(gridwise_app::Request::Undo.into()).unwrap();
        assert_eq!(minutes(&app), [20, 20]);
    }
    app.act(Travel::To(0).into()).unwrap();
    drop(app);
    let mut app = App::new(store, Start::Resume).unwrap();
    app.act(Travel::Latest.into()).unwrap();
    assert_eq!(minutes(&app), [30, 20]);
}
