//! Small boards that are only looked at: on the options of a choice, and in a gallery.

use gridwise_core::line::Side;
use gridwise_core::{Cell, Grid};
use serde::Serialize;

use super::{Look, Scroll};

/// Row 0 is at the bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub look: Look,
    pub stones: Grid<Option<Side>>,
    /// The stone that it is about, which is marked as a last move is.
    pub key_stone: Option<Cell>,
}

impl Picture {
    pub fn new(look: Look, stones: Grid<Option<Side>>) -> Self {
        Self { look, stones, key_stone: None }
    }

    /// "9x9", for where it cannot be drawn.
    pub fn size(&self) -> String {
        format!("{}x{}", self.stones.width(), self.stones.height())
    }

    /// As they are read, from the top.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let (columns, rows) = (self.stones.width(), self.stones.height());
        (0..rows).rev().map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
    }
}

/// Things that are explained side by side.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Gallery {
    pub exhibits: Vec<Exhibit>,
    /// How many lines the keys have scrolled in all. Only the screen knows where it ends.
    #[serde(skip)]
    pub(super) turned: isize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exhibit {
    pub picture: Option<Picture>,
    pub name: String,
    pub meaning: String,
}

impl Gallery {
    pub fn new(exhibits: impl IntoIterator<Item = Exhibit>) -> Self {
        Self { exhibits: exhibits.into_iter().collect(), turned: 0 }
    }

    /// Which of so many lines to show in so much room.
    pub fn window(&self, lines: usize, room: usize, scroll: &mut Scroll) -> std::ops::Range<usize> {
        scroll.page(lines, room, self.turned)
    }
}
