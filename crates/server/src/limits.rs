//! How much the server gives to its clients. Each limit is far above what people at play come near.

use std::net::IpAddr;
use std::num::{NonZero, NonZeroU16, NonZeroU32, NonZeroUsize};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

pub const BODY_BYTES: usize = 4 << 10;
pub const HEAD_BYTES: usize = 32 << 10;
pub const GAMES_IN_NEWS: usize = 64;
/// For the head of a request to arrive, and again for its body. An idle connection is closed after as long.
pub const PATIENCE: Duration = Duration::from_secs(15);

const CHANGES_BY_A_SEAT: Quota = quota(20, 400);
const GAMES_FROM_AN_ADDRESS: Quota = quota(1, 2_000);
/// So many seconds' worth of requests may come at once.
const BURST_SECONDS: NonZeroU32 = NonZero::new(5).unwrap();

const fn quota(per_second: u32, at_once: u32) -> Quota {
    Quota::per_second(NonZero::new(per_second).unwrap()).allow_burst(NonZero::new(at_once).unwrap())
}

/// The limits that the server's owner can change.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub games: NonZeroUsize,
    pub connections: NonZeroUsize,
    /// Requests a second from one address.
    pub rate: NonZeroU32,
    /// A game in which nothing has happened for so long is deleted.
    pub idle_days: Option<NonZeroU16>,
    /// How many computer players think at once; the others wait their turn.
    pub thinkers: NonZeroU16,
}

impl Limits {
    pub const USUAL: Self = Self {
        games: NonZero::new(200_000).unwrap(),
        connections: NonZero::new(8_000).unwrap(),
        rate: NonZero::new(2_000).unwrap(),
        idle_days: None,
        thinkers: NonZero::new(2).unwrap(),
    };
}

pub(super) struct Rates {
    pub requests: DefaultKeyedRateLimiter<IpAddr>,
    pub games: DefaultKeyedRateLimiter<IpAddr>,
    /// By the hash of the seat's token.
    pub changes: DefaultKeyedRateLimiter<String>,
}

impl Rates {
    pub fn new(limits: &Limits) -> Self {
        let at_once = limits.rate.saturating_mul(BURST_SECONDS);
        Self {
            requests: RateLimiter::keyed(Quota::per_second(limits.rate).allow_burst(at_once)),
            games: RateLimiter::keyed(GAMES_FROM_AN_ADDRESS),
            changes: RateLimiter::keyed(CHANGES_BY_A_SEAT),
        }
    }

    pub fn forget_quiet(&self) {
        self.requests.retain_recent();
        self.games.retain_recent();
        self.changes.retain_recent();
    }
}
