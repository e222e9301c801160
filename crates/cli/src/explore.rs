//! `explore`: what the book, your games and your libraries know of a position, and finding games and comments in them.

use std::path::PathBuf;
use std::time::Duration;

use gridwise_app::Result;
use gridwise_app::games::Archive;
use gridwise_app::games::line::LineOptions;
use gridwise_app::games::line::explorer::{Home, Sources, forget, remembered, tables};
use gridwise_app::platform::text::{count, printable};
use gridwise_app::ui::{Column, List, Row, Tone, Widget};
use gridwise_core::line::explorer::{self, Filter};
use gridwise_core::line::{NamedOpening, Position};
use serde_json::json;

use crate::long_work::progress_bar;
use crate::output::{Output, note};
use crate::position::{PositionArgs, look_of};
use crate::print;

/// Between two looks at the progress.
const SLICE: Duration = Duration::from_millis(200);
/// For people. JSON has them all.
const MOST_PRINTED: usize = 100;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Also look through this library or collection, this once
    #[arg(long, value_name = "FILE", num_args = 1..)]
    library: Vec<PathBuf>,
    /// Look through this file from now on
    #[arg(long, value_name = "FILE")]
    add: Vec<PathBuf>,
    /// Stop looking through this file
    #[arg(long, value_name = "FILE")]
    remove: Vec<PathBuf>,
    /// List the files that are looked through
    #[arg(long)]
    sources: bool,
    /// List the comments that have these words
    #[arg(long, value_name = "WORDS", conflicts_with_all = ["sources", "games", "player", "tournament", "opening"])]
    search: Option<String>,
    /// List the games: those that reach the position, if one is named
    #[arg(long)]
    games: bool,
    /// List the games of this player, or between these two
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// List the games of this tournament or year
    #[arg(long, value_name = "NAME")]
    tournament: Option<String>,
    /// List the games with this opening, such as kagetsu or d4
    #[arg(long, value_name = "NAME")]
    opening: Option<String>,
    #[command(flatten)]
    position: PositionArgs,
}

pub fn explore(args: &Args, output: &mut Output) -> Result<()> {
    let has_position = args.position != PositionArgs::default();
    let texts = [&args.player, &args.tournament, &args.opening];
    let lists_games = args.games || texts.iter().any(|text| text.is_some());
    let lists_sources = args.sources || !has_position && args.add.len() + args.remove.len() > 0;
    let is_search = lists_games || lists_sources || args.search.is_some();
    let position = (has_position || !is_search).then(|| args.position.load()).transpose()?;
    let position = position.as_ref().map(|loaded| loaded.history.game());
    let sources = read_sources(args)?;
    match (position, &args.search) {
        (_, Some(words)) => comments(&sources, words, output),
        _ if lists_games => {
            let [player, tournament, opening] = texts.map(|text| text.clone().unwrap_or_default());
            games(&sources, &Filter { player, tournament, opening }, position, output)
        }
        (Some(position), _) if !lists_sources => moves(&sources, position, output),
        _ => files(&sources, output),
    }
}

/// A file that was asked for must be readable. One that is only remembered may have gone.
fn read_sources(args: &Args) -> Result<Sources> {
    let (store, mut sources) = (gridwise_native::store(), Sources::default());
    sources.set_files(args.library.iter().cloned());
    sources.files.iter().try_for_each(|file| file.fault().cloned().map_or(Ok(()), Err))?;
    args.add.iter().try_for_each(|path| sources.remember(&store, path))?;
    args.remove.iter().try_for_each(|path| forget(&store, path))?;
    sources.set_files(args.library.iter().cloned().chain(remembered(&store)?));
    sources.set_games(&Archive::of_kind::<LineOptions>(&store));
    let bar = progress_bar("Reading");
    while let Some(file) = sources.unread() {
        bar.set_message(format!("{}: {}", file.name(), file.summary()));
        sources.read_for(SLICE);
    }
    bar.finish_and_clear();
    // Damage to a remembered file was named when that was added.
    let names_files = args.sources || !args.add.is_empty() || !args.library.is_empty();
    for file in &sources.files {
        file.fault().into_iter().for_each(note);
        let damage = file.damage.iter().filter(|_| names_files);
        damage.for_each(|fault| note(fault.clone().at(file.name())));
    }
    Ok(sources)
}

fn moves(sources: &Sources, position: &Position, output: &mut Output) -> Result<()> {
    let (indexes, look) = (Vec::from_iter(sources.indexes()), look_of(position));
    let (moves, comment) =
        (explorer::moves(position, &indexes), explorer::comment(position, &indexes));
    let mut json = tables::json_of_moves(position, &moves);
    json["comment"] = json!(comment);
    output.answer(json, || {
        let name = NamedOpening::of(position).map(|name| Tone::Strong.paragraph(name));
        let comment =
            comment.iter().flat_map(|it| it.lines()).map(|it| Tone::Plain.paragraph(printable(it)));
        let list = match moves.is_empty() {
            true => Tone::Plain.paragraph(tables::NO_MOVES),
            false => Widget::List(tables::moves(position, &moves, look, |_| None)),
        };
        let legend = tables::legend(position, &moves, look).map(|it| Tone::Muted.paragraph(it));
        print::widgets(&Vec::from_iter(name.into_iter().chain(comment).chain([list]).chain(legend)))
    })
}

fn games(
    sources: &Sources,
    filter: &Filter,
    position: Option<&Position>,
    output: &mut Output,
) -> Result<()> {
    let found = sources.games(filter, position);
    let json = Vec::from_iter(found.iter().filter(|_| output.is_json).map(tables::json_of_game));
    output.answer(json!({ "games": json }), || {
        let shown = &found[..found.len().min(MOST_PRINTED)];
        // The number is what `--index` takes.
        let list = tables::games(shown, |_| None);
        let number = |(home, _): &(Home, _)| {
            if let Home::File(_, it) = home { it.to_string() } else { String::new() }
        };
        let rows = shown.iter().map(number).zip(list.rows.iter());
        let rows = rows.map(|(number, row)| {
            Row::new([vec![Tone::Muted.span(number)], row.cells.clone()].concat())
        });
        let list = List::new([Column::figure("No.")].into_iter().chain(list.columns.clone()), rows);
        printed(vec![Widget::List(list)], found.len(), "game")
    })
}

fn comments(sources: &Sources, words: &str, output: &mut Output) -> Result<()> {
    let found = sources.comments(words);
    output.answer(
        json!({ "comments": Vec::from_iter(found.iter().map(tables::json_of_comment)) }),
        || {
            let each = found.iter().take(MOST_PRINTED).flat_map(|(home, comment)| {
                let line = Vec::from_iter(comment.line.iter().map(ToString::to_string)).join(" ");
                let head = Tone::Strong.paragraph(format_args!("{}: {line}", tables::source(home)));
                [head]
                    .into_iter()
                    .chain(comment.text.lines().map(|it| Tone::Plain.paragraph(printable(it))))
            });
            printed(each.collect(), found.len(), "comment")
        },
    )
}

fn printed(mut widgets: Vec<Widget>, all: usize, noun: &str) -> String {
    widgets.push(Tone::Muted.paragraph(tables::found(all, noun, MOST_PRINTED)));
    print::widgets(&widgets)
}

fn files(sources: &Sources, output: &mut Output) -> Result<()> {
    let rows = sources.files.iter().map(|it| (it.path.to_string_lossy(), it.summary()));
    let json = Vec::from_iter(
        rows.clone().map(|(file, summary)| json!({ "file": file, "summary": summary })),
    );
    output.answer(json!({ "sources": json }), || {
        let lines = rows.map(|(file, summary)| format!("\n{}: {summary}", printable(&file)));
        format!(
            "The explorer has the book, your games and {}.{}",
            count(json.len(), "file"),
            String::from_iter(lines)
        )
    })
}
