//! Merging other games into the study, which is how a library grows. Its file changes when it is saved.

use std::path::PathBuf;

use gridwise_core::line::record::{Limit, Member, Merger, Options, ReadError};
use gridwise_core::line::{Rule, Shape};
use itertools::Itertools;

use super::Study;
use crate::games::line::files::{self, Members};
use crate::games::line::game::{LineOptions, annotations};
use crate::games::line::wording::detail;
use crate::games::{Archive, Effect, choosing_dialog};
use crate::platform::text::count;
use crate::session::{AnySession, Message};
use crate::store::GameId;
use crate::ui::{Button, Control, List, OpenDialog, Tone};
use crate::{Error, Result, refuse};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Merge {
    Choose,
    Browse(PathBuf),
    /// Every game in it.
    File(PathBuf),
    Game(GameId),
}

crate::commands!(Merge);

impl Study {
    pub(super) fn merge(&mut self, command: &Merge) -> Result<Effect> {
        let members = match command {
            Merge::Choose => {
                let (own, board) = (self.table.session.file.id.clone(), self.table.options().board);
                return Ok(Effect::Consult(Box::new(move |archive| {
                    games_menu(archive, &own, board)
                })));
            }
            Merge::Browse(folder) => {
                let words =
                    ["Merge a file", "Its games and variations are added to this study.", "Merge"];
                return Ok(choosing_dialog(
                    words,
                    folder,
                    |it| Merge::Browse(it).into(),
                    |it| Merge::File(it).into(),
                )?
                .into());
            }
            Merge::File(path) => Members::of_file(path, &Options::default())?,
            Merge::Game(id) => match self.store().read_game(id)? {
                Some(saved) => Members::of_saved(&saved)?,
                None => refuse!("That game has been deleted."),
            },
        };
        self.take_in(&members).map_err(|error| error.at("Nothing was merged"))?;
        Ok(Effect::Done)
    }

    fn take_in(&mut self, members: &Members) -> Result<()> {
        let session = &mut self.table.session;
        let (before, mut damaged, mut foreign) = (session.to_saved()?.size(), Vec::new(), 0);
        let is_renju = session.options().rule == Rule::Renju;
        let is_foreign =
            |game: &Member| game.rule.is_some_and(|it| (it == Rule::Renju) != is_renju);
        session.rewrite(|saved| {
            let mut merger = Merger::new(files::record_of(&saved, false)?).map_err(Error::new)?;
            for number in 1..=members.count() {
                let place = |error: Error| error.at(format_args!("Game {number}"));
                match members.read(number) {
                    Ok(game) if members.count() > 1 && is_foreign(&game) => foreign += 1,
                    Ok(game) => merger
                        .add(&game.record, &caption(&game))
                        .map_err(Error::new)
                        .map_err(place)?,
                    Err(error) if members.count() > 1 => damaged.push(place(error)),
                    Err(error) => return Err(error),
                }
                if merger.size() > Limit::Moves.most() {
                    return Err(ReadError::TooLarge(Limit::Moves).into());
                }
            }
            let merged = merger.finish();
            let mut saved = saved.grown_to(&merged.tree);
            annotations::put_in(&mut saved, merged.annotations)?;
            Ok(saved)
        })?;
        let games = count(members.count() - damaged.len() - foreign, "game");
        let moves = count(session.history().size().saturating_sub(before), "new move");
        let mut left_out = String::new();
        if foreign > 0 {
            left_out += &format!(" Left out: {} under another rule.", count(foreign, "game"));
        }
        if let Some(first) = damaged.first() {
            left_out += &format!(" Left out: {}. {first}", count(damaged.len(), "damaged game"));
        }
        session.tell(Message::Note(format!("Merged {games}, with {moves}.{left_out}")));
        Ok(())
    }
}

/// Who played, where and how it ended. A game without moves has nowhere to write that.
fn caption(Member { record, is_game, .. }: &Member) -> String {
    let names = record.names.iter().map(|name| name.as_deref().unwrap_or("?")).join(" v ");
    let names = (record.names != [None, None]).then_some(names);
    let details =
        ["EV", "DT", "RE"].into_iter().filter_map(|it| Some(detail(it, record.detail(it)?)));
    let was_played = *is_game && !record.tree.branches.is_empty();
    names.into_iter().chain(details).filter(|_| was_played).join(", ")
}

/// The stored games on this board, but for the study itself.
fn games_menu(archive: &Archive, own: &GameId, board: Shape) -> OpenDialog<Effect> {
    let all = archive.list();
    let rows = archive.entries.iter().zip(all.rows.iter()).filter_map(|(entry, row)| {
        let options: &LineOptions = entry.options_of()?;
        let fits = options.board == board && entry.id != *own && entry.size > 0;
        fits.then(|| row.clone().with(Merge::Game(entry.id.clone())))
    });
    let intro = "Choose a game of yours, or a file. It is turned to fit this study, and its new moves become variations.";
    let file = Button::new("From a file", Merge::Browse(PathBuf::new()));
    OpenDialog::new("Merge a game")
        .wide()
        .with_intro([Tone::Muted.paragraph(intro)])
        .with_menu(List::new(all.columns.clone(), rows))
        .with_buttons([file, Button::new("Close", Control::Close)])
}
