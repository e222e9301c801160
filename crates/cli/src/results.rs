//! `stats` and `games`.

use std::io::{self, IsTerminal, Write};

use gridwise_app::games::{Archive, Entry, Listing, Report, Scene};
use gridwise_app::platform::local;
use gridwise_app::ui::{Tone, Widget};
use gridwise_app::{Result, Start, catalog, refuse};
use serde_json::{Value, json};

use crate::input::Input;
use crate::output::{Output, note};
use crate::{play, print};

#[derive(clap::Args)]
pub struct Games {
    #[command(subcommand)]
    command: Option<GamesCommand>,
}

#[derive(clap::Subcommand)]
enum GamesCommand {
    /// Show a past game, without playing it
    Show {
        /// Its number in the list, or its id
        game: String,
    },
    /// Play on in a past game
    Open {
        /// Its number in the list, or its id
        game: String,
    },
    /// Delete a past game for good
    Delete {
        /// Its number in the list, or its id
        game: String,
        /// Do not ask first
        #[arg(long)]
        force: bool,
    },
}

fn archive() -> Archive {
    let archive = catalog().archive(&gridwise_native::store());
    archive.unreadable.iter().for_each(note);
    archive
}

pub fn stats(output: &mut Output) -> Result<()> {
    let statistics = catalog().statistics(&gridwise_native::store(), &archive());
    statistics.unreadable.iter().for_each(note);
    output.answer(&statistics.json, || print::widgets(&statistics.widgets()))
}

pub fn games(args: Games, output: &mut Output) -> Result<()> {
    let archive = archive();
    match args.command {
        None if output.is_json => archive
            .entries
            .iter()
            .zip(1..)
            .try_for_each(|(entry, number)| output.answer(to_json(entry, number), String::new)),
        None if archive.entries.is_empty() => output.document("No games yet."),
        None => output.document(&print::widgets(&[Widget::List(archive.list())])),
        Some(GamesCommand::Show { game }) => show(&archive, archive.find(&game)?, output),
        Some(GamesCommand::Open { game }) => {
            play::play(Start::Reopen(archive.find(&game)?.id.clone()), output)
        }
        Some(GamesCommand::Delete { game, force }) => {
            let entry = archive.find(&game)?;
            if !force && !is_confirmed(entry)? {
                refuse!("Nothing was deleted. Answer yes, or add --force.");
            }
            gridwise_native::store().delete_game(&entry.id)?;
            output.answer(json!({ "deleted": entry.id }), || "Deleted.".into())
        }
    }
}

/// Its keys are those of its line in `games` and those of `play`, which has the `moves` themselves.
fn show(archive: &Archive, entry: &Entry, output: &mut Output) -> Result<()> {
    let (Scene { board, panel, .. }, report) =
        catalog().look_at(&gridwise_native::store(), &entry.id)?;
    let number = archive.entries.iter().take_while(|other| other.id != entry.id).count() + 1;
    let listed = Report { state: to_json(entry, number), ..Report::default() };
    let (mut json, outcome) = (listed.with(report.state).state, entry.outcome.as_ref());
    if let Some(outcome) = outcome {
        json["result"] = json!(outcome.result);
    }
    json["skill"] = json!(outcome.and_then(|outcome| outcome.skill));
    json["luck"] = json!(outcome.and_then(|outcome| outcome.luck));
    output.answer(json, || {
        let moves = report.moves.or(panel.moves.clone()).map(Widget::Moves);
        let scores = outcome.and_then(|outcome| outcome.skill.zip(outcome.luck));
        let scores = scores.map(|(skill, luck)| format!("Skill {skill}, luck {luck}."));
        let end = scores
            .into_iter()
            .chain(outcome.and(report.postscript))
            .map(|it| Tone::Plain.paragraph(it));
        let end = Vec::from_iter(moves.into_iter().chain(end));
        let text = print::widgets(&[panel.head(), panel.summary, end].concat());
        let started = local(entry.started).strftime("%Y-%m-%d %H:%M").to_string();
        format!("{}, {started}\n\n{}\n{text}", entry.options.title(), print::board(&board))
    })
}

fn is_confirmed(entry: &Entry) -> Result<bool> {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "{} Delete it? (yes/no) ", entry.deletion_question())?;
    }
    Ok(Input::new(io::stdin().lock())
        .read_line()?
        .is_some_and(|line| line.is_ok_and(|line| play::is_yes(&line))))
}

fn to_json(entry: &Entry, number: usize) -> Value {
    let outcome = entry.outcome.as_ref();
    let Listing { game, rule, opponent } = entry.options.listing();
    json!({
        "number": number,
        "id": entry.id,
        "started": entry.started,
        "game": game,
        "rule": rule,
        "opponent": opponent,
        "moves": entry.size,
        "result": outcome.map(|outcome| outcome.result),
        "assisted": outcome.map(|outcome| outcome.assisted),
    })
}
