//! The fours and open threes that stand on the board, for a beginner who is to move.

use gridwise_core::line::coach::shapes::{Pattern, common_answers, threats};

use super::remark::Writer;
use super::terms::with_article;
use crate::platform::text::listed;

/// What each side has, and then the most urgent thing to do. Nothing if there is no threat.
pub(super) fn sentences(writer: &mut Writer) -> Vec<String> {
    let position = writer.voice.position;
    let (own, theirs): (Vec<_>, Vec<_>) =
        threats(position).into_iter().partition(|it| it.side == position.turn());
    let (mut sentences, mover) = (Vec::new(), writer.voice.mover());
    for threats in [&theirs, &own] {
        if let Some(first) = threats.first() {
            let names: Vec<_> =
                threats.iter().map(|threat| with_article(&writer.pattern(threat))).collect();
            sentences.push(format!("{} has {}.", writer.side(first.side), listed(names, "and")));
        }
    }
    let their_fours: Vec<_> = theirs.iter().filter(|it| it.kind.is_four()).collect();
    sentences.push(match (own.first(), their_fours.is_empty()) {
        (Some(four), _) if four.kind.is_four() => {
            format!("{mover} wins at {}.", writer.points(&four.gains))
        }
        (_, false) => block(their_fours, writer),
        (Some(three), true) => {
            format!("{mover} is first, and can extend it at {}.", writer.points(&three.gains))
        }
        (None, true) if theirs.is_empty() => String::new(),
        (None, true) => block(theirs.iter().collect(), writer),
    });
    sentences
}

fn block(threats: Vec<&Pattern>, writer: &mut Writer) -> String {
    match &common_answers(threats)[..] {
        [] => "No one stone blocks that.".into(),
        answers => format!("Block at {}.", writer.points(answers)),
    }
}
