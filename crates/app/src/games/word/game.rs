//! The controller of Wordie: typing, guessing and looking back.

use crate::games::word::wording;
use std::sync::Arc;
use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::word::{Board, Draft, Ending, Lexicon, Refusal, Word};

use super::coach::Coach;
use super::{Args, Mode, Options, new_game, parse_word};
use crate::controller::Controller;
use crate::dialog::{Form, Share};
use crate::platform::text::{self, count};
use crate::session::{AnyTable, Playable, Table};
use crate::store::{Archive, GameId, GameResult, Saved, Settings, Store, Theme};
use crate::ui::{self, Context, KeyHint, Panel, Widget};
use crate::{Action, Arrow, Edit, Error, Result, Start, State, Travel, refuse};

pub(crate) struct WordGame {
    pub(super) table: Table<Board>,
    pub(super) options: Options,
    /// None if the player's own lists are gone; then any word may be guessed.
    pub(super) lexicon: Option<Arc<Lexicon>>,
    pub(super) alphabet: Vec<char>,
    pub(super) draft: Draft,
    pub(super) refusals: usize,
    pub(super) coach: Coach,
    pub(super) settings: Settings,
}

impl Playable for Board {
    fn result(&self) -> Option<GameResult> {
        self.ending()
            .map(|ending| if ending == Ending::Won { GameResult::Won } else { GameResult::Lost })
    }

    fn explain(&self, refusal: Refusal) -> Error {
        refusal.into()
    }
}

impl WordGame {
    pub fn open(
        store: &Store,
        id: GameId,
        saved: Saved,
        options: Options,
        lexicon: Option<Arc<Lexicon>>,
    ) -> Result<Self> {
        let mut table = Table::open(store, id, saved, options.start()?)?;
        let lexicon = lexicon.or_else(|| match options.lexicon() {
            Ok(lexicon) => Some(Arc::new(lexicon)),
            Err(error) => {
                table.warnings().push(Error::new(format_args!(
                    "{error} Without its list, this game takes any word."
                )));
                None
            }
        });
        let alphabet = lexicon.as_deref().map(Lexicon::alphabet).unwrap_or_default();
        Ok(Self {
            table,
            draft: Draft::new(options.length),
            options,
            lexicon,
            alphabet,
            refusals: 0,
            coach: Coach::default(),
            settings: Settings::default(),
        })
    }

    /// A daily word has one honest try; once that is over it is a game like any other.
    pub(super) fn is_locked(&self) -> bool {
        matches!(self.options.mode, Mode::Daily(_)) && self.table.saved().outcome.is_none()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.is_locked() && self.table.history().can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.table.history().can_redo()
    }

    pub(super) fn check_can_guess(&self) -> Result<()> {
        if self.is_locked() && self.can_redo() {
            refuse!("The daily word has no undo. Go to the latest row to play on.");
        }
        self.table.check_not_over()
    }

    /// A daily word can only go on from its latest row.
    fn stop_looking_back(&mut self) {
        if self.is_locked() {
            _ = self.table.travel(Travel::Latest);
        }
    }

    fn edit(&mut self, edit: Edit) -> Result<()> {
        match edit {
            Edit::Arrow(Arrow::Up) => return self.table.travel(Travel::Back),
            Edit::Arrow(Arrow::Down) => return self.table.travel(Travel::Forward),
            _ => self.check_can_guess()?,
        }
        match edit {
            Edit::Enter => return self.guess(self.draft.word().map_err(Error::from)),
            Edit::Type(' ' | '_') => _ = self.draft.placeholder(),
            Edit::Type(letter) => _ = self.draft.type_letter(letter),
            Edit::Backspace => self.draft.backspace(),
            Edit::Delete => self.draft.delete(),
            Edit::Arrow(Arrow::Left) => self.draft.left(),
            Edit::Arrow(_) => self.draft.right(),
        }
        Ok(())
    }

    /// A click in the active row moves the pointer there; one on a guess looks back at it.
    fn touch(&mut self, cell: Cell) -> Result<()> {
        match usize::from(cell.row) {
            row if row < self.table.history().step() => {
                return self.table.travel(Travel::To(row + 1));
            }
            row if row == self.table.history().step() => self.draft.point_at(cell.column),
            _ => {}
        }
        Ok(())
    }

    fn guess(&mut self, word: Result<Word>) -> Result<()> {
        self.table.catch_up();
        self.check_can_guess()?;
        let played = word.and_then(|word| {
            let is_unknown = self.lexicon.as_ref().is_some_and(|lexicon| !lexicon.accepts(&word));
            if is_unknown && word.len() == usize::from(self.options.length) {
                return Err(wording::unknown(&word));
            }
            self.table.play(word, false)
        });
        match played {
            Ok(()) => self.draft.clear(),
            Err(_) => self.refusals += 1,
        }
        played
    }
}

impl Controller for WordGame {
    fn table(&self) -> &dyn AnyTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut dyn AnyTable {
        &mut self.table
    }

    fn apply(&mut self, settings: Settings) {
        self.settings = settings;
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let done = match action {
            Action::Touch(cell) => self.touch(cell),
            Action::Submit(text) => self.guess(parse_word(&text)),
            Action::Edit(edit) => self.edit(edit),
            Action::Undo if self.is_locked() => {
                refuse!("The daily word has no undo until it is over.")
            }
            Action::Undo if !self.can_undo() => Err(text::nothing_to("undo")),
            Action::Redo if !self.can_redo() => Err(text::nothing_to("redo")),
            Action::Undo => self.table.travel(Travel::Back),
            Action::Redo => self.table.travel(Travel::Forward),
            Action::Travel(travel) => self.table.travel(travel),
            Action::Resign => {
                self.stop_looking_back();
                self.table.resign(GameResult::Lost)
            }
            Action::GoOn => refuse!("Wordie has no computer player."),
            Action::Coach(coaching) => self.coach(coaching),
            _ => Ok(()),
        };
        self.coach_follows();
        done
    }

    fn resume(&mut self) {
        self.stop_looking_back();
    }

    fn pause(&mut self) {
        self.coach = Coach::default();
    }

    fn is_busy(&self) -> bool {
        self.coach.is_busy()
    }

    fn poll(&mut self, patience: Duration) -> bool {
        self.receive_coaching(patience)
    }

    fn board(&self) -> ui::Board {
        ui::Board::Tiles(self.tiles_and_keys(self.settings.keyboard))
    }

    fn panel(&self, archive: Option<&Archive>) -> Panel {
        self.widgets(archive)
    }

    fn coaching(&self) -> Vec<Widget> {
        Vec::from_iter(self.coaching_widget())
    }

    fn review(&self) -> Vec<Widget> {
        self.whole_review()
    }

    fn key_context(&self) -> Context {
        Context::Word
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        self.keys_that_matter()
    }

    fn rules(&self) -> String {
        let hard = if self.options.hard {
            " In hard mode, each guess must keep the letters found so far."
        } else {
            ""
        };
        let [right, elsewhere] = if self.settings.theme == Theme::Contrast {
            ["An orange", "a blue"]
        } else {
            ["A green", "a yellow"]
        };
        format!(
            "Find the hidden word of {} letters in {}. {right} tile with a dot is in the right \
             place, {elsewhere} one with a ring belongs elsewhere, and a grey one is not in the \
             word.{hard}",
            self.options.length,
            count(self.options.rows.into(), "guess")
        )
    }

    fn state(&self) -> State {
        State::Wordie(self.to_state())
    }

    fn play_again(&self) -> Result<Start> {
        Args::default().start_after(&self.options)
    }

    fn new_game_form(&self) -> Form {
        new_game::form(&self.options)
    }

    fn new_game(&self, form: &Form) -> Result<Start> {
        new_game::start(form)
    }

    fn share(&self) -> Option<Share> {
        self.to_share()
    }
}
