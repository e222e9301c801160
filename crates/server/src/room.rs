//! One game while the server runs: its latest version for all to read, and one writer at a time.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, watch};

use crate::game::Game;
use crate::journal::Journal;
use crate::refusal::Refusal;

pub struct Room {
    /// Held from reading the game until its next version is shown.
    journal: Arc<Mutex<Journal>>,
    /// Always a version that is on disk.
    pub latest: watch::Sender<Arc<Game>>,
    /// The second of [`now`] at which it was read or last changed.
    touched: AtomicU64,
}

impl Room {
    /// On disk a game stands still, its clock too. This starts the clock again.
    pub fn new(journal: Journal, mut game: Game) -> Arc<Self> {
        game.run_clock(now());
        Arc::new(Self {
            journal: Arc::new(Mutex::new(journal)),
            latest: watch::Sender::new(Arc::new(game)),
            touched: now().as_secs().into(),
        })
    }

    pub fn game(&self) -> Arc<Game> {
        Arc::clone(&self.latest.borrow())
    }

    /// Waits for a version higher than `version`.
    pub async fn passes(&self, version: u64) {
        _ = self.latest.subscribe().wait_for(|latest| latest.version > version).await;
    }

    pub fn idle_for(&self) -> Duration {
        now().saturating_sub(Duration::from_secs(self.touched.load(Ordering::Relaxed)))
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
            journal.save(&mut game)?;
            let game = Arc::new(game);
            room.latest.send_replace(Arc::clone(&game));
            room.touched.store(now().as_secs(), Ordering::Relaxed);
            Ok(game)
        });
        saving.await.map_err(|_| Refusal::Unsaved)?
    }
}

/// The moment that the games' clocks go by.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
