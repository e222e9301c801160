//! What happens in a game without a request: the computer moves, and time runs out.

use std::future::pending;
use std::sync::{Arc, Weak};
use std::time::Duration;

use gridwise_app::api::{Action, ActionRequest, Denial};
use gridwise_core::line::opening::Choice;
use gridwise_core::{Budget, Cell, Random, Stop};
use tokio::sync::{Semaphore, oneshot, watch};
use tokio::time::sleep;

use crate::game::Game;
use crate::room::{Room, now};

const THINKING_TIME: Duration = Duration::from_secs(1);
/// The searches recurse as deep as a board has cells.
const STACK_BYTES: usize = 16 << 20;
/// After the disk or the system has failed.
const RETRY: Duration = Duration::from_secs(5);

/// The computer's turn.
enum Play {
    /// Several under an opening rule.
    Stones(Vec<Cell>),
    Choice(Choice),
}

/// Gives the room a task of its own, if its game has a clock or a computer. The task ends with the room.
pub fn attend(room: Arc<Room>, thinkers: &Arc<Semaphore>) -> Arc<Room> {
    let game = room.game();
    if game.referee.control().is_some() || game.seats.iter().any(|seat| seat.level().is_some()) {
        tokio::spawn(run(Arc::downgrade(&room), room.latest.subscribe(), Arc::clone(thinkers)));
    }
    room
}

async fn run(room: Weak<Room>, mut versions: watch::Receiver<Arc<Game>>, thinkers: Arc<Semaphore>) {
    loop {
        let game = Arc::clone(&versions.borrow_and_update());
        let play = tokio::select! {
            changed = versions.changed() => if changed.is_ok() { continue } else { return },
            () = time_runs_out(&game) => None,
            play = computers_turn(&game, &thinkers) => play,
        };
        let Some(room) = room.upgrade() else { return };
        let change = room.change(|latest| {
            let now = now();
            latest.call_flag(now);
            if let Some(play) = play
                && latest.version == game.version
            {
                _ = carry_out(play, latest, now);
            }
            Ok(())
        });
        if !change.await.is_ok_and(|latest| latest.version > game.version) {
            sleep(RETRY).await;
        }
    }
}

fn carry_out(play: Play, game: &mut Game, now: Duration) -> Result<(), Denial> {
    let side = game.turn().ok_or(Denial::Over)?.actor;
    match play {
        Play::Stones(cells) => {
            cells.iter().try_for_each(|&cell| game.play(side, cell, game.step(), None, now))
        }
        Play::Choice(choice) => {
            let (action, version) = (Action::Choose(choice), Some(game.version));
            game.act(side, ActionRequest { action, name: None, version }, now)
        }
    }
}

async fn time_runs_out(game: &Game) {
    match game.referee.deadline() {
        Some(deadline) => sleep(deadline.saturating_sub(now())).await,
        None => pending().await,
    }
}

/// Never ready unless it is the computer's turn. Dropping it stops the search.
async fn computers_turn(game: &Game, thinkers: &Arc<Semaphore>) -> Option<Play> {
    let Some(level) = game.computer_to_move() else { return pending().await };
    let permit = Arc::clone(thinkers).acquire_owned().await.ok()?;
    let (position, opening, turn) = (game.position.clone(), game.opening, game.turn()?);
    let allowance = game.referee.clocks(now()).map(|clocks| clocks.allowance(turn.actor));
    let budget = Budget::time(allowance.map_or(THINKING_TIME, |time| time.min(THINKING_TIME)));
    let mut random = Random::new(getrandom::u64().ok()?);
    let _stop = StopOnDrop(budget.stop.clone());
    let (answer, answered) = oneshot::channel();
    let think = move || {
        _ = answer.send(
            match opening.and_then(|it| level.pick(&position, it, &budget, &mut random)) {
                Some(choice) => Play::Choice(choice),
                None => Play::Stones(level.place(&position, opening, &budget, &mut random)),
            },
        );
        drop(permit);
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(think).ok()?;
    answered.await.ok()
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}
