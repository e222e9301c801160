//! What `INFO` has set, and the budget for a move that follows from it.

use std::time::Duration;

use gridwise_core::Budget;
use gridwise_core::line::Rule;

const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// A move may use this part of what is left on the clock, so that the clock never runs out.
const MOVES_TO_GO: u32 = 14;
/// Kept back from each move for the pipes and the system's scheduler, along with a part of the move's time.
const LAG: Duration = Duration::from_millis(10);
const LAG_PART: u32 = 40;
/// With no time at all, it still looks this far: a fraction of a millisecond.
const HASTY_NODES: u64 = 200;
/// What the program takes up besides the search's tables. Most of it is pages of its own file.
const OWN_MEMORY: usize = 12 << 20;
/// From here to `OWN_MEMORY` it does what it can, since a system may drop those pages.
const LEAST_MEMORY: usize = 8 << 20;
/// A manager that allows more does not make it useful.
pub const MOST_MEMORY: usize = 1 << 30;
/// A smaller table would leave no room for the search itself.
const LEAST_TABLE: usize = 1 << 20;

#[derive(Debug, Default)]
pub struct Settings {
    turn_time: Option<Duration>,
    /// Zero means no limit, whatever `time_left` says.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    /// Whether `time_left` has come since the last move.
    is_clock_set: bool,
    memory: Option<usize>,
    table: Option<usize>,
    rule_code: i64,
    threads: usize,
    pub depth: Option<u32>,
    nodes: Option<u64>,
    /// Whether the manager wants to see the search as it goes on.
    pub shows_detail: bool,
    /// A key whose last value made no sense, until that has been reported.
    unreadable: Option<String>,
}

impl Settings {
    pub fn set(&mut self, key: String, value: Option<i64>) {
        let count = value.and_then(|value| u64::try_from(value).ok());
        // No limit is 0 for Gomocup, and -1 for Yixin-Board.
        let limit = value.filter(|&value| value >= -1).map(|_| count.filter(|&count| count > 0));
        let time = count.map(|count| Some(Duration::from_millis(count)));
        let size = |count: u64| usize::try_from(count).unwrap_or(usize::MAX);
        let understood = match key.as_str() {
            "timeout_turn" => time.map(|time| self.turn_time = time),
            "timeout_match" => time.map(|time| {
                (self.match_time, self.time_left) = (time, time.filter(|time| !time.is_zero()))
            }),
            "time_left" => value.map(|_| {
                (self.time_left, self.is_clock_set) = (time.unwrap_or(Some(Duration::ZERO)), true)
            }),
            "max_memory" => limit.map(|bytes| self.memory = bytes.map(size)),
            "hash_size" => {
                limit.map(|kib| self.table = kib.map(|kib| size(kib).saturating_mul(1024)))
            }
            "show_detail" => value.map(|level| self.shows_detail = level > 0),
            "rule" => value.map(|code| self.rule_code = code),
            "thread_num" => count.map(|threads| self.threads = size(threads)),
            "max_depth" => {
                limit.map(|depth| self.depth = depth.and_then(|depth| depth.try_into().ok()))
            }
            "max_node" => limit.map(|nodes| self.nodes = nodes),
            _ => Some(()),
        };
        if understood.is_none() {
            self.unreadable = Some(key);
        }
    }

    /// Yixin-Board sends the time that is left, and then `START`, in the middle of a game.
    pub fn start_game(&mut self) {
        if let Some(time) = self.match_time.filter(|_| !self.is_clock_set) {
            self.time_left = Some(time);
        }
    }

    /// Keeps the clock for a manager that does not send `time_left` before each move.
    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.map(|left| left.saturating_sub(time));
        self.is_clock_set = false;
    }

    pub fn rule(&self) -> Result<Rule, String> {
        match self.rule_code {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Exact),
            2 | 4 => Ok(Rule::Renju),
            code => Err(format!("rule {code} is not supported: use 0, 1 or 4")),
        }
    }

    pub fn budget(&mut self) -> Result<Budget, String> {
        if let Some(key) = self.unreadable.take() {
            return Err(format!("INFO {key} takes a whole number, 0 or more"));
        }
        let memory = self.memory_for_tables()?;
        let (time, nodes) = match self.thinking_time() {
            Some(Duration::ZERO) => {
                (None, Some(self.nodes.unwrap_or(HASTY_NODES).min(HASTY_NODES)))
            }
            time => (time, self.nodes),
        };
        Ok(Budget { time, nodes, threads: self.threads.max(1), memory, ..Budget::default() })
    }

    fn memory_for_tables(&self) -> Result<usize, String> {
        if let Some(..LEAST_MEMORY) = self.memory {
            return Err(format!("max_memory must be at least {LEAST_MEMORY}"));
        }
        let limits = [
            self.memory.map(|bytes| bytes.saturating_sub(OWN_MEMORY)),
            self.table.map(|bytes| bytes.max(LEAST_TABLE)),
        ];
        Ok(limits.into_iter().flatten().min().unwrap_or(Budget::default().memory).min(MOST_MEMORY))
    }

    /// Whether to think on over a forced move, which prepares the next. That costs nothing while the clock has plenty. But
    /// under a long limit for each move, a person may be waiting.
    pub fn has_time_to_spare(&self) -> bool {
        let is_free = |turn| self.share_of_clock().is_none_or(|share| share >= 10 * turn);
        self.turn_time.is_some_and(|turn| turn <= DEFAULT_TURN && is_free(turn))
    }

    fn share_of_clock(&self) -> Option<Duration> {
        Some(self.time_left.filter(|_| self.match_time != Some(Duration::ZERO))? / MOVES_TO_GO)
    }

    fn thinking_time(&self) -> Option<Duration> {
        let otherwise_limited = self.match_time.is_some_and(|time| !time.is_zero())
            || self.nodes.is_some()
            || self.depth.is_some();
        let turn = self.turn_time.or((!otherwise_limited).then_some(DEFAULT_TURN));
        let allowed = turn.into_iter().chain(self.share_of_clock()).min()?;
        Some(allowed.saturating_sub(LAG + allowed / LAG_PART).max(allowed / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(infos: &[(&str, i64)]) -> Settings {
        let mut settings = Settings::default();
        infos.iter().for_each(|&(key, value)| settings.set(key.to_owned(), Some(value)));
        settings
    }

    fn milliseconds(infos: &[(&str, i64)]) -> Option<u128> {
        settings(infos).budget().unwrap().time.map(|time| time.as_millis())
    }

    #[test]
    fn a_move_gets_a_little_less_than_its_time() {
        assert_eq!(milliseconds(&[]), Some(965));
        assert_eq!(milliseconds(&[("timeout_turn", 200), ("time_left", i64::MAX)]), Some(185));
        assert_eq!(
            milliseconds(&[("timeout_turn", 200), ("timeout_match", 0), ("time_left", 0)]),
            Some(185)
        );
        assert_eq!(
            milliseconds(&[("timeout_turn", 5000), ("timeout_match", 90_000), ("time_left", 2800)]),
            Some(185)
        );
        assert_eq!(milliseconds(&[("timeout_turn", 6)]), Some(3));
        assert_eq!(milliseconds(&[("max_node", 1000)]), None);
    }

    #[test]
    fn time_is_spare_only_under_a_short_limit_for_each_move() {
        let is_spare = |infos: &[(&str, i64)]| settings(infos).has_time_to_spare();
        assert!(is_spare(&[("timeout_turn", 200), ("time_left", i64::MAX)]));
        assert!(!is_spare(&[("timeout_turn", 200), ("timeout_match", 20_000)]));
        assert!(!is_spare(&[("timeout_turn", 5000)]) && !is_spare(&[]));
    }

    #[test]
    fn with_no_time_it_moves_at_once() {
        for info in [("timeout_turn", 0), ("time_left", -40)] {
            assert_eq!(settings(&[info]).budget().unwrap().nodes, Some(HASTY_NODES));
        }
    }

    #[test]
    fn the_clock_lasts_a_long_game_and_is_full_again_for_the_next() {
        let mut settings = settings(&[("timeout_turn", 30_000), ("timeout_match", 60_000)]);
        let first = settings.budget().unwrap().time;
        let mut spent = Duration::ZERO;
        for _ in 0..338 {
            let time = settings.budget().unwrap().time.unwrap_or_default();
            settings.spend(time);
            spent += time;
        }
        assert!((55..60).contains(&spent.as_secs()));
        settings.start_game();
        assert_eq!(settings.budget().unwrap().time, first);
    }

    #[test]
    fn the_tables_leave_room_for_the_program() {
        let memory =
            |bytes| settings(&[("max_memory", bytes)]).budget().map(|budget| budget.memory);
        assert_eq!(memory(0), Ok(Budget::default().memory));
        assert_eq!(memory(20 << 20), Ok(8 << 20));
        assert_eq!(memory(8 << 20), Ok(0));
        assert!(memory(1000).is_err());
        assert_eq!(settings(&[("hash_size", 4096)]).budget().unwrap().memory, 4 << 20);
    }

    #[test]
    fn a_clock_that_was_just_set_outlasts_start() {
        let mut settings = settings(&[("timeout_match", 900_000), ("time_left", 2800)]);
        settings.start_game();
        assert_eq!(settings.budget().unwrap().time, Some(Duration::from_millis(185)));
    }
}
