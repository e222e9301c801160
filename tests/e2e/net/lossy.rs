//! Whole games, played with the programs' client through a proxy that drops, delays, repeats and cuts requests.
//!
//! The seed decides everything and no clock does: a player who meets silence just stops waiting. Every request that
//! reaches the server also goes to the [`Model`], and the two must agree after each.

use std::collections::BTreeMap;
use std::thread;

use gridwise_app::api::{ActionRequest, Failure, MoveRequest, Request, State};
use gridwise_core::Random;
use gridwise_native::client::Client;
use serde_json::{Value, json};

use super::model::{Model, Wish};
use super::relay::{Call, Relay};
use super::served::Served;
use crate::home::Home;

const CELLS: [&str; 9] = ["a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"];
const ROUNDS: usize = 2;
const THREADS: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Passes,
    Dropped,
    /// It arrives some time after its player has given up.
    Delayed,
    /// It passes, and a copy is delayed.
    Repeated,
    AnswerDropped,
    /// The connection goes silent before the request arrives, or in the middle of the answer.
    Cut,
    AnswerCut,
}
use Fate::*;

const FATES: [Fate; 12] = [
    Passes,
    Passes,
    Passes,
    Passes,
    Cut,
    Dropped,
    Delayed,
    Delayed,
    Repeated,
    Repeated,
    AnswerDropped,
    AnswerCut,
];

struct Player {
    client: Client,
    state: State,
    unanswered: Option<(Wish, Request)>,
}

struct Match {
    players: [Player; 2],
    relay: Relay,
    model: Model,
    random: Random,
    delayed: Vec<(Wish, String)>,
    /// Open to the end of the game.
    silent: Vec<Call>,
    /// What happened, in a word each.
    log: Vec<String>,
}

#[test]
fn fifty_games_hold_up_on_a_bad_network() {
    play_games(50);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_games_hold_up_on_a_bad_network() {
    play_games(1000);
}

fn play_games(games: u64) {
    let home = Home::new();
    let served = &Served::start(&home, "--max-rate 1000000");
    let mut counts = BTreeMap::<String, usize>::new();
    thread::scope(|scope| {
        let play = |seed| Match::new(served, seed).play();
        let share = |first| (first..games).step_by(THREADS as usize);
        let start = |first| scope.spawn(move || Vec::from_iter(share(first).flat_map(play)));
        for thread in Vec::from_iter((0..THREADS).map(start)) {
            thread.join().unwrap().into_iter().for_each(|it| *counts.entry(it).or_default() += 1);
        }
    });
    println!("{counts:#?}");
    for kind in ["accept_takeback", "accept_draw", "accept_rematch", "resign", "status 409"] {
        assert!(counts.contains_key(kind), "no {kind}");
    }
}

/// A player thinks of a choice once in so many times, or few games would get far.
fn rarity(choice: &str) -> usize {
    match choice {
        "resign" => 80,
        "offer_draw" => 10,
        "offer_takeback" => 4,
        _ => 1,
    }
}

impl Match {
    fn new(served: &Served, seed: u64) -> Self {
        let (table, relay) = (served.create(json!({})), Relay::to(served));
        let players = table.links.each_ref().map(|link| Player {
            client: Client::new(&relay.link(link)).unwrap(),
            state: Client::new(&link.parse().unwrap()).unwrap().state().unwrap(),
            unanswered: None,
        });
        let (model, random) = (Model::new(), Random::new(seed));
        Self { players, relay, model, random, delayed: vec![], silent: vec![], log: vec![] }
    }

    fn play(mut self) -> Vec<String> {
        while self.model.finished_rounds() < ROUNDS {
            let (player, fate) = (self.random.below(2), *self.random.pick(&FATES).unwrap());
            match self.random.below(8) {
                0 => self.deliver_a_delayed_one(),
                1..=3 => self.exchange(player, None, fate),
                _ => self.act(player, fate),
            }
        }
        while !self.delayed.is_empty() {
            self.deliver_a_delayed_one();
        }
        for player in 0..2 {
            self.exchange(player, None, Passes);
            assert_eq!(self.players[player].state.version as usize, self.model.version());
        }
        let word = |wish: Wish| if wish.is_move() { "move".into() } else { wish.words };
        self.log.into_iter().chain(self.model.done.into_iter().map(word)).collect()
    }

    /// A player mostly tries again, but may go on to something else, as in a second tab.
    fn act(&mut self, player: usize, fate: Fate) {
        let again = self.players[player].unanswered.take().filter(|_| self.random.below(3) > 0);
        let Some((wish, request)) = again.or_else(|| self.choose(player)) else { return };
        self.players[player].unanswered = Some((wish.clone(), request.clone()));
        self.exchange(player, Some((wish, request)), fate);
    }

    /// From what the player last heard, which may be long out of date.
    fn choose(&mut self, player: usize) -> Option<(Wish, Request)> {
        let State { summary, version, can, you, .. } = &self.players[player].state;
        let is_free = |cell: &&str| !summary.moves.contains(&cell.parse().unwrap());
        let free = CELLS.into_iter().filter(is_free).filter(|_| summary.to_move == *you);
        let mut choices = Vec::from_iter(free.map(String::from));
        choices.extend(can.iter().map(ToString::to_string));
        choices.retain(|it| self.random.below(rarity(it)) == 0);
        let words = self.random.pick(&choices)?.clone();
        let (seen, version, step) = (*version as usize, Some(*version), summary.current);
        let request = match words.parse() {
            Ok(action) => Request::Action(ActionRequest { action, name: None, version }),
            Err(_) => Request::Move(MoveRequest { cell: words.clone(), step, version }),
        };
        Some((Wish { player, seen, words }, request))
    }

    /// Sends a request, or with none asks for the state.
    fn exchange(&mut self, player: usize, sent: Option<(Wish, Request)>, fate: Fate) {
        let (client, (wish, request)) = (self.players[player].client.clone(), sent.unzip());
        let asking =
            thread::spawn(move || request.map_or_else(|| client.state(), |it| client.send(&it)));
        self.meet(wish.as_ref(), fate);
        if matches!(fate, Passes | Repeated | Dropped | AnswerDropped) {
            self.hear(player, wish.is_some(), asking.join().unwrap());
        }
    }

    fn meet(&mut self, wish: Option<&Wish>, fate: Fate) {
        let mut call = self.relay.next();
        self.log.push(format!("{fate:?}"));
        if matches!(fate, Delayed | Repeated) {
            self.delayed.extend(wish.map(|wish| (wish.clone(), call.request.clone())));
        }
        match fate {
            Dropped => {}
            Delayed | Cut => self.silent.push(call),
            AnswerDropped => _ = self.deliver(wish, &call.request),
            AnswerCut => {
                let answer = self.deliver(wish, &call.request);
                call.say(&answer[..answer.floor_char_boundary(self.random.below(answer.len()))]);
                self.silent.push(call);
            }
            Passes | Repeated => {
                let answer = self.deliver(wish, &call.request);
                call.answer(&answer);
            }
        }
    }

    fn hear(&mut self, player: usize, is_answer: bool, heard: Result<State, Failure>) {
        let own = &mut self.players[player];
        own.unanswered.take_if(|_| is_answer && !heard.as_ref().is_err_and(Failure::is_passing));
        if let Ok(state) = heard {
            self.model.check(player, &json!(state));
            own.state = state;
        }
    }

    fn deliver_a_delayed_one(&mut self) {
        self.random.shuffle(&mut self.delayed);
        if let Some((wish, request)) = self.delayed.pop() {
            self.deliver(Some(&wish), &request);
        }
    }

    fn deliver(&mut self, wish: Option<&Wish>, request: &str) -> String {
        let answer = self.relay.deliver(request);
        let Some(wish) = wish else { return answer };
        let (status, is_done) = (&answer[9..12], self.model.receive(wish));
        self.log.push(format!("status {status}"));
        let story = || format!("{wish:?} after {:?}: {answer}", self.model.done);
        if status == "200" {
            let state: Value = serde_json::from_str(answer.lines().last().unwrap()).unwrap();
            assert_eq!(state["version"], self.model.version(), "late or twice: {}", story());
            assert!(!wish.is_move() || self.model.has_played(wish), "lost: {}", story());
            self.model.check(wish.player, &state);
        } else {
            assert!(status == "409" && !is_done, "refused: {}", story());
        }
        answer
    }
}
