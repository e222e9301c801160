//! What happens in a game without a request: the computer moves, and time runs out.

use std::future::pending;
use std::sync::{Arc, Weak};
use std::time::Duration;

use gridwise_core::line::Side;
use gridwise_core::line::opening::Choice;
use gridwise_core::{Budget, Cell, Random, Stop};
use tokio::sync::{Semaphore, oneshot, watch};
use tokio::time::sleep;

use super::room::{Room, Snapshot, now};
use crate::game::Game;
use gridwise_app::api::{Action, ActionRequest};

const THINKING_TIME: Duration = Duration::from_secs(1);
/// The searches recurse as deep as a board has cells.
const STACK_BYTES: usize = 16 << 20;
/// After the disk or the system has failed.
const RETRY: Duration = Duration::from_secs(5);

enum Event {
    Flag,
    /// Several under an opening rule.
    Moves(Vec<Cell>),
    Choice(Choice),
}

/// Gives the room a task of its own, if its game has a clock or a computer. The task ends with the room.
pub fn attend(room: &Arc<Room>, thinkers: &Arc<Semaphore>) {
    let game = room.game();
    if game.referee.control().is_some()
        || Side::BOTH.iter().any(|&side| game.seat(side).level().is_some())
    {
        tokio::spawn(run(Arc::downgrade(room), room.subscribe(), Arc::clone(thinkers)));
    }
}

async fn run(room: Weak<Room>, mut versions: watch::Receiver<Snapshot>, thinkers: Arc<Semaphore>) {
    loop {
        let game = Arc::clone(&versions.borrow_and_update().game);
        let event = tokio::select! {
            changed = versions.changed() => if changed.is_ok() { continue } else { return },
            () = time_runs_out(&game) => Some(Event::Flag),
            event = computers_move(&game, &thinkers) => event,
        };
        let Some(room) = room.upgrade() else { return };
        let is_done = match event {
            Some(event) => carry_out(event, game.version, &room).await,
            None => false,
        };
        if !is_done {
            sleep(RETRY).await;
        }
    }
}

async fn carry_out(event: Event, version: u64, room: &Arc<Room>) -> bool {
    let change = room.change(|game| {
        let now = now();
        game.call_flag(now);
        let Some(turn) = game.turn() else { return Ok(()) };
        match event {
            _ if game.version != version => {}
            Event::Flag => {}
            Event::Moves(cells) => {
                for cell in cells {
                    _ = game.play(turn.actor, cell, game.step(), now);
                }
            }
            Event::Choice(choice) => {
                let (action, version) = (Action::Choose(choice), Some(version));
                _ = game.act(turn.actor, ActionRequest { action, name: None, version }, now);
            }
        }
        Ok(())
    });
    change.await.is_ok()
}

async fn time_runs_out(game: &Game) {
    match game.referee.deadline() {
        Some(deadline) => sleep(deadline.saturating_sub(now())).await,
        None => pending().await,
    }
}

/// Never ready unless it is the computer's turn. Dropping it stops the search.
async fn computers_move(game: &Game, thinkers: &Arc<Semaphore>) -> Option<Event> {
    let Some(level) = game.computer_to_move() else { return pending().await };
    let permit = Arc::clone(thinkers).acquire_owned().await.ok()?;
    let (position, turn) = (game.position.clone(), game.turn()?);
    let allowance = game.referee.clocks(now()).map(|clocks| clocks.allowance(turn.actor));
    let budget = Budget::time(allowance.map_or(THINKING_TIME, |time| time.min(THINKING_TIME)));
    let mut random = Random::new(getrandom::u64().ok()?);
    let _stop = StopOnDrop(budget.stop.clone());
    let (answer, answered) = oneshot::channel();
    let think = move || {
        _ = answer.send(match turn.choice() {
            Some(stage) => Event::Choice(level.pick(&position, stage, &budget)),
            None => Event::Moves(level.place(&position, turn.stage, &budget, &mut random)),
        });
        drop(permit);
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(think).ok()?;
    // With no move the game would not change, and the question would come again at once.
    answered.await.ok().filter(|event| !matches!(event, Event::Moves(cells) if cells.is_empty()))
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}
