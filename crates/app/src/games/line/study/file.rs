//! The study as a document: its file, the other games in that, and how it is read.

use gridwise_core::line::Rule;
use gridwise_core::line::record::{self, Record};
use gridwise_core::text::Encoding;
use itertools::Itertools;

use super::Study;
use super::commands::{Command, Dialog};
use super::explorer::Explore;
use crate::games::line::files::{self, Members, import};
use crate::games::line::game::LineOptions;
use crate::games::line::wording;
use crate::games::{Effect, Start};
use crate::platform::files::encoding_named;
use crate::platform::text::{count, printable, shortened};
use crate::store::{Document, Saved, StoredOptions};
use crate::ui::{Action, Button, Column, Control, Form, List, OpenDialog, Row, Tone, Widget};
use crate::{Error, Result, refuse};

/// Each game that is listed is replayed, so a large collection is listed in pages.
const GAMES_LISTED: usize = 50;
/// More unreadable games in a row than this, and the file itself is at fault.
const MOST_PASSED: usize = 3;

/// Which game of the collection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn {
    Previous,
    Next,
    To(usize),
}

impl Study {
    pub(super) fn document(&self) -> Result<&Document> {
        let document = self.table.session.file.document.as_ref();
        document.ok_or_else(|| Error::new("This study is not from a file."))
    }

    /// The number of the game that `turn` leads to.
    pub(super) fn game_after(&self, turn: Turn) -> Result<usize> {
        let file = self.document()?;
        let Some(number) = file.number() else { refuse!("The file has only this game.") };
        match turn {
            Turn::Previous if number == 1 => refuse!("This is the file's first game."),
            Turn::Next if number == file.games => refuse!("This is the file's last game."),
            Turn::Previous => Ok(number - 1),
            Turn::Next => Ok(number + 1),
            Turn::To(number) => Ok(number),
        }
    }

    /// Previous and Next pass over games that cannot be read, and say so.
    pub(super) fn turn_to(&self, turn: Turn) -> Result<Effect> {
        let (file, mut number) = (self.document()?, self.game_after(turn)?);
        let mut passed = Vec::new();
        loop {
            let reading = record::Options { index: Some(number), ..file.reading };
            let fault = match self.explorer.sources().import(&file.path, &reading) {
                Ok(mut import) => {
                    import.notes.splice(..0, passed);
                    return Ok(Effect::Start(Start::Import(import.into())));
                }
                Err(error) => error.at(format_args!("Game {number} cannot be read")),
            };
            number = match turn {
                _ if passed.len() == MOST_PASSED => return Err(fault),
                Turn::Previous if number > 1 => number - 1,
                Turn::Next if number < file.games => number + 1,
                _ => return Err(fault),
            };
            passed.push(fault.to_string());
        }
    }

    pub(super) fn read_again(&self, encoding: Encoding) -> Result<Effect> {
        let file = self.document()?;
        let reading =
            record::Options { index: file.number(), encoding: Some(encoding), ..file.reading };
        Ok(Effect::Start(Start::Import(import(&file.path, &reading)?.into())))
    }

    pub(super) fn change_rule(&mut self, rule: Rule) -> Result<()> {
        if rule == self.table.options().rule {
            return Ok(());
        }
        let changed = self.table.session.rewrite(|mut saved| {
            saved.options = StoredOptions::of(&LineOptions { rule, ..saved.options.parse()? })?;
            // The rule that the file was opened with no longer speaks for this game.
            saved.file.iter_mut().for_each(|file| file.reading.rule = None);
            with_fresh_outcome(saved)
        });
        changed.map_err(|error| error.at(format_args!("The {rule} rule does not fit this study")))
    }

    /// Always in sight, since a wrong rule makes every line of the engine's wrong.
    pub(super) fn file_widgets(&self) -> Vec<Widget> {
        let rule = match self.table.options().rule {
            Rule::Freestyle => "Rule: freestyle",
            Rule::Exact => "Rule: exact",
            Rule::Renju => "Rule: renju",
        };
        let file = self.table.session.file.document.as_ref();
        let is_saved =
            file.is_some_and(|it| !it.is_changed) && !self.table.session.file.has_changed_sibling;
        let save = if is_saved { "Saved" } else { "Save" };
        let mut body = vec![Widget::Buttons(vec![
            Button::new(rule, Dialog::Rule),
            Button::new(save, Action::SAVE),
        ])];
        let mut title = file.map_or("Not in a file yet".into(), |file| shortened(&file.name(), 40));
        if let Some((number, games)) = file.and_then(|file| Some((file.number()?, file.games))) {
            title = format!("{title} · game {number} of {games}");
            body.push(Widget::Buttons(vec![
                Button::new("Previous", Turn::Previous),
                Button::new("Games", Dialog::Games(page_of(number))),
                Button::new("Next", Turn::Next),
            ]));
        }
        body.insert(0, if file.is_some() { Tone::Strong } else { Tone::Muted }.paragraph(title));
        body
    }

    pub(super) fn rule_form(&self) -> OpenDialog<Effect> {
        let (now, rules) =
            (self.table.options().rule, Rule::ALL.map(|it| (wording::rule_title(it), it)));
        let form = Form::new(now)
            .choice("Rule", rules, now, |chosen, rule| *chosen = rule)
            .explained(|&rule| wording::rule_meaning(rule));
        OpenDialog::new("The rule of this study")
            .with_form(form, "Change", |rule| Ok(Effect::act(Command::Rule(rule))))
    }

    /// The games of the file from number `first` on.
    pub(super) fn games_menu(&self, first: usize) -> Result<OpenDialog<Effect>> {
        let file = self.document()?;
        let members = Members::of_file(&file.path, &file.reading)?;
        let row = |index: usize| {
            let cells = match members.read(index) {
                Ok(game) => describe(&game.record).map(|text| Tone::Plain.span(text)).into(),
                Err(error) => vec![Tone::Bad.span(error)],
            };
            Row::new([Tone::Muted.span(index)].into_iter().chain(cells)).with(Turn::To(index))
        };
        let page = |title, first| {
            Row::new([Tone::Muted.span(""), Tone::Strong.span(title)]).with(Dialog::Games(first))
        };
        let next = first + GAMES_LISTED;
        let mut rows =
            Vec::from_iter((first > 1).then(|| page("Earlier games", first - GAMES_LISTED)));
        let here = file.reading.index().checked_sub(first).filter(|&row| row < GAMES_LISTED);
        let selected = here.map(|row| row + rows.len());
        rows.extend((first..next.min(file.games + 1)).map(row));
        rows.extend((next <= file.games).then(|| page("More games", next)));
        let columns = [Column::figure(""), Column::text(""), Column::text(""), Column::text("")];
        let mut list = List::new(columns, rows);
        list.selected = selected;
        let intro =
            Tone::Muted.paragraph(format_args!("{} holds {} games.", file.name(), file.games));
        let buttons = [Button::new("Find", Explore::Ask), Button::new("Close", Control::Close)];
        Ok(OpenDialog::new("Choose a game")
            .wide()
            .with_intro([intro])
            .with_menu(list)
            .with_buttons(buttons))
    }
}

/// The number of the first game on the page that lists this one.
pub(super) fn page_of(number: usize) -> usize {
    number - (number - 1) % GAMES_LISTED
}

pub(super) fn encoding_form() -> OpenDialog<Effect> {
    let form =
        Form::new(None).text("Encoding", "", "such as gbk, big5 or windows-1251", |it, name| {
            encoding_named(name).map(|encoding| *it = Some(encoding))
        });
    let intro = Tone::Muted
        .paragraph("If the notes show the wrong letters, read the file again in another encoding.");
    OpenDialog::new("Encoding").with_intro([intro]).with_form(form, "Read again", |encoding| {
        let encoding = encoding.ok_or_else(|| Error::new("Type the name of an encoding."))?;
        Ok(Effect::act(Command::Encoding(encoding)))
    })
}

/// With the outcome that its main line and its details now give.
pub(super) fn with_fresh_outcome(mut saved: Saved) -> Result<Saved> {
    saved.outcome = files::outcome_of(&files::record_of(&saved, true)?);
    Ok(saved)
}

/// Who played or else how it began, its length, and its event and result.
fn describe(record: &Record) -> [String; 3] {
    let moves = record.main_line();
    let start = record.annotations.get(&0).filter(|_| !record.setup.stones.is_empty());
    let caption = start.and_then(|it| it.name.lines().chain(it.comment.lines()).next());
    let name = |name: &Option<String>| shortened(name.as_deref().unwrap_or("?"), 20);
    let title = match (&record.names, caption) {
        ([None, None], Some(caption)) => shortened(&printable(caption), 30),
        ([None, None], None) => moves.iter().take(6).join(" "),
        (names, _) => names.iter().map(name).join(" v "),
    };
    let details = ["EV", "DT", "RE"]
        .into_iter()
        .filter_map(|name| Some(wording::detail(name, record.detail(name)?)));
    let details = details.map(|text| shortened(&text, 30)).join(" ");
    [title, count(moves.len(), "move"), printable(&details)]
}
