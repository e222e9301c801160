//! The controller of Wordie: typing, guessing and looking back.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::word::{Draft, Lexicon, Orthography, Word, is_right_to_left};
use serde_json::json;

use super::hint::Hint;
use super::keyboard::KeyPage;
use super::review::Grader;
use super::share::Share;
use super::{Args, Command, Deal, Mode, Options, commands, new_game, parse_word, wording};
use crate::games::{Context, Controller, Effect, Help, Report, Scene, Start};
use crate::platform::{self, Workload};
use crate::session::{AnySession, Message, Request, Session, Travel};
use crate::ui::{self, Action, Arrow, Edit, Input, KeyHint, Keymap, OpenDialog};
use crate::{Error, Result, refuse};

pub(super) struct WordGame {
    pub session: Session<Options>,
    /// An error if the player's own lists are gone; then any word may be guessed.
    lexicon: Result<Arc<Lexicon>>,
    pub alphabet: Vec<char>,
    pub key_page: KeyPage,
    pub draft: Draft,
    pub refusals: usize,
    pub hint: Option<Hint>,
}

impl WordGame {
    pub fn new(mut session: Session<Options>, lexicon: Result<Arc<Lexicon>>) -> Self {
        session.reviewer = lexicon.clone().map(|lexicon| Arc::new(Grader(lexicon)) as _);
        Self {
            draft: Draft::new(session.options().length),
            alphabet: lexicon.as_deref().map(Lexicon::alphabet).unwrap_or_default(),
            session,
            lexicon,
            key_page: KeyPage(0),
            refusals: 0,
            hint: None,
        }
    }

    /// Reads the game's lists again.
    pub fn resume(mut session: Session<Options>) -> Self {
        let lexicon = session.options().lexicon().map(Arc::new).map_err(|error| {
            let text = format!("{error} Without its list, this game takes any word.");
            session.tell(Message::Trouble(Error::new(text)));
            Error::new("The coach needs this game's word list, which could not be read.")
        });
        Self::new(session, lexicon)
    }

    pub fn options(&self) -> &Options {
        self.session.options()
    }

    pub fn orthography(&self) -> Orthography {
        let ignores_accents = self.options().reading.ignore_accents;
        let without_lists = Orthography { ignores_accents, ..Orthography::default() };
        self.lexicon.as_deref().map_or(without_lists, Lexicon::orthography)
    }

    pub fn is_right_to_left(&self) -> bool {
        is_right_to_left(self.options().answer.letters()[0])
    }

    /// A Korean syllable is several letters, and an accent that is ignored is none.
    fn type_character(&mut self, typed: char) {
        for letter in self.orthography().respell(&typed.to_string()).chars() {
            self.draft.type_letter(letter);
        }
    }

    fn edit(&mut self, edit: Edit) -> Result<()> {
        if !matches!(edit, Edit::Arrow(Arrow::Up | Arrow::Down)) {
            self.session.check_move()?;
        }
        match edit {
            Edit::Arrow(Arrow::Up) => self.session.request(Request::Travel(Travel::Back))?,
            Edit::Arrow(Arrow::Down) => self.session.request(Request::Travel(Travel::Forward))?,
            Edit::Arrow(Arrow::Left) if self.is_right_to_left() => self.draft.right(),
            Edit::Arrow(Arrow::Right) if self.is_right_to_left() => self.draft.left(),
            Edit::Arrow(Arrow::Left) => self.draft.left(),
            Edit::Arrow(Arrow::Right) => self.draft.right(),
            Edit::Enter => self.guess(self.draft.word().map_err(Error::from))?,
            Edit::Type(' ' | '_') => _ = self.draft.placeholder(),
            Edit::Type(typed) => self.type_character(typed),
            Edit::Backspace => self.draft.backspace(),
            Edit::Delete => self.draft.delete(),
            Edit::EraseWord | Edit::EraseAll => self.draft.clear(),
        }
        Ok(())
    }

    /// A click in the active row moves the pointer there; one on a guess looks back at it.
    fn touch(&mut self, cell: Cell) -> Result<()> {
        let (row, active_row) = (usize::from(cell.row), self.session.history().step());
        if row < active_row {
            self.session.request(Request::Travel(Travel::To(row + 1)))?;
        } else if row == active_row {
            self.draft.point_at(cell.column);
        }
        Ok(())
    }

    fn guess(&mut self, word: Result<Word>) -> Result<()> {
        self.session.check_move()?;
        let played = word.and_then(|word| {
            let is_unknown = self.lexicon.as_ref().is_ok_and(|lexicon| !lexicon.accepts(&word));
            if is_unknown && word.len() == usize::from(self.options().length) {
                return Err(wording::not_listed(&self.capitals(&word)));
            }
            self.session.play(word)
        });
        match played {
            Ok(()) => self.draft.clear(),
            Err(_) => self.refusals += 1,
        }
        played
    }

    fn next_hint(&mut self) -> Result<()> {
        match &mut self.hint {
            Some(hint) => hint.go_further(),
            None => self.hint = Some(Hint::new(self.lexicon.clone()?, self.session.game())),
        }
        self.session.end_review();
        self.session.note_assistance();
        Ok(())
    }

    fn share(&self, context: Context) -> Result<Share> {
        match self.session.outcome() {
            Some(outcome) => Ok(Share::of(self.options(), outcome, context.settings.theme)),
            None => refuse!("Only a finished Wordie has a result to share."),
        }
    }
}

impl Controller for WordGame {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        if *action == Command::Hint.into() {
            self.session.check_hint()?;
            self.lexicon.clone()?;
        } else if *action == Request::Review.into() && self.session.outcome().is_none() {
            refuse!("The review could give the word away, so it waits until the game is over.");
        }
        Ok(())
    }

    fn input(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Touch(cell) => self.touch(cell),
            Input::Submit(text) => self.guess(parse_word(&text, self.orthography())),
            Input::Edit(edit) => self.edit(edit),
        }
    }

    fn command(&mut self, command: &ui::Command, context: Context) -> Result<Vec<Effect>> {
        if let Ok(&page) = command.get() {
            self.key_page = page;
            return Ok(Vec::new());
        }
        match command.get()? {
            Command::Hint => self.next_hint().map(|()| Vec::new()),
            Command::Share => self.share(context).map(Share::effects),
        }
    }

    /// A hint is for one position, and a review for one line.
    fn update(&mut self, patience: Duration) -> Result<bool> {
        if !self.session.reviews_this_line() {
            self.session.end_review();
        }
        let is_open = self.session.result().is_none() && self.session.review().is_none();
        self.hint.take_if(|hint| !is_open || !hint.is_for(self.session.game()));
        self.hint.as_mut().map_or(Ok(false), |hint| hint.receive(patience))
    }

    fn workload(&self) -> Workload {
        Workload::awaited_if(self.hint.as_ref().is_some_and(Hint::is_busy))
    }

    fn leave(&mut self) {
        self.hint = None;
    }

    fn scene(&self, context: Context) -> Scene {
        Scene {
            board: ui::Board::Tiles(self.tiles_and_keys(context.settings.keyboard)),
            panel: self.panel(context.archive),
            move_keys: self.session.check_move().ok().map(|()| KeyHint::plain("Enter", "guess")),
            suggested: self.suggested(),
        }
    }

    /// The keys are those of `gridwise wordie play`.
    fn report(&self, context: Context) -> Report {
        let result = self.session.result();
        let share = result.and(self.share(context).ok()).map(|share| share.text);
        let rows = self.session.game().rows().iter();
        let state = json!({
            "rows": Vec::from_iter(rows.map(|row| json!({ "guess": row.guess, "marks": row.marks }))),
            "result": result,
            "answer": result.map(|_| self.options().answer),
            "share": share,
            "can_undo": self.session.check(Request::Undo).is_ok(),
            "can_redo": self.session.check(Request::Redo).is_ok(),
        });
        Report { state, review: self.whole_review(), postscript: share }
    }

    fn keymap(&self) -> Keymap {
        commands::keymap()
    }

    fn help(&self, context: Context) -> Help {
        commands::help(self.options(), context.settings.theme)
    }

    fn play_again(&self) -> Result<Start> {
        Args::default().start_after(self.options())
    }

    fn new_game(&self) -> OpenDialog<Effect> {
        new_game::dialog(self.options())
    }

    /// Today's word takes the place of an earlier day's that is finished, or was never begun.
    fn successor(&self) -> Result<Option<Start>> {
        let (options, today) = (self.options(), platform::today());
        let is_under_way = self.session.outcome().is_none() && self.session.history().size() > 0;
        if !matches!(options.mode, Mode::Daily(_)) || options.began >= today || is_under_way {
            return Ok(None);
        }
        Ok(Some(Deal::daily(today, options.hard)?.into()))
    }
}
