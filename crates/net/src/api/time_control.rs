//! How much time each player has.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Written as in chess: `5+3` is five minutes each, and three seconds more for every move made.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct TimeControl {
    minutes: f64,
    increment_seconds: u16,
}

impl TimeControl {
    const MINUTES: RangeInclusive<f64> = 0.01..=600.0;
    const LARGEST_INCREMENT: u16 = 600;

    pub fn initial(self) -> Duration {
        Duration::from_secs_f64(self.minutes * 60.0)
    }

    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment_seconds.into())
    }

    fn read(text: &str) -> Option<Self> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let minutes = minutes.trim().parse().ok()?;
        let increment_seconds = seconds.trim().parse().ok()?;
        let fits = Self::MINUTES.contains(&minutes) && increment_seconds <= Self::LARGEST_INCREMENT;
        fits.then_some(Self { minutes, increment_seconds })
    }
}

impl Display for TimeControl {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.minutes, self.increment_seconds)
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).ok_or_else(|| {
            format!(
                "A clock is minutes+seconds, such as 5+3: up to {} minutes each, and up to {} \
                 seconds more for every move.",
                Self::MINUTES.end(),
                Self::LARGEST_INCREMENT
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_minutes_and_an_optional_increment() {
        for (text, read) in [("5+3", "5+3"), ("10", "10+0"), (" 0.5 + 2 ", "0.5+2")] {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), read);
        }
        for text in ["", "0+5", "-1+0", "NaN", "inf+1", "5+601", "5:00", "5+3+1", "1,5+0"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
