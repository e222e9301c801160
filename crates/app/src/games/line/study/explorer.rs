//! The explorer beside the study board: its sources while they are read, and the moves that they have.

use std::cell::{Ref, RefCell};
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::time::Duration;

use gridwise_assets::engine::BOOK;
use gridwise_core::Cell;
use gridwise_core::line::PASS;
use gridwise_core::line::explorer::{self, Index, Move};
use gridwise_core::line::record::Member;

use super::Study;
use super::finding::Query;
use super::scene::{letters, opening_of};
use crate::games::line::explorer::{Home, Source, Sources, forget, remembered, tables};
use crate::games::line::game::LineOptions;
use crate::games::line::{files, wording};
use crate::games::{Archive, Context, Effect, choosing_dialog};
use crate::platform::{Poll, Workload};
use crate::session::{AnySession, Kind, Message};
use crate::ui::{Action, Button, Column, Control, List, Look, OpenDialog, Row, Tone, Widget};
use crate::{Result, refuse};

/// How long one poll reads. Input waits no longer than this.
const SLICE: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Explore {
    Switch,
    Play(Cell),
    /// The moves with all their figures.
    Details,
    Sources,
    Source(PathBuf),
    /// Look for a file to add, in this folder.
    Browse(PathBuf),
    Add(PathBuf),
    Remove(PathBuf),
    Ask,
    Find(Query),
    /// Open what was found, at the end of these moves if they are given.
    Visit(Home, Option<Vec<Cell>>),
}

crate::commands!(Explore);

/// What goes on from one study to the next, since opening a game that was found must not mean reading all again.
#[derive(Default)]
pub(super) struct Lasting {
    pub is_on: bool,
    pub sources: Sources,
    pub query: Query,
    /// Where the study that opens next is to stand.
    pub destination: Option<Vec<Cell>>,
}

pub(super) struct Explorer {
    pub lasting: Rc<RefCell<Lasting>>,
    /// Whether the sources have been held against their files since this study was last on screen.
    is_fresh: bool,
    /// The study itself is a source too. None once it has changed.
    own: Option<Index>,
    own_size: usize,
}

impl Explorer {
    pub fn new() -> Self {
        thread_local! {
            static LASTING: RefCell<Weak<RefCell<Lasting>>> = const { RefCell::new(Weak::new()) };
        }
        let lasting: Rc<_> = LASTING.with_borrow(Weak::upgrade).unwrap_or_default();
        LASTING.set(Rc::downgrade(&lasting));
        Self { lasting, is_fresh: false, own: None, own_size: 0 }
    }

    pub fn is_on(&self) -> bool {
        self.lasting.borrow().is_on
    }

    pub fn sources(&self) -> Ref<'_, Sources> {
        Ref::map(self.lasting.borrow(), |it| &it.sources)
    }

    pub fn own(&self) -> Option<&Index> {
        self.own.as_ref()
    }

    pub fn study_has_changed(&mut self) {
        self.own = None;
    }

    fn switch(&mut self, is_on: bool) {
        (self.lasting.borrow_mut().is_on, self.is_fresh) = (is_on, false);
    }

    fn ask<T>(&self, question: impl FnOnce(&[&Index]) -> T) -> T {
        question(&Vec::from_iter(self.own.iter().chain(self.sources().indexes())))
    }
}

impl Study {
    pub(super) fn explore(&mut self, command: &Explore, context: Context) -> Result<Effect> {
        let (store, look) = (self.store(), self.table.look(context.settings));
        match command {
            Explore::Switch => self.explorer.switch(!self.explorer.is_on()),
            Explore::Add(path) => {
                self.explorer.lasting.borrow_mut().sources.remember(&store, path)?;
                self.explorer.switch(true);
            }
            Explore::Remove(path) => forget(&store, path).map(|()| self.explorer.switch(true))?,
            Explore::Ask | Explore::Sources if !self.explorer.is_on() => self.explorer.switch(true),
            _ => {}
        }
        self.follow_sources(&mut Poll::default(), context)?;
        Ok(match command {
            Explore::Switch | Explore::Add(_) => {
                self.table.session.end_review();
                Effect::Done
            }
            Explore::Play(cell) => self.table.session.play(*cell)?.into(),
            Explore::Details => self.details_dialog(look).into(),
            Explore::Sources | Explore::Remove(_) => self.sources_dialog().into(),
            Explore::Source(path) => self.source_dialog(path)?.into(),
            Explore::Browse(folder) => {
                let intro =
                    "A library or a collection of games, which the explorer then remembers.";
                let (folder_action, file_action) =
                    (|it| Explore::Browse(it).into(), |it| Explore::Add(it).into());
                choosing_dialog(["Add a file", intro, "Add"], folder, folder_action, file_action)?
                    .into()
            }
            Explore::Ask => self.query_form().into(),
            Explore::Find(query) => self.findings(query).into(),
            Explore::Visit(home, line) => self.visit(home, line.clone())?,
        })
    }

    /// Keeps the sources level with the study, the stored games and the files, and reads on.
    pub(super) fn follow_sources(&mut self, poll: &mut Poll, context: Context) -> Result<()> {
        self.explorer.is_fresh &= context.is_shown;
        if !context.is_shown || !self.explorer.is_on() {
            return Ok(());
        }
        let destination = self.explorer.lasting.borrow_mut().destination.take();
        destination.inspect(|line| self.table.session.go_along(line));
        self.index_study().inspect_err(|_| self.explorer.switch(false))?;
        let lasting = Rc::clone(&self.explorer.lasting);
        let sources = &mut lasting.borrow_mut().sources;
        let is_stale = !std::mem::replace(&mut self.explorer.is_fresh, true);
        match context.archive {
            Some(archive) => sources.set_games(archive),
            None if is_stale => sources.set_games(&Archive::of_kind::<LineOptions>(&self.store())),
            None => {}
        }
        if is_stale {
            sources.set_files(self.source_files()?);
        }
        if sources.unread().is_some() {
            poll.has_news = true;
            poll.note(Workload::Awaited);
            if let Some(file) = sources.read_for(SLICE).filter(|it| !it.damage.is_empty()) {
                let note = format!("{}: {}. Sources has the details.", file.name(), file.summary());
                self.table.session.tell(Message::Note(note));
            }
        }
        Ok(())
    }

    fn index_study(&mut self) -> Result<()> {
        let (session, explorer) = (&self.table.session, &mut self.explorer);
        let size = session.history().size();
        if explorer.own.is_none() || explorer.own_size != size && !session.is_previewing() {
            let (record, mut index) =
                (files::record_of(&session.to_saved()?, true)?, Index::default());
            index.add(1, &Member { record, rule: None, is_game: false, notes: Vec::new() });
            (explorer.own, explorer.own_size) = (Some(index), size);
        }
        Ok(())
    }

    /// The study stands for its own file, unless that has other games too.
    fn source_files(&self) -> Result<Vec<PathBuf>> {
        let mut paths = remembered(&self.store())?;
        match self.document() {
            Ok(file) if file.games > 1 => paths.push(file.path.clone()),
            Ok(file) => paths.retain(|path| *path != file.path),
            Err(_) => {}
        }
        Ok(paths)
    }

    /// None while the explorer is off.
    pub(super) fn explored_moves(&self) -> Option<Vec<Move>> {
        let position = self.table.session.game();
        self.explorer
            .is_on()
            .then(|| self.explorer.ask(|sources| explorer::moves(position, sources)))
    }

    /// The moves, and under them a card.
    pub(super) fn explorer_widgets(&self, moves: &[Move], look: Look) -> Vec<Widget> {
        let (position, sources) = (self.table.session.game(), self.explorer.sources());
        let reading = sources.unread().map(|it| format!("{}: {}...", it.name(), it.summary()));
        let reading = reading.or_else(|| Some(BOOK.bytes().err()?.to_string()));
        let unreadable = sources.files.iter().find(|it| it.fault().is_some());
        let comment = self.explorer.ask(|sources| explorer::comment(position, sources));
        let comment = comment.filter(|_| self.notes_here().comment.is_empty());
        let remark = tables::legend(position, moves, look)
            .or_else(|| self.departure(look))
            .filter(|_| !self.is_engine_on);
        let none = moves.is_empty().then_some(tables::NO_MOVES);
        let body = itertools::chain!(
            comment
                .into_iter()
                .flat_map(|it| opening_of(&it).0)
                .map(|it| Tone::Plain.paragraph(it)),
            unreadable.map(|it| Tone::Bad.paragraph(format_args!("{} cannot be read.", it.name()))),
            reading.or(remark).or(none.map(String::from)).map(|it| Tone::Muted.paragraph(it)),
            [Widget::Buttons(vec![
                Button::new("Details", Explore::Details),
                Button::new("Find", Explore::Ask),
                Button::new("Sources", Explore::Sources),
            ])],
        );
        let card = Widget::Card { title: Tone::Coach.span("Explorer"), body: body.collect() };
        let lettered = self.lettered(Some(moves));
        let name = |each: &Move| {
            let letter = letters().zip(&lettered).find(|&(_, &it)| it == each.cell && it != PASS);
            format!("{} {}", letter.map_or(' ', |it| it.0), each.cell)
        };
        let list = tables::brief_moves(position.turn(), moves, look, name, play);
        (!moves.is_empty()).then_some(Widget::List(list)).into_iter().chain([card]).collect()
    }

    fn departure(&self, look: Look) -> Option<String> {
        let history = self.table.session.history();
        let line = Vec::from_iter(history.line().take(history.step()).copied());
        wording::coach::book::departure(&self.table.options().start().ok()?, &line, look)
    }

    fn details_dialog(&self, look: Look) -> OpenDialog<Effect> {
        let (position, moves) =
            (self.table.session.game(), self.explored_moves().unwrap_or_default());
        let comment = self.explorer.ask(|sources| explorer::comment(position, sources));
        let remarks = [
            self.departure(look),
            tables::legend(position, &moves, look),
            moves.is_empty().then(|| tables::NO_MOVES.into()),
        ];
        let dialog = OpenDialog::new("Explorer").wide();
        let dialog =
            dialog.with_intro(remarks.into_iter().flatten().map(|it| Tone::Muted.paragraph(it)));
        let here = Button::new("Games here", Explore::Find(Query::games_here()));
        let read = comment.map(|_| Button::new("Comment", super::Dialog::Comment));
        let buttons = [here].into_iter().chain(read).chain([Button::new("Close", Control::Close)]);
        dialog.with_menu(tables::moves(position, &moves, look, play)).with_buttons(buttons)
    }

    /// With what the other sources say, while the explorer is on.
    pub(super) fn whole_comment(&self) -> String {
        let position = self.table.session.game();
        let all =
            self.explorer.is_on().then(|| self.explorer.ask(|it| explorer::comment(position, it)));
        all.flatten().unwrap_or_else(|| self.notes_here().comment)
    }

    fn sources_dialog(&self) -> OpenDialog<Effect> {
        let sources = self.explorer.sources();
        let row = |path: PathBuf| {
            let summary = sources.files.iter().find(|it| it.path == path).map(Source::summary);
            let name = crate::platform::files::name_of(&path);
            Row::choice(name, summary.as_deref().unwrap_or("this study"), Explore::Source(path))
        };
        let mut paths = self.store().libraries().unwrap_or_default();
        let others = Vec::from_iter(
            sources.files.iter().map(|it| &it.path).filter(|it| !paths.contains(it)).cloned(),
        );
        paths.extend(others);
        let intro = "The explorer looks through our book, your finished games, this study and its file, and the files that you add.";
        let add = Button::new("Add a file", Explore::Browse(PathBuf::new())).primary(true);
        OpenDialog::new("Sources")
            .with_intro([Tone::Muted.paragraph(intro)])
            .with_menu(List::new([Column::text(""); 2], paths.into_iter().map(row)))
            .with_buttons([add, Button::new("Close", Control::Close)])
    }

    fn source_dialog(&self, path: &Path) -> Result<OpenDialog<Effect>> {
        let (sources, is_remembered) =
            (self.explorer.sources(), self.store().libraries()?.iter().any(|it| it == path));
        let file = sources.files.iter().find(|it| it.path == path);
        if file.is_none() && !is_remembered {
            refuse!("That file is no longer among the sources.");
        }
        let summary = file.map_or("this study".into(), Source::summary);
        let faults = file.into_iter().flat_map(|it| it.fault().into_iter().chain(&it.damage));
        let change = match is_remembered {
            true => Button::new("Remove", Explore::Remove(path.into())),
            false => Button::new("Remember", Explore::Add(path.into())),
        };
        Ok(OpenDialog::new("Source")
            .with_intro([Tone::Plain.paragraph(crate::Error::new(summary).in_file(path))])
            .with_page(&itertools::join(faults, "\n"))
            .with_buttons([Button::new("Back", Explore::Sources), change]))
    }
}

fn play(cell: Cell) -> Option<Action> {
    Some(Explore::Play(cell).into())
}
