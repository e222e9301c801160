//! What the menu and the dialogs that it leads to hold.

use gridwise_core::word::Marks;

use super::{Form, OpenDialog, control_button};
use crate::platform::text;
use crate::statistics::Statistics;
use crate::store::{Archive, GameId};
use crate::ui::{Button, Column, Context, List, Row, Tone, Widget, key_table};
use crate::{Action, Control, Page, games};

/// A finished Wordie without its letters.
pub(crate) struct Share {
    pub title: String,
    pub rows: Vec<Marks>,
    /// The title and the rows as coloured squares.
    pub text: String,
}

fn text(tone: Tone, text: impl ToString) -> Widget {
    Widget::Text(tone.span(text))
}

fn reading() -> Widget {
    text(Tone::Muted, "Reading your games...")
}

pub fn menu(can_resign: bool) -> OpenDialog {
    let pages = [
        ("New game", "choose the board, the opponent and more", Page::NewGame),
        ("Games", "reopen or delete a past game", Page::Games),
        ("Statistics", "your results so far", Page::Statistics),
        ("Open", "a game from a file", Page::OpenFile),
        ("Save", "this game to a file", Page::SaveFile),
        ("Settings", "theme, animations, keyboard", Page::Settings),
        ("Help", "rules, keys and licences", Page::Help),
    ];
    let items =
        pages.map(|(label, meaning, page)| (label, meaning, Action::Open(page))).into_iter();
    let items = items.chain(can_resign.then_some(("Resign", "give this game up", Action::Resign)));
    let items = items.chain([("Quit", "until next time", Action::Quit)]);
    let rows = items.map(|(label, meaning, action)| {
        Row::new([Tone::Strong.span(label), Tone::Muted.span(meaning)]).with(action)
    });
    OpenDialog::new(Page::Menu, "Menu").with_list(List::new([Column::text(""); 2], rows))
}

pub fn new_game(form: Form) -> OpenDialog {
    OpenDialog::new(Page::NewGame, "New game").with_form(form, "Start")
}

pub fn games(archive: Option<&Archive>, current: &GameId) -> OpenDialog {
    let dialog = OpenDialog { is_wide: true, ..OpenDialog::new(Page::Games, "Games") };
    let Some(archive) = archive else { return OpenDialog { intro: vec![reading()], ..dialog } };
    let selected = archive.entries.iter().position(|entry| entry.id == *current);
    let on_row = [
        control_button("Open", Control::OpenRow).primary(true),
        control_button("Delete", Control::DeleteRow),
    ];
    let buttons = on_row.into_iter().chain(dialog.buttons.clone()).collect();
    OpenDialog { intro: unreadable(archive), buttons, ..dialog }
        .with_list(List { selected, ..games::list(archive) })
}

fn unreadable(archive: &Archive) -> Vec<Widget> {
    let Some(first) = archive.unreadable.first() else { return Vec::new() };
    let files = text::count(archive.unreadable.len(), "file");
    vec![text(Tone::Bad, format_args!("{files} could not be read. {first}"))]
}

pub fn confirm_delete(archive: Option<&Archive>, id: GameId) -> OpenDialog {
    let entry = archive.and_then(|archive| archive.entries.iter().find(|entry| entry.id == id));
    let intro =
        entry.map(|entry| text(Tone::Plain, games::deletion_question(entry))).into_iter().collect();
    let buttons = OpenDialog::accept_or_cancel("Delete", Control::Accept);
    // A second Enter out of habit must not cost a game.
    let focus = buttons.len() - 1;
    OpenDialog {
        intro,
        buttons,
        focus,
        ..OpenDialog::new(Page::ConfirmDelete(id), "Delete this game?")
    }
}

pub fn statistics(archive: Option<&Archive>) -> OpenDialog {
    let dialog = OpenDialog { is_wide: true, ..OpenDialog::new(Page::Statistics, "Statistics") };
    let Some(archive) = archive else { return OpenDialog { intro: vec![reading()], ..dialog } };
    let statistics = Statistics::of(archive);
    let histogram = statistics.histograms().take(1).collect();
    OpenDialog { intro: [unreadable(archive), statistics.summary(), histogram].concat(), ..dialog }
        .with_list(statistics.list())
}

pub fn share(share: Share) -> OpenDialog {
    let copied = text(Tone::Muted, "Sent to the clipboard. \"gridwise wordie\" prints it too.");
    let intro = vec![text(Tone::Strong, share.title), Widget::Squares(share.rows), copied];
    OpenDialog { intro, ..OpenDialog::new(Page::Share, "Share") }
}

pub fn help(rules: String, context: Context) -> OpenDialog {
    let mut dialog =
        OpenDialog { intro: vec![text(Tone::Plain, rules)], ..OpenDialog::new(Page::Help, "Help") };
    dialog.buttons.push(Button::new("Licences", Action::Open(Page::Licences)));
    dialog.with_list(key_table(context))
}

pub fn licences() -> OpenDialog {
    const COLUMNS: usize = 70;
    let licences = text::licences();
    let lines = licences.lines().flat_map(|line| textwrap::wrap(line, COLUMNS));
    let rows = lines.map(|line| Row::new([Tone::Plain.span(text::printable(&line))]));
    OpenDialog { is_wide: true, ..OpenDialog::new(Page::Licences, "Licences") }
        .with_list(List::new([Column::text("")], rows))
}
