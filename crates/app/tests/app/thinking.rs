//! The computer's turns.

use gridwise_app::games::line::{LineOptions, Thinking, Who};
use gridwise_app::{Action, App, Request, Travel};
use gridwise_core::line::ai::Level;

use crate::world::World;

#[test]
fn trying_again_drops_the_move_that_was_being_thought_about() {
    let world = World::new();
    let options = LineOptions {
        opponent: Who::from(Level::Expert).into(),
        thinking: Thinking { seed: Some(1), ..Thinking::default() },
        ..LineOptions::default()
    };
    let mut app = App::new(world.store(), options.into()).unwrap();
    // Going back at once leaves each of X's moves unanswered, so that both sides can be played by hand.
    for (cell, step) in ["a3", "c1", "c3"].into_iter().zip(1..) {
        app.act(Action::submit(cell)).unwrap();
        app.act(Travel::Back.into()).unwrap();
        app.act(Travel::To(step).into()).unwrap();
    }
    app.act(Request::Undo.into()).unwrap();
    app.act(Request::Review.into()).unwrap();
    app.settle();
    app.act(Request::Redo.into()).unwrap();
    app.act(Request::TryAgain.into()).unwrap();
    app.settle();
    assert_eq!(step_and_length(&app), (1, 3));
}

#[test]
fn a_game_between_two_computers_can_be_paused_stepped_and_watched_to_its_end() {
    let world = World::new();
    let options = LineOptions {
        player: Who::from(Level::Master).into(),
        opponent: Who::from(Level::Expert).into(),
        ..LineOptions::default()
    };
    let mut app = App::new(world.store(), options.into()).unwrap();
    app.act(Request::Pause.into()).unwrap();
    app.settle();
    assert_eq!((app.view().panel.status.text.as_str(), step_and_length(&app)), ("Paused", (0, 0)));
    for length in 1..=2 {
        app.act(Request::Step.into()).unwrap();
        app.settle();
        assert_eq!(step_and_length(&app), (length, length));
    }
    app.act(Request::GoOn.into()).unwrap();
    app.settle();
    assert_eq!((app.view().panel.status.text.as_str(), step_and_length(&app)), ("Tie", (9, 9)));
}

fn step_and_length(app: &App) -> (usize, usize) {
    let state = app.report().state;
    (state["current"].as_u64().unwrap() as usize, state["moves"].as_array().unwrap().len())
}
