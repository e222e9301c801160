//! A game's file: one line of JSON for each version, of which the last counts. The last line of each
//! earlier round is what is kept of that round.
//!
//! Appending a line takes one write to the disk, where replacing a file takes several. A crash can leave the last
//! line unfinished. That change was never acknowledged, so the line is passed over, as is any that holds no game.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gridwise_app::store::FORMAT;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::refusal::Refusal;

pub const EXTENSION: &str = "jsonl";
/// Of an unfinished rewrite.
pub const DRAFT_PREFIX: &str = ".draft";
/// Once so many bytes have been appended, the file starts again with one line for each round.
const SLACK: usize = 48 << 10;

pub struct Journal {
    pub path: PathBuf,
    /// Since it started again. None unless the file is known to end in a whole line.
    appended: Option<usize>,
    /// Tells the server's owner why a game cannot be saved.
    warn: fn(&str),
}

#[derive(Serialize)]
struct Entry<'a> {
    format: u32,
    #[serde(flatten)]
    game: &'a Game,
}

/// Keys that a game has in every format, and garbage has not.
#[derive(Deserialize)]
struct Head {
    format: u32,
    round: u32,
    #[serde(rename = "seats")]
    _seats: [IgnoredAny; 2],
}

impl Journal {
    pub fn new(path: PathBuf, warn: fn(&str)) -> Self {
        Self { path, appended: None, warn }
    }

    pub fn read(&self) -> io::Result<Game> {
        let bytes = fs::read(&self.path)?;
        let mut lines = last_of_each_round(&bytes);
        let last = lines.pop().ok_or_else(|| io::Error::other("it has no whole line"))?;
        let mut game = read_game(&last)?;
        // A damaged round need not end the game.
        game.earlier =
            Vec::from_iter(lines.iter().flat_map(read_game).map(|it| it.this_round())).into();
        if last.0.format < 3 {
            game.changed = seconds_since_1970(fs::metadata(&self.path)?.modified()?);
            game.mark_all_as_changed();
        }
        Ok(game)
    }

    /// Dates the game, and returns once it is on the disk itself.
    pub fn save(&mut self, game: &mut Game) -> Result<(), Refusal> {
        game.changed = seconds_since_1970(SystemTime::now());
        self.write(game).map_err(|error| {
            (self.warn)(&format!("{} cannot be saved: {error}", self.path.display()));
            Refusal::Unsaved
        })
    }

    fn write(&mut self, game: &Game) -> io::Result<()> {
        let mut line = serde_json::to_vec(&Entry { format: FORMAT, game })?;
        line.push(b'\n');
        self.appended = Some(match self.appended.take() {
            Some(appended) if appended < SLACK => {
                self.append(&line)?;
                appended + line.len()
            }
            _ => {
                self.replace(&[self.rounds_before(game.round)?, line].concat())?;
                0
            }
        });
        Ok(())
    }

    fn rounds_before(&self, round: u32) -> io::Result<Vec<u8>> {
        let bytes = if round > 1 { fs::read(&self.path)? } else { Vec::new() };
        let earlier = last_of_each_round(&bytes).into_iter().filter(|(head, _)| head.round < round);
        Ok(Vec::from_iter(earlier.map(|(_, line)| line)).concat())
    }

    fn append(&self, line: &[u8]) -> io::Result<()> {
        // Windows cannot shorten a file that is open for appending.
        let mut file = File::options().write(true).open(&self.path)?;
        let length = file.seek(io::SeekFrom::End(0))?;
        let written = file.write_all(line).and_then(|()| file.sync_data());
        if written.is_err() {
            // The change is refused, so it must not come back after a restart.
            _ = file.set_len(length);
        }
        written
    }

    fn replace(&self, lines: &[u8]) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
        draft.write_all(lines)?;
        draft.as_file().sync_data()?;
        // Unlike `persist`, this also replaces a file that a reader has open on Windows.
        fs::rename(draft.path(), &self.path)?;
        draft.disable_cleanup(true);
        // The new name is part of the folder. Windows cannot open one to flush it.
        if cfg!(unix) {
            File::open(folder)?.sync_all()?;
        }
        Ok(())
    }
}

/// Oldest first, with their line breaks.
fn last_of_each_round(bytes: &[u8]) -> Vec<(Head, &[u8])> {
    let whole = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    let mut found = Vec::new();
    for line in whole.rev() {
        let Ok(head @ Head { round, .. }) = serde_json::from_slice(line) else { continue };
        if found.last().is_none_or(|(later, _): &(Head, _)| round < later.round) {
            found.push((head, line));
        }
        if round == 1 {
            break;
        }
    }
    found.reverse();
    found
}

fn read_game((head, line): &(Head, &[u8])) -> io::Result<Game> {
    if head.format > FORMAT {
        return Err(io::Error::other("it is from a newer gridwise"));
    }
    Ok(serde_json::from_slice(line)?)
}

fn seconds_since_1970(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
