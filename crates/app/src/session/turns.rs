//! Making moves: a person's, and those that the computer is asked for.

use std::time::Duration;

use gridwise_core::Game;
use gridwise_core::history::NodeId;
use gridwise_core::line::Reason;
use gridwise_core::line::record::Limit;

use super::request::refuse_if;
use super::{AnySession, Kind, Message, Move, Session, Standing};
use crate::platform::{Job, Poll, since, uptime};
use crate::{Result, refuse};

/// The least time for a move in a game that is watched, so that the eye can follow.
const PACE: Duration = Duration::from_millis(700);

pub(super) struct Turn<K: Kind> {
    /// The position that the move is for.
    pub node: NodeId,
    job: Job<Vec<Move<K>>>,
    /// What was played here before, which is not thought about again.
    known: Option<Move<K>>,
    asked: Duration,
    /// The game rests after this move.
    is_single: bool,
}

impl<K: Kind> Session<K> {
    /// Makes a person's move and saves it. Branching, or moving for another seat, makes the game an assisted one.
    pub fn play(&mut self, step: Move<K>) -> Result<()> {
        self.await_reply();
        self.catch_up();
        if self.call_flag() {
            return Ok(());
        }
        self.check_move()?;
        if self.call_foul(&step) {
            return Ok(());
        }
        self.check_legal(&step)?;
        let is_second_try =
            self.history().would_branch(&step) && !self.options.nature().is_transcript;
        self.is_assisted |= self.is_computers_turn() || is_second_try;
        self.return_to_play();
        self.make(step)?;
        self.prompt();
        Ok(())
    }

    /// Makes the moves of both sides, or none if any is refused. More than one makes the game an assisted one.
    pub fn play_line(&mut self, steps: &[Move<K>]) -> Result<()> {
        if let [step] = steps {
            return self.play(step.clone());
        }
        refuse_if(steps.is_empty(), "There is no move in that.")?;
        self.await_reply();
        self.catch_up();
        self.call_flag();
        self.check_move()?;
        let mut trial = self.game().clone();
        for (step, number) in steps.iter().zip(1..) {
            let open = self.check_open(&trial).and_then(|()| self.options.check_step(&trial, step));
            open.map_err(|error| error.at("Nothing was played"))?;
            if let Err(refusal) = trial.play(step) {
                // Or a hidden forbidden point could be found out at no cost.
                self.is_assisted |= self.options.is_foul(&refusal);
                refuse!("Nothing was played. Move {number}: {}", K::explain(&trial, refusal));
            }
        }
        self.is_assisted = true;
        self.return_to_play();
        self.go_on_with(steps.to_vec())
    }

    /// Adds a variation to the game, but stays in the review and sets no player going.
    pub fn play_in_review(&mut self, step: Move<K>) -> Result<()> {
        self.check_legal(&step)?;
        let review = self.review.take();
        let made = self.make(step);
        self.review = review;
        made
    }

    /// Takes the options that a choice in the opening leads to, and makes any moves that go with it.
    pub fn choose(&mut self, options: K, steps: Vec<Move<K>>) -> Result<()> {
        if self.call_flag() {
            return Ok(());
        }
        self.change_players(options);
        self.go_on_with(steps)
    }

    /// Makes moves that are no one person's, and asks whoever is next.
    fn go_on_with(&mut self, steps: Vec<Move<K>>) -> Result<()> {
        self.turn = None;
        self.make_all(steps)?;
        self.prompt();
        Ok(())
    }

    /// On the board that is shown.
    pub fn standing(&self) -> Standing {
        self.options.standing(self.game())
    }

    pub(super) fn check_open(&self, game: &K::Game) -> Result<()> {
        self.options.standing(game).block.map_or(Ok(()), Err)
    }

    /// Whether the computer has been asked for a move.
    pub fn is_thinking(&self) -> bool {
        self.turn.is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.options.nature().computers[self.standing().seat]
    }

    /// Nobody here plays.
    pub fn is_watched(&self) -> bool {
        self.options.nature().computers == [true; 2]
    }

    pub fn awaits_opening(&self) -> bool {
        self.options.nature().has_opener && self.history.size() == 0
    }

    /// `is_single` has the game rest again after one move.
    pub(super) fn go_on(&mut self, is_single: bool) {
        self.return_to_play();
        if self.is_computers_turn() || self.awaits_opening() {
            self.prompt();
        } else {
            self.note_assistance();
            self.ask(None);
        }
        if let Some(turn) = &mut self.turn {
            turn.is_single = is_single;
        }
    }

    pub(super) fn resign(&mut self) {
        self.preview = None;
        if self.one_try().is_some() {
            self.history.jump(self.history.last_step());
        }
        let Standing { seat, resignations, .. } = self.standing();
        let loser = if self.options.nature().computers[seat] { 1 - seat } else { seat };
        self.turn = None;
        self.record(resignations[loser], Reason::Resignation, None);
        self.save_move();
    }

    /// Ends the game if this move is one that loses it. True if it has.
    fn call_foul(&mut self, step: &Move<K>) -> bool {
        let is_foul = self.game().clone().play(step).is_err_and(|it| self.options.is_foul(&it));
        if !is_foul || self.outcome.is_some() || self.is_previewing() {
            return false;
        }
        let Standing { seat, resignations, .. } = self.standing();
        self.record(resignations[seat], Reason::Forbidden, Some(step.clone()));
        self.tend_clock();
        self.save_move();
        true
    }

    /// Sets a player going if the line ends here and is waiting for one.
    pub(super) fn move_if_due(&mut self) {
        if !self.history.can_redo() && self.preview.is_none() {
            self.prompt();
        }
    }

    pub(super) fn receive_move(&mut self, poll: &mut Poll) {
        // A caller that waits has no screen to watch.
        let is_paced = self.is_watched() && self.clocks().is_none() && !poll.is_patient();
        let Some(turn) = &mut self.turn else { return };
        let is_single = turn.is_single;
        if is_paced && !is_single && since(turn.asked) < PACE {
            return;
        }
        let known = turn.known.take().map(|step| Ok(vec![step]));
        let Some(answer) = known.or_else(|| turn.job.finish(poll).transpose()) else { return };
        poll.has_news = true;
        if self.call_flag() {
            return;
        }
        self.turn = None;
        let made = answer.and_then(|moves| {
            refuse_if(moves.is_empty(), "The computer found no move to make.")?;
            self.make_all(moves)
        });
        match made {
            Ok(()) if is_single => {}
            Ok(()) => self.prompt(),
            Err(error) => self.tell(Message::Failure(error)),
        }
    }

    /// On its turn a player replies as it did before, if this line was played before, and is asked otherwise.
    fn prompt(&mut self) {
        let is_open = self.result().is_none() && self.check_open(self.game()).is_ok();
        if is_open && (self.is_computers_turn() || self.awaits_opening()) {
            self.reply();
        }
        self.tend_clock();
    }

    fn reply(&mut self) {
        match self.history.next_move().cloned() {
            Some(known) if !self.is_watched() => match self.make(known) {
                Ok(()) => self.prompt(),
                Err(error) => self.tell(Message::Failure(error)),
            },
            known => self.ask(known),
        }
    }

    fn ask(&mut self, known: Option<Move<K>>) {
        let ask = || self.options.ask(self.game(), self.awaits_opening(), self.clocks());
        let job = if known.is_some() { Job::default() } else { ask() };
        let node = self.history.node();
        self.turn = Some(Turn { node, job, known, asked: uptime(), is_single: false });
    }

    fn make_all(&mut self, moves: Vec<Move<K>>) -> Result<()> {
        for step in moves {
            self.check_legal(&step)?;
            self.make(step)?;
        }
        Ok(())
    }

    fn check_legal(&self, step: &Move<K>) -> Result<()> {
        let is_known = self.history().has_tried(step) && !self.is_previewing();
        if !is_known {
            self.game().clone().play(step).map_err(|refusal| K::explain(self.game(), refusal))?;
        }
        self.options.check_step(self.game(), step)?;
        // The limit of the files that games are read from, so that whatever is played can be opened again.
        let most = Limit::Moves.most();
        if !is_known && self.history.size() + self.history().step() - self.history.step() >= most {
            refuse!("This game has reached the limit of {most} moves, with its variations.");
        }
        Ok(())
    }

    fn make(&mut self, step: Move<K>) -> Result<()> {
        self.file.has_edit |= !self.history.has_tried(&step);
        self.history.play(step).map_err(|refusal| K::explain(self.history.game(), refusal))?;
        (self.review, self.preview) = (None, None);
        self.settle_increments();
        if let Some(result) = self.standing().result {
            self.record(result, Reason::Board, None);
        }
        self.save_move();
        Ok(())
    }
}
