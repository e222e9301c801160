//! Wordie as the session, the list of games and the app see it.

use gridwise_core::word::coach::{RowReview, Summary};
use gridwise_core::word::{Board, Ending, Entry, Refusal, Rules};

use super::options::daily_id;
use super::wording::in_language;
use super::{Args, Mode, WordGame, WordOptions, daily, hint, remembered, review, statistics};
use crate::api::Shared;
use crate::games::parse_options;
use crate::games::{Archive, Controller, GameType, Listed, Listing, Start, Statistics};
use crate::platform::Runner;
use crate::platform::text::count;
use crate::session::{Kind, Nature, Origin, Session, Standing, portable};
use crate::store::{GameResult, Json, Keyboard, Outcome, Saved, Settings, Store, StoredOptions};
use crate::ui::{Form, Span, Tab, Tone};
use crate::{Error, Result};

pub(super) const TAB: Tab = Tab { name: WordOptions::NAME, title: "Wordie" };
pub(super) const TABS: &[Tab] = &[TAB];

pub struct Wordie;

impl GameType for Wordie {
    fn name(&self) -> &'static str {
        WordOptions::NAME
    }

    fn tabs(&self) -> &'static [Tab] {
        TABS
    }

    fn tasks(&self) -> Vec<Runner> {
        crate::runners![hint::Advise, hint::Optimise, review::Grading]
    }

    fn first_game(&self, _: Tab) -> Result<Start> {
        Args { daily: true, ..Args::default() }.start()
    }

    fn open(&self, store: &Store, origin: Origin) -> Result<Box<dyn Controller>> {
        Ok(Box::new(WordGame::resume(Session::load(store, origin)?)))
    }

    fn listed(&self, options: &StoredOptions) -> Result<Box<dyn Listed>> {
        Ok(Box::new(options.parse::<WordOptions>()?))
    }

    fn typed_game(
        &self,
        words: &[String],
        before: Option<&StoredOptions>,
    ) -> Result<Option<Start>> {
        let is_named = words.first().is_some_and(|word| word == WordOptions::NAME);
        let args = || parse_options::<Args>(&words[usize::from(is_named)..]);
        match before {
            Some(before) => Ok(Some(args()?.start_after(&before.parse()?))),
            None if is_named => args()?.start().map(Some),
            None => Ok(None),
        }
    }

    fn linked_game(&self, link: &Shared) -> Result<Option<Start>> {
        let challenge = |code: &str| Args { challenge: Some(code.into()), ..Args::default() };
        link.get(WordOptions::NAME).map(|code| challenge(code).start()).transpose()
    }

    fn portable(&self, saved: Saved, as_copy: bool) -> Result<Option<Saved>> {
        portable(saved.options.parse::<WordOptions>()?, saved, as_copy)
    }

    fn export_lists(&self, store: &Store, faults: &mut Vec<Error>) -> Result<Option<Json>> {
        remembered::export(store, faults)
    }

    fn import_lists(&self, store: Option<&Store>, lists: &Json) -> Result<usize> {
        remembered::import(store, lists)
    }

    fn add_settings(&self, form: Form<Settings>, settings: &Settings) -> Form<Settings> {
        let layouts = [
            ("Auto", Keyboard::Auto),
            ("QWERTY", Keyboard::Qwerty),
            ("AZERTY", Keyboard::Azerty),
            ("QWERTZ", Keyboard::Qwertz),
            ("Dvorak", Keyboard::Dvorak),
            ("Colemak", Keyboard::Colemak),
        ];
        form.choice("Wordie keys", layouts, settings.keyboard, |it, layout| it.keyboard = layout)
    }

    fn add_statistics(&self, statistics: &mut Statistics, _: &Store, archive: &Archive) {
        statistics::add(statistics, archive);
        daily::suggest(statistics, archive);
    }
}

impl Kind for WordOptions {
    type Game = Board<Entry>;
    type Grade = RowReview;
    type Summary = Summary;

    const NAME: &'static str = "wordie";

    fn start(&self) -> Result<Board<Entry>> {
        Ok(match self.answer {
            Some(answer) if self.mode != Mode::Elsewhere => {
                Board::new(self.rules()?, answer)?.into()
            }
            answer => Board::elsewhere(self.rules()?, answer)?,
        })
    }

    fn nature(&self) -> Nature {
        let fixed_id = if let Mode::Daily(date) = self.mode {
            Some(daily_id(self.language, date))
        } else {
            None
        };
        let one_try = fixed_id.is_some().then_some("The daily word");
        let is_transcript = self.mode == Mode::Elsewhere;
        Nature { tab: TAB.name, fixed_id, one_try, is_transcript, ..Nature::default() }
    }

    fn standing(&self, board: &Board<Entry>) -> Standing {
        let result = |it| if it == Ending::Won { GameResult::Won } else { GameResult::Lost };
        Standing::alone(board.ending().map(result))
    }

    fn explain(_: &Board<Entry>, refusal: Refusal) -> Error {
        refusal.into()
    }

    /// A game played elsewhere keeps the rules that let its guesses be made.
    fn mark_as_copy(&mut self) {
        match self.mode {
            Mode::Elsewhere => self.is_copy = true,
            _ => self.mode = Mode::Chosen,
        }
    }
}

impl Listed for WordOptions {
    fn tab(&self) -> Tab {
        TAB
    }

    fn title(&self) -> String {
        let unusual = |own: u8, usual, what| match own == usual {
            true => String::new(),
            false => format!(", {}", count(own.into(), what)),
        };
        let size = unusual(self.length, Rules::STANDARD.length(), "letter")
            + &unusual(self.rows, Rules::STANDARD.rows(), "row");
        let mode = self.hardness().map(|name| format!(", {name}")).unwrap_or_default();
        let language = in_language(self.language);
        let list = self.list_name().map(|name| format!(" ({name})")).unwrap_or_default();
        format!("Wordie{list}{size}{language}{mode}")
    }

    fn players(&self) -> String {
        self.mode.to_string()
    }

    fn verdict(&self, outcome: &Outcome) -> Span {
        if outcome.result == GameResult::Won {
            Tone::Good.span(format_args!("Solved in {}", outcome.length()))
        } else {
            Tone::Bad.span("Not solved")
        }
    }

    fn listing(&self) -> Listing {
        Listing { game: Self::NAME.into(), ..Listing::default() }
    }
}
