//! Clocks and declared endings.

use std::time::Duration;

use gridwise_core::Game;
use gridwise_core::line::opening::{Opening, OpeningRule};
use gridwise_core::line::{
    End, Ending, Position, Progress, Reason, Referee, Rules, Side, TimeControl,
};

fn at(step: usize) -> Progress {
    Progress { step, turn: Side::BOTH[step % 2], opening: None }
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

/// The seconds that the player who began and the other have left of 60, if each act takes one.
fn seconds_after(rule: &str, acts: &str) -> [u64; 2] {
    let mut opening = Opening::new(OpeningRule::named(rule).unwrap());
    let (mut position, mut referee) =
        (Position::new(Rules::RENJU), Referee::new("1+10".parse().ok()));
    let mut left = [0; 2];
    for (act, second) in acts.split(", ").zip(1..) {
        match act.parse() {
            Ok(cell) => position.play(&cell).unwrap(),
            Err(_) => opening = opening.after(act.parse().unwrap(), &position).unwrap(),
        }
        let now = Duration::from_secs(second);
        referee.run(Progress { opening: Some(opening), ..at(position.moves().len()) }, now);
        left = referee.clocks(now).unwrap().seconds_left(Duration::ZERO);
    }
    left.rotate_left(opening.is_swapped().into());
    left
}

#[test]
fn an_opening_of_renju_is_timed_once_both_have_acted_and_each_keeps_their_time_in_a_swap() {
    for (rule, acts, left) in [
        ("rif", "h8, h9, h6, swap", [60, 60]),
        ("rif", "h8, h9, h6, swap, h7, mark g7, mark g9, g9", [58, 58]),
        ("rif", "h8, h9, h6, swap, h7, mark g7, mark g9, g9, a1", [67, 58]),
        ("yamaguchi", "h8, h9, h6, declare 1, stay, h7", [60, 59]),
        ("soosyrv", "h8, h9, h6, stay, h7, declare 1, swap", [59, 58]),
        ("soosyrv", "h8, h9, h6, stay, h7, declare 1, swap, offer g7", [59, 57]),
        ("taraguchi", "h8, stay, h9, stay, h6, swap, h7, offer", [57, 57]),
        ("swap2", "h8, h9, h6, two, a1, c3, white", [60, 60]),
        ("swap2", "h8, h9, h6, two, a1, c3, white, k11", [69, 60]),
    ] {
        assert_eq!(seconds_after(rule, acts), left, "{rule}: {acts}");
    }
}

#[test]
fn an_ending_is_stored_as_one_word() {
    let endings = [Ending::Win(Side::X), Ending::Win(Side::O), Ending::Draw];
    let stored = r#"["x","o","draw"]"#;
    assert_eq!(serde_json::to_string(&endings).unwrap(), stored);
    assert_eq!(serde_json::from_str::<[Ending; 3]>(stored).unwrap(), endings);
}
