//! What an error shows to be lacking, and how strong a player must be to see it.

use serde::{Deserialize, Serialize};

use super::shapes::{Effect, Finish, ForcedWin, Method, Neglect, Pattern, patterns};
use super::{Advice, Difference, Grade, Miss, Reason};
use crate::Stop;
use crate::line::Position;
use crate::line::ai::{Analysis, Estimate, Query, Strength};

/// A player can learn from what is seen so many strengths above their own.
const REACH: u8 = 2;
/// With no more stones than this on the board, the game is only starting.
const OPENING_STONES: usize = 4;

/// One thing that is wrong with a move. It may be wrong in a simple way and in a deep one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The skill that would have avoided it.
    pub topic: Topic,
    /// The lowest strength that sees it.
    pub difficulty: Strength,
    /// What it overlooks, if that is proven.
    pub miss: Option<Miss>,
}

/// A skill that an error shows to be lacking, the basics first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Completing a line when that is possible.
    TakingWins,
    /// Blocking a line that is one stone short.
    Blocking,
    /// Making and stopping forks, where three in a row wins.
    Forks,
    /// Answering an open three, and making an open four of one's own.
    OpenThrees,
    /// Two threats from one stone, such as a four-three.
    Combinations,
    /// Finding a win by fours.
    WinsByFours,
    /// Finding a win by threats.
    WinsByThreats,
    /// Seeing the opponent's forced win in time.
    Defence,
    /// Renju's forbidden points, as trap and as trouble.
    ForbiddenPoints,
    /// Keeping fours and open threes until they achieve something.
    SavingFours,
    /// Starting where there is room.
    WhereToStart,
    /// Playing near the other stones.
    StayingClose,
    /// Making and spoiling twos and threes.
    Building,
    /// Blocking on the side that does more.
    ChoosingABlock,
    /// Attacking while it is one's turn to.
    Initiative,
    /// The points where lines meet.
    CrossingLines,
    /// Moves whose worth only a deeper look shows.
    QuietMoves,
    /// Holding on as the second player. No single move shows this.
    PlayingWhite,
}

impl Topic {
    /// Whether it decides a game within a move or two, so that all else can wait.
    pub fn is_basic(self) -> bool {
        self <= Self::OpenThrees
    }
}

impl Fault {
    /// Whether a player of this strength can learn from it.
    pub fn suits(self, strength: Strength) -> bool {
        self.difficulty.number() <= strength.number() + REACH
    }

    /// Of an error in `position` whose differences are known, the simplest first. There is at least one.
    pub(super) fn all(position: &Position, grade: &Grade, stop: &Stop) -> Option<Vec<Self>> {
        let error = Error { position, grade, better: grade.better.as_ref()?, stop };
        let found =
            [error.missed_win(), error.neglect().or_else(|| error.allowed_win()), error.habit()];
        let mut faults = Vec::from_iter(found.into_iter().flatten());
        if faults.is_empty() {
            faults.push(error.quiet());
        }
        let exact = Strength::avoiding(position, grade.played.cell);
        for fault in &mut faults {
            fault.difficulty = exact.unwrap_or(fault.difficulty);
            if position.rules().shape().k() == 3 {
                fault.topic = fault.topic.min(Topic::Forks);
            }
        }
        faults.sort_by_key(|fault| (fault.difficulty, fault.topic));
        Some(faults)
    }
}

struct Error<'a> {
    position: &'a Position,
    grade: &'a Grade,
    better: &'a Advice,
    stop: &'a Stop,
}

impl Error<'_> {
    fn missed_win(&self) -> Option<Fault> {
        let miss = Some(self.grade.miss().filter(|&miss| miss == Miss::Win)?);
        let (topic, difficulty) = match self.better.reason {
            Reason::WinsNow { .. } => (Topic::TakingWins, Strength::WEAKEST),
            _ => self.attack(self.position, self.better.forced_win(self.position)),
        };
        Some(Fault { topic, difficulty, miss })
    }

    fn neglect(&self) -> Option<Fault> {
        let threat = Neglect::of(self.position, self.grade.played.cell)?.threat;
        let (topic, difficulty) = if threat.kind.is_four() {
            (Topic::Blocking, Strength::seeing_four(disguises(&threat)))
        } else {
            (Topic::OpenThrees, Strength::seeing_three(disguises(&threat)))
        };
        Some(Fault { topic, difficulty, miss: self.missed_defence() })
    }

    fn allowed_win(&self) -> Option<Fault> {
        let played = Some(&self.grade.played).filter(|played| played.value.is_loss())?;
        let after = self.position.with_move(played.cell).ok()?;
        let (topic, difficulty) = self.attack(&after, played.forced_win(self.position));
        let is_named = matches!(topic, Topic::Combinations | Topic::ForbiddenPoints);
        let topic = if is_named { topic } else { Topic::Defence };
        Some(Fault { topic, difficulty, miss: self.missed_defence() })
    }

    fn missed_defence(&self) -> Option<Miss> {
        (!self.better.value.is_loss()).then_some(Miss::Defence)
    }

    /// Of the win that the side to move has in `position`.
    fn attack(&self, position: &Position, win: Option<ForcedWin>) -> (Topic, Strength) {
        let topic = win.as_ref().map_or(Topic::WinsByThreats, topic_of);
        let own = patterns(position, position.turn());
        let three = own.iter().find(|pattern| pattern.kind.is_open_three());
        let is_won = |it: &Analysis| matches!(it.estimate(), Some(Estimate::Win { .. }));
        let difficulty = match (topic, three) {
            (Topic::OpenThrees, Some(three)) => Strength::seeing_three(disguises(three)),
            (Topic::OpenThrees | Topic::Combinations, _) => Strength::seeing_forks(),
            _ => Strength::finding(position, &Query::default(), self.stop, is_won),
        };
        (topic, difficulty)
    }

    /// What is wrong at a glance, whatever follows from it.
    fn habit(&self) -> Option<Fault> {
        let (topic, difficulty) = self.grade.differences.iter().find_map(|it| match it {
            Difference::Wasted { .. } => Some((Topic::SavingFours, Strength::minding_looks())),
            Difference::Distance { played: Difference::FAR.., .. } => {
                Some((Topic::StayingClose, Strength::WEAKEST))
            }
            _ => None,
        })?;
        Some(Fault { topic, difficulty, miss: None })
    }

    /// By the weightiest difference.
    fn quiet(&self) -> Fault {
        let stones = self.position.to_setup().stones.len();
        let looks = Some(Strength::minding_looks());
        let (topic, by_eye) = match self.grade.differences.first() {
            Some(Difference::Room { .. }) if stones == 0 => {
                (Topic::WhereToStart, Some(Strength::WEAKEST))
            }
            Some(Difference::Room { .. }) if stones <= OPENING_STONES => {
                (Topic::WhereToStart, looks)
            }
            Some(Difference::Distance { .. }) => (Topic::StayingClose, looks),
            Some(Difference::Guard(_)) => (Topic::CrossingLines, Some(Strength::seeing_forks())),
            Some(Difference::Crossing(_)) => (Topic::CrossingLines, None),
            Some(Difference::Initiative { .. } | Difference::Attack { .. }) => {
                (Topic::Initiative, looks)
            }
            Some(Difference::Reserve { .. }) | None => (Topic::QuietMoves, None),
            Some(_) => (Topic::Building, looks),
        };
        let topic = if self.is_other_block() { Topic::ChoosingABlock } else { topic };
        Fault { topic, difficulty: by_eye.unwrap_or_else(|| self.preferring()), miss: None }
    }

    fn is_other_block(&self) -> bool {
        let blocked = Effect::of(self.position, self.grade.played.cell).map(|it| it.blocks);
        let mut threats = blocked.iter().flatten().filter(|it| it.kind.is_threat());
        threats.any(|threat| threat.answers.contains(&self.better.cell))
    }

    /// The first strength whose search sees half of what the move gives away.
    fn preferring(&self) -> Strength {
        let cells = [self.better.cell, self.grade.played.cell];
        let query = Query { only: Some(cells.into()), alternatives: 1, ..Query::default() };
        Strength::finding(self.position, &query, self.stop, |analysis| {
            let line = |cell| analysis.lines.iter().find(|line| line.moves[0] == cell);
            let [better, played] = cells.map(|cell| Some(line(cell)?.estimate?.winning_chance()));
            better
                .zip(played)
                .is_some_and(|(better, played)| better - played > self.grade.cost() / 2.0)
        })
    }
}

fn topic_of(win: &ForcedWin) -> Topic {
    let is_at_once = win.up_to_finish().len() == 1;
    match win.finish {
        Some((_, Finish::ForbiddenBlock(_))) => Topic::ForbiddenPoints,
        Some((_, Finish::OpenFour)) if is_at_once => Topic::OpenThrees,
        Some((_, Finish::Combination(_))) if is_at_once => Topic::Combinations,
        _ if win.method == Method::Fours => Topic::WinsByFours,
        _ => Topic::WinsByThreats,
    }
}

/// A diagonal is harder to see than a row, and so is a shape with a gap.
fn disguises(pattern: &Pattern) -> u32 {
    let (columns, rows) = pattern.direction();
    let has_gap = pattern.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
    u32::from(columns.is_ne() && rows.is_ne()) + u32::from(has_gap)
}
