//! The kinds of game that the app has, and finding the right one for a file or a tab.

use std::cmp::Reverse;
use std::path::Path;

use itertools::Itertools;

use super::{
    Archive, Context, Controller, Entry, Export, Headers, Listed, ReadHeaders, Report, Scene,
    Start, Statistics,
};
use crate::api::{CUT_SHORT, Shared};
use crate::platform::Runner;
use crate::platform::files::extension_of;
use crate::platform::text::quoted;
use crate::session::{Origin, Request, Travel};
use crate::store::{GameId, Header, InProgress, Json, Saved, Settings, Store, StoredOptions};
use crate::ui::{Form, Tab};
use crate::{Error, Result, refuse};

/// What a kind of game adds to the app as a whole.
pub trait GameType: Sync {
    /// Its [`Kind::NAME`](crate::session::Kind::NAME).
    fn name(&self) -> &'static str;

    fn tabs(&self) -> &'static [Tab];

    /// Those of its tabs that are for the keen, and so stand after every game's others.
    fn last_tabs(&self) -> &'static [Tab] {
        &[]
    }

    /// One for each type of task that it starts.
    fn tasks(&self) -> Vec<Runner> {
        Vec::new()
    }

    /// The game for a tab that has none yet.
    fn first_game(&self, tab: Tab) -> Result<Start>;

    /// This and [`listed`](Self::listed) are for a kind that stores its games.
    fn open(&self, _store: &Store, _origin: Origin) -> Result<Box<dyn Controller>> {
        Err(unknown_kind(self.name()))
    }

    fn listed(&self, _options: &StoredOptions) -> Result<Box<dyn Listed>> {
        Err(unknown_kind(self.name()))
    }

    /// The game that `new` and these words ask for; none if they are not meant for this kind. `before` holds the
    /// options of the game on screen, if it is of this kind.
    fn typed_game(
        &self,
        _words: &[String],
        _before: Option<&StoredOptions>,
    ) -> Result<Option<Start>> {
        Ok(None)
    }

    /// What a shared link leads to; none if its keys are not this kind's.
    fn linked_game(&self, _link: &Shared) -> Result<Option<Start>> {
        Ok(None)
    }

    /// Checks a game that goes to another store or comes from one, and leaves out where it is saved to and any program
    /// that it would run. None if it is blank.
    fn portable(&self, _saved: Saved, _as_copy: bool) -> Result<Option<Saved>> {
        Err(unknown_kind(self.name()))
    }

    /// What it keeps beside its games, for an export.
    fn export_progress(&self, _store: &Store) -> Result<Option<Json>> {
        Ok(None)
    }

    /// Merges that in, or changes nothing. True if any of it was new.
    fn import_progress(&self, _store: &Store, _progress: &Json) -> Result<bool> {
        Ok(false)
    }

    /// The files of the player's that it remembers, for an export. One that cannot be read is among the `faults`.
    fn export_lists(&self, _store: &Store, _faults: &mut Vec<Error>) -> Result<Option<Json>> {
        Ok(None)
    }

    /// Adds those, and says how many were new. With no store, it only checks them.
    fn import_lists(&self, _store: Option<&Store>, _lists: &Json) -> Result<usize> {
        Ok(0)
    }

    /// Those of other programs' formats that it can write.
    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }

    /// A game in the format that one of those extensions names, to replace the file `old` if there is one. If the game
    /// has a document, that is the file.
    fn export(&self, _saved: &Saved, extension: &str, _old: Option<&[u8]>) -> Result<Export> {
        refuse!("This game cannot be saved as .{extension}.")
    }

    fn add_settings(&self, form: Form<Settings>, _settings: &Settings) -> Form<Settings> {
        form
    }

    fn add_statistics(&self, _statistics: &mut Statistics, _store: &Store, _archive: &Archive) {}
}

fn unknown_kind(name: &str) -> Error {
    Error::new(format_args!("This gridwise has no game of the kind {}.", quoted(name)))
}

#[derive(Clone)]
pub struct Catalog(pub Vec<&'static dyn GameType>);

impl Catalog {
    pub fn tabs(&self) -> impl Iterator<Item = Tab> {
        let tabs = self.0.iter().flat_map(|game| game.tabs()).copied();
        tabs.sorted_by_key(|tab| self.0.iter().any(|game| game.last_tabs().contains(tab)))
    }

    pub fn runners(&self) -> Vec<Runner> {
        self.0.iter().flat_map(|game| game.tasks()).chain([Runner::of::<ReadHeaders>()]).collect()
    }

    pub fn of(&self, options: &StoredOptions) -> Result<&'static dyn GameType> {
        let game = self.0.iter().find(|game| game.name() == options.kind);
        game.copied().ok_or_else(|| unknown_kind(&options.kind))
    }

    pub fn first_game(&self, name: &str) -> Result<Start> {
        for game in &self.0 {
            if let Some(&tab) = game.tabs().iter().find(|tab| tab.name == name) {
                return game.first_game(tab);
            }
        }
        refuse!("There is no tab {}.", quoted(name))
    }

    /// A kind that the words name comes before the one on screen.
    pub fn typed_game(&self, words: &[String], current: Option<&StoredOptions>) -> Result<Start> {
        let before = |game: &dyn GameType| current.filter(|it| it.kind == game.name());
        for &game in self.0.iter().sorted_by_key(|game| before(**game).is_some()) {
            if let Some(start) = game.typed_game(words, before(game))? {
                return Ok(start);
            }
        }
        refuse!("Name a game after \"new\".")
    }

    pub fn linked_game(&self, link: &Shared) -> Result<Start> {
        let start = self.0.iter().find_map(|game| game.linked_game(link).transpose());
        start.unwrap_or_else(|| refuse!("{CUT_SHORT}"))
    }

    pub fn entry(&self, id: &GameId, header: Header) -> Result<Entry> {
        let Header { started, options, file, outcome, size } = header;
        let options = self.of(&options)?.listed(&options)?;
        Ok(Entry { id: id.clone(), started, options, file, outcome, size })
    }

    /// Reads every stored game.
    pub fn archive(&self, store: &Store) -> Archive {
        self.archive_of(store, store.headers())
    }

    pub fn archive_of(&self, store: &Store, headers: Headers) -> Archive {
        let entry = |(id, header)| {
            self.entry(&id, header).map_err(|error| error.in_file(&store.game_path(&id)))
        };
        let files = headers.into_iter().map(|header| entry(header?));
        let (mut entries, unreadable): (Vec<_>, _) = files.partition_result();
        entries.sort_by_key(|entry| Reverse(entry.started));
        Archive { entries, unreadable }
    }

    /// A stored game at the end of its line. It is not put into play, so nothing moves and nothing is written.
    pub fn look_at(&self, store: &Store, id: &GameId) -> Result<(Scene, Report)> {
        let Some(saved) = store.read_game(id)? else { refuse!("That game has been deleted.") };
        let mut game = self.of(&saved.options)?.open(store, Origin::Stored(id.clone(), saved))?;
        game.session_mut().request(Request::Travel(Travel::Latest))?;
        let settings = &store.settings(drop);
        let context = Context { settings, archive: None, hovered: None, is_shown: false };
        Ok((game.view(context), game.report(context)))
    }

    pub fn statistics(&self, store: &Store, archive: &Archive) -> Statistics {
        let mut statistics = Statistics::default();
        for game in &self.0 {
            game.add_statistics(&mut statistics, store, archive);
        }
        statistics
    }

    /// The game last played among `tabs`. If the record of that is damaged, this warns and takes the
    /// newest.
    pub fn last_game(
        &self,
        store: &Store,
        tabs: &[Tab],
        warn: impl FnOnce(Error),
    ) -> Option<InProgress> {
        let games = store.recent().unwrap_or_else(|error| {
            warn(error);
            let of =
                |entry: Entry| InProgress { tab: entry.options.tab().name.into(), id: entry.id };
            self.archive(store).entries.into_iter().map(of).collect()
        });
        games.into_iter().find(|game| tabs.iter().any(|tab| tab.name == game.tab))
    }

    /// `saved` in the format that the extension names, as [`GameType::export`] has it.
    pub fn export(&self, saved: &Saved, path: &Path, old: Option<&[u8]>) -> Result<Export> {
        let game = self.of(&saved.options)?;
        // Its own file keeps its format, whatever it is called.
        let is_foreign = saved.file.is_some() && old.is_some_and(|old| !Saved::is_in(old));
        let export = match extension_of(path).as_str() {
            "json" | "svg" if is_foreign => game.export(saved, "sgf", old),
            // Where the player keeps their files is no part of a game that they pass on.
            "json" => saved.without_file().to_json().map(Export::whole),
            other if game.extensions().contains(&other) => game.export(saved, other, old),
            _ => Err(Error::new(format_args!(
                "The name must end in {}, to say which format to write.",
                super::files::endings(game)
            ))),
        };
        export.map_err(|error| error.in_file(path))
    }

    /// Whether the extension names a format that this game can be written in.
    pub fn can_export(&self, options: &StoredOptions, path: &Path) -> bool {
        let extension = extension_of(path);
        extension == "json"
            || self.of(options).is_ok_and(|it| it.extensions().contains(&&*extension))
    }
}
