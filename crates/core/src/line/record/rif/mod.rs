//! RenjuNet's database: XML with tables of rules, openings, players and tournaments, and games that refer to them.

mod markup;

use std::ops::Range;

use itertools::Itertools;
pub(super) use markup::decode;
use markup::{Attributes, Tag};
use rustc_hash::FxHashMap;

use super::collection::{Parts, span_in};
use super::draft::{Draft, Step};
use super::report::excerpt;
use super::result::RESULT;
use super::{Annotation, Flaw, Note, Options, ReadError, Reading, Stated, clean_name, sgf};
use crate::line::notation::{parse_moves, words};
use crate::line::{Ending, PASS, Refusal, Rule, Shape, Side};
use crate::text;

/// The root comes within so many bytes, after the licence.
const HEAD: usize = 1 << 14;

pub(super) fn fits(bytes: &[u8]) -> bool {
    let head = text::decode(&bytes[..bytes.len().min(HEAD)]).to_ascii_lowercase();
    let before = head.split_once("<database").map(|(before, _)| before);
    before.is_some_and(|before| before.contains("<!--") || sgf::find_game(before).is_none())
}

/// By their ids.
#[derive(Default)]
struct Tables {
    rules: FxHashMap<String, String>,
    openings: FxHashMap<String, String>,
    players: FxHashMap<String, String>,
    tournaments: FxHashMap<String, Tournament>,
}

#[derive(Default)]
struct Tournament {
    name: String,
    date: String,
    rule: String,
}

/// A game runs up to the next one, so that damage to one never spoils another.
pub(super) fn parts(content: &str) -> Parts {
    let (mut tables, mut games) = (Tables::default(), Vec::<(usize, Range<usize>)>::new());
    let (mut line, mut counted) = (1, 0);
    for tag in markup::tags(content) {
        if !tag.is("game") {
            tables.add(tag);
            continue;
        }
        let start = span_in(content, tag.0).start - 1;
        line += content[counted..start].bytes().filter(|&byte| byte == b'\n').count();
        counted = start;
        if let Some((_, before)) = games.last_mut() {
            before.end = start;
        }
        games.push((line, start..content.len()));
    }
    Parts::new(games, move |content, (line, span), options| {
        tables.read(&content[span.clone()], *line, options)
    })
}

impl Tables {
    fn add(&mut self, tag: Tag) {
        let Some(table) =
            ["player", "rule", "opening", "tournament"].into_iter().find(|it| tag.is(it))
        else {
            return;
        };
        let row = tag.attributes();
        let (id, name) = (row.get("id"), row.get("name"));
        let with = |more| format!("{name} {}", row.get(more)).trim().into();
        match table {
            "player" => _ = self.players.insert(id, with("surname")),
            "opening" => _ = self.openings.insert(id, with("abbr")),
            "rule" => _ = self.rules.insert(id, name),
            _ => {
                let is_known = |date: &String| !date.is_empty() && !date.starts_with("0000");
                let date = ["start", "year"].map(|it| row.get(it)).into_iter().find(is_known);
                let (date, rule) = (date.unwrap_or_default(), row.get("rule"));
                self.tournaments.insert(id, Tournament { name, date, rule });
            }
        }
    }

    /// An error names the game as the database does.
    fn read(&self, text: &str, line: usize, options: &Options) -> Reading {
        let tag = markup::tags(text).next().ok_or(ReadError::Empty)?;
        let (game, is_whole) =
            (&tag.attributes(), tag.is_closed() || markup::tags(text).any(|it| it.is("/game")));
        let names = ["black", "white"].map(|side| clean_name(self.players.get(&game.get(side))?));
        let read = || self.read_game(game, text, line, names.clone(), options);
        is_whole.then(read).unwrap_or(Err(ReadError::Unclosed { line })).map_err(|cause| {
            let players = names.iter().map(|name| name.as_deref().unwrap_or("?")).join(" v ");
            let game = format!("{players}, id {}", excerpt(&game.get("id")));
            ReadError::Damaged { game, cause: Box::new(cause) }
        })
    }

    fn read_game(
        &self,
        game: &Attributes,
        text: &str,
        line: usize,
        names: [Option<String>; 2],
        options: &Options,
    ) -> Reading {
        let mut draft = Draft::of_renju();
        draft.names = names;
        self.read_details(&mut draft, game, line)?;
        read_moves(&mut draft, &markup::element(text, "move"), line)?;
        let comment = markup::element(text, "info").trim().replace("\r\n", "\n");
        draft.annotate(draft.step_count(), Annotation { comment, ..Annotation::default() });
        let found = draft.check(1, options)?;
        // A move after the five is no reason to doubt the others.
        match found.notes.iter().find(|note| matches!(note, Note::Cut { .. })) {
            Some(Note::Cut { step, .. }) if step.flaw != Flaw::Refused(Refusal::GameOver) => {
                Err(ReadError::Move(step.clone()))
            }
            _ => Ok(found),
        }
    }

    fn read_details(
        &self,
        draft: &mut Draft,
        game: &Attributes,
        line: usize,
    ) -> Result<(), ReadError> {
        let unknown = Tournament::default();
        let event = self.tournaments.get(&game.get("tournament")).unwrap_or(&unknown);
        let rule = self.rules.get(&game.get("rule")).or(self.rules.get(&event.rule));
        draft.rule = rule.map(|name| rule_named(name));
        let about = [
            ("Rule", rule.cloned().unwrap_or_default()),
            ("Swaps", game.get("swap")),
            ("Other fifth moves", game.get("alt")),
        ];
        let about = about.iter().filter(|it| !it.1.is_empty());
        let details = [
            ("EV", event.name.clone()),
            ("DT", event.date.clone()),
            ("RO", game.get("round")),
            ("ON", self.openings.get(&game.get("opening")).cloned().unwrap_or_default()),
            ("GC", about.map(|(name, text)| format!("{name}: {text}")).join("\n")),
            (RESULT, result(&game.get("bresult"), line)?.map(Stated::in_sgf).unwrap_or_default()),
        ];
        let known = details.into_iter().filter(|(_, text)| !text.is_empty());
        draft.details.properties.extend(known.map(|(name, text)| (name.into(), vec![text])));
        Ok(())
    }
}

/// The gomoku of tournaments is played under the exact rule.
fn rule_named(name: &str) -> Rule {
    if name.to_lowercase().contains("gomoku") { Rule::Exact } else { Rule::Renju }
}

/// From Black's score.
fn result(score: &str, line: usize) -> Result<Option<Stated>, ReadError> {
    let ending = match score.replace(',', ".").parse::<f32>() {
        _ if score.is_empty() => return Ok(None),
        Ok(1.0) => Ending::Win(Side::X),
        Ok(0.5) => Ending::Draw,
        Ok(0.0) => Ending::Win(Side::O),
        _ => return Err(ReadError::unreadable(line, &format!("bresult={score}"))),
    };
    Ok(Some(Stated { ending, reason: None }))
}

fn read_moves(draft: &mut Draft, moves: &str, line: usize) -> Result<(), ReadError> {
    for word in words(moves) {
        let mut add =
            |cell| draft.add_step(Step { line, number: draft.step_count() + 1, side: None, cell });
        match word.parse() {
            Ok(cell) => add(Ok(cell))?,
            Err(_) if word == "--" || word.eq_ignore_ascii_case("pass") => add(Ok(PASS))?,
            Err(_) => match parse_moves(word, Shape::GOMOKU) {
                Ok(cells) => cells.into_iter().try_for_each(|cell| add(Ok(cell)))?,
                Err(_) => add(Err(Flaw::NoCell(excerpt(word))))?,
            },
        }
    }
    Ok(())
}
