//! The study board: a game of k in a row in which one person moves for both sides, with the tools to annotate, reshape
//! and analyse it. It wraps the game's own controller, so the coach and the review work here as they do in play.

mod clipboard;
mod commands;
mod controller;
mod dialogs;
mod editor;
mod engine;
mod file;
mod notes;
mod proof;
mod review;
mod scene;
mod tree;

use commands::{Command, Dialog, EditorStep, Tool};
use editor::Editor;
use engine::{EngineSettings, Lines};
use file::Turn;
use gridwise_core::Cell;
use gridwise_core::line::ai::solver::Solution;
use gridwise_core::line::{PASS, Symmetry};

use super::LineGame;
use super::search::Search;
use crate::games::Effect;
use crate::session::AnySession;
use crate::store::Saved;
use crate::ui::Look;
use crate::{Result, refuse};

pub(super) struct StudyBoard {
    game: LineGame,
    tool: Tool,
    /// While it is open it has the board, and the game waits.
    editor: Option<Editor>,
    is_engine_on: bool,
    engine_settings: EngineSettings,
    engine: Option<Search<Lines>>,
    /// The first move of the engine's line that the pointer is on.
    pointed_at: Option<Cell>,
    proof: Option<Search<Solution>>,
    /// The game as it was before each deletion, the latest last.
    before_deletions: Vec<Saved>,
}

impl StudyBoard {
    pub fn new(game: LineGame) -> Self {
        Self {
            game,
            tool: Tool::Moves,
            editor: None,
            is_engine_on: false,
            engine_settings: EngineSettings::default(),
            engine: None,
            pointed_at: None,
            proof: None,
            before_deletions: Vec::new(),
        }
    }

    fn check_own(&self, command: &Command) -> Result<()> {
        let session = &self.game.session;
        match command {
            Command::Editor(EditorStep::Begin) | Command::Rotate | Command::Mirror => Ok(()),
            Command::Editor(_) if self.editor.is_none() => refuse!("The editor is not open."),
            Command::Editor(_) => Ok(()),
            _ if self.editor.is_some() => refuse!("{EDITING}"),
            Command::Open(Dialog::Notes | Dialog::Details) | Command::Write(_) => {
                self.check_own_line()
            }
            Command::Take(Tool::Labels | Tool::Marks) => self.check_own_line(),
            Command::KeepReview => self.check_keep_review(),
            Command::Tree(edit) => self.check_tree_edit(*edit),
            Command::Pass | Command::Prove => session.check_move(),
            Command::Game(turn) => self.game_after(*turn).map(drop),
            Command::Open(Dialog::Games(_)) => self.game_after(Turn::To(1)).map(drop),
            Command::Open(Dialog::Encoding) | Command::Encoding(_) => self.document().map(drop),
            Command::Open(_)
            | Command::Rule(_)
            | Command::Take(Tool::Moves)
            | Command::Engine
            | Command::ConfigureEngine(_)
            | Command::ShowLine(_)
            | Command::CopyGame
            | Command::CopyPosition => Ok(()),
        }
    }

    fn check_own_line(&self) -> Result<()> {
        if self.game.session.is_previewing() {
            refuse!("This line is no part of the game. Play a move in it to keep it.");
        }
        Ok(())
    }

    fn obey(&mut self, command: &Command, look: Look) -> Result<Option<Effect>> {
        match *command {
            Command::Open(dialog) => return Ok(Some(Effect::Open(Box::new(self.dialog(dialog)?)))),
            Command::Write(ref entries) => entries.iter().try_for_each(|it| self.write(it))?,
            Command::KeepReview => self.keep_review(look)?,
            Command::Take(tool) => self.tool = tool,
            Command::Tree(edit) => self.edit_tree(edit)?,
            Command::Pass => self.game.session.play(PASS)?,
            Command::Rotate => self.turn(Symmetry::rotation(self.game.options().board))?,
            Command::Mirror => self.turn(Symmetry::MIRROR)?,
            Command::Editor(step) => return self.work_editor(step, look),
            Command::Engine => self.switch_engine(!self.is_engine_on),
            Command::ConfigureEngine(settings) => {
                self.engine_settings = settings;
                self.switch_engine(true);
            }
            Command::ShowLine(first) => self.show_line(first)?,
            Command::Prove if self.proof.as_ref().is_some_and(Search::is_running) => {
                self.proof = None;
            }
            Command::Prove => {
                self.game.session.end_review();
                self.proof = Some(proof::start(self.game.session.game()));
            }
            Command::Rule(rule) => self.change_rule(rule)?,
            Command::Game(turn) => return self.turn_to(turn).map(Some),
            Command::Encoding(encoding) => return self.read_again(encoding).map(Some),
            Command::CopyGame => return self.copy_game().map(Some),
            Command::CopyPosition => return self.copy_position().map(Some),
        }
        Ok(None)
    }

    fn switch_engine(&mut self, is_on: bool) {
        (self.is_engine_on, self.engine) = (is_on, None);
        self.game.session.end_review();
    }

    fn show_line(&mut self, first: Cell) -> Result<()> {
        let Some(line) = self.engine.as_ref().and_then(|engine| engine.line_from(first)) else {
            refuse!("The engine has dropped that line.")
        };
        self.game.session.preview(line);
        Ok(())
    }

    fn work_editor(&mut self, step: EditorStep, look: Look) -> Result<Option<Effect>> {
        match (step, &mut self.editor) {
            (EditorStep::Begin, _) => self.editor = Some(Editor::new(self.game.session.game())),
            (EditorStep::Cancel, _) | (_, None) => self.editor = None,
            (EditorStep::Finish, Some(editor)) => {
                return Ok(Some(Effect::Start(editor.finish(look)?.into())));
            }
            (step, Some(editor)) => editor.adjust(step),
        }
        Ok(None)
    }

    /// With the editor open, or a tool in hand.
    fn touch(&mut self, cell: Cell) -> Result<()> {
        if let Some(editor) = &mut self.editor {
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
        let session = &self.game.session;
        let is_free = self.editor.is_none() && session.review().is_none();
        let is_open = is_free && !session.is_previewing() && !session.is_over();
        self.proof.take_if(|proof| !is_open || proof.position != *session.game());
        self.engine.take_if(|engine| !is_open || engine.position != *session.game());
        if self.is_engine_on && is_open && self.engine.is_none() {
            self.engine = Some(self.engine_settings.search(session.game()));
        }
    }
}

const EDITING: &str = "Finish or cancel the set-up first.";
