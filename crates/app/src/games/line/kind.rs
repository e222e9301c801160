//! K in a row as the session, the list of games and the app see it.

use gridwise_core::Cell;
use gridwise_core::line::coach::Grade;
use gridwise_core::line::opening::Turn;
use gridwise_core::line::record::Annotation;
use gridwise_core::line::{End, PASS, Position, Referee, Refusal, Rules, Setup, Side, TimeControl};

use super::review::Summary;
use super::study::StudyBoard;
use super::{
    Args, LineGame, Options, accuracy, adaptive, annotations, files, next_steps, statistics,
    wording,
};
use crate::games::start::parse_options;
use crate::games::{Archive, Controller, Export, GameType, Listed, Listing, Start, Statistics};
use crate::platform::text::count;
use crate::session::{Kind, Origin, Session};
use crate::store::{self, GameResult, Json, Outcome, Saved, Settings, Store};
use crate::ui::{Form, Span, Tab};
use crate::{Error, Result};

/// With every other board of three or four in a row.
pub(super) const TIC_TAC_TOE: Tab = Tab { shelf: "tictactoe", title: "Tic-tac-toe" };
/// With renju and every other board of five or more in a row.
pub(super) const GOMOKU: Tab = Tab { shelf: "gomoku", title: "Gomoku" };
/// Any board, with nobody to play against.
const STUDY: Tab = Tab { shelf: "study", title: "Study" };
pub(super) const TABS: &[Tab] = &[TIC_TAC_TOE, GOMOKU, STUDY];

pub struct KInARow;

impl GameType for KInARow {
    fn name(&self) -> &'static str {
        Options::NAME
    }

    fn tabs(&self) -> &'static [Tab] {
        TABS
    }

    fn last_tabs(&self) -> &'static [Tab] {
        &[STUDY]
    }

    fn first_game(&self, tab: Tab) -> Result<Start> {
        Ok(Start::from(match tab {
            GOMOKU => Options::gomoku(),
            STUDY => Options::study_of(&Setup::empty(Rules::GOMOKU)),
            _ => Options::default(),
        }))
    }

    fn open(&self, store: &Store, mut origin: Origin) -> Result<Box<dyn Controller>> {
        if let Origin::Imported(saved) = &mut origin {
            let mut options: Options = saved.options.parse()?;
            options.adapt(store);
            saved.options = options.to_options()?;
        }
        Ok(controller(Session::load(store, origin)?))
    }

    fn listed(&self, options: &store::Options) -> Result<Box<dyn Listed>> {
        Ok(Box::new(options.parse::<Options>()?))
    }

    fn typed_game(
        &self,
        words: &[String],
        before: Option<&store::Options>,
    ) -> Result<Option<Start>> {
        let mut words = words.to_vec();
        if words.first().is_some_and(|word| ["tictactoe", "gomoku", "renju"].contains(&&**word)) {
            words.insert(0, "--game".into());
        }
        match before {
            Some(before) => parse_options::<Args>(&words)?.start_after(&before.parse()?).map(Some),
            None if words.first().is_some_and(|word| word == "--game") => {
                parse_options::<Args>(&words)?.start().map(Some)
            }
            None => Ok(None),
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["sgf", "psq", "txt", "lib", "svg"]
    }

    fn export(&self, saved: &Saved, extension: &str, old: Option<&[u8]>) -> Result<Export> {
        files::export(saved, extension, old)
    }

    fn add_settings(&self, form: Form<Settings>, settings: &Settings) -> Form<Settings> {
        let pieces = [("X and O", false), ("Stones", true)];
        form.choice("Gomoku pieces", pieces, settings.stones, |it, stones| it.stones = stones)
            .switch("Move numbers", settings.move_numbers, |it, is_on| it.move_numbers = is_on)
            .switch("Show threats", settings.show_threats, |it, is_on| it.show_threats = is_on)
    }

    fn add_statistics(&self, statistics: &mut Statistics, _: &Store, archive: &Archive) {
        statistics::add(statistics, archive);
        adaptive::add(statistics, archive);
        accuracy::add(statistics, archive);
        next_steps::add(statistics, archive);
    }
}

impl Kind for Options {
    type Game = Position;
    type Grade = Grade;
    type Summary = Summary;

    const NAME: &'static str = "line";

    fn start(&self) -> Result<Position> {
        let position = Position::from_setup(&self.setup()?)?;
        Ok(if self.imported { position.for_study() } else { position })
    }

    fn result(position: &Position) -> Option<GameResult> {
        position.ending().map(GameResult::from)
    }

    fn explain(position: &Position, refusal: Refusal) -> Error {
        wording::refusal(refusal, position.rules().shape())
    }

    fn turn(position: &Position) -> usize {
        position.turn() as usize
    }

    fn mover(&self, position: &Position) -> usize {
        Turn::of(position, self.opening).actor as usize
    }

    fn check_open(&self, position: &Position) -> Result<()> {
        self.check_opening(position)
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.clock
    }

    fn free_moves(&self) -> usize {
        Referee::free_moves(self.opening)
    }

    fn is_study(&self) -> bool {
        self.study
    }

    fn check_annotation(annotation: &Json) -> Result<()> {
        annotations::parse(Some(annotation)).map(drop)
    }

    fn merge_annotations(all: [Option<&Json>; 3]) -> Result<Option<Json>> {
        let [base, ours, theirs] = all.map(annotations::parse);
        annotations::to_json(&Annotation::merged(&base?, &ours?, &theirs?))
    }

    fn resignation(seat: usize) -> GameResult {
        End::resignation(Side::BOTH[seat]).result.into()
    }

    fn shelf(&self) -> &'static str {
        self.tab().shelf
    }

    fn read_move(text: &str) -> Option<Cell> {
        text.parse().ok().or_else(|| (text == PASS.to_string()).then_some(PASS))
    }

    fn is_set_up(&self) -> bool {
        !self.x.is_empty() || !self.o.is_empty()
    }

    fn mark_as_copy(&mut self) {
        (self.imported, self.clock, self.opening) = (true, None, None);
    }
}

impl Listed for Options {
    fn tab(&self) -> Tab {
        if self.study { STUDY } else { super::options::tab_of(self.board) }
    }

    fn title(&self) -> String {
        wording::game_title(self.board, self.rule)
    }

    fn players(&self) -> String {
        if self.study && self.record_names() == [None, None] {
            return STUDY.title.into();
        }
        format!("{} v {}", self.short_name_of(self.side), self.short_name_of(!self.side))
    }

    fn verdict(&self, outcome: &Outcome) -> Span {
        self.headline(outcome.result)
    }

    /// Most games in other programs' files end by resignation, which the moves do not show.
    fn progress(&self, moves: usize) -> String {
        count(moves, "move") + if self.imported { "" } else { " so far" }
    }

    fn listing(&self) -> Listing {
        Listing {
            game: self.board.to_string(),
            rule: Some(self.rule.to_string()),
            opponent: Some(self.opponent.to_string()),
        }
    }
}

impl From<Options> for Start {
    fn from(mut options: Options) -> Self {
        Self::New(Box::new(|store| {
            options.adapt(store);
            Ok(controller(Session::new(store, options)?))
        }))
    }
}

fn controller(session: Session<Options>) -> Box<dyn Controller> {
    let game = LineGame::new(session);
    if game.options().study { Box::new(StudyBoard::new(game)) } else { Box::new(game) }
}
