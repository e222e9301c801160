//! The stones as the manager has described them.

use gridwise_core::Cell;
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape, Side};

use super::command::{Dialect, Owner, Point};

const K: usize = 5;

#[derive(Clone, Debug)]
pub struct Board {
    shape: Shape,
    dialect: Dialect,
    /// In the order in which they came.
    stones: Vec<(Cell, Owner)>,
}

impl Board {
    pub fn new(width: i64, height: i64, dialect: Dialect) -> Result<Self, String> {
        let side = |cells| usize::try_from(cells).unwrap_or(0);
        match Shape::new(side(width), side(height), K) {
            Ok(shape) => Ok(Self { shape, dialect, stones: Vec::new() }),
            Err(_) => Err(format!(
                "a board of {width}x{height} is not supported: sizes run from {K} to {}",
                Shape::SIDES.end()
            )),
        }
    }

    pub fn emptied(&self) -> Self {
        Self { stones: Vec::new(), ..*self }
    }

    /// Whether the largest board has the point.
    pub fn may_have(Point { x, y }: Point) -> bool {
        [x, y].iter().all(|place| (0..*Shape::SIDES.end() as i64).contains(place))
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn put(&mut self, point: Point, owner: Owner) -> Result<(), String> {
        let cell = self.cell(point)?;
        if self.stones.iter().any(|&(taken, _)| taken == cell) {
            return Err(format!("{point} is taken"));
        }
        self.stones.push((cell, owner));
        Ok(())
    }

    /// The next stone of an opening. The engine has Black's for now.
    pub fn put_next(&mut self, point: Point) -> Result<(), String> {
        self.put(point, [Owner::Engine, Owner::Opponent][self.stones.len() % 2])
    }

    pub fn swap_owners(&mut self) {
        for (_, owner) in &mut self.stones {
            *owner = if *owner == Owner::Engine { Owner::Opponent } else { Owner::Engine };
        }
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.stones.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn rules(&self, rule: Rule) -> Result<Rules, String> {
        Rules::new(self.shape, rule).map_err(|_| "the rule does not fit the board".to_owned())
    }

    pub fn take(&mut self, point: Point) -> Result<(), String> {
        let cell = self.cell(point)?;
        let index = self.stones.iter().position(|&(taken, _)| taken == cell);
        self.stones.remove(index.ok_or_else(|| format!("{point} is empty"))?);
        Ok(())
    }

    /// The position with the engine to move. It is black if it is level on stones, and white if it is one behind.
    pub fn for_engine(&self, rule: Rule) -> Result<Position, String> {
        let black = match self.engine_lead() {
            0 => Owner::Engine,
            -1 => Owner::Opponent,
            _ => self.first_mover(),
        };
        self.position(rule, black, if black == Owner::Engine { Side::X } else { Side::O })
    }

    /// The points that are forbidden to black, if it is black's turn, whoever plays it.
    pub fn forbidden(&self, rule: Rule) -> Result<Vec<Point>, String> {
        if self.engine_lead() != 0 {
            return Ok(Vec::new());
        }
        let position = self.position(rule, self.first_mover(), Side::X)?;
        let mut points: Vec<_> =
            position.forbidden().into_iter().map(|cell| self.point(cell)).collect();
        points.sort_by_key(|point| (point.y, point.x));
        Ok(points)
    }

    pub fn point(&self, cell: Cell) -> Point {
        let row = self.shape.height() - 1 - cell.row;
        self.reordered(Point { x: cell.column.into(), y: row.into() })
    }

    /// Between the manager's order and column, row, in either direction.
    fn reordered(&self, point: Point) -> Point {
        match self.dialect {
            Dialect::Gomocup => point,
            Dialect::Yixin => Point { x: point.y, y: point.x },
        }
    }

    fn cell(&self, point: Point) -> Result<Cell, String> {
        let Point { x, y } = self.reordered(point);
        let (width, height) = (self.shape.width(), self.shape.height());
        match (u8::try_from(x), u8::try_from(y)) {
            (Ok(x), Ok(y)) if x < width && y < height => Ok(Cell::new(x, height - 1 - y)),
            _ => Err(format!("{point} is not on the board")),
        }
    }

    fn engine_lead(&self) -> i32 {
        self.stones.iter().map(|&(_, owner)| if owner == Owner::Engine { 1 } else { -1 }).sum()
    }

    fn first_mover(&self) -> Owner {
        self.stones.first().map_or(Owner::Engine, |&(_, owner)| owner)
    }

    fn position(&self, rule: Rule, black: Owner, to_move: Side) -> Result<Position, String> {
        let rules = self.rules(rule)?;
        let side = |owner| if owner == black { Side::X } else { Side::O };
        let stones = self.stones.iter().map(|&(cell, owner)| (cell, side(owner))).collect();
        Position::from_setup(&Setup { rules, stones, to_move })
            .map_err(|_| "both sides have five".to_owned())
    }
}
