//! The study board: a game of k in a row in which one person moves for both sides, with the tools to annotate, reshape
//! and analyse it.
//!
//! The coach and the review work here as they do in play. A click makes a move, unless a tool is in hand or the editor
//! is open. A study that came from a file is a document, to which it is saved back.

mod clipboard;
mod commands;
mod dialogs;
mod editor;
mod engine;
mod explorer;
mod file;
mod finding;
mod merging;
mod notes;
mod scene;
mod tree;
mod writing;

use std::time::Duration;

use commands::{Command, Dialog, EditorStep, Tool};
use editor::Editor;
pub use engine::{Deepen, Prove};
use engine::{EngineSettings, Lines};
use explorer::{Explore, Explorer};
use file::Turn;
use gridwise_core::Cell;
use gridwise_core::line::ai::solver::Solution;
use gridwise_core::line::{PASS, Refusal, Setup, Symmetry};
use serde_json::json;
use writing::{Pen, Writing};

use super::coach::{Coach, Search};
use super::explorer::tables;
use super::game::{LineOptions, LineSession};
use super::parts::{StopTyping, Table};
use super::wording;
use crate::games::{Context, Controller, Effect, Report, Scene, Shareable, Start};
use crate::platform::Poll;
use crate::session::AnySession;
use crate::store::{Saved, Store};
use crate::ui::{Action, Keymap, Look, Page};
use crate::{Result, refuse};

const EDITING: &str = "Finish or cancel the set-up first.";
/// How long play line by line waits for the engine or a proof, before it prints what there is.
const FIRST_LOOK: Duration = Duration::from_secs(2);

pub struct Study {
    table: Table,
    tool: Tool,
    /// While it is open it has the board, and the game waits.
    editor: Option<Editor>,
    /// While a comment is being written, the keys are its own.
    writing: Option<Writing>,
    explorer: Explorer,
    is_engine_on: bool,
    engine_settings: EngineSettings,
    engine: Option<Search<Lines>>,
    proof: Option<Search<Solution>>,
    /// The game as it was before each deletion, the latest last.
    before_deletions: Vec<Saved>,
}

impl Study {
    pub fn new(session: LineSession) -> Self {
        Self {
            table: Table::new(session, Coach::with_threats()),
            tool: Tool::Moves,
            editor: None,
            writing: None,
            explorer: Explorer::new(),
            is_engine_on: false,
            engine_settings: EngineSettings::default(),
            engine: None,
            proof: None,
            before_deletions: Vec::new(),
        }
    }

    fn store(&self) -> Store {
        self.table.session.file.store.clone()
    }

    /// While the editor is closed.
    fn check_command(&self, command: &Command) -> Result<()> {
        match command {
            Command::Write(_) | Command::Take(Tool::Labels | Tool::Marks) => self.check_own_line(),
            Command::KeepReview => self.check_keep_review(),
            Command::Pass | Command::Prove => self.table.session.check_move(),
            Command::Encoding(_) => self.document().map(drop),
            _ => Ok(()),
        }
    }

    fn check_dialog(&self, dialog: Dialog) -> Result<()> {
        match dialog {
            Dialog::Notes | Dialog::Details => self.check_own_line(),
            Dialog::Games(first) => self.game_after(Turn::To(first)).map(drop),
            Dialog::Encoding => self.document().map(drop),
            Dialog::Tools | Dialog::Comment | Dialog::Engine | Dialog::Rule => Ok(()),
        }
    }

    fn check_own_line(&self) -> Result<()> {
        if self.table.session.is_previewing() {
            refuse!("This line is no part of the game. Play a move in it to keep it.");
        }
        Ok(())
    }

    fn handle_command(&mut self, command: &Command, look: Look) -> Result<Effect> {
        match *command {
            Command::Write(ref entries) => entries.iter().try_for_each(|it| self.write(it))?,
            Command::KeepReview => self.keep_review(look)?,
            Command::Take(tool) => self.tool = tool,
            Command::Pass => self.table.session.play(PASS)?,
            Command::Rotate => self.turn(Symmetry::rotation(self.table.options().board))?,
            Command::Mirror => self.turn(Symmetry::MIRROR)?,
            Command::Engine => self.switch_engine(!self.is_engine_on),
            Command::ConfigureEngine(settings) => {
                self.engine_settings = settings;
                self.switch_engine(true);
            }
            Command::ShowLine(first) => {
                let line = self.engine.as_ref().and_then(|engine| engine.line_from(first));
                let Some(line) = line else { refuse!("The engine has dropped that line.") };
                self.table.session.preview(line);
            }
            Command::Prove if self.proof.as_ref().is_some_and(Search::is_running) => {
                self.proof = None;
            }
            Command::Prove => {
                self.table.session.end_review();
                self.proof = Some(Search::start(self.table.session.game(), Prove));
            }
            Command::Rule(rule) => self.change_rule(rule)?,
            Command::Encoding(encoding) => return self.read_again(encoding),
            Command::Drill(side) => {
                let study = self.table.session.file.id.as_str();
                let words =
                    ["drill", "--study", study, "--as", &side.to_string()].map(String::from);
                return Ok(Effect::Start(Start::Typed(words.into())));
            }
            Command::CopyGame => return self.copy_game(),
            Command::CopyPosition => return self.copy_position(),
        }
        Ok(Effect::Done)
    }

    fn switch_engine(&mut self, is_on: bool) {
        (self.is_engine_on, self.engine) = (is_on, None);
        self.table.session.end_review();
    }

    /// With the editor open, or a tool in hand.
    fn touch(&mut self, cell: Cell) -> Result<()> {
        if !self.table.session.game().stones().contains(cell) {
            return Err(wording::refusal(Refusal::OffBoard(cell), self.table.options().board));
        } else if let Some(editor) = &mut self.editor {
            editor.touch(cell);
            return Ok(());
        }
        self.check_own_line()?;
        let is_label = self.tool == Tool::Labels;
        self.write(&if is_label { self.next_label(cell) } else { self.next_mark(cell) })
    }

    fn is_playing(&self) -> bool {
        self.editor.is_none() && self.tool == Tool::Moves
    }

    /// Keeps each search on the position that is on the board.
    fn follow(&mut self) {
        let session = &self.table.session;
        let is_free = self.editor.is_none() && session.review().is_none();
        let is_open = is_free && !session.is_previewing() && !session.is_over();
        self.proof.take_if(|proof| !is_open || proof.position != *session.game());
        self.engine.take_if(|engine| !is_open || engine.position != *session.game());
        if self.is_engine_on && is_open && self.engine.is_none() {
            self.engine =
                Some(Search::start(session.game(), |it| Deepen(it, self.engine_settings)));
        }
    }
}

impl Controller for Study {
    fn session(&self) -> &dyn AnySession {
        &self.table.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.table.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        let (is_editing, is_step) = (self.editor.is_some(), action.get::<EditorStep>().is_some());
        match action {
            _ if let Some(StopTyping) = action.get() => Ok(()),
            _ if let Some(Command::Rotate | Command::Mirror) = action.get() => Ok(()),
            _ if let Some(EditorStep::Begin) = action.get() => Ok(()),
            _ if is_step && is_editing => Ok(()),
            _ if is_step => refuse!("The editor is not open."),
            Action::Command(_) | Action::Request(_) if is_editing => refuse!("{EDITING}"),
            _ if let Some(command) = action.get() => self.check_command(command),
            _ if let Some(Pen::Take) = action.get() => self.check_own_line(),
            _ if let Some(&edit) = action.get() => self.check_tree_edit(edit),
            _ if let Some(&turn) = action.get() => self.game_after(turn).map(drop),
            _ if let Some(&dialog) = action.get() => self.check_dialog(dialog),
            _ => self.table.check(action),
        }
    }

    fn handle(&mut self, action: &Action, context: Context) -> Result<Effect> {
        if let Some(effect) = self.work_pen(action)? {
            return Ok(effect);
        } else if let Some(command) = action.get::<Explore>() {
            return self.explore(command, context);
        } else if matches!(action, Action::Command(_)) {
            self.explorer.study_has_changed();
        }
        let (position, look) = (self.table.session.game(), self.table.look(context.settings));
        Ok(match action {
            Action::Paste(_) if self.editor.is_some() => refuse!("{EDITING}"),
            Action::Paste(text) if let Some(start) = clipboard::pasted_game(text, position)? => {
                Effect::Start(start)
            }
            Action::Paste(_) if !self.is_playing() => {
                refuse!("Put the tool down first, to paste moves.")
            }
            Action::Input(input) if !self.is_playing() => {
                let cell = self.table.pointer.read(input, position)?;
                cell.map_or(Ok(()), |cell| self.touch(cell))?.into()
            }
            Action::PlayAgain => {
                Effect::start(LineOptions::study_of(&Setup::empty(position.rules())))
            }
            Action::Open(Page::NewGame) => {
                dialogs::new_study(self.table.options(), context.settings).into()
            }
            _ if let Some(command) = action.get() => self.handle_command(command, look)?,
            _ if let Some(&dialog) = action.get() => self.dialog(dialog)?.into(),
            _ if let Some(&edit) = action.get() => self.edit_tree(edit)?.into(),
            _ if let Some(&step) = action.get() => self.work_editor(step, look)?,
            _ if let Some(&turn) = action.get() => self.turn_to(turn)?,
            _ if let Some(command) = action.get() => self.merge(command)?,
            _ => self.table.handle(action, context)?,
        })
    }

    fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        if !context.is_shown {
            (self.is_engine_on, self.engine, self.proof) = (false, None, None);
        }
        self.follow_writing(poll)?;
        self.follow_sources(poll, context)?;
        self.follow();
        if let Some(engine) = &mut self.engine {
            engine.poll(poll, FIRST_LOOK).inspect_err(|_| self.switch_engine(false))?;
        }
        if let Some(proof) = &mut self.proof {
            proof.poll(poll, FIRST_LOOK).inspect_err(|_| self.proof = None)?;
        }
        self.table.poll(poll, context)
    }

    fn view(&self, context: Context) -> Scene {
        let mut scene = match &self.editor {
            Some(editor) => editor.scene(&self.table, context.settings),
            None => self.scene(context),
        };
        if let Some(writing) = &self.writing {
            scene = writing.scene(scene);
        }
        scene.help = commands::help(scene.help);
        self.table.pointer.show(scene)
    }

    fn keymap(&self) -> Keymap {
        let own = match self.editor {
            Some(_) => commands::editor_bindings(),
            None => commands::bindings(self.tool),
        };
        let board = self.table.options().board;
        let typed = Box::new(move |word: &str, rest: &str| commands::typed(word, rest, board));
        let keymap = Keymap { typed, ..self.table.keymap(Vec::new()).under(own) };
        if self.writing.is_some() {
            Writing::keymap(keymap)
        } else {
            self.table.pointer.bind(keymap)
        }
    }

    fn links(&self) -> Result<Vec<Shareable>> {
        self.table.links()
    }

    fn report(&self, context: Context) -> Report {
        let mut report = self.table.report(context).with(json!({ "notes": self.notes_here() }));
        if let Some(moves) = self.explored_moves() {
            report.state["explorer"] = tables::json_of_moves(self.table.session.game(), &moves);
        }
        report
    }

    fn close(&mut self, _: bool) {
        // A game that cannot be saved says so itself.
        _ = self.stop_writing();
    }
}
