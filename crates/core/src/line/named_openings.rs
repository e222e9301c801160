//! Renju's 26 openings of three stones.

use std::fmt::{self, Display, Formatter};

use super::{Position, Shape, Side, Symmetry};
use crate::Cell;

/// One of the openings, which is the same under any rotation and reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening {
    /// Whether White's stone is straight beside the centre, rather than diagonally.
    pub is_direct: bool,
    /// From 1 to 13.
    pub number: usize,
    /// Its Japanese name, which players everywhere use.
    pub name: &'static str,
}

const CENTRE: Cell = Cell::new(7, 7);

/// Each with its third stone, after h8 h9.
const DIRECT: [(&str, &str); 13] = [
    ("Kansei", "h10"),
    ("Keigetsu", "i10"),
    ("Sosei", "j10"),
    ("Kagetsu", "i9"),
    ("Zangetsu", "j9"),
    ("Ugetsu", "i8"),
    ("Kinsei", "j8"),
    ("Shogetsu", "h7"),
    ("Kyugetsu", "i7"),
    ("Shingetsu", "j7"),
    ("Zuisei", "h6"),
    ("Sangetsu", "i6"),
    ("Yusei", "j6"),
];

/// After h8 i9.
const INDIRECT: [(&str, &str); 13] = [
    ("Chosei", "j10"),
    ("Kyogetsu", "j9"),
    ("Kosei", "j8"),
    ("Suigetsu", "j7"),
    ("Ryusei", "j6"),
    ("Ungetsu", "i8"),
    ("Hogetsu", "i7"),
    ("Rangetsu", "i6"),
    ("Gingetsu", "h7"),
    ("Myojo", "h6"),
    ("Shagetsu", "g7"),
    ("Meigetsu", "g6"),
    ("Suisei", "f6"),
];

/// `Kagetsu (D4)`.
impl Display for NamedOpening {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}{})", self.name, if self.is_direct { 'D' } else { 'I' }, self.number)
    }
}

impl NamedOpening {
    /// The opening that a game of five in a row on 15x15 began with, if it has a name.
    pub fn of(position: &Position) -> Option<Self> {
        let shape = position.rules().shape();
        let &[CENTRE, second, third, ..] = position.moves() else { return None };
        let sides = [CENTRE, second, third].map(|cell| position.stones()[cell]);
        let stones = position.stones().iter().filter(|(_, stone)| stone.is_some()).count();
        if shape != Shape::GOMOKU
            || sides != [Side::X, Side::O, Side::X].map(Some)
            || stones != position.moves().len()
        {
            return None;
        }
        Symmetry::all(shape).find_map(|symmetry| {
            let [second, third] = [second, third].map(|it| symmetry.apply(it, shape).to_string());
            let (is_direct, openings) = match second.as_str() {
                "h9" => (true, &DIRECT),
                "i9" => (false, &INDIRECT),
                _ => return None,
            };
            let index = openings.iter().position(|(_, cell)| *cell == third)?;
            Some(Self { is_direct, number: index + 1, name: openings[index].0 })
        })
    }
}
