//! What SGF's properties mean.

use super::K;
use super::tokens::{Token, Tokens, identifier, unescape};
use crate::Cell;
use crate::line::record::draft::{Draft, Step, cell_from_top};
use crate::line::record::report::excerpt;
use crate::line::record::{Extra, Flaw, Limit, Options, ReadError, Reading, clean_name};
use crate::line::{Rule, Shape, Side};

/// What `RU` may hold: a number of the Gomocup protocol, or a word somewhere in it. Renju has many opening rules.
const RULES: [(&[&str], &[&str], Rule); 3] = [
    (&["2", "4", "rif"], &["renju", "soosyrv", "tara", "yamaguchi", "sakata"], Rule::Renju),
    (&["1"], &["exact", "standard"], Rule::Exact),
    (&["0"], &["free"], Rule::Freestyle),
];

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
    size: (usize, usize),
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
        self.size = stated.unwrap_or((assumed.width().into(), assumed.height().into()));
        self.draft.size = Some(self.size);
        self.draft.is_size_assumed = stated.is_none();
        tokens.game(|line, token| self.token(line, token))
    }

    fn token(&mut self, line: usize, token: Token) -> Result<(), ReadError> {
        match token {
            Token::Open => self.forks.push(self.played),
            Token::Close => self.played = self.forks.pop().unwrap_or_default(),
            Token::Node => {}
            Token::Value { name, raw } => {
                return self.property(line, &identifier(name), unescape(raw).trim());
            }
        }
        self.is_opening = self.forks.len() == 1 && self.draft.step_count() == 0;
        Ok(())
    }

    fn property(&mut self, line: usize, name: &str, value: &str) -> Result<(), ReadError> {
        let written = || format!("{name}[{value}]");
        match name {
            "B" | "W" => {
                let cell = self.point(value).ok_or_else(|| Flaw::NoCell(excerpt(value)));
                self.step(line, side(name), cell)?;
            }
            _ if value.is_empty() => {}
            "AB" | "AW" | "AE" if !self.is_opening => {
                self.step(line, None, Err(Flaw::LateSetUp))?
            }
            "AB" | "AW" | "AE" => match self.rectangle(value) {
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
            }
            K => match value.parse() {
                Ok(k) => self.draft.k = Some(k),
                Err(_) => self.draft.ignore(line, &written()),
            },
            _ => extra(name).into_iter().for_each(|extra| self.draft.leave_out(extra, line)),
        }
        Ok(())
    }

    fn step(
        &mut self,
        line: usize,
        side: Option<Side>,
        cell: Result<Cell, Flaw>,
    ) -> Result<(), ReadError> {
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

    /// No board of ours needs the capitals that SGF has for columns past z, so they are read as small letters.
    fn point(&self, value: &str) -> Option<Cell> {
        let index = |letter: u8| {
            letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a'))
        };
        let &[x, y] = value.as_bytes() else { return None };
        cell_from_top(index(x)?, index(y)?, self.size)
    }

    /// One point, or all between two corners: `aa:cc`.
    fn rectangle(&self, value: &str) -> Option<Vec<Cell>> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (self.point(from)?, self.point(to)?);
        let between = |a: u8, b: u8| a.min(b)..=a.max(b);
        let row = |row| between(from.column, to.column).map(move |column| Cell::new(column, row));
        Some(between(from.row, to.row).flat_map(row).collect())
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

fn rule(value: &str) -> Option<Rule> {
    let value = value.to_lowercase();
    let fits = |(codes, words, _): &(&[&str], &[&str], Rule)| {
        codes.contains(&value.as_str()) || words.iter().any(|word| value.contains(word))
    };
    RULES.into_iter().find(fits).map(|(_, _, rule)| rule)
}

/// What is lost with a property that a record has no place for; nothing, if nobody would miss it.
fn extra(name: &str) -> Option<Extra> {
    match name {
        "FF" | "GM" | "CA" | "AP" | "ST" | "SZ" | "PL" | "FG" | "PM" | "BL" | "WL" => None,
        "C" | "N" | "GC" => Some(Extra::Comments),
        "LB" | "TR" | "SQ" | "CR" | "MA" | "AR" | "LN" | "SL" | "DD" => Some(Extra::Labels),
        _ => Some(Extra::Details),
    }
}
