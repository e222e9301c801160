//! The controller of Wordie.

use std::rc::Rc;
use std::sync::Arc;

use gridwise_core::word::{Draft, Lexicon, Marks, Orthography, Word, is_right_to_left};
use serde_json::json;

use super::board::KeyPage;
use super::elsewhere::Colours;
use super::hint::{Hint, Question};
use super::review::Grader;
use super::scores::Scoring;
use super::wording::coach::Voice;
use super::{Args, Command, Deal, Mode, WordOptions, challenge, commands, daily, new_game};
use crate::games::{Context, Controller, Effect, Report, Scene, Shareable};
use crate::platform::{self, Poll};
use crate::session::{AnySession, Message, Request, Session, Travel};
use crate::ui::{self, Action, Edit, Input, Keymap, Page, pasted_line};
use crate::{Error, Result, refuse};

pub(super) struct WordGame {
    pub session: Session<WordOptions>,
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
    /// Today's word is to take its place.
    is_giving_way: bool,
}

impl WordGame {
    pub fn new(session: Session<WordOptions>, lexicon: Result<Arc<Lexicon>>) -> Self {
        let mut game = Self {
            draft: Draft::new(session.options().length),
            colours: Colours::new(session.game(), &[]),
            pasted: Vec::new(),
            alphabet: Vec::new(),
            session,
            lexicon: lexicon.clone(),
            key_page: KeyPage(0),
            refusals: 0,
            refusal: None,
            hint: None,
            scoring: Scoring::default(),
            is_giving_way: false,
        };
        game.use_lexicon(lexicon);
        game
    }

    pub fn resume(mut session: Session<WordOptions>) -> Self {
        let lexicon = read_lists(&mut session);
        Self::new(session, lexicon)
    }

    fn use_lexicon(&mut self, lexicon: Result<Arc<Lexicon>>) {
        let prior = self.options().prior();
        self.session.reviewer =
            lexicon.clone().map(|lexicon| Rc::new(Grader { lexicon, prior }) as _);
        let usual = self.options().language.alphabet();
        self.alphabet =
            lexicon.as_deref().map_or_else(|_| usual.chars().collect(), Lexicon::alphabet);
        self.alphabet.extend(self.session.options().answer.iter().flat_map(Word::letters));
        self.alphabet.sort_unstable();
        self.alphabet.dedup();
        self.lexicon = lexicon;
    }

    /// A browser may open a game before it has fetched the lists. Until it has, no guess can be judged.
    pub fn await_lists(&mut self) -> Result<()> {
        if self.lexicon.as_ref().is_err_and(Error::is_for_an_asset) {
            let lexicon = read_lists(&mut self.session);
            self.use_lexicon(lexicon);
        }
        self.lexicon.as_ref().err().filter(|it| it.is_for_an_asset()).cloned().map_or(Ok(()), Err)
    }

    pub fn options(&self) -> &WordOptions {
        self.session.options()
    }

    pub fn orthography(&self) -> Orthography {
        let ignores_accents = self.options().reading.ignore_accents;
        let mut without_lists = self.options().language.orthography();
        without_lists.ignores_accents |= ignores_accents;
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
            None => self.hint = Some(Hint::new(Question::new(lexicon, self.session.game(), prior))),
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

    pub fn input(&mut self, input: Input) -> Result<()> {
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

    fn handle_own(&mut self, command: Command, context: Context) -> Result<Effect> {
        if matches!(command, Command::Hint | Command::Words) {
            self.keep_corrections()?;
            self.follow_with_hint();
        }
        let day = |date: Option<_>| date.unwrap_or_else(platform::today);
        let start = |args: Args| Effect::Start(args.start_after(self.options()));
        Ok(match command {
            Command::Hint => self.next_hint()?.into(),
            Command::Words => self.words_dialog()?.into(),
            Command::Share => self.share(context.settings.theme)?.effect(),
            Command::Daily(date) if self.options().mode == Mode::Daily(day(date)) => Effect::Done,
            Command::Daily(date) => {
                start(Args { date: Some(day(date).to_string()), ..Args::default() })
            }
            Command::Calendar(date) => {
                let game = self.options().clone();
                Effect::Consult(Box::new(move |games| daily::calendar(&game, day(date), games)))
            }
            Command::Practice => start(Args { practice: true, ..Args::default() }),
            Command::Elsewhere => start(Args { elsewhere: true, ..Args::default() }),
            Command::Challenge => challenge::code_dialog(self.challenge()?).into(),
            Command::Friends => self.friends_dialog().into(),
            Command::CopyCode(code) => {
                self.session.tell(Message::Note(format!("{code} was sent to the clipboard.")));
                Effect::copy(code, ())
            }
        })
    }

    /// Today's word takes the place of an earlier day's that is finished, or was never begun.
    fn is_outdated(&self) -> bool {
        let is_under_way = self.session.outcome().is_none() && self.session.history().size() > 0;
        matches!(self.options().mode, Mode::Daily(_))
            && self.options().began < platform::today()
            && !is_under_way
    }

    /// In a browser, today's word may have to wait for the lists.
    fn give_way(&mut self) -> Result<Option<Effect>> {
        if self.await_lists().is_err() || !std::mem::take(&mut self.is_giving_way) {
            return Ok(None);
        }
        Ok(Some(Effect::start(Deal::daily(platform::today(), &self.options().lists())?)))
    }
}

fn read_lists(session: &mut Session<WordOptions>) -> Result<Arc<Lexicon>> {
    for path in Vec::from_iter(session.options().changed_lists().cloned()) {
        let text = format!("The word list {} has changed since this game began.", path.display());
        session.tell(Message::Note(text));
    }
    let lists = session.options().lists().recalled(&session.file().store);
    lists.and_then(|lists| Ok(Arc::new(lists.load(None)?.1))).map_err(|error| {
        if error.is_for_an_asset() {
            return error;
        }
        let text = format!("{error} Without its list, this game takes any word.");
        session.tell(Message::Trouble(Error::new(text)));
        Error::new("The coach needs this game's word list, which could not be read.")
    })
}

impl Controller for WordGame {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        let is_reviewing = self.session.review().is_some();
        let is_secret = self.options().mode != Mode::Elsewhere && self.session.outcome().is_none();
        if *action == Command::Hint.into() || *action == Command::Words.into() && !is_reviewing {
            self.session.check_hint()?;
            self.lexicon.clone()?;
        } else if *action == Request::Review.into() && is_secret {
            refuse!("The review could give the word away, so it waits until the game is over.");
        } else if *action == Command::Challenge.into() {
            self.challenge()?;
        }
        self.session.check(action.request())
    }

    fn handle(&mut self, action: &Action, context: Context) -> Result<Effect> {
        Ok(match action {
            Action::Input(input) => self.input(input.clone())?.into(),
            Action::Paste(text) if self.take_share(&pasted_line(text)?)? => Effect::Done,
            Action::Paste(text) => self.paste_letters(&pasted_line(text)?)?.into(),
            // Reading a review steps back through the guesses, and must not leave the game looking unfinished.
            Action::Request(Request::Review) if self.session.reviews_this_line() => {
                self.session.end_review();
                self.session.request(Request::Travel(Travel::Latest))?.into()
            }
            Action::PlayAgain => Effect::Start(Args::default().start_after(self.options())),
            Action::Resume if self.is_outdated() => {
                self.is_giving_way = true;
                self.give_way()?.unwrap_or(Effect::Ignored)
            }
            Action::Open(Page::NewGame) => {
                let store = &self.session.file().store;
                new_game::dialog(self.options(), self.options().lists(), store).into()
            }
            _ if let Some(picking) = action.get() => self.pick(picking)?,
            _ if let Some(&page) = action.get() => {
                self.key_page = page;
                Effect::Done
            }
            _ if let Some(&command) = action.get() => self.handle_own(command, context)?,
            _ => Effect::Ignored,
        })
    }

    /// A review is for one line, and colours that were not entered for one position.
    fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        _ = self.await_lists();
        if !context.is_shown {
            self.hint = None;
            return self.finish_scoring(poll).map(Effect::from);
        }
        if let Some(today) = self.give_way()? {
            return Ok(today);
        }
        if !self.session.reviews_this_line() {
            self.session.end_review();
        }
        if !self.colours.is_for(self.session.game()) {
            self.colours = Colours::new(self.session.game(), self.waiting());
        }
        self.follow_with_hint();
        self.hint.as_mut().map_or(Ok(()), |hint| hint.poll(poll))?;
        self.score(poll).map(Effect::from)
    }

    fn view(&self, context: Context) -> Scene {
        Scene {
            board: ui::Board::Tiles(self.tiles_and_keys(context.settings.keyboard)),
            panel: self.panel(context.archive),
            move_keys: self.move_keys(),
            suggested: self.suggested(),
            help: commands::help(self.options(), context.settings.theme),
        }
    }

    fn links(&self) -> Result<Vec<Shareable>> {
        Ok(vec![challenge::link(self.challenge()?)])
    }

    /// The keys are those of `gridwise wordie play`.
    fn report(&self, context: Context) -> Report {
        let (result, board) = (self.session.result(), self.session.game());
        let mut share = self.share(context.settings.theme).ok();
        let scored = share.as_ref().map(|share| share.text());
        share.iter_mut().for_each(|share| share.review = None);
        let postscript = result.and(share).map(|share| share.text());
        let mut state = json!({
            "rows": board.rows(),
            "mode": self.options().mode.key(),
            "meaning": self.meaning(),
            "result": result,
            "answer": result.and(board.answer()),
            "share": postscript,
            "can_undo": self.session.allows(Request::Undo).is_ok(),
            "can_redo": self.session.allows(Request::Redo).is_ok(),
            "challenge": self.challenge().ok().map(|code| code.to_string()),
        });
        if let Some(hint) = &self.hint {
            state["hint"] = hint.to_json();
        }
        let (review, moves) = (self.whole_review(scored), Some(self.moves()));
        Report { state, review, moves, postscript, next: None }
    }

    fn keymap(&self) -> Keymap {
        commands::keymap()
    }
}
