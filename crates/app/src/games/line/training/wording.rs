//! The names and the set sentences of training.

use gridwise_core::line::puzzle::{Aim, Goal, Theme};
use gridwise_core::line::{Shape, Side};
use jiff::civil::Date;

use crate::games::line::wording::side;
use crate::platform::text::count;
use crate::ui::{Look, Tone, Widget};

/// "Black to win in 3".
pub fn goal(goal: Goal, player: Side, look: Look) -> String {
    let player = side(player, look);
    match (goal.aim, goal.within) {
        (Aim::Win, Some(moves)) => format!("{player} to win in {moves}"),
        (Aim::Win, None) => format!("{player} to win"),
        (Aim::Hold, _) => format!("{player} to defend"),
    }
}

/// The goal in full.
pub fn task(goal: Goal, player: Side, look: Look) -> String {
    let opponent = side(!player, look);
    match (goal.aim, goal.within) {
        (Aim::Win, Some(1)) => "Find the move that wins.".into(),
        (Aim::Win, Some(moves)) => {
            format!("Win within {moves} moves, however {opponent} defends.")
        }
        (Aim::Win, None) => format!("Force a win, however {opponent} defends."),
        (Aim::Hold, Some(1)) => format!("Stop {opponent} from winning with the next move."),
        (Aim::Hold, Some(moves)) => {
            format!("{opponent} threatens to win within {moves} moves. Stop that.")
        }
        (Aim::Hold, None) => format!("Find a move after which {opponent} cannot force a win."),
    }
}

pub fn theme_title(theme: Theme) -> &'static str {
    match theme {
        Theme::Win => "Take the win",
        Theme::Block => "Block",
        Theme::Fork => "Fork",
        Theme::FourThree => "Four-three",
        Theme::Fours => "Win by fours",
        Theme::Threats => "Win by threats",
        Theme::Defence => "Defence",
        Theme::Trap => "Renju trap",
        Theme::Forbidden => "Forbidden point",
    }
}

/// Only five in a row has fours and threes by those names.
pub fn idea(theme: Theme, board: Shape) -> &'static str {
    match theme {
        Theme::Win => "One of your lines is ready: finish it, or make it too long to block.",
        Theme::Block => "Your opponent has a line that cannot wait. Block it.",
        Theme::FourThree if board.k() == 5 => "One stone makes a four and an open three.",
        Theme::Fork | Theme::FourThree => "One move makes two threats at once.",
        Theme::Fours if board.k() == 5 => {
            "Make a four with every move, so that each reply is forced."
        }
        Theme::Threats if board.k() == 5 => {
            "Keep making open threes and fours, until one stone makes two threats."
        }
        Theme::Fours | Theme::Threats => "Keep making threats, until one move makes two.",
        Theme::Defence => "Work out how your opponent would win if you passed, and spoil that.",
        Theme::Trap => "Make a four that Black may only block on a forbidden point.",
        Theme::Forbidden => "A point that is forbidden to Black decides this one.",
    }
}

pub fn day_streak(days: usize) -> Option<Widget> {
    (days > 0).then(|| Tone::Good.paragraph(format_args!("Your streak: {}", count(days, "day"))))
}

/// "tomorrow", "in 3 days".
pub fn when(date: Date, today: Date) -> String {
    match date.duration_since(today).as_hours() / 24 {
        ..=0 => "today".into(),
        1 => "tomorrow".into(),
        days => format!("in {days} days"),
    }
}
