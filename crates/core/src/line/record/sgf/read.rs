//! What SGF's properties mean.

use super::contents::{Contents, Entry};
use super::points::Points;
use super::tokens::{Token, Tokens, identifier, unescape};
use super::{K, Place, notes};
use crate::Cell;
use crate::line::notation::words;
use crate::line::record::collection::Parts;
use crate::line::record::draft::{Draft, Step};
use crate::line::record::report::excerpt;
use crate::line::record::{
    self, Annotation, Extra, Flaw, Limit, Note, Options, ReadError, Reading, clean_name, rule,
};
use crate::line::{PASS, Rule, Shape, Side};

pub(in crate::line::record) fn read(content: &str, options: &Options) -> Reading {
    let contents = Contents::of(content);
    let mut reader = Reader::default();
    for line in contents.stray_lines {
        reader.draft.leave_out(Extra::Text, line);
    }
    if let Some(entry) = contents.games.get(options.index().wrapping_sub(1)) {
        reader.game(content, entry.clone()?, options)?;
    }
    reader.draft.check(contents.games.len(), options)
}

pub(in crate::line::record) fn parts(content: &str) -> Parts {
    Parts::new(Contents::of(content).games, |content, entry, options| {
        let mut reader = Reader::default();
        reader.game(content, entry.clone()?, options)?;
        reader.draft.check(1, options)
    })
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
    /// Whether a move or the end of a variation comes before the node being read.
    has_begun: bool,
    /// How many points have been set up, and how many marked, repeated ones included.
    points: usize,
    marks: usize,
    /// Of the game, its event and its books.
    titles: String,
    place: Place,
}

impl Reader {
    fn game(&mut self, content: &str, entry: Entry, options: &Options) -> Result<(), ReadError> {
        let (books, mut tokens) =
            (entry.books(content), Tokens::at(content, entry.span.start, entry.line));
        // Rows are counted from the top, so no point can be read before the size is known.
        let stated = stated_size(books.iter().map(|(book, _)| book).chain([&tokens]))?;
        self.board.size = stated.unwrap_or(Points::of(options.shape.unwrap_or(Shape::GOMOKU)).size);
        self.draft.size = Some(self.board.size);
        self.draft.is_size_assumed = stated.is_none();
        // A book's notes are its own, but its problems have its board, its rule and its stones.
        for (book, is_new) in &books {
            let mut values = book.clone().own_values();
            values.try_for_each(|(line, name, text)| self.property(line, &name, &text))?;
            let comment = std::mem::take(&mut self.annotation).comment;
            if *is_new && !comment.is_empty() {
                self.draft.notes.push(Note::Introduction(comment));
            }
        }
        let book = (!books.is_empty()).then(|| self.draft.stones.clone());
        self.place = Place { span: entry.span, book, ..Place::default() };
        tokens.game().try_for_each(|token| self.token(token?))?;
        if rule::is_renju_title(&self.titles) {
            self.draft.usual_rule = Rule::Renju;
        }
        self.draft.first.get_or_insert(side_to_move(&self.draft.stones));
        self.draft.place = record::Place::Sgf(std::mem::take(&mut self.place));
        Ok(())
    }

    fn token(&mut self, (line, token): (usize, Token)) -> Result<(), ReadError> {
        if let Token::Value(name, raw) = token {
            return self.property(line, &identifier(name), &unescape(raw));
        }
        self.end_node();
        match token {
            Token::Open(_) => self.forks.push(self.played),
            Token::Close(_) => self.played = self.forks.pop().unwrap_or_default(),
            _ => self.nodes += 1,
        }
        self.has_begun |= matches!(token, Token::Close(_)) || self.draft.step_count() > 0;
        Ok(())
    }

    /// A node without a move is about the same position as the one before it.
    fn end_node(&mut self) {
        // Some programs write the first move into the root, whose details are still those of the game.
        if self.nodes == 1 && self.has_move {
            self.draft.details.absorb(notes::take_details(&mut self.annotation));
        }
        self.draft.annotate(self.played, std::mem::take(&mut self.annotation));
        self.has_move = false;
    }

    fn property(&mut self, line: usize, name: &str, text: &str) -> Result<(), ReadError> {
        let value = text.trim();
        let written = || format!("{name}[{value}]");
        self.place.note(name, value);
        if matches!(name, "GN" | "EV") {
            self.titles.extend([value, " "]);
        }
        match name {
            // Gomoku Quest keeps the first three moves in one property, and the fourth in another.
            "QPR" | "QSLW" => {
                for point in words(value) {
                    let cell = self.board.one(point).ok_or_else(|| Flaw::NoCell(excerpt(point)));
                    self.step(line, None, cell)?;
                }
            }
            "B" | "W" => {
                // Older files pass with `tt`, where that is no point.
                let pass = ["", "tt"].contains(&value).then_some(PASS);
                let cell = self.board.one(value).or(pass);
                self.step(line, side(name), cell.ok_or_else(|| Flaw::NoCell(excerpt(value))))?;
            }
            "AB" | "AW" | "AE" | "PL" | "PB" | "PW" | "RU" | K if value.is_empty() => {}
            "AB" | "AW" | "AE" if self.has_begun => self.step(line, None, Err(Flaw::LateSetUp))?,
            "AB" | "AW" | "AE" if let Some(cells) = self.board.rectangle(value) => {
                self.set_up(&cells, side(&name[1..]))?;
            }
            "PL" if self.has_begun => {}
            "PL" if let Some(side) = side(value) => self.draft.first = Some(side),
            K if let Ok(k) = value.parse() => self.draft.k = Some(k),
            "AB" | "AW" | "AE" | "PL" | K => self.draft.ignore(line, &written()),
            "PB" => self.draft.names[0] = clean_name(value),
            "PW" => self.draft.names[1] = clean_name(value),
            "RU" => {
                self.draft.rule = rule::named(value);
                self.draft.strange_rule = Some(excerpt(value));
                // It may say more than our three rules do, such as how the game was opened.
                if value.parse::<Rule>().is_err() && value.parse::<u8>().is_err() {
                    self.annotation.properties.insert(name.into(), vec![value.into()]);
                }
            }
            _ if let Some(marks) = notes::read(&mut self.annotation, name, text, self.board) => {
                self.marks += marks;
                Limit::Marks.check(self.marks)?;
            }
            _ => self.draft.ignore(line, &written()),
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

fn stated_size<'a>(
    trees: impl Iterator<Item = &'a Tokens<'a>>,
) -> Result<Option<(usize, usize)>, ReadError> {
    let mut values = trees.cloned().flat_map(Tokens::own_values);
    let stated = values.find(|(_, name, text)| name == "SZ" && !text.trim().is_empty());
    let Some((line, _, text)) = stated else { return Ok(None) };
    let size = record::size(&text.replace([':', '*', ','], "x"));
    size.map(Some).ok_or_else(|| ReadError::unreadable(line, &format!("SZ[{text}]")))
}

/// Where neither `PL` nor a move says: White if the stones could have been played in turn, and else Black, as in
/// most problems.
fn side_to_move(stones: &[(Cell, Side)]) -> Side {
    let black = stones.iter().filter(|stone| stone.1 == Side::X).count();
    if 2 * black == stones.len() + 1 { Side::O } else { Side::X }
}

fn side(colour: &str) -> Option<Side> {
    match colour.to_ascii_lowercase().as_str() {
        "b" | "1" | "black" => Some(Side::X),
        "w" | "2" | "white" => Some(Side::O),
        _ => None,
    }
}
