//! The study board as the app sees it. Whatever is not about studying goes on to the game's own controller.

use std::time::Duration;

use gridwise_core::line::Setup;

use super::commands::{self, Command, Tool};
use super::editor::Editor;
use super::{EDITING, StudyBoard, clipboard, dialogs};
use crate::games::line::Options;
use crate::games::line::search::Search;
use crate::games::line::typing::StopTyping;
use crate::games::{Context, Controller, Effect, Help, Report, Scene, Start};
use crate::platform::Workload;
use crate::session::AnySession;
use crate::store::Settings;
use crate::ui::{self, Action, Board, Input, Keymap, Look, OpenDialog};
use crate::{Result, refuse};

impl Controller for StudyBoard {
    fn session(&self) -> &dyn AnySession {
        self.game.session()
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        self.game.session_mut()
    }

    fn check(&self, action: &Action) -> Result<()> {
        match action {
            Action::Command(command) if let Ok(own) = command.get() => self.check_own(own),
            Action::Command(command) if let Ok(StopTyping) = command.get() => Ok(()),
            Action::Command(_) | Action::Request(_) if self.editor.is_some() => {
                refuse!("{EDITING}")
            }
            _ => self.game.check(action),
        }
    }

    fn input(&mut self, input: Input) -> Result<()> {
        if self.is_playing() {
            return self.game.input(input);
        }
        self.game.pick(input)?.into_iter().try_for_each(|cell| self.touch(cell))
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        if !self.is_playing() {
            refuse!("Put the tool down first, to paste moves.");
        }
        self.game.paste(text)
    }

    fn pasted_game(&self, text: &str) -> Result<Option<Start>> {
        if self.editor.is_some() {
            refuse!("{EDITING}");
        }
        clipboard::pasted_game(text, self.game.session.game())
    }

    fn command(&mut self, command: &ui::Command, context: Context) -> Result<Vec<Effect>> {
        let Ok(own) = command.get() else { return self.game.command(command, context) };
        Ok(Vec::from_iter(self.obey(own, Look::of(self.game.options().board, context.settings))?))
    }

    fn typed(&self, word: &str, rest: &str) -> Result<Option<Action>> {
        Ok(commands::typed(word, rest, self.game.options().board)?.map(Action::from))
    }

    fn hover(&mut self, action: Option<&Action>) -> bool {
        let first = match action {
            Some(Action::Command(it)) if let Ok(&Command::ShowLine(first)) = it.get() => {
                Some(first)
            }
            _ => None,
        };
        std::mem::replace(&mut self.pointed_at, first) != first
    }

    fn update(&mut self, patience: Duration) -> Result<bool> {
        self.follow();
        let mut has_news = self.game.update(patience)?;
        if let Some(engine) = &mut self.engine {
            has_news |= engine.receive(patience).inspect_err(|_| self.switch_engine(false))?;
        }
        if let Some(proof) = &mut self.proof {
            has_news |= proof.receive(patience).inspect_err(|_| self.proof = None)?;
        }
        Ok(has_news)
    }

    fn heed(&mut self, settings: &Settings) {
        self.game.heed(settings);
    }

    fn workload(&self) -> Workload {
        let searches = self.engine.iter().map(Search::workload);
        searches.chain(self.proof.iter().map(Search::workload)).fold(self.game.workload(), Ord::max)
    }

    fn leave(&mut self) {
        (self.is_engine_on, self.engine, self.proof) = (false, None, None);
        self.game.leave();
    }

    fn scene(&self, context: Context) -> Scene {
        let mut scene = self.game.scene(context);
        let Board::Pieces(board) = &mut scene.board else { return scene };
        if let Some(editor) = &self.editor {
            *board = editor.board(context.settings);
            board.cursor = self.game.shown_cursor();
            (scene.panel, scene.suggested) = (editor.panel(board.look), Editor::suggested());
            return scene;
        }
        if self.tool != Tool::Moves {
            (board.cursor, board.to_place) = (self.game.shown_cursor(), None);
        }
        self.mark_board(board);
        self.fill_panel(&mut scene.panel, board.look);
        if self.game.session.review().is_none() && !self.game.session.is_previewing() {
            scene.suggested = self.suggested();
        }
        scene
    }

    fn report(&self, context: Context) -> Report {
        let mut report = self.game.report(context);
        let notes = self.notes_here();
        report.state["notes"] = serde_json::json!(notes);
        report
    }

    fn keymap(&self) -> Keymap {
        let mut keymap = self.game.keymap();
        if self.tool != Tool::Moves {
            keymap.bindings.insert(0, commands::putting_the_tool_down());
        }
        let own =
            if self.editor.is_some() { commands::editor_bindings() } else { commands::bindings() };
        // While a point is being typed, Esc ends that first.
        let first = usize::from(self.game.typed.is_some());
        keymap.bindings.splice(first..first, own);
        keymap
    }

    fn help(&self, context: Context) -> Help {
        let mut help = self.game.help(context);
        help.rules += " Here you move for both sides. Letters on the board are the variations, and Tools has all \
            that can be done to the game.";
        help.lead = commands::TYPED_HELP;
        help
    }

    fn play_again(&self) -> Result<Start> {
        Ok(Options::study_of(&Setup::empty(self.game.session.game().rules())).into())
    }

    fn new_game(&self) -> OpenDialog<Effect> {
        dialogs::new_study(self.game.options())
    }
}
