//! What the app asks of whichever game is on screen.
//!
//! A controller takes an action, gives a view and is polled. An action that it ignores goes on to the app, which has
//! the tabs, the files and the dialogs, and from there to the session, which has history, turns, reviews and saving.

use serde_json::Value;

use super::{Archive, Shareable, Start};
use crate::Result;
use crate::api::Link;
use crate::platform::Poll;
use crate::session::AnySession;
use crate::store::Settings;
use crate::ui::{Action, Board, KeyHint, Keymap, Moves, OpenDialog, Panel, Widget};

pub trait Controller {
    fn session(&self) -> &dyn AnySession;

    fn session_mut(&mut self) -> &mut dyn AnySession;

    /// Why an action is not allowed now. Buttons, key hints and refusals all ask here.
    fn check(&self, action: &Action) -> Result<()> {
        self.session().check(action.request())
    }

    /// Gets only what [`check`](Self::check) allows. Every game answers Play again and the New game page.
    fn handle(&mut self, action: &Action, context: Context) -> Result<Effect>;

    /// Follows the session after any change, and takes in the answers of the game's own background work. That work
    /// should stop while the game is not shown.
    fn poll(&mut self, _poll: &mut Poll, _context: Context) -> Result<Effect> {
        Ok(Effect::Done)
    }

    fn view(&self, context: Context) -> Scene;

    fn keymap(&self) -> Keymap;

    /// What can be shared by a link, the likeliest first.
    fn links(&self) -> Result<Vec<Shareable>> {
        Ok(Vec::new())
    }

    /// What leads to [`Page::NewGame`](crate::ui::Page::NewGame) is called this, with a remark in the menu.
    fn new_game_words(&self) -> [&'static str; 2] {
        ["New game", "choose the board, the opponent and more"]
    }

    fn report(&self, _context: Context) -> Report {
        Report::default()
    }

    /// What the player should know before this game is closed, by quitting or for the game of this link.
    fn cost_of_closing(&self, _next: Option<&Link>) -> Option<&'static str> {
        None
    }

    /// Another game takes its place, or the program ends.
    fn close(&mut self, _is_quitting: bool) {}
}

/// What a game may know of the app around it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    /// None until the stored games have been read.
    pub archive: Option<&'a Archive>,
    /// What a click would do where the pointer is.
    pub hovered: Option<&'a Action>,
    /// False while another tab is.
    pub is_shown: bool,
}

/// What a game or a form asks the app to do.
#[derive(derive_more::From)]
pub enum Effect {
    #[from]
    Done,
    /// The action is not the game's own.
    Ignored,
    Act(Action),
    Start(Start),
    #[from(OpenDialog<Effect>)]
    Open(Box<OpenDialog<Effect>>),
    /// Put this in place of the open dialog, if that has the same title.
    Renew(Box<OpenDialog<Effect>>),
    /// Open a dialog that is made from the stored games.
    Consult(Box<Consultation>),
    /// Close the open dialog, if it is the game's own.
    Close,
    Apply(Settings),
    /// Put a text on the clipboard, and then do the other.
    Copy(String, Box<Effect>),
}

type Consultation = dyn FnOnce(&Archive) -> OpenDialog<Effect>;

impl Effect {
    pub fn act(action: impl Into<Action>) -> Self {
        Self::Act(action.into())
    }

    pub fn start(start: impl Into<Start>) -> Self {
        Self::Start(start.into())
    }

    pub fn copy(text: impl ToString, then: impl Into<Self>) -> Self {
        Self::Copy(text.to_string(), Box::new(then.into()))
    }
}

/// The game on a screen.
pub struct Scene {
    pub board: Board,
    pub panel: Panel,
    /// How to make a move, while that is what to do.
    pub move_keys: Option<KeyHint>,
    /// The actions that matter now. Those that are allowed get their key shown.
    pub suggested: Vec<Action>,
    pub help: Help,
}

/// What play line by line prints, beyond the scene.
#[derive(Default)]
pub struct Report {
    /// For scripts: its keys are part of the command line's contract.
    pub state: Value,
    /// All of the review, if one of this line is showing.
    pub review: Vec<Widget>,
    /// If the panel may go without them.
    pub moves: Option<Moves>,
    /// Follows the board as it is, to be copied.
    pub postscript: Option<String>,
    /// What to type next, where that is not as in any game.
    pub next: Option<&'static str>,
}

impl Report {
    /// With the keys of this object too.
    pub fn with(mut self, more: Value) -> Self {
        if let (Value::Object(state), Value::Object(more)) = (&mut self.state, more) {
            state.extend(more);
        }
        self
    }
}

#[derive(Default)]
pub struct Help {
    /// How the game is played, in a few sentences.
    pub rules: String,
    /// The keys that make a move, and what each does.
    pub board_keys: &'static [(&'static str, &'static str)],
    /// What else the screens offer, in a sentence.
    pub more: &'static str,
    /// What a move is called: "cell", "guess". None on a page that takes no move.
    pub move_name: Option<&'static str>,
    /// The first line of the help in play line by line.
    pub lead: &'static str,
    /// The lines of that help for the game's own commands.
    pub commands: &'static str,
}
