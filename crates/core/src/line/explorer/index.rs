//! The games, variations and comments of one source, by position.
//!
//! A move takes sixteen bytes, among those of the positions with as many stones. A look-up runs through that one
//! layer, which has about as many entries as there are games. So nothing is sorted, and an index can be used while it
//! grows.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::Step;
use crate::line::record::{Annotation, Member, Record};
use crate::line::{Ending, Fingerprint, NamedOpening, PASS, Position, PositionKey, Rule};
use crate::{Cell, Game as _};

/// Stands in place of the move after a game's last.
const END: Step = Step { standard: Cell::new(u8::MAX, 0), written: Cell::new(u8::MAX, 0) };

/// All that the explorer keeps of one source.
#[derive(Debug, Default)]
pub struct Index {
    /// One for each record, though a library's is no game that was played.
    records: Vec<Game>,
    /// Apart from the records, since a look-up of the first move reads all of them.
    briefs: Vec<Brief>,
    /// The moves of the games, and all other moves, by the number of stones before them.
    played: Vec<Vec<Entry>>,
    studied: Vec<Vec<Entry>>,
    comments: Vec<Comment>,
    commented: FxHashMap<PositionKey, Vec<usize>>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: PositionKey,
    record: u32,
    step: Step,
}

/// As much of a record as a look-up needs.
#[derive(Clone, Copy, Debug)]
struct Brief {
    rule: Option<Rule>,
    ending: Option<Ending>,
}

/// What a game is listed and found by. A text that is not known is empty.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names explain the fields")]
pub struct Game {
    /// In its source, from 1.
    pub number: usize,
    /// X's, then O's.
    pub names: [Box<str>; 2],
    pub event: Box<str>,
    pub date: Box<str>,
    pub opening: Box<str>,
    pub ending: Option<Ending>,
    is_played: bool,
}

/// What is written about one position.
#[derive(Clone, Debug)]
pub struct Comment {
    /// Its heading too.
    pub text: String,
    /// The number of its record in the source.
    pub number: usize,
    /// The moves that lead to it there.
    pub line: Vec<Cell>,
    record: usize,
}

impl Index {
    /// Takes in the record with this number in its source.
    pub fn add(&mut self, number: usize, member: &Member) {
        let Member { record, is_game, .. } = member;
        let Ok(start) = Position::from_setup(&record.setup) else { return };
        // Of each node: its position, its number of stones, and whether the game went through it.
        let mut nodes = vec![(Fingerprint::of(&start), record.setup.stones.len(), *is_game)];
        let mut last = 0;
        for branch in &record.tree.branches {
            let Some(&(print, stones, is_played)) = nodes.get(branch.parent) else { break };
            let is_played = is_played && branch.is_next;
            self.enter(&print, stones, is_played, Step::new(&print, branch.step));
            last = if is_played { nodes.len() } else { last };
            let stones = stones + usize::from(branch.step != PASS);
            nodes.push((print.after(branch.step), stones, is_played));
        }
        if let (print, stones, true) = nodes[last] {
            self.enter(&print, stones, true, END);
        }
        for (&node, notes) in record.annotations.range(..nodes.len()) {
            let Some(text) = text_of(notes) else { continue };
            self.commented.entry(nodes[node].0.key()).or_default().push(self.comments.len());
            let (line, record) = (line_to(record, node), self.records.len());
            self.comments.push(Comment { text, number, line, record });
        }
        let game = Game::of(number, member, start);
        self.briefs.push(Brief { rule: member.rule, ending: game.ending });
        self.records.push(game);
    }

    /// Every game that was played, in the order of the source.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.records.iter().filter(|it| it.is_played)
    }

    /// Those that went through this position.
    pub fn games_at(&self, position: &Position) -> impl Iterator<Item = &Game> {
        let mut last = None;
        // After two passes a game stands there again.
        let games =
            self.entries(&self.played, position).map(|it| &self.records[it.record as usize]);
        games.filter(move |game| last.replace(game.number) != Some(game.number))
    }

    /// In the order of the source.
    pub fn comments(&self) -> &[Comment] {
        &self.comments
    }

    /// Each move that a game made here, with how that game ended.
    pub(super) fn played(
        &self,
        position: &Position,
    ) -> impl Iterator<Item = (Step, Option<Ending>)> {
        let moves = self.entries(&self.played, position).filter(|it| it.step != END);
        moves.map(|it| (it.step, self.brief(it).ending))
    }

    /// All other moves from here.
    pub(super) fn studied(&self, position: &Position) -> impl Iterator<Item = Step> {
        self.entries(&self.studied, position).map(|it| it.step)
    }

    pub(super) fn comments_on(
        &self,
        key: PositionKey,
        rule: Rule,
    ) -> impl Iterator<Item = &Comment> {
        let comments = self.commented.get(&key).into_iter().flatten().map(|&at| &self.comments[at]);
        comments.filter(move |it| self.briefs[it.record].counts_under(rule))
    }

    fn enter(&mut self, print: &Fingerprint, stones: usize, is_played: bool, step: Step) {
        let layers = if is_played { &mut self.played } else { &mut self.studied };
        layers.resize_with(layers.len().max(stones + 1), Vec::new);
        layers[stones].push(Entry { key: print.key(), record: self.records.len() as u32, step });
    }

    fn entries<'a>(
        &'a self,
        layers: &'a [Vec<Entry>],
        position: &Position,
    ) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let (key, rule) = (Fingerprint::of(position).key(), position.rules().rule());
        let stones = position.stones().iter().filter(|(_, stone)| stone.is_some()).count();
        let layer = layers.get(stones).map_or(&[][..], Vec::as_slice);
        layer.iter().filter(move |it| it.key == key && self.brief(it).counts_under(rule))
    }

    fn brief(&self, entry: &Entry) -> Brief {
        self.briefs[entry.record as usize]
    }
}

impl Game {
    fn of(number: usize, Member { record, is_game, .. }: &Member, mut start: Position) -> Self {
        let detail = |property| record.detail(property).unwrap_or_default().trim().into();
        let on_main_line = |node: &mut usize| {
            let mut branches = record.tree.branches.iter().zip(1..).skip(*node);
            let (branch, next) = branches.find(|(it, _)| it.parent == *node && it.is_next)?;
            *node = next;
            Some(branch.step)
        };
        let first_moves = (0..3).scan(0, |node, _| on_main_line(node));
        first_moves.for_each(|cell| _ = start.replay(&cell));
        Self {
            number,
            names: record.names.each_ref().map(|name| name.as_deref().unwrap_or_default().into()),
            event: detail("EV"),
            date: detail("DT"),
            opening: NamedOpening::of(&start).map_or(detail("ON"), |it| it.to_string().into()),
            ending: record.result().map(|it| it.ending).or_else(|| record.ending()),
            is_played: *is_game,
        }
    }
}

impl Brief {
    /// Renju and gomoku are kept apart, if the source says which it is.
    fn counts_under(self, rule: Rule) -> bool {
        self.rule.is_none_or(|own| (own == Rule::Renju) == (rule == Rule::Renju))
    }
}

fn text_of(notes: &Annotation) -> Option<String> {
    let text = [notes.name.trim(), notes.comment.trim()].join("\n");
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn line_to(record: &Record, node: usize) -> Vec<Cell> {
    let branch = |node: usize| record.tree.branches.get(node.checked_sub(1)?);
    let mut line =
        Vec::from_iter(successors(branch(node), |it| branch(it.parent)).map(|it| it.step));
    line.reverse();
    line
}
