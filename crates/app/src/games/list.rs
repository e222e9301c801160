//! The list of past games.

use jiff::tz::TimeZone;

use crate::Action;
use crate::platform::text;
use crate::store::{Archive, Entry, GameResult, Options};
use crate::ui::{Column, List, Row, Span, Tone};

pub fn list(archive: &Archive) -> List {
    let zone = TimeZone::system();
    let columns = [
        Column::figure("No."),
        Column::text("Started"),
        Column::text("Game"),
        Column::text("Players"),
        Column::text("Result"),
    ];
    let row = |(entry, number): (&Entry, usize)| {
        let started = zone.to_datetime(entry.started).strftime("%Y-%m-%d %H:%M");
        let (game, players) = describe(entry);
        let cells = [
            Tone::Muted.span(number),
            Tone::Muted.span(started),
            Tone::Strong.span(game),
            Tone::Plain.span(players),
            result(entry),
        ];
        Row::new(cells).with(Action::Reopen(entry.id.clone()))
    };
    List::new(columns, archive.entries.iter().zip(1..).map(row))
}

pub fn deletion_question(entry: &Entry) -> String {
    let (game, players) = describe(entry);
    format!(
        "{game}, {players}: {}. It will be gone for good, also from the statistics.",
        result(entry).text
    )
}

fn describe(entry: &Entry) -> (String, String) {
    match &entry.options {
        Options::Line(options) => (
            options.title(),
            format!(
                "{} v {}",
                options.short_name_of(options.side),
                options.short_name_of(!options.side)
            ),
        ),
        Options::Wordie(options) => (options.title(), options.mode.to_string()),
    }
}

fn result(entry: &Entry) -> Span {
    match (&entry.options, &entry.outcome) {
        (_, None) => Tone::Muted.span(format_args!("{} so far", text::count(entry.size, "move"))),
        (Options::Line(options), Some(outcome)) => options.verdict(outcome.result),
        (Options::Wordie(_), Some(outcome)) if outcome.result == GameResult::Won => {
            Tone::Good.span(format_args!("Solved in {}", outcome.length()))
        }
        (Options::Wordie(_), Some(_)) => Tone::Bad.span("Not solved"),
    }
}
