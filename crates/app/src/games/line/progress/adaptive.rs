//! A player's place on the ladder, and the opponent that follows it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use gridwise_core::line::Shape;
use gridwise_core::line::ai::{Rating, Strength};
use serde_json::json;

use super::Progress;
use super::statistics::{counted, score};
use crate::games::line::game::{Identity, LineOptions};
use crate::games::line::wording;
use crate::games::{Archive, Score, Statistics};
use crate::store::GameId;
use crate::ui::{Scale, Tone, Trend, Widget};

const SCALE: Scale = Scale { event: "game", decimals: 1, unit: " of 12", least_range: 2.0 };

/// So many games take a rating from its start to near the player.
const SETTLED: usize = 8;

/// Each player has a rating on each board, whatever the rule.
pub type Ladder<'a> = (&'a str, Shape);

/// One game that moved a rating, or could have.
struct Change<'a> {
    game: &'a GameId,
    before: Rating,
    after: Rating,
}

impl LineOptions {
    /// The person, and the strength that they face, if this game is between a person and the computer.
    pub fn challenge(&self) -> Option<(Ladder<'_>, Strength)> {
        let Identity::Person(player) = self.identity(self.side) else { return None };
        Some(((player, self.board), self.opponent.who.strength()?))
    }
}

/// A game against the computer, and how it ended for the player.
struct Played<'a> {
    id: &'a GameId,
    ladder: Ladder<'a>,
    opponent: Strength,
    result: Ordering,
    /// The rating before it, if it is the first. The path has chosen its opponent to fit the player.
    start: Rating,
}

/// Oldest first. Assisted games count: an even game is wanted for the way that the player really plays.
fn results(archive: &Archive) -> impl Iterator<Item = Played<'_>> {
    archive.entries.iter().rev().filter_map(|entry| {
        let (game, outcome) = entry.finished::<LineOptions>()?;
        let (ladder, opponent) = game.challenge().filter(|_| game.counts())?;
        let result = match score(game.side, outcome) {
            Score::Won => Ordering::Greater,
            Score::Tied => Ordering::Equal,
            Score::Lost => Ordering::Less,
        };
        let start = if game.unit.is_some() { opponent.into() } else { Rating::default() };
        Some(Played { id: &entry.id, ladder, opponent, result, start })
    })
}

fn changes(archive: &Archive) -> BTreeMap<Ladder<'_>, Vec<Change<'_>>> {
    let mut ladders: BTreeMap<_, Vec<Change>> = BTreeMap::new();
    for Played { id, ladder, opponent, result, start } in results(archive) {
        let changes = ladders.entry(ladder).or_default();
        let before = changes.last().map_or(start, |change| change.after);
        changes.push(Change { game: id, before, after: before.after(opponent, result) });
    }
    ladders
}

fn changes_of<'a>(options: &'a LineOptions, archive: &'a Archive) -> Vec<Change<'a>> {
    let ladder = options.challenge().and_then(|(ladder, _)| changes(archive).remove(&ladder));
    ladder.unwrap_or_default()
}

/// Of the player of `options`, on its board.
pub fn rating(options: &LineOptions, archive: &Archive) -> Rating {
    changes_of(options, archive).last().map_or_else(Rating::default, |change| change.after)
}

/// For the player of this name or, if they have never played the computer, for whoever last did. Until their rating on this
/// board has settled, their games on the other boards beyond tic-tac-toe count too.
pub fn fitting(
    name: Option<&str>,
    board: Shape,
    archive: &Archive,
    progress: &Progress,
) -> Strength {
    let mut games = Vec::from_iter(results(archive));
    let mut players = games.iter().map(|game| game.ladder.0);
    let player = players.clone().find(|&it| Some(it) == name).or(players.next_back());
    games.retain(|game| Some(game.ladder.0) == player && game.ladder.1 != Shape::TIC_TAC_TOE);
    if games.iter().filter(|game| game.ladder.1 == board).count() >= SETTLED {
        games.retain(|game| game.ladder.1 == board);
    }
    let placed = || progress.units_ahead()[0].chapter.strength.and_then(Strength::new);
    let start = games.first().map(|game| game.start).or_else(|| placed().map(Rating::from));
    let after = |rating: Rating, game: &Played| rating.after(game.opponent, game.result);
    let rating = games.iter().fold(start.unwrap_or_default(), after);
    // At the foot of the ladder no easier games make up for the harder ones, so there it rounds down.
    if rating.tenths() < 20 { Strength::WEAKEST } else { rating.opponent() }
}

/// What a finished game did to its player's rating.
pub fn verdict(options: &LineOptions, id: &GameId, archive: &Archive) -> Option<Widget> {
    let changes = changes_of(options, archive);
    let Change { before, after, .. } = changes.iter().find(|change| change.game == id)?;
    let (tone, change) = match after.tenths().cmp(&before.tenths()) {
        Ordering::Greater => (Tone::Good, format!("rose from {before} to")),
        Ordering::Less => (Tone::Plain, format!("fell from {before} to")),
        Ordering::Equal => (Tone::Plain, "stays at".into()),
    };
    Some(tone.paragraph(format_args!("Your strength {change} {after}.")))
}

/// Of the ladder that was climbed last.
fn trend<'a>(ladders: &BTreeMap<Ladder<'a>, Vec<Change>>, archive: &'a Archive) -> Option<Trend> {
    let mut games = counted(archive).filter(|(game, _)| game.board != Shape::TIC_TAC_TOE);
    let (game, changes) =
        games.find_map(|(game, _)| Some((game, ladders.get(&game.challenge()?.0)?)))?;
    let value = |rating: Rating| rating.tenths() as f32 / 10.0;
    let values = Vec::from_iter(changes.iter().map(|change| value(change.after)));
    let game = wording::game_title(game.board, game.rule);
    Trend::starting_at(
        value(changes.first()?.before),
        format_args!("Strength in {game}"),
        &values,
        SCALE,
    )
}

/// Tic-tac-toe is left out: it has five levels and no ladder.
pub fn add(statistics: &mut Statistics, archive: &Archive) {
    let (mut records, ladders) = (Vec::new(), changes(archive));
    statistics.trends.extend(trend(&ladders, archive));
    for ((player, board), changes) in ladders {
        let Some(latest) = changes.last().map(|change| change.after) else { continue };
        if board == Shape::TIC_TAC_TOE {
            continue;
        }
        let whose = if player == "You" { "Your".into() } else { format!("{player}'s") };
        let game = wording::game_title(board, Default::default());
        let most = Strength::STRONGEST.number();
        let sentence = format!("{whose} strength in {game} is {latest}, on a ladder of {most}.");
        statistics.sentences.push(Tone::Plain.paragraph(sentence));
        let strength = f64::from(latest.tenths()) / 10.0;
        let (game, games) = (board.to_string(), changes.len());
        records.push(json!({"player": player, "game": game, "strength": strength, "games": games}));
    }
    statistics.json.insert("strengths".into(), json!(records));
}
