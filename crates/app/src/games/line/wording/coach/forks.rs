//! What the coach says where three in a row wins: it speaks of lines, blocks and forks.

use gridwise_core::line::coach::{Advice, Grade, Reason, Value, Verdict};
use gridwise_core::line::{Position, Shape};
use gridwise_core::{Cell, Game};

use crate::games::line::wording::{place, side, the_place};
use crate::platform::text::capitalised;
use crate::ui::Look;

/// The chances of winning at which the words for a side's standing change.
const HOPELESS: f32 = 0.1;
const BEHIND: f32 = 0.4;
const AHEAD: f32 = 0.6;

/// Words the advice for the side to move in one position.
#[derive(Clone, Copy)]
pub(super) struct Forks<'a> {
    pub position: &'a Position,
    pub look: Look,
}

/// The cells on which a side could win next.
#[derive(Clone, Copy, PartialEq)]
enum Threats {
    None,
    One(Cell),
    Fork,
}

impl Forks<'_> {
    pub fn advice(self, advice: &Advice) -> String {
        format!("{} {}.", self.subject(advice.cell), self.predicate(advice))
    }

    fn predicate(self, advice: &Advice) -> String {
        let (mover, opponent, outlook) =
            (self.mover(), self.opponent(), self.outlook(advice.value));
        let at = |cell| self.cell(cell);
        let both = |[first, second]: [Cell; 2]| format!("both {} and {}", at(first), at(second));
        match advice.reason {
            Reason::WinsNow { ref line } => format!("wins now: it completes {}", self.line(line)),
            Reason::Blocks { ref line } => {
                format!("blocks {opponent} from completing {}{outlook}", self.line(line))
            }
            Reason::MakesFork { threats } => {
                format!("makes a fork: {mover} then threatens {}", both(threats))
            }
            Reason::StartsForcedWin => wins(advice.value) + &self.winning_plan(advice),
            Reason::StopsFork { fork } if fork == advice.cell => {
                format!("stops {opponent} from making a fork there{outlook}")
            }
            Reason::StopsFork { fork } => {
                format!("stops {opponent}'s fork at {}{outlook}", at(fork))
            }
            Reason::ThreatensWin { cell } => {
                format!("makes {opponent} block at {}{outlook}", at(cell))
            }
            Reason::ThreatensFork { fork } => format!("prepares a fork at {}{outlook}", at(fork)),
            Reason::Preference | Reason::Ordinary => self.quiet_move(advice).into(),
            Reason::AllowsWin { cell } => format!("lets {opponent} win at {}", at(cell)),
            Reason::AllowsFork { fork, threats } => {
                format!("lets {opponent} fork at {}, threatening {}", at(fork), both(threats))
            }
            Reason::AllowsForcedWin { cell } => {
                let start =
                    cell.map(|cell| format!(", starting at {}", at(cell))).unwrap_or_default();
                format!("lets {opponent} force a win{}{start}", within(advice.value))
            }
        }
    }

    fn quiet_move(self, advice: &Advice) -> &'static str {
        match advice.reason {
            _ if self.position.empty_cells().count() == 1 => "fills the board: it is a tie",
            _ if advice.value == Value::Draw => "leads to a draw with best play",
            Reason::Preference => "is the coach's choice; no forced win was found",
            _ => "is not the coach's first choice",
        }
    }

    /// For the best move, which is not to blame if the game is lost anyway.
    pub fn hint(self, advice: &Advice) -> String {
        match (advice.value, &advice.reason) {
            (
                Value::Loss { .. },
                Reason::AllowsWin { .. }
                | Reason::AllowsFork { .. }
                | Reason::AllowsForcedWin { .. },
            ) => {
                format!("The coach sees no way to save the game. {}", self.advice(advice))
            }
            _ => self.advice(advice),
        }
    }

    pub fn grade(self, grade: &Grade) -> String {
        let Some(better) = &grade.better else { return self.verdict(grade) };
        let comparison = match (better.value, grade.played.value) {
            (Value::Win { .. }, _) => wins(better.value),
            (Value::Draw, _) => "holds the draw".into(),
            (Value::Loss { moves: Some(longer) }, Value::Loss { moves: Some(sooner) })
                if longer > sooner =>
            {
                "holds out longer".into()
            }
            (Value::Loss { .. }, _) => "loses too".into(),
            _ if grade.verdict == Verdict::Good => "looks a little stronger".into(),
            _ => "looks stronger".into(),
        };
        format!("{} {} {comparison}.", self.verdict(grade), self.subject(better.cell))
    }

    pub fn verdict(self, grade: &Grade) -> String {
        let (played, subject) = (&grade.played, self.subject(grade.played.cell));
        let could_win =
            grade.better.as_ref().is_some_and(|better| matches!(better.value, Value::Win { .. }));
        let is_plain = matches!(played.reason, Reason::Ordinary | Reason::Preference);
        let price = if could_win { "passes up a sure win".into() } else { self.price(grade) };
        match (played.value, grade.verdict) {
            (Value::Draw, _) if could_win => format!("{subject} lets the win slip: it only draws."),
            (Value::Estimate(_), Verdict::Best) if is_plain => {
                format!("{subject} is about as good as any move that the coach found.")
            }
            (Value::Estimate(_), Verdict::Good) if is_plain => {
                format!("{subject} is a reasonable move.")
            }
            (Value::Estimate(_), _) if is_plain => {
                let answer = |&reply| {
                    format!(
                        ": the coach expects {} to answer at {}",
                        self.opponent(),
                        self.cell(reply)
                    )
                };
                format!("{subject} {price}{}.", played.line.get(1).map(answer).unwrap_or_default())
            }
            (Value::Estimate(_), verdict) if verdict.is_error() => {
                format!("{}, but {price}.", self.advice(played).trim_end_matches('.'))
            }
            (_, Verdict::Best) => self.hint(played),
            _ => self.advice(played),
        }
    }

    /// What an error did to the balance of the game, in the engine's opinion.
    pub fn price(self, Grade { played, better, .. }: &Grade) -> String {
        let (mover, opponent) = (self.mover(), self.opponent());
        let before = better.as_ref().unwrap_or(played).value.chance();
        match (before, played.value.chance()) {
            (_, ..HOPELESS) => format!("leaves {mover} in deep trouble"),
            (..BEHIND, _) => format!("adds to {opponent}'s advantage"),
            (_, ..BEHIND) => format!("hands {opponent} the advantage"),
            (_, AHEAD..) => format!("gives up some of {mover}'s advantage"),
            (AHEAD.., _) => format!("gives up {mover}'s advantage"),
            _ => "gives ground".into(),
        }
    }

    /// How a forced win goes on, as far as the board bears that out.
    fn winning_plan(self, advice: &Advice) -> String {
        let (mover, opponent) = (self.position.turn(), self.opponent());
        let mut position = self.position.clone();
        let mut threats_after = |&cell: &Cell| {
            let is_open = position.play(&cell).is_ok() && position.ending().is_none();
            let wins =
                position.empty_cells().filter(|&at| is_open && position.would_win(at, mover));
            match wins.collect::<Vec<_>>()[..] {
                [] => Threats::None,
                [at] => Threats::One(at),
                _ => Threats::Fork,
            }
        };
        let threats: Vec<_> = advice.line.iter().take(3).map(&mut threats_after).collect();
        let (reply, next, first, then) = match (&advice.line[..], &threats[..]) {
            (&[_, reply, next, ..], &[first, _, then]) => (reply, self.cell(next), first, then),
            _ => return String::new(),
        };
        let opening = if first == Threats::One(reply) {
            format!("{opponent} must block at {}", self.cell(reply))
        } else {
            format!("if {opponent} answers at {}", self.cell(reply))
        };
        match then {
            Threats::None => format!(": {opening}, then comes {next}"),
            Threats::One(_) => format!(": {opening}, then {next} forces a block"),
            Threats::Fork => format!(": {opening}, then {next} makes a fork"),
        }
    }

    fn outlook(self, value: Value) -> String {
        match value {
            Value::Win { .. } => format!(", and {}", wins(value)),
            Value::Draw => "; best play then draws".into(),
            Value::Loss { moves: Some(1) } => {
                format!(", but {} can still win at once", self.opponent())
            }
            Value::Loss { .. } => {
                format!(", but {} can force a win{}", self.opponent(), within(value))
            }
            Value::Estimate(_) => String::new(),
        }
    }

    fn shape(self) -> Shape {
        self.position.rules().shape()
    }

    fn mover(self) -> &'static str {
        side(self.position.turn(), self.look)
    }

    fn opponent(self) -> &'static str {
        side(!self.position.turn(), self.look)
    }

    fn cell(self, cell: Cell) -> String {
        the_place(cell, self.shape())
    }

    /// A cell's name keeps its small letter even at the start of a sentence.
    fn subject(self, cell: Cell) -> String {
        if self.shape() == Shape::TIC_TAC_TOE {
            capitalised(place(cell, self.shape()))
        } else {
            cell.to_string()
        }
    }

    fn line(self, line: &[Cell]) -> String {
        match *line {
            [first, .., last] if self.shape() != Shape::TIC_TAC_TOE => {
                format!("the line from {first} to {last}")
            }
            [first, .., last] if first.row == last.row => {
                format!("the {} row", ["bottom", "middle", "top"][usize::from(first.row)])
            }
            [first, .., last] if first.column == last.column => {
                format!("the {} column", ["left", "middle", "right"][usize::from(first.column)])
            }
            _ => "the diagonal".into(),
        }
    }
}

fn wins(value: Value) -> String {
    match value {
        Value::Win { moves: Some(1) } => "wins at once".into(),
        Value::Win { moves: Some(moves) } => format!("wins in {moves}"),
        _ => "wins by force".into(),
    }
}

fn within(value: Value) -> String {
    if let Value::Loss { moves: Some(moves) } = value {
        format!(" in {moves}")
    } else {
        String::new()
    }
}
