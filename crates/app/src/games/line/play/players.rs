//! The same players from game to game: who starts the next one, and who comes along to another tab.

use gridwise_core::line::Shape;
use jiff::Timestamp;

use super::Play;
use crate::games::Listed;
use crate::games::line::game::{LineOptions, Role, Who, tabs};
use crate::games::line::progress::statistics::score;
use crate::session::AnySession;
use crate::store::Store;
use crate::ui::{Tone, Widget};

impl Play {
    /// Only after a whole game of the player's own: a set-up position, or a game of the path that fell short, is tried again
    /// as it was.
    pub(super) fn takes_turns(&self) -> bool {
        let (options, session) = (self.options(), &self.table.session);
        let is_done = |outcome| {
            self.unit().is_none_or(|unit| unit.game.is_passed_by(score(options.side, outcome)))
        };
        session.outcome().is_some_and(is_done) && options.counts() && !session.is_watched()
    }

    /// Each keeps their X or O. In gomoku Black always starts, so there they change colours.
    pub(super) fn next_game(&self) -> LineOptions {
        let again = self.options().again();
        match again.tab() {
            _ if !self.takes_turns() => LineOptions { unit: self.options().unit.clone(), ..again },
            tabs::GOMOKU => LineOptions { side: !again.side, ..again },
            _ => LineOptions { first: !again.first, ..again },
        }
    }

    pub(super) fn who_starts_next(&self) -> Option<Widget> {
        let next = (self.takes_turns() && !self.leads_on()).then(|| self.next_game())?;
        Some(Tone::Plain.paragraph(match next.is_computer(!next.first) {
            true => "You start the next game.".into(),
            false => format!("{} starts the next game.", next.short_name_of(next.first)),
        }))
    }

    /// In place of a board that was set out, and never played on, before the players chose a name or a level.
    pub(super) fn with_newer_players(&self) -> Option<LineOptions> {
        let (options, session) = (self.options(), &self.table.session);
        let header = session.header().ok()?;
        let is_untouched =
            header.size == 0 && header.outcome.is_none() && options.role == Role::Own;
        let (last, started) = is_untouched.then(|| last_own_game(&session.file.store))??;
        let joined = joined_by(options.clone(), last);
        (started > header.started && joined != *options).then_some(joined)
    }
}

/// A game of the path that names no player is for the one who played last.
pub fn on_the_path(options: LineOptions, store: &Store) -> LineOptions {
    if options.unit.is_some() && options.role == Role::Own {
        carried_over(options, store)
    } else {
        options
    }
}

/// For the first game on a tab: between those who played last.
pub fn carried_over(usual: LineOptions, store: &Store) -> LineOptions {
    match last_own_game(store) {
        Some((last, _)) => joined_by(usual, last),
        None => usual,
    }
}

/// With the name and the opponent of `last`, where it has none that was chosen for it.
fn joined_by(mut options: LineOptions, last: LineOptions) -> LineOptions {
    let suits = match last.opponent.who {
        // The path has chosen it, and not the player.
        _ if last.unit.is_some() || options.unit.is_some() => false,
        Who::Person => true,
        Who::Computer(strength) if strength.level().is_some() => true,
        Who::Computer(_) | Who::Adaptive(_) => options.board != Shape::TIC_TAC_TOE,
        Who::Engine(_) => false,
    };
    if options.player.who == Who::Person {
        options.player.name = options.player.name.or(last.player.name);
        if suits && options.opponent == LineOptions::default().opponent {
            options.opponent = last.opponent;
        }
    }
    options
}

/// And when it began. A file that cannot be read is reported when its own tab is opened.
fn last_own_game(store: &Store) -> Option<(LineOptions, Timestamp)> {
    let mut games = store.recent().ok()?.into_iter();
    games.find_map(|game| {
        let saved = store.read_game(&game.id).ok()??;
        let options: LineOptions = saved.options.parse().ok()?;
        let is_own = options.role == Role::Own && options.player.who == Who::Person;
        is_own.then_some((options, saved.started))
    })
}
