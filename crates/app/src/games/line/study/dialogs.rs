//! The study board's dialogs.

use gridwise_core::line::record::Judgement;
use gridwise_core::line::{Setup, Side};

use super::commands::{Command, Dialog, EditorStep, Entry, Tool, TreeEdit};
use super::engine::EngineSettings;
use super::explorer::Explore;
use super::merging::Merge;
use super::{Study, file};
use crate::Result;
use crate::games::line::coach;
use crate::games::line::game::LineOptions;
use crate::games::line::game::annotations::DETAILS;
use crate::games::line::setup::board::{board_form, rule_field};
use crate::games::{Controller, Effect};
use crate::platform::browser;
use crate::store::Settings;
use crate::ui::{Action, Column, Form, List, OpenDialog, Page, Row, Tone};

/// Stands for a line end in a field, which has only one line.
const LINE_END: char = '¶';

impl Study {
    pub(super) fn dialog(&self, dialog: Dialog) -> Result<OpenDialog<Effect>> {
        Ok(match dialog {
            Dialog::Tools => self.tools(),
            Dialog::Notes => self.notes_form(),
            Dialog::Details => self.details_form(),
            Dialog::Comment => OpenDialog::new("Comment").with_page(&self.whole_comment()),
            Dialog::Engine => engine_form(self.engine_settings),
            Dialog::Rule => self.rule_form(),
            Dialog::Encoding => file::encoding_form(),
            Dialog::Games(first) => self.games_menu(first)?,
        })
    }

    fn tools(&self) -> OpenDialog<Effect> {
        let page = file::page_of(self.document().map_or(1, |file| file.reading.index()));
        let tools: [(_, _, Action); _] = [
            ("Label the board", "with letters", Command::Take(Tool::Labels).into()),
            ("Mark the board", "with shapes", Command::Take(Tool::Marks).into()),
            ("Game details", "players, event and result", Dialog::Details.into()),
            ("Keep the review", "write it into the game", Command::KeepReview.into()),
            ("Make main line", "promote the moves up to here", TreeEdit::Promote.into()),
            ("Delete move", "and all that follows it", TreeEdit::Delete.into()),
            ("Restore", "undo the last deletion", TreeEdit::Restore.into()),
            ("Merge a game", "add its moves to this study", Merge::Choose.into()),
            ("Find", "games and comments", Explore::Ask.into()),
            ("Pass", "let the other side move", Command::Pass.into()),
            ("Set up a position", "place stones freely", EditorStep::Begin.into()),
            ("Rotate", "the whole game, clockwise", Command::Rotate.into()),
            ("Mirror", "the whole game, left to right", Command::Mirror.into()),
            ("Prove it", "find the result with best play", Command::Prove.into()),
            ("Drill as Black", "play that side from memory", Command::Drill(Side::X).into()),
            ("Drill as White", "play that side from memory", Command::Drill(Side::O).into()),
            ("Threats", "show or hide fours and open threes", coach::Command::Threats.into()),
            ("Glossary", "the coach's terms", coach::Command::Glossary.into()),
            ("Engine settings", "how many lines and cores", Dialog::Engine.into()),
            ("Copy position", "as moves; paste to open one", Command::CopyPosition.into()),
            ("Copy game", "as SGF, with all notes", Command::CopyGame.into()),
            ("Rule", "freestyle, exact or renju", Dialog::Rule.into()),
            ("Games", "the others in this file", Dialog::Games(page).into()),
            ("Encoding", "if the letters look wrong", Dialog::Encoding.into()),
            ("Open", "a game or a library", Page::OPEN_FILE.into()),
            ("Save as", "SGF, RenLib or a diagram", Page::SAVE_AS.into()),
        ];
        let allowed = tools.into_iter().filter(|(_, _, action)| self.check(action).is_ok());
        let rows = allowed.map(|(name, meaning, action)| Row::choice(name, meaning, action));
        OpenDialog::new("Study tools").with_menu(List::new([Column::text(""); 2], rows))
    }

    fn notes_form(&self) -> OpenDialog<Effect> {
        let notes = self.notes_here();
        let judgements = Judgement::ALL.map(|judgement| (judgement.symbol(), Some(judgement)));
        let blank = Form::new(vec![Entry::Heading(String::new())]);
        let mut form = blank.any_text("Heading", &notes.name, "optional", |entries, text| {
            entries[0] = Entry::Heading(text.into());
        });
        if self.table.session.history().can_undo() {
            let options = [("None", None)].into_iter().chain(judgements);
            form = form.choice("The move is", options, notes.judgement, |entries, judgement| {
                entries.push(Entry::Judgement(judgement));
            });
        }
        writing("Notes", form)
    }

    fn details_form(&self) -> OpenDialog<Effect> {
        let players = Side::BOTH.map(|side| Entry::Player(side, None));
        let details = DETAILS.map(|(property, _)| Entry::Detail(property, String::new()));
        let mut form = Form::new([&players[..], &details].concat());
        for (side, title) in Side::BOTH.into_iter().zip(["Black", "White"]) {
            let name = self.table.options().seat(side).given_name().unwrap_or_default();
            form = form.text(title, name, "", move |entries, text| {
                entries[side as usize] = Entry::Player(side, Some(text.parse()?));
                Ok(())
            });
        }
        for ((property, title), index) in DETAILS.into_iter().zip(players.len()..) {
            let hint = if property == "RE" { "B+, W+R, or 0 for a draw" } else { "" };
            let text = in_one_line(&self.detail(property));
            form = form.any_text(title, text, hint, move |entries, text| {
                entries[index] = Entry::Detail(property, in_lines(text));
            });
        }
        writing("Game details", form)
    }
}

/// Writes only what was changed, since a field cannot show every character that a file may hold.
fn writing(title: &'static str, form: Form<Vec<Entry>>) -> OpenDialog<Effect> {
    let before = form.value();
    let dialog = OpenDialog::new(title).wide().with_form(form, "Keep", move |mut entries| {
        entries.retain(|entry| !before.contains(entry));
        Ok(Effect::act(Command::Write(entries)))
    });
    dialog.keeping_edits()
}

/// A backslash keeps the next backslash, line end sign or space as it is. A field drops tabs and leading spaces.
fn in_one_line(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace(LINE_END, &format!("\\{LINE_END}"));
    let indent = if text.starts_with(' ') { "\\" } else { "" };
    indent.to_owned() + &escaped.replace('\n', &LINE_END.to_string()).replace('\t', "\\t")
}

fn in_lines(text: &str) -> String {
    let (mut rest, mut lines) = (text.chars().peekable(), String::new());
    while let Some(character) = rest.next() {
        lines.push(match character {
            LINE_END => '\n',
            '\\' if rest.next_if_eq(&'n').is_some() => '\n',
            '\\' if rest.next_if_eq(&'t').is_some() => '\t',
            '\\' => rest.next_if(|&next| matches!(next, '\\' | ' ' | LINE_END)).unwrap_or('\\'),
            other => other,
        });
    }
    lines
}

fn engine_form(settings: EngineSettings) -> OpenDialog<Effect> {
    const LINES: [&str; EngineSettings::MOST_LINES] = ["1", "2", "3", "4", "5", "6", "7", "8"];
    let cores = [("One", false), ("All", true)];
    let form = Form::new(settings)
        .choice("Lines", LINES.into_iter().zip(1..), settings.lines, |it, lines| it.lines = lines)
        .choice("Cores", cores, settings.on_all_cores, |it, all| it.on_all_cores = all)
        .when(|_| browser().is_none());
    OpenDialog::new("Engine settings")
        .with_form(form, "Analyse", |it| Ok(Effect::act(Command::ConfigureEngine(it))))
}

pub(super) fn new_study(like: &LineOptions, settings: &Settings) -> OpenDialog<Effect> {
    let form = rule_field(board_form::<()>(like.board, settings), like.rule);
    let intro = "An empty board, on which you move for both sides. This study stays under Games.";
    let dialog = OpenDialog::new("New study").with_intro([Tone::Muted.paragraph(intro)]);
    dialog.with_form(form, "Start", |it| {
        Ok(Effect::Start(LineOptions::study_of(&Setup::empty(it.args.rules.read()?)).into()))
    })
}
