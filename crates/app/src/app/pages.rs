//! What the menu and the dialogs that it leads to hold.

use crate::games::{Archive, Catalog, Effect, Help, Sheet, Start, Statistics};
use crate::platform::browser;
use crate::platform::text::count;
use crate::session::Request;
use crate::store::{GameId, Settings, Theme};
use crate::ui::{
    Action, Button, Column, Control, Form, Keymap, List, OpenDialog, Page, Row, Tone, Widget,
};

type Dialog = OpenDialog<Effect>;

pub fn menu([new_game, remark]: [&str; 2], can_resign: bool) -> Dialog {
    let mut rows = vec![
        Row::choice(new_game, remark, Page::NewGame),
        Row::choice("Games", "reopen or delete a past game", Page::Games),
        Row::choice("Progress", "your results, and what to do next", Page::Progress),
        Row::choice("Open", "a game from a file", Page::OPEN_FILE),
        Row::choice("Save as", "this game to a file", Page::SAVE_AS),
        Row::choice("Export", "all your games and progress to a file", Page::EXPORT),
        Row::choice("Import", "add what another gridwise exported", Page::IMPORT),
        Row::choice("Settings", "theme, animations, keyboard", Page::Settings),
        Row::choice("Help", "rules, keys and licences", Page::Help),
    ];
    if can_resign {
        rows.push(Row::choice("Resign", "give this game up", Page::ConfirmResign));
    }
    match browser() {
        Some(_) => {
            rows.insert(1, Row::choice("Share a link", "to what is on the board", Page::Share(0)))
        }
        None => rows.push(Row::choice("Quit", "until next time", Action::Quit)),
    }
    Dialog::new("Menu").with_menu(List::new([Column::text(""); 2], rows))
}

pub fn games(archive: Option<&Archive>, current: &GameId) -> Dialog {
    let dialog = Dialog::new("Games").wide().with_intro(state_of(archive));
    let Some(archive) = archive else { return dialog };
    let mut list = archive.list();
    list.selected = archive.entries.iter().position(|entry| entry.id == *current);
    dialog.with_list(list).with_buttons([
        Button::new("Open", Control::OpenRow).primary(true),
        Button::new("Delete", Control::DeleteRow),
        Button::new("Close", Control::Close),
    ])
}

fn state_of(archive: Option<&Archive>) -> Option<Widget> {
    let Some(archive) = archive else {
        return Some(Tone::Muted.paragraph("Reading your games..."));
    };
    let (first, files) = (archive.unreadable.first()?, count(archive.unreadable.len(), "file"));
    Some(Tone::Bad.paragraph(format_args!("{files} could not be read. {first}")))
}

pub fn confirm_delete(archive: Option<&Archive>, id: &GameId) -> Dialog {
    let entry = archive.and_then(|archive| archive.find(id.as_str()).ok());
    let question = entry.map(|entry| entry.deletion_question()).unwrap_or_default();
    let delete = Action::Delete(id.clone());
    Dialog::asking("Delete this game?", question, Button::new("Delete", Control::Accept))
        .with_form(Form::new(()), "Delete", move |()| Ok(Effect::Act(delete.clone())))
        .closing_to(Page::Games)
}

pub fn confirm_resign() -> Dialog {
    let question = "The game ends, and counts as lost.";
    Dialog::asking("Give this game up?", question, Button::new("Resign", Request::Resign))
}

pub fn confirm_quit(cost: &str) -> Dialog {
    Dialog::asking("Quit now?", cost, Button::new("Quit", Action::QuitAnyway))
}

pub fn confirm_join(cost: &str, start: impl Fn() -> Start + 'static) -> Dialog {
    Dialog::asking("Join another game?", cost, Button::new("Join", Control::Accept)).with_form(
        Form::new(()),
        "Join",
        move |()| Ok(Effect::Start(start())),
    )
}

pub fn progress(archive: Option<&Archive>, statistics: Option<Statistics>) -> Dialog {
    let (dialog, state) = (Dialog::new("Progress").wide(), state_of(archive));
    let Some(statistics) = statistics else { return dialog.with_intro(state) };
    dialog
        .with_intro(state.into_iter().chain(statistics.warnings()).chain(statistics.overview()))
        .with_menu(statistics.next_steps())
        .with_buttons([
            Button::new("Close", Control::Close),
            Button::new("Results", Page::Results("")),
        ])
}

pub fn results(archive: Option<&Archive>, statistics: Option<Statistics>, name: &str) -> Dialog {
    let (dialog, state) = (Dialog::new("Results").wide(), state_of(archive));
    let Some(statistics) = statistics else { return dialog.with_intro(state) };
    let mut sheets = statistics.sheets();
    let shown = sheets.iter().position(|sheet| sheet.name == name).unwrap_or(0);
    let choice = |(place, sheet): (usize, &Sheet)| {
        Button::new(sheet.name, Page::Results(sheet.name)).primary(place == shown)
    };
    let mut buttons = vec![Button::new("Close", Control::Close)];
    buttons.extend(sheets.iter().enumerate().map(choice).filter(|_| sheets.len() > 1));
    let Sheet { sentences, charts, list, .. } = sheets.swap_remove(shown);
    dialog
        .with_intro(state.into_iter().chain(sentences).chain(charts.into_iter().take(1)))
        .with_list(list)
        .with_buttons(buttons)
}

/// Each change takes effect at once.
pub fn settings(catalog: &Catalog, settings: &Settings) -> Dialog {
    let mut themes =
        vec![("Dark", Theme::Dark), ("Light", Theme::Light), ("High contrast", Theme::Contrast)];
    if browser().is_some() || settings.theme == Theme::System {
        themes.insert(0, ("System", Theme::System));
    }
    let mut form = Form::new(*settings)
        .choice("Theme", themes, settings.theme, |settings, theme| settings.theme = theme)
        .switch("Animations", settings.animations, |settings, is_on| settings.animations = is_on)
        .switch("Sound", settings.sound, |settings, is_on| settings.sound = is_on)
        .when(|_| browser().is_some());
    for game in &catalog.0 {
        form = game.add_settings(form, settings);
    }
    Dialog::new("Settings").with_live_form(form, |settings| Ok(Effect::Apply(settings)))
}

/// What the coach does for each of these words, in the games that know it.
const COACHING: [(&str, &str); 3] = [
    ("hint", "Hint: help with the next move, and why"),
    ("analyze", "Analyse: how good each move would be"),
    ("review", "Review: where the game was won or lost"),
];

pub fn help(help: &Help, keymap: &Keymap) -> Dialog {
    let card = |title, body| Widget::Card { title: Tone::Coach.span(title), body };
    let moving = help.board_keys.iter().take(2).map(|&(keys, meaning)| (keys.into(), meaning));
    let with_key = |&(word, meaning)| Some((keymap.hint(keymap.action_named(word)?)?.key, meaning));
    let coaching = List::of_keys(COACHING.iter().filter_map(with_key));
    let (rules, moving) = (Tone::Plain.paragraph(&help.rules), Widget::List(List::of_keys(moving)));
    let playing = card("How to play", vec![rules, moving]);
    let coach =
        (!coaching.rows.is_empty()).then(|| card("Ask the coach", vec![Widget::List(coaching)]));
    let more = (!help.more.is_empty()).then(|| Tone::Muted.paragraph(help.more));
    Dialog::new("Help").with_intro([playing].into_iter().chain(coach).chain(more)).with_buttons([
        Button::new("Close", Control::Close),
        Button::new("All keys", Page::Keys),
        Button::new("Licences", Page::Licences),
    ])
}
