//! What SGF's properties mean.

use super::points::Points;
use super::rule::rule;
use super::tokens::{Token, Tokens, identifier, unescape};
use super::{K, notes};
use crate::Cell;
use crate::line::record::draft::{Draft, Step};
use crate::line::record::report::excerpt;
use crate::line::record::{
    Annotation, Extra, Flaw, Limit, Options, ReadError, Reading, clean_name,
};
use crate::line::{PASS, Rule, Shape, Side};

pub(in crate::line::record) fn read(content: &str, options: &Options) -> Reading {
    let mut reader = Reader::default();
    let mut tokens = Tokens::new(content);
    let mut count = 0;
    loop {
        if let Some(line) = tokens.skip_to_game() {
            reader.draft.leave_out(Extra::Text, line);
        }
        if tokens.is_at_end() {
            return reader.draft.check(count, options);
        }
        count += 1;
        if count == options.index() {
            reader.game(&mut tokens, options)?;
        } else if let Err(error) = tokens.game(|_, _| Ok(())) {
            // Damage further down does not spoil the game that was asked for.
            return if count > options.index() {
                reader.draft.check(count, options)
            } else {
                Err(error)
            };
        }
    }
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    board: Points,
    /// The notes of the node being read, which may come before its move.
    annotation: Annotation,
    has_move: bool,
    /// How many nodes have begun.
    nodes: usize,
    /// The moves that lead to the node being read.
    played: usize,
    /// The same for each variation that is open.
    forks: Vec<usize>,
    /// Whether the node being read comes before all moves and variations.
    is_opening: bool,
    /// How many points have been set up, repeated ones included.
    points: usize,
}

impl Reader {
    fn game(&mut self, tokens: &mut Tokens, options: &Options) -> Result<(), ReadError> {
        // Rows are counted from the top, so no point can be read before the size is known.
        let stated = stated_size(tokens.clone())?;
        let assumed = options.shape.unwrap_or(Shape::GOMOKU);
        self.board.size = stated.unwrap_or((assumed.width().into(), assumed.height().into()));
        self.draft.size = Some(self.board.size);
        self.draft.is_size_assumed = stated.is_none();
        tokens.game(|line, token| self.token(line, token))
    }

    fn token(&mut self, line: usize, token: Token) -> Result<(), ReadError> {
        if let Token::Value { name, raw } = token {
            return self.property(line, &identifier(name), &unescape(raw));
        }
        self.end_node();
        match token {
            Token::Open => self.forks.push(self.played),
            Token::Close => self.played = self.forks.pop().unwrap_or_default(),
            Token::Node => self.nodes += 1,
            Token::Value { .. } => {}
        }
        self.is_opening = self.forks.len() == 1 && self.draft.step_count() == 0;
        Ok(())
    }

    /// A node without a move is about the same position as the one before it.
    fn end_node(&mut self) {
        // Some programs write the first move into the root, whose details are still those of the game.
        if self.nodes == 1 && self.has_move {
            self.draft.annotate_start(notes::take_details(&mut self.annotation));
        }
        self.draft.annotate(self.played, std::mem::take(&mut self.annotation));
        self.has_move = false;
    }

    fn property(&mut self, line: usize, name: &str, text: &str) -> Result<(), ReadError> {
        let value = text.trim();
        let written = || format!("{name}[{value}]");
        match name {
            "B" | "W" => {
                // Older files pass with `tt`, where that is no point.
                let pass = ["", "tt"].contains(&value).then_some(PASS);
                let cell = self.board.one(value).or(pass);
                self.step(line, side(name), cell.ok_or_else(|| Flaw::NoCell(excerpt(value))))?;
            }
            "AB" | "AW" | "AE" | "PL" | "PB" | "PW" | "RU" | K if value.is_empty() => {}
            "AB" | "AW" | "AE" if !self.is_opening => {
                self.step(line, None, Err(Flaw::LateSetUp))?
            }
            "AB" | "AW" | "AE" => match self.board.rectangle(value) {
                Some(cells) => self.set_up(&cells, side(&name[1..]))?,
                None => self.draft.ignore(line, &written()),
            },
            "PL" if self.is_opening => match side(value) {
                Some(side) => self.draft.first = Some(side),
                None => self.draft.ignore(line, &written()),
            },
            "PB" => self.draft.names[0] = clean_name(value),
            "PW" => self.draft.names[1] = clean_name(value),
            "RU" => {
                self.draft.rule = rule(value);
                self.draft.strange_rule = Some(excerpt(value));
                // It may say more than our three rules do, such as how the game was opened.
                if value.parse::<Rule>().is_err() && value.parse::<u8>().is_err() {
                    self.annotation.properties.insert(name.into(), vec![value.into()]);
                }
            }
            K => match value.parse() {
                Ok(k) => self.draft.k = Some(k),
                Err(_) => self.draft.ignore(line, &written()),
            },
            _ => {
                if notes::read(&mut self.annotation, name, text, self.board).is_none() {
                    self.draft.ignore(line, &written());
                }
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        line: usize,
        side: Option<Side>,
        cell: Result<Cell, Flaw>,
    ) -> Result<(), ReadError> {
        if self.has_move {
            self.end_node();
        }
        self.has_move = true;
        self.played += 1;
        self.draft.add_step(Step { line, number: self.played, side, cell })
    }

    /// Puts stones on `cells`, or clears them, whatever was there.
    fn set_up(&mut self, cells: &[Cell], side: Option<Side>) -> Result<(), ReadError> {
        self.points += cells.len();
        Limit::Moves.check(self.points)?;
        for &cell in cells {
            self.draft.stones.retain(|stone| stone.0 != cell);
            self.draft.stones.extend(side.map(|side| (cell, side)));
        }
        Ok(())
    }
}

fn stated_size(mut tokens: Tokens) -> Result<Option<(usize, usize)>, ReadError> {
    let mut size = None;
    tokens.game(|line, token| {
        if let Token::Value { name, raw } = token
            && size.is_none()
            && identifier(name) == "SZ"
            && !raw.trim().is_empty()
        {
            let (width, height) =
                raw.split_once([':', 'x', 'X', '×', '*', ',']).unwrap_or((raw, raw));
            let stated = width.trim().parse().ok().zip(height.trim().parse().ok());
            size = Some(stated.ok_or_else(|| ReadError::unreadable(line, &format!("SZ[{raw}]")))?);
        }
        Ok(())
    })?;
    Ok(size)
}

fn side(colour: &str) -> Option<Side> {
    match colour.to_ascii_lowercase().as_str() {
        "b" | "1" | "black" => Some(Side::X),
        "w" | "2" | "white" => Some(Side::O),
        _ => None,
    }
}
