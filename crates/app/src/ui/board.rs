//! The two boards. A board of pieces is a grid of what each cell holds, under one list of [`Shape`]s; a board of
//! tiles is a grid of coloured letters above a keyboard. A click on either is [`Action::touch`] of its cell.

use gridwise_core::line::Side;
use gridwise_core::word::Mark;
use gridwise_core::{Cell, Grid};
use serde::Serialize;

use super::{Action, Figure, Shape, Tone, json};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "content", rename_all = "snake_case")]
pub enum Board {
    Pieces(PieceBoard),
    Tiles(TileBoard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    /// X and O in cells.
    Marks,
    /// Black and white stones on intersections.
    Stones,
}

/// Row 0 is at the bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct PieceBoard {
    pub look: Look,
    pub spots: Grid<Spot>,
    /// The smallest board has digits in its cells instead.
    pub has_axes: bool,
    /// Sorted by their places.
    pub(super) shapes: Vec<Shape>,
    /// The keyboard's cursor, once the keyboard has been used.
    pub cursor: Option<Cell>,
    /// Whose mark a click would place.
    pub to_place: Option<Side>,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub stone: Option<Side>,
    /// The stone's move number, or the digit that names an empty cell.
    pub number: Option<usize>,
}

/// A spot with the shapes on it, from the bottom up.
#[derive(Clone, Copy)]
pub struct MarkedSpot<'a> {
    pub stone: Option<Side>,
    pub number: Option<usize>,
    pub shapes: &'a [Shape],
}

/// What the analysis says of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub long: String,
    /// At most three characters.
    pub short: String,
    pub tone: Tone,
}

impl PieceBoard {
    pub fn new(look: Look, spots: Grid<Spot>, has_axes: bool) -> Self {
        Self { look, spots, has_axes, shapes: Vec::new(), cursor: None, to_place: None }
    }

    /// It takes the place of the same figure on that cell. One that lies off the board is left out.
    pub fn draw(&mut self, shape: Shape) {
        match self.shapes.binary_search_by_key(&shape.place(), Shape::place) {
            Ok(index) => self.shapes[index] = shape,
            Err(index) if self.spots.contains(shape.cell) => self.shapes.insert(index, shape),
            Err(_) => {}
        }
    }

    pub fn erase(&mut self, figure: &Figure) {
        self.shapes.retain(|shape| shape.figure != *figure);
    }

    pub fn draw_label(&mut self, cell: Cell, Label { long, short, tone }: Label) {
        let figure = Figure::Badge { long: long.clone(), short };
        self.draw(Shape { cell, figure, brush: Some(tone), name: long });
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    pub fn at(&self, cell: Cell) -> MarkedSpot<'_> {
        let Spot { stone, number } = self.spots[cell];
        let start = self.shapes.partition_point(|shape| shape.cell < cell);
        let end = self.shapes.partition_point(|shape| shape.cell <= cell);
        MarkedSpot { stone, number, shapes: &self.shapes[start..end] }
    }

    /// The two ends of each line, and its brush.
    pub fn lines(&self) -> impl Iterator<Item = (Cell, Cell, Option<Tone>)> {
        self.shapes.iter().filter_map(|shape| match shape.figure {
            Figure::Line { from, to } if from == shape.cell => Some((from, to, shape.brush)),
            _ => None,
        })
    }

    pub fn column_name(column: u8) -> char {
        char::from(b'a' + column)
    }

    /// The points that a go board marks to help the eye.
    pub fn is_star_point(&self, cell: Cell) -> bool {
        let (width, height) = (self.spots.width(), self.spots.height());
        let is_corner = [3, width.saturating_sub(4)].contains(&cell.column)
            && [3, height.saturating_sub(4)].contains(&cell.row);
        let is_centre = 2 * cell.column + 1 == width && 2 * cell.row + 1 == height;
        width.min(height) >= 11 && (is_corner || is_centre)
    }
}

/// The figures that change how the rest of a cell is drawn.
impl MarkedSpot<'_> {
    pub fn dot(&self) -> Option<&Shape> {
        self.shapes.iter().find(|shape| shape.figure == Figure::Dot)
    }

    pub fn line(&self) -> Option<&Shape> {
        self.shapes.iter().find(|shape| matches!(shape.figure, Figure::Line { .. }))
    }

    pub fn ghost(&self) -> Option<&Shape> {
        self.shapes.iter().find(|shape| matches!(shape.figure, Figure::Ghost(_)))
    }

    pub fn has_badge(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape.figure, Figure::Badge { .. }))
    }
}

/// Row 0 is the first guess.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TileBoard {
    #[serde(rename = "rows", serialize_with = "json::own_tiles")]
    pub tiles: Grid<Tile>,
    /// Whether column 0, the first letter, belongs at the right, as in Hebrew and Arabic. The arrow keys are turned
    /// round already.
    pub is_right_to_left: bool,
    /// The row being typed.
    pub active_row: Option<u8>,
    pub pointer: Option<Cell>,
    pub keyboard: Vec<Vec<Keycap>>,
    /// Goes up whenever a row is refused, so that a frontend can shake it.
    pub refusals: usize,
    /// Why the active row was refused just now. It is shown under that row, and is not the view's notice.
    pub refusal: Option<String>,
    /// The tiles whose colours contradict each other.
    pub faults: Vec<Cell>,
    /// In a review, the coach's own game against the same word.
    #[serde(serialize_with = "json::coach_tiles")]
    pub coach: Option<Grid<Tile>>,
}

impl TileBoard {
    /// The player's game and the coach's, each with its title and without a keyboard.
    pub fn side_by_side(&self) -> Option<[(&'static str, Self); 2]> {
        let tiles = self.coach.clone()?;
        let own = Self { keyboard: Vec::new(), coach: None, ..self.clone() };
        let coach = Self { tiles, active_row: None, pointer: None, refusal: None, ..own.clone() };
        Some([("Your game", own), ("The coach's game", coach)])
    }

    /// How many tiles stand to the left of a cell's.
    pub fn place_of(&self, cell: Cell) -> u8 {
        if self.is_right_to_left { self.tiles.width() - 1 - cell.column } else { cell.column }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    pub letter: Option<char>,
    pub mark: Option<Mark>,
}

impl Tile {
    /// Three characters that tell the mark without colour: `[A]` is right, `(A)` is elsewhere.
    pub fn in_brackets(self) -> String {
        let letter = self.letter.unwrap_or('.');
        match self.mark {
            Some(Mark::Right) => format!("[{letter}]"),
            Some(Mark::Elsewhere) => format!("({letter})"),
            Some(Mark::Absent) => format!(" {} ", letter.to_lowercase().next().unwrap_or(letter)),
            None => format!(" {letter} "),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keycap {
    pub label: String,
    pub mark: Option<Mark>,
    pub action: Action,
}
