//! What k in a row adds to the app as a whole.

use gridwise_core::line::{Rules, Setup};

use super::coach::{Analyse, Grading, Hint, Retry};
use super::files;
use super::game::tabs::{self, GOMOKU, STUDY};
use super::game::{Choose, LineOptions, LineSession, Place, Role, Who};
use super::play::{Play, next_steps, players};
use super::progress::{accuracy, adaptive, statistics};
use super::setup::Args;
use super::study::{Deepen, Prove, Study};
use crate::api::Shared;
use crate::games::{
    Archive, Catalog, Controller, Export, GameType, Listed, Start, Statistics, parse_options,
};
use crate::platform::Runner;
use crate::session::{Kind, Origin, portable};
use crate::store::{Saved, Settings, Store, StoredOptions};
use crate::ui::{Form, Tab};
use crate::{Error, Result};

pub struct KInARow;

impl GameType for KInARow {
    fn name(&self) -> &'static str {
        LineOptions::NAME
    }

    fn tabs(&self) -> &'static [Tab] {
        tabs::OF_GAMES
    }

    fn last_tabs(&self) -> &'static [Tab] {
        &[STUDY]
    }

    fn tasks(&self) -> Vec<Runner> {
        crate::runners![Place, Choose, Hint, Analyse, Grading, Retry, Deepen, Prove]
    }

    fn first_game(&self, tab: Tab) -> Result<Start> {
        let usual = match tab {
            GOMOKU => LineOptions::gomoku(),
            STUDY => return Ok(LineOptions::study_of(&Setup::empty(Rules::GOMOKU)).into()),
            _ => LineOptions::default(),
        };
        Ok(Start::With(Box::new(|store| {
            let options = StoredOptions::of(&players::carried_over(usual, store))?;
            Self.open(store, Origin::New(options))
        })))
    }

    fn open(&self, store: &Store, mut origin: Origin) -> Result<Box<dyn Controller>> {
        if let Origin::New(options) | Origin::Imported(Saved { options, .. }) = &mut origin {
            let named = players::on_the_path(options.parse()?, store);
            *options = StoredOptions::of(&adapted(named, store))?;
        }
        let session = LineSession::load(store, origin)?;
        Ok(match session.options().role {
            Role::Study => Box::new(Study::new(session)),
            _ => Box::new(Play::new(session)),
        })
    }

    fn listed(&self, options: &StoredOptions) -> Result<Box<dyn Listed>> {
        Ok(Box::new(options.parse::<LineOptions>()?))
    }

    fn typed_game(
        &self,
        words: &[String],
        before: Option<&StoredOptions>,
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

    fn linked_game(&self, link: &Shared) -> Result<Option<Start>> {
        link.get("game").map(|_| files::link::read(link)?.start()).transpose()
    }

    fn portable(&self, saved: Saved, as_copy: bool) -> Result<Option<Saved>> {
        portable(saved.options.parse::<LineOptions>()?.without_engine(), saved, as_copy)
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

/// With the strength of an adaptive opponent fixed for this game.
fn adapted(mut options: LineOptions, store: &Store) -> LineOptions {
    if let Who::Adaptive(_) = options.opponent.who {
        let rating = adaptive::rating(&options, &Archive::of_kind::<LineOptions>(store));
        options.opponent.who = Who::Adaptive(Some(rating.opponent()));
    }
    options
}

/// The k-in-a-row game last played, if there is one.
pub fn last_game(store: &Store, warn: impl FnOnce(Error)) -> Result<Option<Saved>> {
    let Some(last) = Catalog(vec![&KInARow]).last_game(store, tabs::OF_GAMES, warn) else {
        return Ok(None);
    };
    let Some(saved) = store.read_game(&last.id)? else { return Ok(None) };
    files::history_of(&saved).map_err(|error| error.in_file(&store.game_path(&last.id)))?;
    Ok(Some(saved))
}
