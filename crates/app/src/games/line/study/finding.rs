//! Finding games and comments among the explorer's sources, and going there.

use gridwise_core::Cell;
use gridwise_core::line::explorer::{Comment, Filter};

use super::Study;
use super::explorer::Explore;
use crate::Result;
use crate::games::line::explorer::{Home, tables};
use crate::games::{Effect, Start};
use crate::ui::{Button, Control, Form, OpenDialog, Tone};

const MOST_LISTED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Query {
    /// Of a comment. Without any, games are looked for.
    words: String,
    filter: Filter,
    /// Only the games that went through the position on the board.
    is_here: bool,
}

impl Query {
    pub fn games_here() -> Self {
        Self { is_here: true, ..Self::default() }
    }
}

impl Study {
    pub(super) fn query_form(&self) -> OpenDialog<Effect> {
        let Query { words, filter, is_here } = self.explorer.lasting.borrow().query.clone();
        let is_for_games = |it: &Query| it.words.is_empty();
        let form = Form::new(Query::default())
            .any_text("Comment", words, "leave empty to find games", |it, text| {
                it.words = text.into()
            })
            .any_text("Player", filter.player, "one name, or two", |it, text| {
                it.filter.player = text.into()
            })
            .when(is_for_games)
            .any_text("Tournament", filter.tournament, "its name or its year", |it, text| {
                it.filter.tournament = text.into()
            })
            .when(is_for_games)
            .any_text("Opening", filter.opening, "such as Kagetsu or D4", |it, text| {
                it.filter.opening = text.into()
            })
            .when(is_for_games)
            .choice("Position", [("Any", false), ("This one", true)], is_here, |it, is| {
                it.is_here = is
            })
            .when(is_for_games);
        OpenDialog::new("Find")
            .with_form(form, "Find", |query| Ok(Effect::act(Explore::Find(query))))
    }

    pub(super) fn findings(&self, query: &Query) -> OpenDialog<Effect> {
        self.explorer.lasting.borrow_mut().query = query.clone();
        let sources = self.explorer.sources();
        let (list, all, noun) = if !query.words.is_empty() {
            let own = self.explorer.own().into_iter().flat_map(|it| it.comments_with(&query.words));
            let found = Vec::from_iter(
                own.map(|it| (Home::Here, it)).chain(sources.comments(&query.words)),
            );
            let visit = |home: &Home, it: &Comment| {
                Some(Explore::Visit(home.clone(), Some(it.line.clone())).into())
            };
            (tables::comments(listed(&found), &query.words, visit), found.len(), "comment")
        } else {
            let found =
                sources.games(&query.filter, query.is_here.then(|| self.table.session.game()));
            let visit = |home: &Home| Some(Explore::Visit(home.clone(), None).into());
            (tables::games(listed(&found), visit), found.len(), "game")
        };
        let mut intro = tables::found(all, noun, MOST_LISTED);
        intro.extend(sources.unread().map(|it| format!(" {} is still being read.", it.name())));
        OpenDialog::new("Found")
            .wide()
            .with_intro([Tone::Muted.paragraph(intro)])
            .with_menu(list)
            .with_buttons([
                Button::new("Change", Explore::Ask),
                Button::new("Close", Control::Close),
            ])
    }

    pub(super) fn visit(&mut self, home: &Home, line: Option<Vec<Cell>>) -> Result<Effect> {
        let effect = match home {
            Home::Here => Effect::Done,
            Home::Stored(id) => Effect::Start(Start::Reopen(id.clone())),
            Home::File(path, number) => Effect::Start(Start::Import(
                self.explorer.sources().import_found(path, *number)?.into(),
            )),
        };
        self.explorer.lasting.borrow_mut().destination = line;
        Ok(effect)
    }
}

fn listed<T>(found: &[T]) -> &[T] {
    &found[..found.len().min(MOST_LISTED)]
}
