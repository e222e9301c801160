//! What the app asks of whichever game is on screen. History, turns, reviews and saving are its session's work.

use std::time::Duration;

use serde_json::Value;

use super::{Archive, Start};
use crate::Result;
use crate::platform::Workload;
use crate::session::AnySession;
use crate::store::Settings;
use crate::ui::{
    Action, Board, Button, Command, Edit, Input, KeyHint, Keymap, OpenDialog, Panel, Span, Widget,
};

pub trait Controller {
    fn session(&self) -> &dyn AnySession;

    fn session_mut(&mut self) -> &mut dyn AnySession;

    /// That of the tab on which it shows.
    fn shelf(&self) -> &'static str {
        self.session().shelf()
    }

    /// What an action stands for in this game, if that is another action.
    fn redirect(&self, _action: &Action) -> Option<Action> {
        None
    }

    /// The game's own reasons to refuse an action now. They come before the session's.
    fn check(&self, _action: &Action) -> Result<()> {
        Ok(())
    }

    fn input(&mut self, input: Input) -> Result<()>;

    /// Text from the clipboard, on one line. It is typed where letters type, and is a move elsewhere.
    fn paste(&mut self, text: &str) -> Result<()> {
        if !self.keymap().letters_type {
            return self.input(Input::Submit(text.into()));
        }
        text.chars().try_for_each(|character| self.input(Input::Edit(Edit::Type(character))))
    }

    fn command(&mut self, command: &Command, context: Context) -> Result<Vec<Effect>>;

    /// The action that a typed command with something after it stands for, if it is one of the game's own.
    fn typed(&self, _word: &str, _rest: &str) -> Result<Option<Action>> {
        Ok(None)
    }

    /// The game that a text from the clipboard holds, if this one would rather open it than take it as input.
    fn pasted_game(&self, _text: &str) -> Result<Option<Start>> {
        Ok(None)
    }

    /// The pointer is over something that would do `action` if it were clicked. True if that changes the scene.
    fn hover(&mut self, _action: Option<&Action>) -> bool {
        false
    }

    /// Follows the session after any change, and takes in the answers of the game's own background work, waiting at
    /// most `patience`. True if anything came.
    fn update(&mut self, _patience: Duration) -> Result<bool> {
        Ok(false)
    }

    /// What the game wants of a screen, with no command to answer.
    fn take_effect(&mut self) -> Option<Effect> {
        None
    }

    /// Called with every update, for a game in which a setting is more than a look.
    fn heed(&mut self, _settings: &Settings) {}

    fn workload(&self) -> Workload {
        Workload::Idle
    }

    /// The game leaves the screen, and its own background work stops.
    fn leave(&mut self) {}

    /// Stands in for [`update`](Self::update) while another tab is shown, for a game that goes on regardless.
    fn update_aside(&mut self) -> Result<()> {
        Ok(())
    }

    fn scene(&self, context: Context) -> Scene;

    fn report(&self, context: Context) -> Report;

    fn keymap(&self) -> Keymap;

    fn help(&self, context: Context) -> Help;

    fn play_again(&self) -> Result<Start>;

    fn new_game(&self) -> OpenDialog<Effect>;

    /// The game that takes this one's place when it is resumed, if its time has passed.
    fn successor(&self) -> Result<Option<Start>> {
        Ok(None)
    }
}

/// What a game may know of the app around it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    /// None until the stored games have been read.
    pub archive: Option<&'a Archive>,
}

/// What a command or a form asks the app to do.
pub enum Effect {
    Act(Action),
    Start(Start),
    Open(Box<OpenDialog<Effect>>),
    /// Open a dialog that is made from the stored games.
    Consult(Box<Consultation>),
    /// Close the open dialog, if it is the game's own.
    Close,
    /// Have the open dialog ask first.
    Ask(Span, Button),
    Apply(Settings),
    Copy(String),
}

type Consultation = dyn FnOnce(&Archive) -> OpenDialog<Effect>;

/// The game on a screen.
pub struct Scene {
    pub board: Board,
    pub panel: Panel,
    /// How to make a move, while that is what to do.
    pub move_keys: Option<KeyHint>,
    /// The actions that matter now. Those that are allowed get their key shown.
    pub suggested: Vec<Action>,
}

/// What play line by line prints, beyond the scene.
#[derive(Default)]
pub struct Report {
    /// For scripts: its keys are part of the command line's contract.
    pub state: Value,
    /// All of the review, if one of this line is showing.
    pub review: Vec<Widget>,
    /// Follows the board as it is, to be copied.
    pub postscript: Option<String>,
    /// What to type next, where that is not as in any game.
    pub next: Option<&'static str>,
}

#[derive(Default)]
pub struct Help {
    /// How the game is played, in a few sentences.
    pub rules: String,
    /// The keys that make a move, and what each does.
    pub board_keys: &'static [(&'static str, &'static str)],
    /// What else the screens offer, in a sentence.
    pub more: &'static str,
    /// What a move is called: "cell", "guess".
    pub move_name: &'static str,
    /// The first line of the help in play line by line.
    pub lead: &'static str,
    /// The lines of that help for the game's own commands.
    pub commands: &'static str,
}
