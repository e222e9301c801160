//! A game whose own work fails neither holds the app up nor is lost.

use std::time::Duration;

use gridwise_app::games::line::LineOptions;
use gridwise_app::games::{Context, Controller, Effect, Scene};
use gridwise_app::platform::Poll;
use gridwise_app::session::{AnySession, Session};
use gridwise_app::ui::Keymap;
use gridwise_app::{Action, Result, Start, refuse};

use crate::world::World;

/// Every poll fails, and so does the game that is to take its place.
struct Failing(Session<LineOptions>);

fn failing() -> Start {
    Start::new(|store| Session::new(store, LineOptions::default()).map(Failing))
}

impl Controller for Failing {
    fn session(&self) -> &dyn AnySession {
        &self.0
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.0
    }

    fn handle(&mut self, action: &Action, _: Context) -> Result<Effect> {
        Ok(match action {
            Action::Resume => Effect::Start(Start::With(Box::new(|_| refuse!("No successor.")))),
            _ => Effect::Ignored,
        })
    }

    fn poll(&mut self, _: &mut Poll, _: Context) -> Result<Effect> {
        refuse!("No progress.")
    }

    fn view(&self, _: Context) -> Scene {
        unreachable!("no test looks at it")
    }

    fn keymap(&self) -> Keymap {
        Keymap::new(false, [])
    }
}

#[test]
fn a_poll_that_keeps_failing_is_not_waited_for() {
    let mut app = World::new().open(failing());
    assert!(app.settle_for(Duration::ZERO));
    assert_eq!(app.take_failure().unwrap().to_string(), "No progress.");
}

#[test]
fn a_parked_game_stays_if_its_successor_cannot_start() {
    let mut app = World::new().open(failing());
    app.act(Action::NextTab).unwrap();
    for _ in 0..2 {
        assert_eq!(app.act(Action::PreviousTab).unwrap_err().to_string(), "No successor.");
    }
}
