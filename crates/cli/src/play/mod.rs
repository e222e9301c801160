//! Playing any game line by line.

mod command;
mod join;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use command::Command;
use gridwise_app::games::variation_list;
use gridwise_app::platform::files::check_may_write;
use gridwise_app::store::Store;
use gridwise_app::ui::{Consent, Control, Tone, Widget};
use gridwise_app::{Action, App, Request, Result, Start, refuse};
use gridwise_native::signals;
pub use join::join;
use serde::Serialize;

use crate::input::{Input, Line, Lines};
use crate::long_work::progress_bar;
use crate::output::{Output, note};
use crate::print;

/// How soon a signal is noticed while the computer thinks.
const GLANCE: Duration = Duration::from_millis(100);

pub fn play(start: Start, output: &mut Output) -> Result<()> {
    let lines = Lines::of_standard_input()?;
    Console::new(App::new(gridwise_native::store(), start)?, output, io::stdin().is_terminal())
        .run(|| lines.within(GLANCE))
}

/// For tests and fuzzing: plays `input` in `store`, and discards what is printed.
pub fn play_streams(store: Store, start: Start, input: &[u8], is_json: bool) -> Result<()> {
    let (output, mut input) = (&mut Output::new(io::sink(), is_json), Input::new(input));
    Console::new(App::new(store, start)?, output, false).run(|| Some(input.read_line()))
}

struct Console<'a> {
    app: App,
    output: &'a mut Output,
    /// What is done if the next line says yes.
    question: Option<Action>,
    has_prompt: bool,
}

/// What a line led to.
enum Reply {
    Board,
    Text(String),
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    state: serde_json::Value,
    error: Option<String>,
    /// What a person would have been told, apart from the board.
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
}

impl<'a> Console<'a> {
    fn new(app: App, output: &'a mut Output, has_prompt: bool) -> Self {
        Self { app, output, question: None, has_prompt }
    }

    fn run(mut self, mut next_line: impl FnMut() -> Option<Line>) -> Result<()> {
        self.sit_down();
        self.report(Ok(Reply::Board))?;
        if self.app.session().result().is_none() && !self.is_watched() {
            let (step, colon) = (self.app.help().move_name.unwrap_or("command"), self.colon());
            self.tell(&format!("Type a {step}, or {colon}help for the commands.\n"));
        }
        while !self.app.has_quit() && !self.output.is_closed() {
            self.tell(if self.has_prompt { "> " } else { "" });
            let Some(line) = self.wait_for(&mut next_line)? else { break };
            let reply = line.and_then(|line| self.handle(&line));
            if signals::received().is_some() {
                break;
            }
            self.report(reply)?;
        }
        Ok(())
    }

    /// Meanwhile the place in the game is saved.
    fn wait_for(&mut self, next_line: &mut impl FnMut() -> Option<Line>) -> Line {
        loop {
            match next_line() {
                Some(line) => return line,
                None => _ = self.app.settle_for(Duration::ZERO),
            }
        }
    }

    fn colon(&self) -> &'static str {
        if self.app.keymap().letters_type { ":" } else { "" }
    }

    fn is_watched(&self) -> bool {
        self.app.check(&Request::Step.into()).is_ok()
    }

    fn tell(&mut self, text: &str) {
        if !self.output.is_json {
            self.output.write(text);
        }
    }

    fn handle(&mut self, line: &str) -> Result<Reply> {
        if let Some(action) = self.question.take() {
            let [done, not] = if matches!(action, Action::Delete(_)) {
                ["Deleted.", "Kept."]
            } else {
                ["", "Not saved."]
            };
            if is_yes(line) {
                return self.app.act(action).map(|()| Reply::Text(done.into()));
            } else if ["n", "no"].iter().any(|no| line.trim().eq_ignore_ascii_case(no)) {
                return Ok(Reply::Text(not.into()));
            }
        }
        let variations = variation_list(self.app.session());
        let text = |widgets: &[Widget]| Reply::Text(print::widgets(widgets));
        Ok(match command::parse(line, &self.app)? {
            Command::Nothing => Reply::Board,
            Command::Act(action) => self.act(action)?,
            Command::Start(start) => self.start(start)?,
            Command::Save { path, is_forced } => self.save(path, is_forced)?,
            Command::Reopen(name) => {
                let id = self.app.archive().find(&name)?.id.clone();
                self.start(Start::Reopen(id))?
            }
            Command::History => {
                let moves = self.app.report().moves.or(self.app.view().panel.moves);
                text(moves.map(Widget::Moves).as_slice())
            }
            Command::Variations if variations.rows.is_empty() => {
                Reply::Text("This line has no variations.".into())
            }
            Command::Variations => text(&[Widget::List(variations)]),
            Command::Switch(number) => match variations.action(number.wrapping_sub(1)) {
                Some(action) => self.act(action)?,
                None => refuse!("There is no variation {number}. \"variations\" lists them."),
            },
            Command::Games => text(&[Widget::List(self.app.archive().list())]),
            Command::Delete(name) => {
                let entry = self.app.archive().find(&name)?;
                self.question = Some(Action::Delete(entry.id.clone()));
                Reply::Text(format!("{} Delete it? (yes/no)", entry.deletion_question()))
            }
            Command::Stats => text(&self.app.statistics().widgets()),
            Command::Help => Reply::Text(command::help(&self.app)),
        })
    }

    fn act(&mut self, action: Action) -> Result<Reply> {
        // A word that is typed out is no slip of a finger.
        if action == Action::Quit {
            self.app.act(action)?;
            return self.app.act(Action::QuitAnyway).map(|()| Reply::Text(String::new()));
        }
        let is_review = action == Request::Review.into();
        let may_open_dialog = matches!(action, Action::Command(_));
        // On a screen the key switches the review off again; here, asking again prints it again.
        if !is_review || self.app.report().review.is_empty() {
            self.app.act(action)?;
        }
        self.settle();
        if may_open_dialog && let Some(dialog) = self.app.view().dialog {
            self.app.act(Control::Close.into())?;
            return Ok(Reply::Text(print::widgets(&dialog.body)));
        }
        Ok(match self.app.report().review {
            review if is_review && !review.is_empty() => Reply::Text(print::widgets(&review)),
            _ => Reply::Board,
        })
    }

    /// A person is asked before anything is left out. A script cannot be, and is told.
    fn save(&mut self, path: Option<PathBuf>, is_forced: bool) -> Result<Reply> {
        path.iter().try_for_each(|path| check_may_write(path, is_forced))?;
        let consent = match is_forced {
            true => Consent::Everything,
            false if self.has_prompt => Consent::Nothing,
            false => Consent::Losses,
        };
        self.app.act(Action::Save { path: path.clone(), consent })?;
        let Some(dialog) = self.app.view().dialog else { return Ok(Reply::Text(String::new())) };
        self.app.act(Control::Close.into())?;
        let [Widget::Text(question), Widget::Buttons(_)] = &dialog.body[..] else {
            refuse!("gridwise does not write that file's format. Name a file to save as.")
        };
        self.question = Some(Action::Save { path, consent: Consent::Everything });
        Ok(Reply::Text(format!("{} (yes/no)", question.text)))
    }

    fn start(&mut self, start: Start) -> Result<Reply> {
        self.app.start(start)?;
        self.sit_down();
        Ok(Reply::Board)
    }

    /// A game between two computers would be over before its first board was printed, so it starts paused.
    fn sit_down(&mut self) {
        if self.app.check(&Request::Pause.into()).is_ok() {
            _ = self.app.act(Request::Pause.into());
        }
        self.settle();
    }

    /// Shows a spinner only if the wait is long enough to be felt.
    fn settle(&mut self) {
        if !self.app.settle_for(Duration::from_millis(150)) {
            let bar = progress_bar("Thinking");
            while !self.app.settle_for(GLANCE) && signals::received().is_none() {}
            bar.finish_and_clear();
        }
    }

    fn report(&mut self, reply: Result<Reply>) -> Result<()> {
        let (warnings, notes): (Vec<_>, Vec<_>) =
            self.app.take_messages().into_iter().partition(|message| message.tone == Tone::Bad);
        for warning in warnings {
            note(warning.text);
        }
        let said = match &reply {
            Ok(Reply::Board) => print::widgets(&self.app.view().panel.coach),
            Ok(Reply::Text(text)) => text.clone(),
            Err(_) => String::new(),
        };
        let said = paragraphs(notes.into_iter().map(|note| note.text).chain([said]));
        if self.output.is_json {
            let text = anstream::adapter::strip_str(&said).to_string();
            return self.output.answer(
                Report {
                    state: self.app.report().state,
                    error: reply.err().or(self.app.take_failure()).map(|error| error.to_string()),
                    text,
                },
                String::new,
            );
        }
        let text = match reply {
            Ok(Reply::Board) => paragraphs([self.board(), said]),
            Ok(Reply::Text(_)) => said,
            Err(error) => print::span(&Tone::Bad.span(error)),
        };
        self.tell(&if text.is_empty() { text } else { text + "\n" });
        Ok(())
    }

    /// At the end of a game it is worth reading the stored ones, for the tally.
    fn board(&mut self) -> String {
        if self.app.session().result().is_some() && !self.app.session().is_previewing() {
            self.app.archive();
        }
        let (session, colon) = (self.app.session(), self.colon());
        let next = if let Some(next) = self.app.report().next {
            next.into()
        } else if session.is_previewing() {
            "Type forward to step on, or return to go back to the game.".into()
        } else if session.result().is_some() {
            format!("Type {colon}new to play again, or {colon}review to see where it turned.")
        } else if self.is_watched() {
            "Type step for one move, or go for the rest of the game.".into()
        } else {
            String::new()
        };
        let view = self.app.view();
        let status = print::widgets(&[view.panel.head(), view.panel.summary].concat());
        let postscript = self.app.report().postscript.map(|text| format!("\n{text}\n"));
        let board = format!("\n{}", print::board(&view.board));
        paragraphs([board, status, postscript.unwrap_or_default(), next])
    }
}

fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn is_yes(line: &str) -> bool {
    matches!(line.trim().to_lowercase().as_str(), "y" | "yes")
}
