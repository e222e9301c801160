//! The controller of Wordie.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::word::{Draft, Lexicon, Marks, Orthography, Word, is_right_to_left};
use serde_json::json;

use super::colours::Colours;
use super::hint::Hint;
use super::keyboard::KeyPage;
use super::review::Grader;
use super::share::Share;
use super::skill::Scoring;
use super::wording::coach::Voice;
use super::{Args, Command, Deal, Mode, Options, challenge, commands, daily, new_game};
use crate::games::{Context, Controller, Effect, Help, Report, Scene, Start};
use crate::platform::{self, Workload};
use crate::session::{AnySession, Message, Request, Session, Travel};
use crate::ui::{self, Action, Edit, Input, Keymap, OpenDialog};
use crate::{Error, Result, refuse};

pub(super) struct WordGame {
    pub session: Session<Options>,
    /// An error if the player's own lists are gone; then any word may be guessed. A chosen answer is not added to it,
    /// so that the coach knows no more than the player.
    pub lexicon: Result<Arc<Lexicon>>,
    pub alphabet: Vec<char>,
    pub key_page: KeyPage,
    pub draft: Draft,
    /// Used only if the game has no answer.
    pub colours: Colours,
    /// The colours of a pasted share, from the first row on. Those below the rows entered wait for their words.
    pub pasted: Vec<Marks>,
    pub refusals: usize,
    /// Why a row was last refused.
    pub refusal: Option<String>,
    pub hint: Option<Hint>,
    pub scoring: Scoring,
}

impl WordGame {
    pub fn new(mut session: Session<Options>, lexicon: Result<Arc<Lexicon>>) -> Self {
        let prior = session.options().prior();
        session.reviewer = lexicon.clone().map(|lexicon| Arc::new(Grader { lexicon, prior }) as _);
        let mut alphabet = lexicon.as_deref().map(Lexicon::alphabet).unwrap_or_default();
        alphabet.extend(session.options().answer.iter().flat_map(Word::letters));
        alphabet.sort_unstable();
        alphabet.dedup();
        Self {
            draft: Draft::new(session.options().length),
            colours: Colours::new(session.game(), &[]),
            pasted: Vec::new(),
            alphabet,
            session,
            lexicon,
            key_page: KeyPage(0),
            refusals: 0,
            refusal: None,
            hint: None,
            scoring: Scoring::default(),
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

    pub fn voice(&self) -> Voice {
        Voice(self.orthography())
    }

    pub fn is_right_to_left(&self) -> bool {
        let word = self.options().answer.or(self.lexicon.as_ref().ok().map(|it| it.answers()[0]));
        word.is_some_and(|word| is_right_to_left(word.letters()[0]))
    }

    fn next_hint(&mut self) -> Result<()> {
        let (lexicon, prior) = (self.lexicon.clone()?, self.options().prior());
        match &mut self.hint {
            Some(hint) => hint.go_further(),
            None => self.hint = Some(Hint::new(lexicon, self.session.game(), prior)),
        }
        self.session.end_review();
        self.session.note_assistance();
        Ok(())
    }

    /// A hint is for one position. But advice is what a game played elsewhere is copied in for, so there it goes on.
    fn follow_with_hint(&mut self) {
        let is_open = self.session.result().is_none() && self.session.review().is_none();
        let (board, goes_on) = (self.session.game(), self.options().mode == Mode::Elsewhere);
        if let Some(hint) = self.hint.take_if(|hint| !is_open || !hint.is_for(board)) {
            self.hint = (is_open && goes_on).then(|| hint.moved_to(board));
        }
    }

    fn share(&self, context: Context) -> Result<Share> {
        match self.session.outcome() {
            Some(outcome) => Ok(Share::of(self.options(), outcome, context.settings.theme)),
            None => refuse!("Only a finished Wordie has a result to share."),
        }
    }

    /// With its scores, while the review of the recorded game is showing.
    fn share_with_scores(&self, context: Context) -> Result<Share> {
        let share = self.share(context)?;
        let recorded = self.session.outcome().map(|outcome| self.options().rows_of(outcome));
        Ok(match (self.worded_review(), recorded) {
            (Some(review), Some(rows)) if review.rows.iter().map(|it| &it.row).eq(&rows) => {
                share.with_scores(&review)
            }
            _ => share,
        })
    }

    fn start(&self, args: Args) -> Result<Vec<Effect>> {
        Ok(vec![Effect::Start(args.start_after(self.options())?)])
    }
}

impl Controller for WordGame {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    /// Reading a review steps back through the guesses, and must not leave the game looking unfinished.
    fn redirect(&self, action: &Action) -> Option<Action> {
        (*action == Request::Review.into() && self.session.reviews_this_line())
            .then(|| Command::CloseReview.into())
    }

    fn check(&self, action: &Action) -> Result<()> {
        let (is_reviewing, has_secret) =
            (self.session.review().is_some(), self.options().mode != Mode::Elsewhere);
        if *action == Command::Hint.into() || *action == Command::Words.into() && !is_reviewing {
            self.session.check_hint()?;
            self.lexicon.clone()?;
        } else if *action == Request::Review.into()
            && has_secret
            && self.session.outcome().is_none()
        {
            refuse!("The review could give the word away, so it waits until the game is over.");
        } else if *action == Command::Challenge.into() {
            self.challenge()?;
        }
        Ok(())
    }

    fn input(&mut self, input: Input) -> Result<()> {
        if let Input::Submit(text) = &input
            && self.take_share(text)?
        {
            return Ok(());
        }
        let is_typed = matches!(input, Input::Submit(_) | Input::Edit(Edit::Type(_)));
        if is_typed && self.options().answer.is_none() {
            self.session.end_review();
        }
        match input {
            _ if self.colouring().is_some() => self.copy_in(input),
            Input::Touch(cell) => self.touch(cell),
            Input::Submit(text) => self.submit(&text),
            Input::Edit(edit) => self.edit(edit),
        }
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        if self.take_share(text)? { Ok(()) } else { self.paste_letters(text) }
    }

    fn command(&mut self, command: &ui::Command, context: Context) -> Result<Vec<Effect>> {
        if let Ok(&page) = command.get() {
            self.key_page = page;
            return Ok(Vec::new());
        }
        let open = |dialog| vec![Effect::Open(Box::new(dialog))];
        let day = |date: Option<_>| date.unwrap_or_else(platform::today);
        match *command.get()? {
            Command::Hint => self.next_hint().map(|()| Vec::new()),
            Command::CloseReview => {
                self.session.end_review();
                self.session.request(Request::Travel(Travel::Latest)).map(|()| Vec::new())
            }
            Command::Words => self.words_dialog().map(open),
            Command::Share => self.share_with_scores(context).map(Share::effects),
            Command::Daily(date) if self.options().mode == Mode::Daily(day(date)) => Ok(Vec::new()),
            Command::Daily(date) => {
                self.start(Args { date: Some(day(date).to_string()), ..Args::default() })
            }
            Command::Calendar(date) => {
                Ok(vec![Effect::Consult(Box::new(move |games| daily::calendar(day(date), games)))])
            }
            Command::Practice => self.start(Args { practice: true, ..Args::default() }),
            Command::Elsewhere => self.start(Args { elsewhere: true, ..Args::default() }),
            Command::Challenge => self.challenge().map(challenge::code_dialog).map(open),
            Command::Friends => Ok(open(self.friends_dialog())),
            Command::CopyCode(code) => {
                self.session.tell(Message::Note(format!("{code} was sent to the clipboard.")));
                Ok(vec![Effect::Copy(code.to_string())])
            }
        }
    }

    /// A review is for one line, and colours that were not entered for one position.
    fn update(&mut self, patience: Duration) -> Result<bool> {
        if !self.session.reviews_this_line() {
            self.session.end_review();
        }
        if !self.colours.is_for(self.session.game()) {
            self.colours = Colours::new(self.session.game(), self.waiting());
        }
        self.follow_with_hint();
        let has_hint = self.hint.as_mut().map_or(Ok(false), |hint| hint.receive(patience))?;
        Ok(self.score(patience)? || has_hint)
    }

    fn workload(&self) -> Workload {
        Workload::awaited_if(
            self.hint.as_ref().is_some_and(Hint::is_busy) || self.scoring.is_busy(),
        )
    }

    fn leave(&mut self) {
        self.hint = None;
        self.finish_scoring();
    }

    fn scene(&self, context: Context) -> Scene {
        Scene {
            board: ui::Board::Tiles(self.tiles_and_keys(context.settings.keyboard)),
            panel: self.panel(context.archive),
            move_keys: self.move_keys(),
            suggested: self.suggested(),
        }
    }

    /// The keys are those of `gridwise wordie play`.
    fn report(&self, context: Context) -> Report {
        let (result, board) = (self.session.result(), self.session.game());
        let share = result.and(self.share(context).ok()).map(|share| share.text());
        let mut state = json!({
            "rows": board.rows(),
            "result": result,
            "answer": result.and(board.answer()),
            "share": share,
            "can_undo": self.session.check(Request::Undo).is_ok(),
            "can_redo": self.session.check(Request::Redo).is_ok(),
            "challenge": self.challenge().ok().map(|code| code.to_string()),
        });
        if let Some(hint) = &self.hint {
            state["hint"] = hint.to_json();
        }
        let scored = self.share_with_scores(context).ok().map(|share| share.text());
        Report {
            state,
            review: self.whole_review(scored.as_deref()),
            postscript: share,
            next: None,
        }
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
        Ok(Some(Deal::daily(today, &options.lists())?.into()))
    }
}
