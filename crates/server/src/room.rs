//! One game while the server runs: its latest version for all to read, and one writer at a time.

use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::{Mutex, watch};

use super::journal::Journal;
use super::refusal::Refusal;
use crate::game::Game;

pub struct Room {
    /// Held from reading the game until its next version is shown.
    journal: Arc<Mutex<Journal>>,
    latest: watch::Sender<Snapshot>,
    woken: Once,
    warn: fn(&str),
}

/// A version that is on disk.
#[derive(Clone)]
pub struct Snapshot {
    pub game: Arc<Game>,
    saved: SystemTime,
}

impl Room {
    pub fn new(journal: Journal, game: Game, saved: SystemTime, warn: fn(&str)) -> Arc<Self> {
        Arc::new(Self {
            journal: Arc::new(Mutex::new(journal)),
            latest: watch::Sender::new(Snapshot { game: Arc::new(game), saved }),
            woken: Once::new(),
            warn,
        })
    }

    pub fn game(&self) -> Arc<Game> {
        Arc::clone(&self.latest.borrow().game)
    }

    pub fn subscribe(&self) -> watch::Receiver<Snapshot> {
        self.latest.subscribe()
    }

    pub fn idle_for(&self) -> Duration {
        self.latest.borrow().saved.elapsed().unwrap_or_default()
    }

    /// A game that was read from disk stands still, its clock too, until someone asks for it. The first time that
    /// happens, this starts the clock and calls `then`.
    pub fn wake(&self, then: impl FnOnce()) {
        self.woken.call_once(|| {
            self.latest.send_modify(|latest| Arc::make_mut(&mut latest.game).run_clock(now()));
            then();
        });
    }

    /// Applies `change` to a copy of the game, and if that makes a new version, saves and shows it.
    pub async fn change(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<Arc<Game>, Refusal> {
        let mut journal = Arc::clone(&self.journal).lock_owned().await;
        let before = self.game();
        let mut game = Game::clone(&before);
        change(&mut game)?;
        if game.version == before.version {
            return Ok(before);
        }
        let room = Arc::clone(self);
        // This runs to its end even if the client hangs up, so the disk and the players never disagree.
        let saving = tokio::task::spawn_blocking(move || {
            save(&mut journal, &game, room.warn)?;
            let game = Arc::new(game);
            room.latest
                .send_replace(Snapshot { game: Arc::clone(&game), saved: SystemTime::now() });
            Ok(game)
        });
        saving.await.map_err(|_| Refusal::unsaved())?
    }
}

/// The moment that the games' clocks go by.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub fn save(journal: &mut Journal, game: &Game, warn: fn(&str)) -> Result<(), Refusal> {
    journal.write(game).map_err(|error| {
        warn(&format!("{} cannot be saved: {error}", journal.path().display()));
        Refusal::unsaved()
    })
}
