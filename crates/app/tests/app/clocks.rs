//! Clocks in a game at this keyboard.

use std::time::Duration;

use gridwise_app::games::line::{LineOptions, Thinking, Who};
use gridwise_app::ui::Consent;
use gridwise_app::{Action, App, Request, Start, Travel};
use gridwise_core::line::Rule;
use gridwise_core::line::ai::Level;
use gridwise_core::line::opening::{Choice, Opening, SOOSYRV};
use serde_json::{Value, json};

use crate::world::World;

fn timed(clock: &str) -> LineOptions {
    LineOptions { opponent: Who::Person.into(), clock: clock.parse().ok(), ..LineOptions::gomoku() }
}

fn play(app: &mut App, moves: &str) {
    for cell in moves.split_whitespace() {
        app.act(Action::submit(cell)).unwrap();
        app.settle();
    }
}

fn after(options: LineOptions, moves: &str) -> (World, App) {
    let world = World::new();
    let mut app = world.open(options);
    play(&mut app, moves);
    (world, app)
}

/// The seconds on X's clock and on O's, and whose runs.
fn clocks(app: &App) -> ([u64; 2], Value) {
    let clocks = &app.report().state["clocks"];
    ([0, 1].map(|side| clocks["left_ms"][side].as_u64().unwrap() / 1000), clocks["running"].clone())
}

#[test]
fn a_move_earns_its_increment_and_the_time_left_outlasts_a_restart() {
    let (world, mut app) = after(timed("1+10"), "h8");
    world.pass(Duration::from_secs(100));
    assert_eq!(clocks(&app), ([60, 60], Value::Null));
    play(&mut app, "i9");
    world.pass(Duration::from_secs(7));
    play(&mut app, "g7");
    world.pass(Duration::from_secs(2));
    assert_eq!(clocks(&app), ([63, 58], json!("o")));

    drop(app);
    world.pass(Duration::from_secs(1000));
    assert_eq!(clocks(&world.open(Start::Resume)), ([63, 58], json!("o")));
}

#[test]
fn a_card_shows_whether_its_clock_runs_and_is_low() {
    let (world, mut app) = after(timed("1+0"), "h8 i9");
    world.pass(Duration::from_secs(53));
    app.poll();
    let clocks = app.view().panel.players.unwrap().map(|card| card.clock.unwrap());
    let shown = clocks.each_ref().map(|it| (it.face.as_str(), it.is_running, it.is_low));
    assert_eq!(shown, [("0:07", true, true), ("1:00", false, false)]);
}

#[test]
fn running_out_of_time_is_a_recorded_loss() {
    let (world, mut app) = after(timed("1+0"), "h8 i9");
    world.pass(Duration::from_secs(59));
    app.poll();
    assert!(app.is_busy() && app.session().result().is_none());
    world.pass(Duration::from_secs(1));
    app.poll();
    drop(app);
    let mut app = world.open(Start::Resume);
    app.act(Action::Save { path: Some(world.path("game.sgf")), consent: Consent::Nothing })
        .unwrap();
    assert!(world.read("game.sgf").contains("RE[W+T]"));
    let panel = app.view().panel;
    assert_eq!(panel.detail, "Player 1 ran out of time");
    assert_eq!(panel.players.unwrap()[0].clock.as_ref().unwrap().face, "0:00");
    assert_eq!(app.report().state["result"], json!("o"));
}

#[test]
fn the_computer_thinks_less_than_it_may_when_its_clock_is_short() {
    let thinking = Thinking { time_ms: Some(3_600_000), ..Thinking::default() };
    let options =
        LineOptions { opponent: Who::from(Level::Master).into(), thinking, ..timed("0.2+0") };
    let state = after(options, "h8 a1").1.report().state;
    assert_eq!((&state["current"], &state["result"]), (&json!(4), &Value::Null));
}

#[test]
fn a_take_back_makes_no_time_and_looking_back_costs_none() {
    let (world, mut app) = after(timed("1+10"), "h8 i9 g7 j10");
    for cell in ["a1", "a2", "a3"] {
        play(&mut app, cell);
        assert_eq!(clocks(&app).0, [80, 70]);
        app.act(Request::Undo.into()).unwrap();
        assert_eq!(clocks(&app).0, [70, 70]);
    }
    app.act(Travel::To(0).into()).unwrap();
    world.pass(Duration::from_secs(30));
    drop(app);
    let mut app = world.open(Start::Resume);
    app.act(Travel::Latest.into()).unwrap();
    assert_eq!(clocks(&app).0, [80, 70]);
}

#[test]
fn an_opening_of_renju_is_played_against_the_clock_and_a_swap_takes_the_time_along() {
    let opening = Some(Opening::new(&SOOSYRV));
    let (world, mut app) =
        after(LineOptions { rule: Rule::Renju, opening, ..timed("1+10") }, "h8 h9 h6");
    let choose_after = |app: &mut App, seconds, choice: Choice| {
        world.pass(Duration::from_secs(seconds));
        app.act(choice.into()).unwrap();
        clocks(app)
    };
    assert_eq!(choose_after(&mut app, 100, Choice::Stay), ([60, 60], json!("o")));
    play(&mut app, "h7");
    assert_eq!(choose_after(&mut app, 20, Choice::Declare(2)), ([60, 40], json!("x")));
    assert_eq!(choose_after(&mut app, 5, Choice::Swap), ([40, 55], json!("x")));
    drop(app);
    let mut app = world.open(Start::Resume);
    assert_eq!(clocks(&app), ([40, 55], json!("x")));
    choose_after(&mut app, 40, "offer g7 g9".parse().unwrap());
    assert_eq!(app.view().panel.detail, "Player 2 ran out of time");
}
