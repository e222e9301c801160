//! What the coach says where three in a row wins: it speaks of lines, blocks and forks.

use gridwise_core::line::Shape;
use gridwise_core::line::coach::shapes::Place;
use gridwise_core::line::coach::{Advice, Difference, Grade, Reason, Value, Verdict};
use gridwise_core::{Cell, Game};

use super::Voice;
use crate::games::line::wording::{place, the_place};
use crate::platform::text::{capitalised, count};
use crate::ui::spoken::{COLUMNS, ROWS};

/// The chances of winning at which the words for a side's standing change.
const HOPELESS: f32 = 0.1;
const BEHIND: f32 = 0.4;
const AHEAD: f32 = 0.6;

impl Voice<'_> {
    pub(super) fn fork_advice(self, advice: &Advice) -> String {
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
            Reason::Preference | Reason::Ordinary => self.quiet_move(advice),
            Reason::AllowsWin { cell } => format!("lets {opponent} win at {}", at(cell)),
            Reason::AllowsFork { fork, threats } => {
                format!("lets {opponent} fork at {}, threatening {}", at(fork), both(threats))
            }
            Reason::AllowsForcedWin { cell } => {
                let start =
                    cell.map(|cell| format!(", starting at {}", at(cell))).unwrap_or_default();
                format!("lets {opponent} win{}{start}", within(advice.value))
            }
        }
    }

    fn quiet_move(self, advice: &Advice) -> String {
        let room = Place::of(self.position, advice.cell).room;
        match advice.reason {
            _ if self.position.empty_cells().count() == 1 => "fills the board: it is a tie".into(),
            _ if room > 0 => {
                format!("lies in {}{}", count(room, "winning line"), self.outlook(advice.value))
            }
            _ => format!("is a waiting move{}", self.outlook(advice.value)),
        }
    }

    /// For the best move, which is not to blame if the game is lost anyway.
    pub(super) fn fork_hint(self, advice: &Advice) -> String {
        let allows_win = matches!(
            advice.reason,
            Reason::AllowsWin { .. } | Reason::AllowsFork { .. } | Reason::AllowsForcedWin { .. }
        );
        let is_lost = allows_win && matches!(advice.value, Value::Loss { .. });
        let bad_news = if is_lost { "The coach sees no way to save the game. " } else { "" };
        format!("{bad_news}{}", self.fork_advice(advice))
    }

    pub(super) fn fork_grade(self, grade: &Grade) -> String {
        let Some(better) = &grade.better else { return self.fork_verdict(grade) };
        let comparison = match (better.value, grade.played.value) {
            (Value::Win { .. }, _) => wins(better.value),
            (Value::Draw, _) => "keeps the tie".into(),
            (Value::Loss { moves: Some(longer) }, Value::Loss { moves: Some(sooner) })
                if longer > sooner =>
            {
                "holds out longer".into()
            }
            _ if matches!(grade.differences[..], [Difference::Block { .. }, ..]) => {
                "would have blocked it".into()
            }
            (Value::Loss { .. }, _) => "loses too".into(),
            _ if grade.verdict == Verdict::Good => "looks a little stronger".into(),
            _ => "looks stronger".into(),
        };
        format!("{} {} {comparison}.", self.fork_verdict(grade), self.subject(better.cell))
    }

    pub(super) fn fork_verdict(self, grade: &Grade) -> String {
        let (played, subject) = (&grade.played, self.subject(grade.played.cell));
        let could_win =
            grade.better.as_ref().is_some_and(|better| matches!(better.value, Value::Win { .. }));
        let is_plain = matches!(played.reason, Reason::Ordinary | Reason::Preference);
        let price = if could_win { "passes up a sure win".into() } else { self.price(grade) };
        match (played.value, grade.verdict) {
            (Value::Draw, _) if could_win => format!("{subject} lets the win slip: it only ties."),
            (Value::Estimate(_), Verdict::Best) if is_plain => {
                format!("{subject} is about as good as any move that the coach found.")
            }
            (Value::Estimate(_), Verdict::Good) if is_plain => {
                format!("{subject} is a reasonable move.")
            }
            (Value::Estimate(_), _) if is_plain => {
                let expects = format!(": the coach expects {} to answer at", self.opponent());
                let answer = |&reply| format!("{expects} {}", self.cell(reply));
                format!("{subject} {price}{}.", played.line.get(1).map(answer).unwrap_or_default())
            }
            (Value::Estimate(_), verdict) if verdict.is_error() => {
                format!("{}, but {price}.", self.fork_advice(played).trim_end_matches('.'))
            }
            (_, Verdict::Best) => self.fork_hint(played),
            _ => self.fork_advice(played),
        }
    }

    /// What an error did to the balance of the game, in the engine's opinion.
    pub(super) fn price(self, Grade { played, better, .. }: &Grade) -> String {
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
        let [first, reply, next, ..] = advice.line[..] else { return String::new() };
        let mut position = self.position.clone();
        // The cells on which the mover could win after each of the three moves.
        let [threats, _, later_threats] = [first, reply, next].map(|cell| {
            let is_open = position.play(&cell).is_ok() && position.ending().is_none();
            let wins = |&at: &Cell| is_open && position.would_win(at, mover);
            Vec::from_iter(position.empty_cells().filter(wins))
        });
        let next = self.cell(next);
        let opening = if threats == [reply] {
            format!("{opponent} must block at {}", self.cell(reply))
        } else {
            format!("if {opponent} answers at {}", self.cell(reply))
        };
        match later_threats.len() {
            0 => format!(": {opening}, then comes {next}"),
            1 => format!(": {opening}, then {next} forces a block"),
            _ => format!(": {opening}, then {next} makes a fork"),
        }
    }

    fn outlook(self, value: Value) -> String {
        let opponent = self.opponent();
        match value {
            Value::Win { .. } => format!(", and {}", wins(value)),
            Value::Draw => "; with good play it is a tie".into(),
            Value::Loss { moves: Some(1) } => format!(", but {opponent} can still win at once"),
            Value::Loss { .. } => format!(", but {opponent} can still win{}", within(value)),
            Value::Estimate(_) => String::new(),
        }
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
                format!("the {} row", ROWS[usize::from(first.row)])
            }
            [first, .., last] if first.column == last.column => {
                format!("the {} column", COLUMNS[usize::from(first.column)])
            }
            _ => "the diagonal".into(),
        }
    }
}

fn wins(value: Value) -> String {
    match value {
        Value::Win { moves: Some(1) } => "wins at once".into(),
        Value::Win { moves: Some(moves) } => format!("wins in {moves}"),
        _ => "wins for sure".into(),
    }
}

fn within(value: Value) -> String {
    match value {
        Value::Loss { moves: Some(moves) } => format!(" in {}", count(moves.into(), "move")),
        _ => " for sure".into(),
    }
}
