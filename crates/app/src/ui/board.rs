//! The two boards, with everything that is marked on them.

use gridwise_core::line::{Side, record};
use gridwise_core::word::Mark;
use gridwise_core::{Cell, Grid};
use textwrap::core::display_width;

use super::{Action, LineStep, Tone};

#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Pieces(PieceBoard),
    Tiles(TileBoard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The two ends of each line that won.
    pub winning_lines: Vec<(Cell, Cell)>,
    /// The two ends of each shape that the coach speaks of.
    pub shapes: Vec<(Cell, Cell)>,
    /// The keyboard's cursor, once the keyboard has been used.
    pub cursor: Option<Cell>,
    /// Whose mark a click would place.
    pub to_place: Option<Side>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spot {
    pub stone: Option<Side>,
    /// The stone's move number, or the digit that names an empty cell.
    pub number: Option<usize>,
    pub is_last: bool,
    pub is_winning: bool,
    pub is_forbidden: bool,
    /// The move that the coach suggests.
    pub ghost: Option<Side>,
    pub label: Option<Label>,
    /// These three come from a [`Markup`](super::Markup).
    pub is_in_shape: bool,
    pub is_key_point: bool,
    pub step: Option<LineStep>,
    pub note: Option<Note>,
}

/// What a study writes on a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Label(String),
    Mark(record::Mark),
    /// The letter of a move that was tried here.
    Variation(char),
}

impl Note {
    /// As much of its text as fits in so many columns of a terminal, and how many that takes.
    pub fn within(&self, columns: usize) -> (String, usize) {
        let mut text: String = self.text().chars().take(columns).collect();
        while display_width(&text) > columns {
            text.pop();
        }
        let width = display_width(&text);
        (text, width)
    }

    /// A mark is a character too.
    pub fn text(&self) -> String {
        match self {
            Self::Label(text) => text.clone(),
            Self::Variation(letter) => letter.to_string(),
            Self::Mark(record::Mark::Triangle) => "△".into(),
            Self::Mark(record::Mark::Square) => "□".into(),
            Self::Mark(record::Mark::Circle) => "◎".into(),
            Self::Mark(record::Mark::Cross) => "✕".into(),
        }
    }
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

/// Row 0 is the first guess.
#[derive(Clone, Debug, PartialEq)]
pub struct TileBoard {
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
}

impl TileBoard {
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
