//! The results of k in a row, by game and opponent.

use std::collections::BTreeMap;

use gridwise_core::line::Side;
use serde::Serialize;
use serde_json::json;

use crate::games::line::game::{Identity, LineOptions};
use crate::games::line::wording;
use crate::games::{Archive, Score, Statistics, Tally};
use crate::store::Outcome;

/// One player's results in one game against one opponent. The field names are JSON keys of `gridwise stats`.
#[derive(Serialize)]
struct Record<'a> {
    player: &'a str,
    game: String,
    rule: String,
    /// A level, or the other person's name.
    opponent: String,
    #[serde(flatten)]
    unassisted: Tally,
    assisted: Tally,
}

/// A game between two people counts for each of them.
pub fn add(statistics: &mut Statistics, archive: &Archive) {
    let mut tallies: BTreeMap<_, [Tally; 2]> = BTreeMap::new();
    for (game, outcome) in counted(archive) {
        for side in Side::BOTH {
            if let Identity::Person(player) = game.identity(side) {
                let key = (game.board, game.rule, player, game.identity(!side));
                let tally = &mut tallies.entry(key).or_default()[usize::from(outcome.assisted)];
                tally.add(score(side, outcome));
            }
        }
    }
    let mut records = Vec::new();
    for ((board, rule, player, opponent), [unassisted, assisted]) in tallies {
        let names = [&*wording::game_title(board, rule), player, &opponent.title()];
        match opponent {
            Identity::Person(other) if other < player => {
                statistics.add_other_side(names, unassisted, assisted)
            }
            _ => statistics.add_row(names, unassisted, assisted),
        }
        let (game, rule, opponent) = (board.to_string(), rule.to_string(), opponent.key());
        records.push(Record { player, game, rule, opponent, unassisted, assisted });
    }
    statistics.json.insert("games".into(), json!(records));
}

/// Of the player against the opponent of `options` in that game, assisted or not.
pub fn running_tally(options: &LineOptions, archive: &Archive) -> Tally {
    let pairing = |game: &'_ LineOptions, side: Side| {
        game.identity(side) == options.identity(options.side)
            && game.identity(!side) == options.identity(!options.side)
    };
    let mut tally = Tally::default();
    for (game, outcome) in counted(archive) {
        if (game.board, game.rule) == (options.board, options.rule)
            && let Some(side) =
                [game.side, !game.side].into_iter().find(|&side| pairing(game, side))
        {
            tally.add(score(side, outcome));
        }
    }
    tally
}

/// Newest first.
pub fn counted(archive: &Archive) -> impl Iterator<Item = (&LineOptions, &Outcome)> {
    archive.finished::<LineOptions>().filter(|(game, _)| game.counts())
}

pub fn score(side: Side, outcome: &Outcome) -> Score {
    match outcome.result.winner() {
        Some(winner) if winner == side => Score::Won,
        Some(_) => Score::Lost,
        None => Score::Tied,
    }
}
