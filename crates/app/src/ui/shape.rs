//! What is drawn over a board of pieces. A mark is a [`Shape`]: one of a few figures, on a cell, with a brush. The
//! frontends know the figures and not what they stand for, so a new mark is made of those and touches no frontend.

use gridwise_core::Cell;
use gridwise_core::line::{Side, record};
use serde::Serialize;
use strum::EnumDiscriminants;
use textwrap::core::display_width;

use super::Tone;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    pub cell: Cell,
    pub figure: Figure,
    /// Without one, each frontend takes the colour that suits the figure on its board.
    pub brush: Option<Tone>,
    /// What it stands for, as it is spoken: "last move".
    pub name: String,
}

/// From the bottom up: where a cell has room for only one, it shows the last of these.
#[derive(Clone, Debug, PartialEq, Serialize, EnumDiscriminants)]
#[strum_discriminants(name(Layer), derive(PartialOrd, Ord))]
#[serde(tag = "type", content = "content", rename_all = "snake_case")]
pub enum Figure {
    /// Under the stones, from this cell to another. Only the window's wooden board has room for it.
    Band(Cell),
    Diamond,
    Cross,
    /// A faint piece.
    Ghost(Side),
    /// `short` has at most three characters.
    Badge {
        long: String,
        short: String,
    },
    /// A faint piece with a number.
    Step {
        side: Side,
        number: usize,
    },
    Ring,
    Dot,
    /// Each stone that the line runs through has this, since a terminal marks the stones instead.
    Line {
        from: Cell,
        to: Cell,
    },
    Note(Note),
}

/// Something written on a cell, which leaves its stone in sight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "content", rename_all = "snake_case")]
pub enum Note {
    Label(String),
    Mark(record::Mark),
    /// A letter that stands out.
    Variation(char),
}

impl Shape {
    pub fn new(cell: Cell, figure: Figure, name: impl ToString) -> Self {
        Self { cell, figure, brush: None, name: name.to_string() }
    }

    pub fn last_move(cell: Cell) -> Self {
        Self::new(cell, Figure::Dot, "last move")
    }

    pub fn suggestion(cell: Cell, side: Side) -> Self {
        Self::new(cell, Figure::Ghost(side), "suggested")
    }

    pub fn note(cell: Cell, note: Note) -> Self {
        let name = format!("marked {}", note.text());
        Self::new(cell, Figure::Note(note), name)
    }

    /// A board keeps its shapes in this order, and one in each place. Bands and lines differ by their ends.
    pub(super) fn place(&self) -> (Cell, Layer, Option<[Cell; 2]>) {
        let ends = match self.figure {
            Figure::Band(to) => Some([self.cell, to]),
            Figure::Line { from, to } => Some([from, to]),
            _ => None,
        };
        (self.cell, Layer::from(&self.figure), ends)
    }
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
