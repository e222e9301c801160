//! `stats` and `games`.

use std::io::{self, IsTerminal, Write};

use gridwise_app::games::{Archive, Entry, Listing};
use gridwise_app::ui::Widget;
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
