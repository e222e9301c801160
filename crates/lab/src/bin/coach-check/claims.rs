//! What one move of a review's JSON says, held against the board.

use std::collections::HashSet;

use serde_json::Value;

use crate::board::{Board, Colour, Kind, Point};

/// The better move of a `defence` must leave no win by so many fours.
const FOURS: u8 = 3;

pub struct Move<'a> {
    pub board: Board,
    pub colour: Colour,
    pub json: &'a Value,
}

pub fn point(json: &Value) -> Option<Point> {
    let (column, row) = json.as_str()?.split_at_checked(1)?;
    Some(((column.as_bytes()[0] - b'a') as i8, row.parse::<i8>().ok()? - 1))
}

fn points(json: &Value) -> Option<Vec<Point>> {
    json.as_array()?.iter().map(point).collect()
}

impl Move<'_> {
    pub fn is_error(&self) -> bool {
        self.json["verdict"] != "best" && self.json["verdict"] != "good"
    }

    pub fn differences(&self) -> &[Value] {
        self.json["differences"].as_array().map_or(&[], Vec::as_slice)
    }

    /// None if a key is missing. A proof is not made again: its line must be legal and end in the winner's five.
    pub fn bears_out(&self, claim: &Value) -> Option<bool> {
        let (board, me) = (self.board, self.colour);
        let (played, better) = (point(&self.json["move"])?, point(&self.json["better"])?);
        let (after_played, after_better) = (board.with(played, me), board.with(better, me));
        let (made, instead) = (board.makes(played, me), board.makes(better, me));
        let is_threat = |kind: &Kind| *kind >= Kind::OpenThree;
        let shapes = claim["shapes"].as_array().map_or(&[][..], Vec::as_slice);
        let are_more = |played: usize, better: usize| {
            claim["played"] == played && shapes.len() == better && better > played
        };
        Some(match claim["kind"].as_str()? {
            "win" => {
                !made.contains(&Kind::Five)
                    && wins(board, me, &points(&self.json["instead"]["line"])?)
            }
            "defence" => {
                wins(after_played, !me, &points(&self.json["line"])?)
                    && !after_better.wins_by_fours(!me, FOURS)
            }
            "block" => {
                let (kind, stones) = shape(board, !me, &claim["shape"])?;
                let stands = |board: Board| board.kind(&stones, !me) == Some(kind);
                is_threat(&kind) && stands(after_played) && !stands(after_better)
            }
            "wasted" => {
                let (kind, _) = shape(after_played, me, &claim["shape"])?;
                is_threat(&kind) && made == [kind] && board.spoils(played, me) == 0
            }
            "distance" => {
                let (played, better) = (board.distance(played)?, board.distance(better)?);
                claim["played"] == played && claim["better"] == better && better < played
            }
            "room" => {
                let (played, better) = (board.room(played, me), board.room(better, me));
                claim["played"] == played && claim["better"] == better && better > played
            }
            "guard" => forks(after_played, !me, claim)? && !forks(after_better, !me, claim)?,
            "crossing" => forks(after_better, me, claim)? && !forks(after_played, me, claim)?,
            "initiative" => {
                let (kind, stones) = shape(after_better, me, &claim["shape"])?;
                is_threat(&kind) && stones.contains(&better) && !made.iter().any(is_threat)
            }
            "reserve" => {
                let (kind, stones) = shape(after_played, me, &claim["shape"])?;
                is_threat(&kind) && stones.contains(&played) && !instead.iter().any(is_threat)
            }
            "attack" => {
                let reply = point(&claim["point"])?;
                let (kind, stones) = shape(after_played.with(reply, !me), !me, &claim["shape"])?;
                let is_prevented =
                    reply == better || !after_better.makes(reply, !me).iter().any(is_threat);
                after_played.at(reply).is_none()
                    && is_threat(&kind)
                    && stones.contains(&reply)
                    && is_prevented
            }
            "building" => {
                shapes
                    .iter()
                    .all(|it| shape(after_better, me, it).is_some_and(|it| it.1.contains(&better)))
                    && are_more(made.len(), instead.len())
            }
            "spoiling" => {
                let is_spoilt = |(kind, stones): (Kind, Vec<Point>)| {
                    after_better.kind(&stones, !me) < Some(kind)
                };
                shapes.iter().all(|it| shape(board, !me, it).is_some_and(is_spoilt))
                    && are_more(board.spoils(played, me), board.spoils(better, me))
            }
            _ => false,
        })
    }

    /// Whether one phrase, such as "makes an open two", comes twice, or "builds nothing" is said of the best move.
    pub fn is_badly_worded(&self) -> bool {
        let reason = self.json["reason"].as_str().unwrap_or_default();
        let clauses = reason.split(['.', ',', ':']).flat_map(|clause| clause.split(" and "));
        let phrase = |clause: &'_ str| {
            let verbs =
                ["makes ", "blocks ", "builds ", "lies in ", "sets up ", "threatens ", "guards "];
            Some(clause[verbs.iter().filter_map(|verb| clause.find(verb)).min()?..].to_owned())
        };
        let mut seen = HashSet::new();
        let of_best = reason
            .strip_prefix(self.json["move"].as_str().unwrap_or_default())
            .filter(|_| self.is_error());
        let of_best = of_best.map_or(reason, |rest| rest.trim_start_matches(" builds nothing"));
        of_best.contains("builds nothing") || !clauses.filter_map(phrase).all(|it| seen.insert(it))
    }
}

/// A shape of the JSON, if the board has it.
fn shape(board: Board, colour: Colour, json: &Value) -> Option<(Kind, Vec<Point>)> {
    let stones = points(&json["stones"])?;
    let kind = board.kind(&stones, colour)?;
    let names: &[_] = match kind {
        Kind::OpenTwo => &["open_two"],
        Kind::ClosedThree => &["closed_three"],
        Kind::OpenThree => &["open_three", "split_three"],
        Kind::Four => &["four"],
        Kind::OpenFour => &["open_four"],
        Kind::Five => &["five"],
    };
    names.contains(&json["kind"].as_str()?).then_some((kind, stones))
}

/// Whether a stone on the claim's point would make its combination.
fn forks(board: Board, colour: Colour, claim: &Value) -> Option<bool> {
    let point = point(&claim["point"])?;
    let made = board.makes(point, colour);
    let count = |kind| made.iter().filter(|&&it| it == kind).count();
    let fours =
        board.with(point, colour).gaps(colour, 4).difference(&board.gaps(colour, 4)).count();
    let is_made = match claim["combination"].as_str()? {
        "double_three" => count(Kind::OpenThree) >= 2,
        "four_three" => count(Kind::Four) >= 1 && count(Kind::OpenThree) >= 1,
        _ => fours >= 2,
    };
    Some(board.at(point).is_none() && is_made)
}

/// Whether the line is legal, and `colour`, who starts it, makes the first five with its last move.
fn wins(mut board: Board, colour: Colour, line: &[Point]) -> bool {
    for (index, &point) in line.iter().enumerate() {
        let mover = colour == (index % 2 == 0);
        if board.at(point).is_some() || board.makes(point, mover).contains(&Kind::Five) {
            return board.at(point).is_none() && mover == colour && index + 1 == line.len();
        }
        board = board.with(point, mover);
    }
    false
}
