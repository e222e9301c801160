//! Clocks and declared endings.

use std::time::Duration;

use gridwise_core::line::opening::{Choice, Opening, SWAP2};
use gridwise_core::line::{End, Ending, Progress, Reason, Referee, Side, TimeControl};

use crate::swap2::with_stones;

fn at(step: usize) -> Progress {
    Progress { step, turn: Side::BOTH[step % 2], free: Referee::free_moves(None) }
}

/// X's seconds after each event, which is the step that the game goes to and the second at which it does.
fn seconds_of_x<const N: usize>(control: &str, events: [(usize, u64); N]) -> [u64; N] {
    let mut referee = Referee::new(control.parse().ok());
    events.map(|(step, second)| {
        let now = Duration::from_secs(second);
        referee.run(at(step), now);
        referee.clocks(now).unwrap().left(Side::X).as_secs()
    })
}

#[test]
fn a_clock_is_minutes_and_an_optional_increment() {
    for (text, read) in [("5+3", "5+3"), ("10", "10+0"), (" 0.5 + 2 ", "0.5+2")] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), read);
    }
    for text in ["", "0+5", "-1+0", "NaN", "inf+1", "5+601", "5:00", "5+3+1", "1,5+0"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn a_take_back_leaves_up_to_one_increment_and_makes_no_time() {
    let little_left = [(2, 0), (3, 55), (4, 55), (4, 65), (2, 65), (3, 65), (2, 65), (3, 65)];
    assert_eq!(seconds_of_x("1+30", little_left), [60, 35, 35, 25, 25, 25, 25, 25]);
    let some_left = [(2, 0), (3, 50), (2, 50), (3, 50), (2, 50), (3, 50)];
    assert_eq!(seconds_of_x("1+30", some_left), [60, 40, 30, 40, 30, 40]);
}

#[test]
fn whoever_runs_out_loses_unless_the_clock_is_paused() {
    let (mut referee, minute) = (Referee::new("1+0".parse().ok()), Duration::from_secs(60));
    referee.run(at(1), Duration::ZERO);
    assert_eq!(referee.deadline(), None);
    referee.run(at(2), minute);
    let loss = End { result: Ending::Win(Side::O), reason: Reason::Time };
    assert_eq!([minute, 2 * minute].map(|now| referee.time_out(now)), [None, Some(loss)]);
    referee.pause(minute);
    assert!(!referee.is_over(2 * minute));
}

#[test]
fn the_whole_opening_is_free() {
    let longer = Opening::new(&SWAP2).after(Choice::TwoMore, &with_stones(3)).unwrap();
    assert!(Referee::free_moves(Some(longer)) > 5);
    assert_eq!(Referee::free_moves(longer.after(Choice::White, &with_stones(5)).ok()), 5);
}

#[test]
fn an_ending_is_stored_as_one_word() {
    let endings = [Ending::Win(Side::X), Ending::Win(Side::O), Ending::Draw];
    let stored = r#"["x","o","draw"]"#;
    assert_eq!(serde_json::to_string(&endings).unwrap(), stored);
    assert_eq!(serde_json::from_str::<[Ending; 3]>(stored).unwrap(), endings);
}
