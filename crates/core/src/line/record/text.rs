//! Move text: cells in our own notation, under an optional header of `key: value` lines.

use super::draft::{Draft, Step};
use super::report::excerpt;
use super::{BadStep, Extra, Flaw, Loss, Options, ReadError, Record, clean_name};
use crate::Cell;
use crate::line::notation::{BadShape, parse_moves};
use crate::line::{Rule, Shape, Side};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Game,
    Rule,
    First,
    Name(Side),
    Stones(Side),
}

pub(super) fn states_board(line: &str) -> bool {
    header(line).is_some_and(|(key, value)| key == Key::Game && value.parse::<Shape>().is_ok())
}

fn header(line: &str) -> Option<(Key, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.to_lowercase();
    let key = match key.split_whitespace().collect::<Vec<_>>()[..] {
        // A title may well begin with this word.
        ["game"] if value.parse::<Shape>() != Err(BadShape::Unreadable) => Key::Game,
        ["rule"] => Key::Rule,
        ["first"] => Key::First,
        [side, "name"] => Key::Name(side.parse().ok()?),
        [side, "stones"] => Key::Stones(side.parse().ok()?),
        _ => return None,
    };
    Some((key, value.trim()))
}

pub(super) fn read(content: &str, options: &Options) -> Result<Draft, ReadError> {
    let mut reader = Reader { draft: Draft::default(), shape: options.shape, has_header: false };
    reader.draft.is_strict = true;
    let mut lines = (1..).zip(content.lines().map(str::trim)).filter(|(_, text)| !text.is_empty());
    for (line, text) in lines.clone() {
        match header(text) {
            Some((key, value)) => reader.read_header(line, key, value)?,
            None => reader.read_moves(line, text)?,
        }
    }
    if reader.has_header || reader.draft.step_count() > 0 {
        return Ok(reader.draft);
    }
    let prose = lines.find(|(_, text)| !text.starts_with('#'));
    Err(prose.map_or(ReadError::Empty, |(line, text)| ReadError::unreadable(line, text)))
}

struct Reader {
    draft: Draft,
    shape: Option<Shape>,
    has_header: bool,
}

impl Reader {
    fn read_header(&mut self, line: usize, key: Key, value: &str) -> Result<(), ReadError> {
        let unreadable = || ReadError::unreadable(line, value);
        self.has_header = true;
        match key {
            // A second game would run on from the first.
            Key::Game if self.draft.size.is_some() => return Err(unreadable()),
            Key::Game => {
                let shape: Shape = value.parse().map_err(|bad| match bad {
                    BadShape::Impossible(error) => ReadError::Rules(error),
                    BadShape::Unreadable => unreadable(),
                })?;
                self.draft.size = Some((shape.width().into(), shape.height().into()));
                self.draft.k = Some(shape.k().into());
                self.shape = Some(shape);
            }
            Key::Rule => self.draft.rule = Some(value.parse::<Rule>().map_err(|_| unreadable())?),
            Key::First => self.draft.first = Some(value.parse().map_err(|_| unreadable())?),
            Key::Name(side) => self.draft.names[side as usize] = clean_name(value),
            Key::Stones(side) => {
                let cells = parse_moves(value, self.notation(value));
                for cell in cells.map_err(|bad| ReadError::unreadable(line, &bad.text))? {
                    self.draft.add_stone(cell, side)?;
                }
            }
        }
        Ok(())
    }

    fn read_moves(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        let (text, comment) = text.split_once('#').unwrap_or((text, ""));
        if !comment.is_empty() {
            self.draft.leave_out(Extra::Comments, line);
        }
        let played = self.draft.step_count();
        let text = &text.replace('"', " ");
        match parse_moves(text, self.notation(text)) {
            Ok(cells) => (played + 1..).zip(cells).try_for_each(|(number, cell)| {
                self.draft.add_step(Step { line, number, side: None, cell: Ok(cell) })
            }),
            Err(_) if played == 0 && is_title(text) => {
                self.draft.leave_out(Extra::Text, line);
                Ok(())
            }
            Err(bad) => {
                let flaw = Flaw::NoCell(excerpt(&bad.text));
                Err(ReadError::Move(BadStep { line, number: played + bad.number, flaw }))
            }
        }
    }

    /// The board whose notation `text` is in. Unless that is known, a digit names a cell only among digits.
    fn notation(&self, text: &str) -> Shape {
        let has_letters = text.contains(char::is_alphabetic);
        self.shape.unwrap_or(if has_letters { Shape::GOMOKU } else { Shape::TIC_TAC_TOE })
    }
}

/// A first line of moves with a slip in it must not pass for a title, so a title does not start with a cell and
/// is mostly other words.
fn is_title(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let words = words.filter(|word| word.contains(char::is_alphabetic));
    let are_cells: Vec<bool> = words.map(starts_with_cell).collect();
    let cells = are_cells.iter().filter(|&&is_cell| is_cell).count();
    match are_cells.first() {
        Some(&first) => !first && 2 * cells < are_cells.len(),
        None => !text.trim_start().starts_with(|c: char| c.is_ascii_digit()),
    }
}

fn starts_with_cell(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    word.get(..2).is_some_and(|start| start.parse::<Cell>().is_ok())
}

pub(super) fn write(record: &Record) -> (String, Vec<Loss>) {
    let spaced = |cells: Vec<Cell>| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let setup = &record.setup;
    let mut lines =
        vec![format!("game: {}", setup.rules.shape()), format!("rule: {}", setup.rules.rule())];
    for (side, name) in Side::BOTH.into_iter().zip(record.clean_names()) {
        lines.extend(name.map(|name| format!("{side} name: {name}")));
    }
    for side in Side::BOTH {
        let stones = setup.stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0);
        let stones = spaced(stones.collect());
        lines.extend((!stones.is_empty()).then(|| format!("{side} stones: {stones}")));
    }
    lines.extend((setup.to_move != Side::X).then(|| format!("first: {}", setup.to_move)));
    let (moves, losses) = record.main_line_alone();
    lines.extend([String::new(), spaced(moves)]);
    (lines.join("\n").trim_end().to_owned() + "\n", losses)
}
