//! Freestyle gomoku on 15x15 by plain scans. It shares no code with the coach, whose claims it is there to check.

use std::collections::BTreeSet;

const SIZE: i8 = 15;
const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A column and a row, from 0.
pub type Point = (i8, i8);
/// True for Black.
pub type Colour = bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    OpenTwo,
    ClosedThree,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

#[derive(Clone, Copy, Default)]
pub struct Board([[Option<Colour>; SIZE as usize]; SIZE as usize]);

impl Board {
    pub fn at(&self, (x, y): Point) -> Option<Colour> {
        self.0[x as usize][y as usize]
    }

    pub fn with(mut self, (x, y): Point, colour: Colour) -> Self {
        self.0[x as usize][y as usize] = Some(colour);
        self
    }

    fn points(&self, content: Option<Colour>) -> impl Iterator<Item = Point> {
        (0..SIZE)
            .flat_map(|x| (0..SIZE).map(move |y| (x, y)))
            .filter(move |&it| self.at(it) == content)
    }

    /// The stones of `colour` on these points, unless the other colour has one there.
    fn alone(&self, points: &[Point], colour: Colour) -> Option<Vec<Point>> {
        let is_free = points.iter().all(|&it| self.at(it) != Some(!colour));
        is_free.then(|| points.iter().copied().filter(|&it| self.at(it).is_some()).collect())
    }

    /// What exactly these stones amount to.
    pub fn kind(&self, stones: &[Point], colour: Colour) -> Option<Kind> {
        let &[(x, y), (next_x, next_y), ..] = stones else { return None };
        let direction = ((next_x - x).signum(), (next_y - y).signum());
        let holds = |points: &[Point]| self.alone(points, colour).is_some_and(|it| it == stones);
        let has_room = runs((x, y), direction, 5).any(|run| holds(&run));
        let is_open = runs((x, y), direction, 6)
            .any(|run| self.at(run[0]).is_none() && self.at(run[5]).is_none() && holds(&run[1..5]));
        match (stones.len(), is_open) {
            _ if !has_room => None,
            (2, _) => is_open.then_some(Kind::OpenTwo),
            (3, false) => Some(Kind::ClosedThree),
            (3, true) => Some(Kind::OpenThree),
            (4, false) => Some(Kind::Four),
            (4, true) => Some(Kind::OpenFour),
            _ => Some(Kind::Five),
        }
    }

    /// The shapes that could grow into a five over `point`.
    fn shapes(&self, point: Point, direction: Point, colour: Colour) -> Vec<(Kind, Vec<Point>)> {
        let groups = runs(point, direction, 5).filter_map(|run| self.alone(&run, colour));
        groups.filter_map(|stones| Some((self.kind(&stones, colour)?, stones))).collect()
    }

    /// The strongest shape on each line that a stone on `point` would make.
    pub fn makes(&self, point: Point, colour: Colour) -> Vec<Kind> {
        let after = self.with(point, colour);
        let best =
            |direction| after.shapes(point, direction, colour).into_iter().map(|it| it.0).max();
        DIRECTIONS.into_iter().filter_map(best).collect()
    }

    /// On how many lines it would weaken a shape of the other colour.
    pub fn spoils(&self, point: Point, colour: Colour) -> usize {
        let after = self.with(point, colour);
        let is_weaker =
            |(kind, stones): &(Kind, Vec<Point>)| after.kind(stones, !colour) < Some(*kind);
        DIRECTIONS
            .iter()
            .filter(|&&it| self.shapes(point, it, !colour).iter().any(is_weaker))
            .count()
    }

    /// How many fives of `colour` could still lie over `point`.
    pub fn room(&self, point: Point, colour: Colour) -> usize {
        let all = DIRECTIONS.into_iter().flat_map(|direction| runs(point, direction, 5));
        all.filter(|run| self.alone(run, colour).is_some()).count()
    }

    /// To the nearest stone.
    pub fn distance(&self, (x, y): Point) -> Option<u8> {
        let stones = self.points(Some(true)).chain(self.points(Some(false)));
        stones.map(|(at_x, at_y)| at_x.abs_diff(x).max(at_y.abs_diff(y))).min()
    }

    /// The empty points of each possible five that has so many stones.
    pub fn gaps(&self, colour: Colour, stones: usize) -> BTreeSet<Point> {
        let lines = self.points(Some(colour)).flat_map(|point| DIRECTIONS.map(|it| (point, it)));
        let mut all: Vec<_> =
            lines.flat_map(|(point, direction)| runs(point, direction, 5)).collect();
        all.retain(|run| self.alone(run, colour).is_some_and(|it| it.len() == stones));
        all.into_iter().flatten().filter(|&it| self.at(it).is_none()).collect()
    }

    fn open_threes(&self, colour: Colour) -> BTreeSet<Vec<Point>> {
        let lines =
            self.gaps(colour, 3).into_iter().flat_map(|point| DIRECTIONS.map(|it| (point, it)));
        let shapes = lines.flat_map(|(point, direction)| self.shapes(point, direction, colour));
        shapes.filter(|it| it.0 == Kind::OpenThree).map(|it| it.1).collect()
    }

    /// Whether `colour`, to move, wins with at most so many fours before the five.
    pub fn wins_by_fours(&self, colour: Colour, fours: u8) -> bool {
        let wins_with = |&point: &Point| {
            let after = self.with(point, colour);
            after.gaps(!colour, 4).is_empty()
                && after.gaps(colour, 4).first().is_some_and(|&block| {
                    after.with(block, !colour).wins_by_fours(colour, fours - 1)
                })
        };
        !self.gaps(colour, 4).is_empty()
            || (fours > 0 && self.gaps(colour, 3).iter().any(wins_with))
    }

    /// The four or open three that a move ignores. An open four cannot be answered, and one's own four may come before
    /// an open three. To block one of two threes ignores the other only if some move blocks both.
    pub fn ignored(&self, point: Point, colour: Colour) -> Option<Kind> {
        let (fours, made) = (self.gaps(!colour, 4), self.makes(point, colour).into_iter().max());
        if !fours.is_empty() {
            let is_ignored =
                fours.len() == 1 && !fours.contains(&point) && made != Some(Kind::Five);
            return is_ignored.then_some(Kind::Four);
        }
        let left = |point| self.with(point, colour).open_threes(!colour);
        let (before, after) = (self.open_threes(!colour), left(point));
        let can_block = || self.gaps(!colour, 3).into_iter().any(|it| left(it).is_empty());
        (made < Some(Kind::Four) && !after.is_empty() && (after == before || can_block()))
            .then_some(Kind::OpenThree)
    }
}

/// Each way to lay so many points in a row over `point`.
fn runs((x, y): Point, (dx, dy): Point, length: i8) -> impl Iterator<Item = Vec<Point>> {
    let run =
        move |first: i8| Vec::from_iter((first..first + length).map(|n| (x + n * dx, y + n * dy)));
    let is_on_board = |&(x, y): &Point| (0..SIZE).contains(&x) && (0..SIZE).contains(&y);
    (1 - length..=0).map(run).filter(move |run| run.iter().all(is_on_board))
}
