//! Where one game ends and the next begins, in move text with several.

use itertools::Itertools;

use super::body::Body;
use super::header::{Key, header};
use crate::Cell;
use crate::line::record::Line;

/// Whether lines are games of their own is judged from so many.
const SAMPLE: usize = 50;
/// Shorter lines are more likely the turns of one game.
const SHORTEST_GAME: usize = 3;

/// The games that the text itself sets apart: by a header or a label above each, by a result below, by moves that
/// are numbered from 1 again, or as addresses.
pub fn marked<'a>(lines: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let mut starts = vec![0];
    let (mut keys, mut has_moves, mut is_over) = (Vec::new(), false, false);
    // Titles and headers after the last moves belong to the next game, if one follows.
    let mut end = 0;
    for (index, &(_, text)) in lines.iter().enumerate() {
        if let Some((key, _)) = header(text) {
            is_over |= has_moves && keys.contains(&key) && !matches!(key, Key::Stones(_));
            keys.extend(Some(key).filter(|key| !keys.contains(key)));
            continue;
        }
        let body = Body::of(text);
        is_over |= has_moves && body.is_labelled;
        if body.cells(None).map_or(!body.is_title(), |cells| !cells.is_empty()) {
            if has_moves && (is_over || body.is_address || body.number == Some(1)) {
                starts.push(end);
            }
            (has_moves, is_over, end) = (true, body.is_address, index + 1);
        }
        if has_moves && body.has_result {
            (is_over, end) = (true, index + 1);
        }
    }
    starts.push(lines.len());
    starts.windows(2).map(|pair| &lines[pair[0]..pair[1]]).collect()
}

/// Moves with no such marks, taken as a game to a paragraph or else as a game to a line.
pub struct Unmarked<'a> {
    /// The titles and headers above the first game, which hold for all.
    pub head: &'a [Line<'a>],
    pub games: Vec<&'a [Line<'a>]>,
}

impl<'a> Unmarked<'a> {
    /// None if the lines cannot be several games.
    pub fn of(lines: &'a [Line<'a>]) -> Option<Self> {
        let (head, body) =
            lines.split_at(lines.iter().position(|line| !cells(&[*line]).is_empty())?);
        let is_numbered_on = |line: &Line| Body::of(line.1).number.is_some();
        let is_text = |game: &&[Line]| !game.iter().all(|line| is_aside(line.1));
        let paragraphs: Vec<_> = body.chunk_by(|a, b| a.0 + 1 == b.0).filter(is_text).collect();
        let are_whole = paragraphs.iter().take(SAMPLE).all(|game| repeats(&cells(game)) == 0);
        let games = match paragraphs.len() {
            2.. if are_whole => paragraphs,
            _ => body.chunks(1).filter(is_text).collect(),
        };
        // `1. h8 i9` and then `2. j10` is one game, but `1. h8 i9 j10` and then `2. h8 h9 h10` may be a numbered list.
        let are_turns =
            body.iter().take(SAMPLE).all(is_numbered_on) && cells(&body[..1]).len() < SHORTEST_GAME;
        (games.len() > 1 && !are_turns).then_some(Self { head, games })
    }

    /// Whether they have more cells in common than a slip in one game would explain.
    pub fn overlap(&self) -> bool {
        let games: Vec<_> = self.games.iter().take(SAMPLE).map(|game| cells(game)).collect();
        let start_alike = games[1].len() > 1 && games[0].first() == games[1].first();
        start_alike || self.are_long() && repeats(&games.concat()) > 1
    }

    /// Whether most are longer than a turn or two.
    pub fn are_long(&self) -> bool {
        let sample = &self.games[..self.games.len().min(SAMPLE)];
        2 * sample.iter().filter(|game| cells(game).len() >= SHORTEST_GAME).count() > sample.len()
    }

    /// Whether each looks like a whole game that was copied from somewhere: one word, as in `h8i9j10`.
    pub fn are_gapless(&self) -> bool {
        self.games.iter().take(SAMPLE).all(|game| {
            matches!(game, [(_, text)] if !Body::of(text).moves.contains(' '))
                && cells(game).len() >= SHORTEST_GAME
        })
    }

    /// Whether one of the games, other than the first, starts on this line.
    pub fn has_start_on(&self, line: usize) -> bool {
        self.games[1..].iter().any(|game| game[0].0 == line)
    }
}

/// A comment, a header or a title.
fn is_aside(text: &str) -> bool {
    let body = Body::of(text);
    header(text).is_some() || body.cells(None).map_or(body.is_title(), |cells| cells.is_empty())
}

/// Those of the lines that can be read.
fn cells(lines: &[Line]) -> Vec<Cell> {
    lines.iter().flat_map(|(_, text)| Body::of(text).cells(None).unwrap_or_default()).collect()
}

fn repeats(cells: &[Cell]) -> usize {
    cells.len() - cells.iter().unique().count()
}
