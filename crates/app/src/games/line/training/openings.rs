//! Which study to drill: on a command line, and in the dialogs of the Train tab.

use std::path::PathBuf;

use gridwise_core::line::Side;

use super::dialogs::Choice;
use super::drill::Drill;
use super::{first_page, wording};
use crate::games::line::game::{LineOptions, Role, tabs};
use crate::games::line::progress::{
    Ledger, MOST_LINES, Origin, Progress, Repertoire, RepertoireId,
};
use crate::games::line::setup::{FileArgs, RulesArgs, side};
use crate::games::line::wording::side as side_name;
use crate::games::{Archive, Effect, Entry, Import, Start};
use crate::platform::text::{count, printable, shortened};
use crate::session::Kind;
use crate::store::{Document, GameId, Saved, Store};
use crate::ui::{Column, Form, List, Look, OpenDialog, Row, Tone};
use crate::{Error, Result, platform, refuse};

/// So that the side is never cut off.
const NAME_SHOWN: usize = 32;
const NO_STUDY: &str = "There is no study to drill. Open a file of your openings, or play them on \
    the Study tab.";

#[derive(Clone, Debug, clap::Args)]
pub struct DrillArgs {
    /// A study or a library, which is drilled from now on [default: the lines that are due]
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// A stored study instead, by its number or its id in "gridwise games"
    #[arg(long, value_name = "N", group = "source")]
    study: Option<String>,
    /// The side that you play; without a file, in the last study [default: x]
    #[arg(long = "as", value_name = "x|o", value_parser = side)]
    side: Option<Side>,
    /// Stop drilling that study for that side
    #[arg(long, requires = "source")]
    forget: bool,
    #[command(flatten)]
    reading: FileArgs,
}

impl DrillArgs {
    pub fn start(&self) -> Start {
        let args = self.clone();
        Start::depending(move |store, _| args.open(store))
    }

    fn open(&self, store: &Store) -> Result<Start> {
        let mut ledger = Ledger::open(store);
        let wants_last = self.side.is_some() || ledger.progress().drills.is_empty();
        let side = self.side.unwrap_or(Side::X);
        let (repertoire, notes) = match (&self.file, &self.study) {
            (Some(path), _) => {
                follow_studies(&mut ledger, None);
                of_file(&ledger, self.reading.import(path, &RulesArgs::default())?, side)?
            }
            (None, Some(name)) => {
                let archive = Archive::of_kind::<LineOptions>(store);
                (stored(store, &archive.find(name)?.id, side)?, Vec::new())
            }
            (None, None) if wants_last => {
                let last = store.recent()?.into_iter().find(|it| it.tab == tabs::STUDY.name);
                (stored(store, &last.ok_or_else(|| Error::new(NO_STUDY))?.id, side)?, Vec::new())
            }
            (None, None) => return Ok(start(None)),
        };
        let id = repertoire.id();
        if self.forget {
            ledger.record(move |progress| progress.drills.retain(|it| it.id() != id));
            return Ok(first_page());
        }
        keep(&mut ledger, repertoire)?;
        Ok(Start::new(move |_| Drill::new(ledger, Some(id), notes)))
    }
}

/// Of one study, or of all that is due.
pub fn start(chosen: Option<RepertoireId>) -> Start {
    Start::new(move |store| {
        let mut ledger = Ledger::open(store);
        let chosen = follow_studies(&mut ledger, chosen);
        Drill::new(ledger, chosen, Vec::new())
    })
}

/// Takes in what has changed in the stored studies, which may give `chosen` a new id.
fn follow_studies(ledger: &mut Ledger, mut chosen: Option<RepertoireId>) -> Option<RepertoireId> {
    for old in ledger.progress().drills.clone() {
        let anew =
            old.origin.study.as_ref().and_then(|id| stored(&ledger.store, id, old.side).ok());
        // One that has grown too large, or has been deleted, keeps the lines that it had.
        if let Some(id) = anew.and_then(|anew| keep(ledger, anew).ok()) {
            chosen = chosen.map(|chosen| if chosen == old.id() { id } else { chosen });
        }
    }
    chosen
}

/// If the file is drilled through a stored study already, that stands for it, unless only the file has changed.
fn of_file(ledger: &Ledger, import: Import, side: Side) -> Result<(Repertoire, Vec<String>)> {
    let Import { path, mut saved, mut notes } = import;
    // The save of a game in play comes without a tie to its file.
    saved.file = saved.file.or_else(|| Document::new(&path, &[]));
    let id = RepertoireId(checksum_of(&saved, None)?, side);
    if let Some(drilled) = ledger.progress().drill(id)
        && let Some(study) = &drilled.origin.study
        && let Ok(Some(Saved { file: Some(own), .. })) = ledger.store.read_game(study)
        && (own.is_changed || saved.file.as_ref().is_some_and(|it| it.shares_file_with(&own)))
    {
        let unsaved = format!("This is your study of {}, with its unsaved changes.", own.name());
        notes.extend(own.is_changed.then_some(unsaved));
        return Ok((drilled.clone(), notes));
    }
    Ok((read(&saved, None, side)?, notes))
}

fn stored(store: &Store, id: &GameId, side: Side) -> Result<Repertoire> {
    read(&store.read_game(id)?.ok_or_else(|| Error::new(NO_STUDY))?, Some(id), side)
}

fn read(saved: &Saved, id: Option<&GameId>, side: Side) -> Result<Repertoire> {
    if saved.options.kind != LineOptions::NAME {
        refuse!("This is not a game of k in a row.");
    }
    let name = name_of(saved.file.as_ref(), saved.started);
    let origin = Origin { checksum: checksum_of(saved, id)?, name, study: id.cloned() };
    Repertoire::new(origin, side, &saved.options.parse()?, &saved.tree(LineOptions::read_move)?)
}

/// A file and the study that it is open in have the same.
fn checksum_of(saved: &Saved, id: Option<&GameId>) -> Result<u32> {
    let place = match (&saved.file, id) {
        (Some(file), _) => format!("{} {}", file.path.display(), file.reading.index()),
        (None, Some(id)) => id.to_string(),
        (None, None) => refuse!("Only a file or a stored study can be drilled."),
    };
    Ok(crc32fast::hash(place.as_bytes()))
}

fn name_of(file: Option<&Document>, started: jiff::Timestamp) -> String {
    match file.map(|file| (printable(&file.name()), file.number())) {
        Some((name, Some(number))) => format!("{name}, game {number}"),
        Some((name, None)) => name,
        None => format!("Study of {}", platform::local(started).strftime("%-d %B")),
    }
}

/// In place of the lines that its study had, whose schedules it takes over. A study's id changes when it gets a file.
fn keep(ledger: &mut Ledger, repertoire: Repertoire) -> Result<RepertoireId> {
    let (id, side, study) = (repertoire.id(), repertoire.side, repertoire.origin.study.clone());
    let is_old = move |it: &Repertoire| {
        it.id() == id || study.is_some() && (it.side, &it.origin.study) == (side, &study)
    };
    let (old, others): (Vec<_>, Vec<_>) =
        ledger.progress().drills.iter().partition(|it| is_old(it));
    if others.into_iter().chain([&repertoire]).map(|it| it.lines.len()).sum::<usize>() > MOST_LINES
    {
        refuse!("At most {MOST_LINES} lines can be drilled in all. Stop drilling another study.");
    }
    let with_schedules = move |old: &[&Repertoire]| {
        let mut new = repertoire.clone();
        old.iter().for_each(|old| new.take_schedules(old));
        new
    };
    if old != [&with_schedules(&old)] {
        ledger.record(move |progress| {
            let old = Vec::from_iter(progress.drills.extract_if(.., |it| is_old(it)));
            progress.drills.push(with_schedules(&Vec::from_iter(&old)));
        });
    }
    Ok(id)
}

/// How a study stands, or all of them.
pub fn standing<'a>(drills: impl Iterator<Item = &'a Repertoire> + Clone) -> String {
    let today = platform::today();
    let next = drills.clone().filter_map(|it| it.next_due(today)).min();
    match (drills.map(|it| it.waiting(today).count()).sum(), next) {
        (0, None) => "all known".into(),
        (0, Some(next)) => format!("the next comes back {}", wording::when(next, today)),
        (waiting, _) => format!("{} for today", count(waiting, "line")),
    }
}

pub fn title(repertoire: &Repertoire) -> String {
    let look = repertoire.setup().map_or(Look::Stones, |it| Look::usual(it.rules.shape()));
    let name = shortened(&printable(&repertoire.origin.name), NAME_SHOWN);
    format!("{name} as {}", side_name(repertoire.side, look))
}

/// The studies that are drilled, and then those that could be.
pub fn list(progress: &Progress, archive: &Archive) -> OpenDialog<Effect> {
    let drilled = progress
        .drills
        .iter()
        .map(|it| Row::choice(title(it), standing([it].into_iter()), Choice::Drilled(it.id())));
    let is_study = |entry: &&Entry| {
        entry.size > 0 && entry.options_of().is_some_and(|it: &LineOptions| it.role == Role::Study)
    };
    let others = archive.entries.iter().filter(is_study).map(|entry| {
        let (name, size) = (name_of(entry.file.as_ref(), entry.started), count(entry.size, "move"));
        Row::choice(name, format!("add its {size}"), Choice::Study(entry.id.clone()))
    });
    let (rows, dialog) = (Vec::from_iter(drilled.chain(others)), OpenDialog::new("Your openings"));
    if rows.is_empty() {
        return dialog.with_intro([Tone::Plain.paragraph(NO_STUDY)]);
    }
    let intro = "Play the lines of a study from memory. Each comes back until you know it.";
    dialog
        .with_intro([Tone::Muted.paragraph(intro)])
        .with_menu(List::new([Column::text(""); 2], rows))
}

pub fn menu(repertoire: &Repertoire) -> OpenDialog<Effect> {
    let (id, lines) = (repertoire.id(), count(repertoire.lines.len(), "line"));
    let rows = [
        Row::choice("Drill", standing([repertoire].into_iter()), Choice::Drill(id)),
        Row::choice("Stop drilling", "the study itself stays", Choice::StopDrilling(id)),
    ];
    OpenDialog::new("Drill")
        .with_intro([Tone::Strong.paragraph(format_args!("{}: {lines}", title(repertoire)))])
        .with_menu(List::new([Column::text(""); 2], rows))
}

pub fn side_form(study: GameId) -> OpenDialog<Effect> {
    let sides = [("Black (X)", Side::X), ("White (O)", Side::O)];
    let form = Form::new(Side::X).choice("You play", sides, Side::X, |it, side| *it = side);
    OpenDialog::new("Drill a study").with_form(form, "Start", move |side| {
        let words =
            ["drill", "--study", study.as_str(), "--as", &side.to_string()].map(String::from);
        Ok(Effect::Start(Start::Typed(words.into())))
    })
}
