//! PlayOK's records: tag lines such as `[Black "ann"]`, then numbered moves and a result.

use super::collection::span_in;
use super::draft::{Draft, Step};
use super::report::excerpt;
use super::{BadStep, Flaw, Line, Options, ReadError, Reading, Stated, clean_name, lines, rule};
use crate::line::notation::{half_width, parse_moves, without_move_number, words};
use crate::line::{Ending, Rule, Shape, Side};

/// Its number for gomoku. It writes its other games, such as reversi, in the same way.
const GOMOKU: &str = "61";
/// Tags, and the SGF properties that they stand for.
const DETAILS: [(&str, &str); 4] =
    [("event", "EV"), ("date", "DT"), ("round", "RO"), ("site", "PC")];
/// Stands for a seat's turn in which no stone was placed.
const FILLER: &str = "--";

pub(super) fn is_result(word: &str) -> bool {
    ["1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word)
}

/// Whether it is a choice of colour in the opening, or the filler beside one.
pub(super) fn is_choice(word: &str) -> bool {
    word == FILLER || colour(word).is_some()
}

fn colour(word: &str) -> Option<Side> {
    word.parse().ok().filter(|_| word.len() > 1)
}

/// The name and the value of the tag that the text starts with, and the text after it.
pub(super) fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let quotes = ['"', '“', '”'];
    let (name, rest) = text.trim_start().strip_prefix('[')?.split_once(quotes)?;
    let (value, rest) = rest.split_once(quotes)?;
    let (name, rest) = (name.trim(), rest.trim_start().strip_prefix(']')?);
    (!name.is_empty() && name.chars().all(char::is_alphanumeric)).then_some((name, value, rest))
}

/// Where each game begins: at the first tag after any moves.
pub(super) fn starts(content: &str) -> Vec<usize> {
    let (mut starts, mut follows_moves) = (Vec::new(), true);
    for (_, mut text) in lines(content) {
        while let Some((_, _, rest)) = tag(text) {
            starts.extend(std::mem::take(&mut follows_moves).then(|| span_in(content, text).start));
            text = rest;
        }
        follows_moves |= words(text).next().is_some();
    }
    starts
}

/// A file may hold several games, each under its own tags.
pub(super) fn read(content: &str, options: &Options) -> Reading {
    let mut game = Game::default();
    let (mut count, mut follows_moves) = (0, true);
    for (line, mut text) in lines(content) {
        while let Some((name, value, rest)) = tag(text) {
            count += usize::from(std::mem::take(&mut follows_moves));
            if count == options.index() {
                game.read_tag(line, name, value)?;
            }
            text = rest;
        }
        follows_moves |= words(text).next().is_some();
        if count == options.index() {
            game.read_moves((line, &half_width(text)))?;
        }
    }
    game.finish().check(count, options)
}

#[derive(Default)]
struct Game {
    /// Until the end, its names are those of the first seat and the second.
    draft: Draft,
    /// The seat whose turn is written next: the seats take turns, whoever places the stones.
    seat: usize,
    /// The seat that has the black stones, as far as the moves have shown.
    black_seat: usize,
    is_over: bool,
}

impl Game {
    fn read_tag(&mut self, line: usize, name: &str, value: &str) -> Result<(), ReadError> {
        match name.to_lowercase().as_str() {
            "black" => self.draft.names[0] = clean_name(value),
            "white" => self.draft.names[1] = clean_name(value),
            "gametype" => {
                let mut fields = words(value);
                if fields.next() != Some(GOMOKU) {
                    return Err(ReadError::OtherFormat);
                }
                let side = fields.next().unwrap_or("15").parse();
                let side = side.map_err(|_| ReadError::unreadable(line, value))?;
                // Its gomoku is that of tournaments, in which an overline does not win.
                self.draft.size = Some((side, side));
                self.draft.rule.get_or_insert(Rule::Exact);
            }
            "rule" | "rules" | "variant" => {
                self.draft.rule = rule::named(value).or(self.draft.rule);
                self.draft.strange_rule = clean_name(value).map(|name| excerpt(&name));
            }
            "result" => self.draft.result = Stated::read(value),
            tag if let Some((_, property)) = DETAILS.into_iter().find(|it| it.0 == tag) => {
                let detail = clean_name(value).map(|text| (property.into(), vec![text]));
                self.draft.details.properties.extend(detail);
            }
            _ => {}
        }
        Ok(())
    }

    fn read_moves(&mut self, (line, text): Line) -> Result<(), ReadError> {
        for written in words(text) {
            let word = without_move_number(written);
            if self.is_over {
                self.draft.ignore(line, text);
                break;
            } else if word.len() < written.len() {
                self.seat = 0;
            }
            if is_result(word) {
                self.is_over = true;
                self.draft.result = Stated::read(word).or(self.draft.result);
            } else if is_choice(word) {
                self.end_turn(colour(word));
            } else {
                self.read_cells(line, word)?;
            }
        }
        Ok(())
    }

    fn read_cells(&mut self, line: usize, word: &str) -> Result<(), ReadError> {
        let next = self.draft.step_count() + 1;
        let Ok(cells) = parse_moves(word, Shape::GOMOKU) else {
            // Chess is written in the same way too, without a `GameType`.
            self.draft.size.ok_or(ReadError::OtherFormat)?;
            let flaw = Flaw::NoCell(excerpt(word));
            return Err(ReadError::Move(BadStep { line, number: next, flaw }));
        };
        for (number, cell) in (next..).zip(cells) {
            self.draft.add_step(Step { line, number, side: None, cell: Ok(cell) })?;
            self.end_turn(Some(if number % 2 == 1 { Side::X } else { Side::O }));
        }
        Ok(())
    }

    /// The seat has just chosen or played this colour, if any.
    fn end_turn(&mut self, colour: Option<Side>) {
        self.black_seat = colour.map_or(self.black_seat, |side| (self.seat + side as usize) % 2);
        self.seat = 1 - self.seat;
    }

    fn finish(mut self) -> Draft {
        self.draft.names.rotate_left(self.black_seat);
        // The score is the first seat's, too.
        if let Some(Stated { ending: Ending::Win(winner), .. }) = &mut self.draft.result
            && self.black_seat == 1
        {
            *winner = !*winner;
        }
        self.draft.is_five_in_a_row = true;
        self.draft
    }
}
