//! Tic-tac-toe between friends as its players mean it, with none of the server's code.
//!
//! It keeps every state that the game has been in, and carries a wish out at most once, and only while what the player
//! was looking at is still there.

use serde_json::{Value, json};

const LINES: [&str; 8] = [
    "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 b2 c3", "a3 b2 c1",
];
const SIDES: [&str; 2] = ["x", "o"];

/// What a player asked for, a cell or an action, with the game at version `seen` before them.
#[derive(Clone, Debug, PartialEq)]
pub struct Wish {
    pub player: usize,
    pub seen: usize,
    pub words: String,
}

#[derive(Clone, Default)]
struct Moment {
    /// The moves of the rounds before this one.
    earlier: Vec<Vec<String>>,
    moves: Vec<String>,
    result: Option<&'static str>,
    /// Of what, and by which player.
    offer: Option<(String, usize)>,
    /// These count, to tell apart boards and offers that look alike.
    boards: usize,
    offers: usize,
    /// What each player has done or been answered.
    deeds: [usize; 2],
}

pub struct Model {
    /// By version, from 1.
    history: Vec<Moment>,
    pub done: Vec<Wish>,
}

impl Model {
    pub fn new() -> Self {
        Self { history: vec![Moment::default()], done: Vec::new() }
    }

    pub fn version(&self) -> usize {
        self.history.len()
    }

    fn now(&self) -> &Moment {
        self.history.last().unwrap()
    }

    pub fn finished_rounds(&self) -> usize {
        self.now().finished().count()
    }

    /// Whether the wish is carried out by this arrival.
    pub fn receive(&mut self, wish: &Wish) -> bool {
        let next = self.now().clone().after(wish, &self.history[wish.seen - 1]);
        let Some(next) = next.filter(|_| !self.done.contains(wish)) else { return false };
        self.history.push(next);
        self.done.push(wish.clone());
        true
    }

    /// Whether the move was played, or stands where it was meant to after being wished again.
    pub fn has_played(&self, wish: &Wish) -> bool {
        let (then, now) = (&self.history[wish.seen - 1], self.now());
        let stands = now.moves.get(then.moves.len()) == Some(&wish.words);
        self.done.contains(wish) || stands && then.earlier == now.earlier
    }

    /// That a state which `player` was given is the game as it was at that version.
    #[track_caller]
    pub fn check(&self, player: usize, state: &Value) {
        let version = state["version"].as_u64().unwrap() as usize;
        let it = self.history.get(version - 1).expect("the server has done more than was meant");
        let offer = |(of, by): &(String, usize)| json!({ "of": of, "by": SIDES[it.side(*by)] });
        let meant = json!({
            "round": it.earlier.len() + 1,
            "moves": it.moves,
            "result": it.result,
            "offers": Vec::from_iter(it.offer.iter().map(offer)),
            "you": SIDES[it.side(player)],
        });
        for (key, value) in meant.as_object().unwrap() {
            assert_eq!(&state[key], value, "{key} after {:?}", self.done);
        }
        let rounds = state["rounds"].as_array().unwrap();
        assert_eq!(rounds.len(), it.finished().count());
        for (round, moves) in rounds.iter().zip(it.finished()) {
            let review = round["review"].as_str().unwrap();
            let kept = review.split('&').find_map(|pair| pair.strip_prefix("moves="));
            assert_eq!(kept.unwrap_or_default(), moves.join("-"));
        }
    }
}

impl Wish {
    pub fn is_move(&self) -> bool {
        self.words.len() == 2
    }
}

impl Moment {
    fn finished(&self) -> impl Iterator<Item = &Vec<String>> {
        self.earlier.iter().chain(self.result.map(|_| &self.moves))
    }

    fn side(&self, player: usize) -> usize {
        (player + self.earlier.len()) % 2
    }

    /// Players wish only for what was allowed `then`.
    fn after(mut self, wish: &Wish, then: &Self) -> Option<Self> {
        let player = wish.player;
        let is_same_board = self.boards == then.boards;
        let has_gone_on = self.deeds[player] != then.deeds[player];
        let is_same_offer = self.offer.is_some() && self.offers == then.offers;
        match wish.words.split_once('_').unwrap_or((&wish.words, "")) {
            (cell, _) if wish.is_move() && is_same_board => self.play(player, cell),
            ("resign", _) if !has_gone_on && self.result.is_none() => {
                self.end(SIDES[1 - self.side(player)]);
            }
            ("offer", of) if is_same_board && !has_gone_on => self.propose(of, player)?,
            (verb @ ("accept" | "decline"), _) if is_same_offer => self.answer(verb == "accept"),
            _ => return None,
        }
        self.deeds[player] += 1;
        Some(self)
    }

    fn play(&mut self, player: usize, cell: &str) {
        self.moves.push(cell.into());
        self.boards += 1;
        self.offer.take_if(|(of, by)| !(of == "draw" && *by == player));
        let side = self.side(player);
        let is_own = |cell| self.moves.iter().skip(side).step_by(2).any(|it| it == cell);
        if LINES.iter().any(|line| line.split(' ').all(is_own)) {
            self.end(SIDES[side]);
        } else if self.moves.len() == 9 {
            self.end("draw");
        }
    }

    fn end(&mut self, result: &'static str) {
        (self.result, self.offer, self.boards) = (Some(result), None, self.boards + 1);
    }

    fn propose(&mut self, of: &str, player: usize) -> Option<()> {
        match &self.offer {
            Some((open, by)) if *by != player && open == of && of != "takeback" => {
                self.answer(true)
            }
            Some((open, by)) if *by != player || open == of => return None,
            _ => (self.offer, self.offers) = (Some((of.into(), player)), self.offers + 1),
        }
        Some(())
    }

    fn answer(&mut self, is_yes: bool) {
        let (of, by) = self.offer.take().unwrap();
        self.deeds[by] += 1;
        self.boards += usize::from(is_yes);
        match &*of {
            _ if !is_yes => {}
            "draw" => self.end("draw"),
            "takeback" => {
                let last_own = (0..self.moves.len()).rfind(|step| step % 2 == self.side(by));
                self.moves.truncate(last_own.unwrap());
            }
            _ => {
                self.earlier.push(std::mem::take(&mut self.moves));
                self.result = None;
            }
        }
    }
}
