//! Move text: cells in our own notation, under an optional header of `key: value` lines.
//!
//! Each line is a `header` or a `body`. The lines of a `collection` are first parted into games, of which one is read.

mod body;
mod collection;
mod header;

use std::ops::{Range, RangeInclusive};

use body::{Body, notation, starts_with_cell};
use collection::Unmarked;
use header::{Key, header};
use itertools::{Either, Itertools};

use super::collection::{Parts, span_in};
use super::draft::{Draft, Step};
use super::report::excerpt;
use super::result::{RESULT, score};
use super::{
    BadStep, Extra, Flaw, Limit, Line, Loss, Note, Options, Place, ReadError, Reading, Record,
    Stated, WriteError, clean_name, lines, rule,
};
use crate::line::notation::{
    BadShape, half_width, is_address, moves_in_address, parse_game, parse_moves, words,
};
use crate::line::{Refusal, Rule, Shape, Side};

/// Whether a file is move text at all is judged from so many words.
const SAMPLE_WORDS: usize = 1000;

pub(super) fn states_board(line: &str) -> bool {
    header(line).is_some_and(|(key, value)| key == Key::Game && value.parse::<Shape>().is_ok())
}

pub(super) fn read(content: &str, options: &Options) -> Reading {
    let lines: Vec<_> = lines(content).collect();
    let reading = match collection::marked(&lines)[..] {
        [_] => join(&lines, options)
            .left_or_else(|apart| read_one_of(&apart.games, |_| apart.head.to_vec(), options)),
        ref games => read_one_of(games, |game| shared_head(games[0], game), options),
    };
    match reading {
        Err(ReadError::Move(BadStep { flaw: Flaw::NoCell(_), .. })) if !is_move_text(&lines) => {
            Err(ReadError::OtherFormat)
        }
        reading => reading,
    }
}

/// Nothing if it is one game.
pub(super) fn parts(content: &str, options: &Options) -> Parts {
    let lines: Vec<_> = lines(content).collect();
    let (games, is_marked, head) = match collection::marked(&lines) {
        games if games.len() > 1 => (games, true, None),
        _ => join(&lines, options)
            .either(|_| (Vec::new(), false, None), |it| (it.games, false, Some(it.head))),
    };
    let head = Passage::of(content, head.or(games.first().copied()).unwrap_or_default());
    let games = games.into_iter().map(|game| Passage::of(content, game)).collect();
    Parts::new(games, move |content, game, options| {
        let (head, game) = (head.lines(content), game.lines(content));
        let head = if is_marked { shared_head(&head, &game) } else { head };
        Reader::read(&head, &game, options)?.check(1, options)
    })
}

/// Some lines of a text, without borrowing it.
#[derive(Default)]
struct Passage {
    first_line: usize,
    span: Range<usize>,
}

impl Passage {
    fn of(content: &str, lines: &[Line]) -> Self {
        let Some((first, last)) = lines.first().zip(lines.last()) else { return Self::default() };
        let span = span_in(content, first.1).start..span_in(content, last.1).end;
        Self { first_line: first.0, span }
    }

    fn lines<'a>(&self, content: &'a str) -> Vec<Line<'a>> {
        let own = lines(&content[self.span.clone()]);
        own.map(|(number, text)| (self.first_line + number - 1, text)).collect()
    }
}

/// Whether it has a header, or enough cells for a slip among them to be worth naming.
fn is_move_text(lines: &[Line]) -> bool {
    let is_move =
        |word: &&str| starts_with_cell(&half_width(word)) || moves_in_address(word).is_some();
    let sample: Vec<_> = lines.iter().flat_map(|line| words(line.1)).take(SAMPLE_WORDS).collect();
    let is_digit = |word: &&str| word.len() == 1 && word.starts_with(|c: char| c.is_ascii_digit());
    lines.iter().any(|line| header(line.1).is_some())
        || 5 * sample.iter().copied().filter(is_move).count() >= sample.len()
        || 2 * sample.iter().copied().filter(is_digit).count() > sample.len()
}

/// The header at the top of a collection holds for each game that has none of its own. Its board and rule also hold for
/// one that names no board.
fn shared_head<'a>(first: &[Line<'a>], game: &[Line]) -> Vec<Line<'a>> {
    let key = |line: &Line| header(line.1).map(|(key, _)| key);
    let own = Vec::from_iter(game.iter().filter_map(key));
    let has_board = own.contains(&Key::Game) || own.contains(&Key::Size);
    let is_shared = |line: &Line| match key(line) {
        Some(Key::Game | Key::Size) => !has_board,
        Some(Key::Rule) => !has_board && !own.contains(&Key::Rule),
        other => other.is_some() && own.is_empty(),
    };
    first.iter().copied().filter(is_shared).collect()
}

fn read_one_of<'a>(
    games: &[&[Line]],
    head_of: impl Fn(&[Line]) -> Vec<Line<'a>>,
    options: &Options,
) -> Reading {
    let (index, count) = (options.index(), games.len());
    let game = games.get(index.wrapping_sub(1)).ok_or(ReadError::NoSuchGame { index, count })?;
    Reader::read(&head_of(game), game, options)?.check(count, options)
}

/// Lines are one game if they can be, and else a game each if they look it or if the user asks for one of several.
fn join<'a>(lines: &'a [Line<'a>], options: &Options) -> Either<Reading, Unmarked<'a>> {
    let mut joined = Reader::read(&[], lines, options).and_then(|draft| draft.check(1, options));
    let Some(unmarked) = Unmarked::of(lines) else { return Either::Left(joined) };
    let starts_after_the_end = |step: &BadStep| {
        step.flaw == Flaw::Refused(Refusal::GameOver) && unmarked.has_start_on(step.line)
    };
    let are_several = match &joined {
        Ok(_) => options.index.is_some() && unmarked.are_long(),
        Err(ReadError::Move(step)) if starts_after_the_end(step) && unmarked.are_long() => true,
        Err(_) => options.index.is_some() || unmarked.overlap() || unmarked.are_gapless(),
    };
    if let Ok(found) = &mut joined
        && unmarked.are_gapless()
    {
        found.notes.push(Note::Joined { lines: unmarked.games.len() });
    }
    if are_several { Either::Right(unmarked) } else { Either::Left(joined) }
}

/// Reads the lines of one game.
#[derive(Default)]
struct Reader {
    draft: Draft,
    shape: Option<Shape>,
    has_header: bool,
    /// The rule that the game's name stands for.
    named_rule: Option<Rule>,
    /// The lines that hold its moves and its result.
    moves: Option<RangeInclusive<usize>>,
}

impl Reader {
    /// `head` is what the game shares with the others of its file.
    fn read(head: &[Line], own: &[Line], options: &Options) -> Result<Draft, ReadError> {
        let lines = &[head, own].concat();
        let mut reader = Self { shape: options.shape, ..Self::default() };
        reader.draft.is_strict = true;
        for &(line, text) in lines {
            match header(text) {
                Some((key, value)) => reader.read_header(line, key, value)?,
                None => reader.read_moves(line, &Body::of(text))?,
            }
        }
        if !reader.has_header && reader.draft.step_count() == 0 {
            return Err(why_no_game(lines));
        }
        reader.draft.rule = reader.draft.rule.or(reader.named_rule);
        if let Some((first, last)) = own.first().zip(own.last()) {
            reader.draft.place = Place::Text(first.0..=last.0, reader.moves);
        }
        Ok(reader.draft)
    }

    fn read_header(&mut self, line: usize, key: Key, value: &str) -> Result<(), ReadError> {
        let unreadable = || ReadError::unreadable(line, value);
        self.has_header = true;
        match key {
            // Two boards for one game.
            Key::Game if self.draft.k.is_some() => return Err(unreadable()),
            Key::Game => {
                let (shape, rule) = parse_game(value).map_err(|bad| match bad {
                    BadShape::Impossible(error) => ReadError::Rules(error),
                    BadShape::Unreadable => unreadable(),
                })?;
                self.draft.size.get_or_insert((shape.width().into(), shape.height().into()));
                (self.draft.k, self.shape, self.named_rule) =
                    (Some(shape.k().into()), Some(shape), rule);
            }
            Key::Size => self.draft.size = super::size(value),
            Key::Rule => self.draft.rule = Some(rule::named(value).ok_or_else(unreadable)?),
            Key::First => self.draft.first = Some(value.parse().map_err(|_| unreadable())?),
            Key::Name(side) => self.draft.names[side as usize] = clean_name(value),
            Key::Stones(side) => {
                let cells = parse_moves(value, self.shape.unwrap_or(notation(value)));
                let cells = cells.map_err(|bad| ReadError::unreadable(line, &bad.text))?;
                self.draft.stones.extend(cells.into_iter().map(|cell| (cell, side)));
                Limit::Moves.check(self.draft.stones.len())?;
            }
        }
        Ok(())
    }

    fn read_moves(&mut self, line: usize, body: &Body) -> Result<(), ReadError> {
        if body.has_comment {
            self.draft.leave_out(Extra::Comments, line);
        }
        self.draft.is_five_in_a_row |= body.is_address;
        let played = self.draft.step_count();
        match body.cells(self.shape) {
            Ok(cells) => {
                if !cells.is_empty() || body.has_result {
                    self.moves = Some(self.moves.as_ref().map_or(line, |it| *it.start())..=line);
                }
                self.draft.result = body.result.or(self.draft.result);
                (played + 1..).zip(cells).try_for_each(|(number, cell)| {
                    self.draft.add_step(Step { line, number, side: None, cell: Ok(cell) })
                })
            }
            Err(_) if played == 0 && body.is_title() => {
                self.draft.leave_out(Extra::Text, line);
                Ok(())
            }
            Err(bad) => {
                let flaw = Flaw::NoCell(excerpt(&bad.text));
                Err(ReadError::Move(BadStep { line, number: played + bad.number, flaw }))
            }
        }
    }
}

fn why_no_game(lines: &[Line]) -> ReadError {
    match lines.iter().find(|(_, text)| !text.starts_with('#')) {
        None => ReadError::Empty,
        Some(&(line, text)) if lines.len() == 1 && words(&Body::of(text).moves).any(is_address) => {
            ReadError::BareAddress { line }
        }
        Some(_) => ReadError::OtherFormat,
    }
}

pub(super) fn write(record: &Record) -> Result<(String, Vec<Loss>), WriteError> {
    let setup = &record.setup;
    let mut lines =
        vec![format!("game: {}", setup.rules.shape()), format!("rule: {}", setup.rules.rule())];
    for (side, name) in Side::BOTH.into_iter().zip(record.clean_names()) {
        lines.extend(name.map(|name| format!("{side} name: {name}")));
    }
    for side in Side::BOTH {
        let stones = setup.stones.iter().filter(|it| it.1 == side).map(|it| it.0).join(" ");
        lines.extend((!stones.is_empty()).then(|| format!("{side} stones: {stones}")));
    }
    lines.extend((setup.to_move != Side::X).then(|| format!("first: {}", setup.to_move)));
    let (moves, losses) = write_moves(record, "")?;
    lines.extend([String::new(), moves]);
    Ok((lines.join("\n").trim_end().to_owned() + "\n", losses))
}

/// The moves and the score, on one line. The label and the score of the `old` lines stay, since they may be what sets
/// the game apart.
pub(super) fn write_moves(record: &Record, old: &str) -> Result<(String, Vec<Loss>), WriteError> {
    let (moves, losses) = record.main_line_alone(|name, values| {
        let is_score = |text: &String| Stated::read(text).is_some_and(|it| it.reason.is_none());
        name == "RU" || name == RESULT && values.iter().all(is_score)
    })?;
    let (label, has_score, comment) = body::frame(old);
    let on_board = || record.ending().map_or("*", score);
    let score = record.result().map(|it| score(it.ending)).or_else(|| has_score.then(on_board));
    let parts = [&label, &moves.iter().join(" "), score.unwrap_or_default(), &comment];
    Ok((parts.into_iter().filter(|it| !it.is_empty()).join(" "), losses))
}
