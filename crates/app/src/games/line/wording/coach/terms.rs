//! The coach's terms, and what each means.
//!
//! They are gomoku's, and count stones. With another K the numbers move with it: where four in a row wins, what must
//! be blocked at once is a three. A child's board has fewer terms and plainer ones.

use gridwise_core::line::Shape;
use gridwise_core::line::coach::shapes::Combination::{self, DoubleFour, DoubleThree, FourThree};
use gridwise_core::line::coach::shapes::PatternKind::{
    self, ClosedThree, Five, Four, OpenFour, OpenThree, OpenTwo, SplitThree,
};

use crate::games::line::wording::is_for_children;
use crate::platform::text::capitalised;

const NUMBERS: [&str; 10] =
    ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Pattern(PatternKind),
    Combination(Combination),
    WinByFours,
    WinByThreats,
}

/// The terms in the words that fit one board.
#[derive(Clone, Copy)]
pub struct Terms {
    k: usize,
    are_plain: bool,
}

/// In the order in which they build on each other.
const PATTERNS: [PatternKind; 6] = [Four, OpenFour, OpenThree, SplitThree, ClosedThree, OpenTwo];

impl Terms {
    pub fn new(board: Shape) -> Self {
        Self { k: board.k().into(), are_plain: is_for_children(board) }
    }

    /// Whether the words must be those of a child.
    pub fn are_plain(self) -> bool {
        self.are_plain
    }

    /// All that can occur.
    pub fn all(self) -> impl Iterator<Item = Term> {
        let combinations = [FourThree, DoubleThree, DoubleFour].map(Term::Combination);
        let all = PATTERNS.into_iter().map(Term::Pattern).chain(combinations);
        all.chain([Term::WinByFours, Term::WinByThreats])
            .filter(move |&it| self.taught(it) == Some(it))
    }

    /// The term that is explained in place of this one, if any is. A single stone is no shape, so four in a row has
    /// nothing like an open two.
    pub(super) fn taught(self, term: Term) -> Option<Term> {
        match term {
            _ if !self.are_plain() => Some(term),
            Term::Pattern(SplitThree) => Some(Term::Pattern(OpenThree)),
            Term::Combination(_) => Some(Term::Combination(DoubleFour)),
            Term::Pattern(OpenTwo) if self.k <= 4 => None,
            Term::WinByFours | Term::WinByThreats => None,
            Term::Pattern(_) => Some(term),
        }
    }

    /// What gomoku calls five, four, three and two.
    pub(super) fn numbers(self) -> [&'static str; 4] {
        [0, 1, 2, 3].map(|missing| NUMBERS[self.k - missing])
    }

    pub fn name(self, term: Term) -> String {
        let [five, four, three, two] = self.numbers();
        match term {
            Term::Pattern(OpenThree | SplitThree) if self.k <= 4 => "open pair".into(),
            Term::Pattern(ClosedThree) if self.k <= 4 => "pair".into(),
            Term::Pattern(SplitThree) if self.are_plain() => format!("open {three}"),
            Term::Combination(_) if self.are_plain() => "fork".into(),
            Term::WinByFours | Term::WinByThreats if self.are_plain() => "win for sure".into(),
            Term::Pattern(Five) => five.into(),
            Term::Pattern(OpenFour) => format!("open {four}"),
            Term::Pattern(Four) => four.into(),
            Term::Pattern(OpenThree) => format!("open {three}"),
            Term::Pattern(SplitThree) => format!("split {three}"),
            Term::Pattern(ClosedThree) => format!("closed {three}"),
            Term::Pattern(OpenTwo) => format!("open {two}"),
            Term::Combination(FourThree) => format!("{four}-{three}"),
            Term::Combination(DoubleThree) => format!("double {three}"),
            Term::Combination(DoubleFour) => format!("double {four}"),
            Term::WinByFours => format!("win by {}", plural(four)),
            Term::WinByThreats => "win by threats".into(),
        }
    }

    pub fn meaning(self, term: Term) -> String {
        let [five, four, three, _] = self.numbers();
        let (a_four, fours, threes) = (with_article(four), plural(four), plural(three));
        match term {
            Term::Pattern(Four) if self.are_plain() => "one more wins, so block it now".into(),
            Term::Pattern(OpenThree) if self.are_plain() => {
                format!("{three} in a line with lots of room, so block it early")
            }
            Term::Pattern(ClosedThree) if self.are_plain() => {
                format!("{three} in a line with little room")
            }
            Term::Combination(_) if self.are_plain() => {
                "one move that makes two lines, too many to block".into()
            }
            Term::Pattern(Five) => "a winning line".into(),
            Term::Pattern(OpenFour) => {
                format!("two ways to make {five}, so it cannot be blocked")
            }
            Term::Pattern(Four) => {
                format!("one stone short of {five}, so it must be blocked now")
            }
            Term::Pattern(OpenThree) => {
                format!("becomes an open {four} unless it is blocked")
            }
            Term::Pattern(SplitThree) => {
                format!("an open {three} with a gap, just as dangerous")
            }
            Term::Pattern(ClosedThree) => {
                format!("can become {a_four}, but not an open one")
            }
            Term::Pattern(OpenTwo) => format!("can become an open {three}"),
            Term::Combination(FourThree) => {
                format!("one stone makes {a_four} and an open {three}, too much to block")
            }
            Term::Combination(DoubleThree) => {
                format!("one stone makes two open {threes}, too many to block")
            }
            Term::Combination(DoubleFour) => {
                format!("one stone makes two {fours}, too many to block")
            }
            Term::WinByFours => {
                format!("every move makes {a_four}, so every reply is forced (VCF)")
            }
            Term::WinByThreats => {
                format!("every move makes {a_four} or an open {three}, to the end (VCT)")
            }
        }
    }

    /// A shape on one line, with a dot for an empty point.
    pub fn example(self, term: Term) -> String {
        let stones = |missing: usize| "X".repeat(self.k - missing);
        match term {
            Term::Pattern(OpenFour) => format!("·{}·", stones(1)),
            Term::Pattern(Four) => format!("O{}·", stones(1)),
            Term::Pattern(OpenThree) => format!("··{}··", stones(2)),
            Term::Pattern(SplitThree) => format!("·{}·X·", stones(3)),
            Term::Pattern(ClosedThree) => format!("O{}··", stones(2)),
            Term::Pattern(OpenTwo) => format!("··{}··", stones(3)),
            _ => String::new(),
        }
    }

    /// "Open two: can become an open three."
    pub fn definition(self, term: Term) -> String {
        format!("{}: {}.", capitalised(self.name(term)), self.meaning(term))
    }
}

pub(super) fn plural(name: &str) -> String {
    format!("{name}{}", if name.ends_with('x') { "es" } else { "s" })
}

pub(super) fn with_article(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['e', 'o']) { "an" } else { "a" })
}

/// "two open twos".
pub(super) fn several(count: usize, name: &str) -> String {
    if count == 1 { with_article(name) } else { format!("{} {}", number(count), plural(name)) }
}

/// As a word, if it is small.
pub(super) fn number(number: usize) -> String {
    NUMBERS.get(number).map_or_else(|| number.to_string(), |word| (*word).into())
}
