use super::*;
use Proposal::{Draw, Rematch, TakeBack};
use Side::{O, X};
use gridwise_app::api::Action::{self, Accept, Decline, Join, Leave, Resign};

/// A game of tic-tac-toe under a clock that only the test moves on.
struct Table {
    game: Game,
    now: Duration,
}

fn person(name: &str) -> Seat {
    Seat::new(Holder::TokenHash(name.into()), Some(name.into()))
}

impl Table {
    fn new(opponent: Seat, moves: &str) -> Self {
        let game = Game::new(Rules::TIC_TAC_TOE, [person("Ann"), opponent], "1+2".parse().ok());
        let mut table = Self { game, now: Duration::ZERO };
        for cell in moves.split_whitespace() {
            table.play(cell).unwrap();
        }
        table
    }

    fn after(moves: &str) -> Self {
        Self::new(person("Bo"), moves)
    }

    fn play(&mut self, cell: &str) -> Result<(), Denial> {
        self.send_move(self.game.position.turn(), cell, self.game.step(), None)
    }

    fn send_move(
        &mut self,
        side: Side,
        cell: &str,
        step: usize,
        seen: Option<u64>,
    ) -> Result<(), Denial> {
        self.game.play(side, cell.parse().unwrap(), step, seen, self.now)
    }

    fn send(&mut self, side: Side, action: Action, version: Option<u64>) -> Result<(), Denial> {
        self.game.act(side, ActionRequest { action, name: None, version }, self.now)
    }

    fn seen(&self) -> Option<u64> {
        Some(self.game.version)
    }

    fn act(&mut self, side: Side, action: Action) -> Result<(), Denial> {
        self.send(side, action, None)
    }

    fn agree(&mut self, asker: Side, proposal: Proposal) {
        self.act(asker, Action::Offer(proposal)).unwrap();
        self.act(!asker, Accept(proposal)).unwrap();
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.game.call_flag(self.now);
    }

    fn seconds_left(&self) -> [u64; 2] {
        self.game.referee.clocks(self.now).unwrap().left_ms.map(|left| left / 1000)
    }
}

#[test]
fn a_take_back_returns_the_turn_to_whoever_asked() {
    for (asker, step) in [(X, 2), (O, 1)] {
        let mut table = Table::after("a1 b2 c3");
        table.agree(asker, TakeBack);
        assert_eq!((table.game.step(), table.game.position.turn()), (step, asker));
    }
    assert_eq!(Table::after("a1").act(O, Action::Offer(TakeBack)), Err(Denial::NothingToTakeBack));
}

#[test]
fn a_move_ends_an_offer_except_ones_own_of_a_draw() {
    let mut table = Table::after("a1 b2");
    table.act(X, Action::Offer(TakeBack)).unwrap();
    table.play("c3").unwrap();
    assert_eq!(table.act(O, Accept(TakeBack)), Err(Denial::NotOffered(TakeBack)));
    table.act(O, Action::Offer(Draw)).unwrap();
    table.play("a2").unwrap();
    assert_eq!(table.game.offer, Some(Offer { of: Draw, by: O }));
    table.play("c2").unwrap();
    assert_eq!(table.game.offer, None);
}

#[test]
fn an_offer_is_answered_by_the_opponent_alone_and_before_any_other() {
    let mut table = Table::after("a1 b2");
    table.act(X, Action::Offer(Draw)).unwrap();
    assert_eq!(table.act(X, Accept(Draw)), Err(Denial::NotOffered(Draw)));
    assert_eq!(table.act(O, Action::Offer(TakeBack)), Err(Denial::MustAnswer(Draw)));
    assert_eq!(table.game.open_actions(O, table.now), [Resign, Accept(Draw), Decline(Draw)]);
    table.act(O, Action::Offer(Draw)).unwrap();
    assert_eq!(
        table.game.referee.end(),
        Some(End { result: Ending::Draw, reason: Reason::Agreement })
    );
}

#[test]
fn a_rematch_exchanges_the_sides_and_keeps_the_score() {
    let mut table = Table::after("a1 b2");
    assert_eq!(table.act(X, Action::Offer(Rematch)), Err(Denial::NotOver));
    table.wait(30);
    table.act(O, Resign).unwrap();
    table.agree(O, Rematch);
    let ann = table.game.seat(O);
    assert_eq!((ann.name.as_deref(), ann.wins), (Some("Ann"), 1));
    assert_eq!((table.game.round, table.game.step(), table.game.referee.end()), (2, 0, None));
    assert_eq!(table.seconds_left(), [60, 60]);
}

#[test]
fn a_repeat_is_known_by_its_version_even_after_the_answer() {
    let mut table = Table::after("a1 b2 c3");
    let version = Some(table.game.version);
    let request = ActionRequest { action: Action::Offer(TakeBack), name: None, version };
    table.game.act(X, request.clone(), table.now).unwrap();
    table.act(O, Accept(TakeBack)).unwrap();
    let settled = table.game.version;
    table.game.act(X, request, table.now).unwrap();
    table.act(O, Accept(TakeBack)).unwrap();
    assert_eq!((table.game.version, table.game.step(), table.game.offer), (settled, 2, None));
}

#[test]
fn the_computer_grants_a_take_back_and_declines_a_draw() {
    let mut table = Table::new(Seat::new(Holder::Computer(Strength::WEAKEST), None), "a1 b2");
    table.act(X, Action::Offer(Draw)).unwrap();
    assert_eq!((table.game.referee.end(), table.game.answer.unwrap().is_yes), (None, false));
    table.act(X, Action::Offer(TakeBack)).unwrap();
    assert_eq!(table.game.step(), 0);
}

#[test]
fn the_clocks_run_from_the_third_move_and_a_fallen_flag_loses() {
    let mut table = Table::after("a1");
    table.wait(1000);
    table.play("b2").unwrap();
    table.wait(10);
    table.play("c3").unwrap();
    table.wait(59);
    assert_eq!((table.seconds_left(), table.game.referee.end()), ([52, 1], None));
    table.now += Duration::from_secs(1);
    assert_eq!(table.play("a2"), Err(Denial::Over));
    table.wait(0);
    assert_eq!(
        table.game.referee.end(),
        Some(End { result: Ending::Win(X), reason: Reason::Time })
    );
}

#[test]
fn the_time_that_a_game_spends_on_disk_is_not_counted() {
    let mut table = Table::after("a1 b2 c3");
    table.game = serde_json::from_str(&serde_json::to_string(&table.game).unwrap()).unwrap();
    table.wait(1000);
    table.game.run_clock(table.now);
    table.wait(5);
    assert_eq!((table.game.step(), table.seconds_left()), (3, [62, 55]));
}

#[test]
fn an_action_from_the_last_round_changes_nothing() {
    let mut table = Table::after("a1");
    let resignation =
        ActionRequest { action: Resign, name: None, version: Some(table.game.version) };
    table.game.act(X, resignation.clone(), table.now).unwrap();
    table.agree(X, Rematch);
    table.game.act(O, resignation, table.now).unwrap();
    assert_eq!((table.game.round, table.game.referee.end()), (2, None));
}

#[test]
fn a_take_back_takes_its_increments_back() {
    let mut table = Table::after("a1 b2 c3 a3");
    for _ in 0..3 {
        table.play("c1").unwrap();
        assert_eq!(table.seconds_left(), [64, 62]);
        table.agree(X, TakeBack);
        assert_eq!(table.seconds_left(), [62, 62]);
    }
}

#[test]
fn an_answer_is_to_the_offer_that_was_seen() {
    let mut table = Table::after("a1 b2");
    table.act(X, Action::Offer(TakeBack)).unwrap();
    let seen = table.seen();
    table.act(X, Action::Offer(Draw)).unwrap();
    assert_eq!(table.send(O, Accept(TakeBack), seen), Err(Denial::NotOffered(TakeBack)));
    table.act(X, Action::Offer(TakeBack)).unwrap();
    for answer in [Accept(TakeBack), Decline(TakeBack)] {
        assert_eq!(table.send(O, answer, seen), Err(Denial::OtherOffer));
    }
    let seen = table.seen();
    table.act(O, Join).unwrap();
    table.send(O, Accept(TakeBack), seen).unwrap();
    assert_eq!(table.game.step(), 0);
}

#[test]
fn a_move_that_was_taken_back_stays_taken_back() {
    let mut table = Table::after("a1 b2");
    let seen = table.seen();
    table.send_move(X, "c3", 2, seen).unwrap();
    table.agree(X, TakeBack);
    let settled = table.seen();
    table.send_move(X, "c3", 2, seen).unwrap();
    assert_eq!(table.send_move(X, "c1", 2, seen), Err(Denial::Late));
    assert_eq!((table.seen(), table.game.step()), (settled, 2));
    table.send_move(X, "c3", 2, settled).unwrap();
    assert_eq!(table.game.step(), 3);
}

#[test]
fn neither_an_offer_nor_a_greeting_stops_a_move() {
    let mut table = Table::after("a1 b2");
    let seen = table.seen();
    for (side, action) in [(O, Action::Offer(Draw)), (X, Decline(Draw)), (X, Leave), (X, Join)] {
        table.act(side, action).unwrap();
    }
    table.send_move(X, "c3", 2, seen).unwrap();
    assert_eq!(table.game.step(), 3);
}

#[test]
fn what_was_overtaken_by_the_play_is_refused() {
    let mut table = Table::after("a1 b2 c3");
    let seen = table.seen();
    table.play("a2").unwrap();
    for action in [Action::Offer(Draw), Action::Offer(TakeBack)] {
        assert_eq!(table.send(X, action, seen), Err(Denial::Late));
    }
    for action in [Resign, Leave] {
        assert_eq!(table.send(O, action, seen), Err(Denial::Late));
    }
    assert_eq!(table.send(X, Resign, Some(table.game.version + 1)), Err(Denial::Late));
    table.send(X, Resign, seen).unwrap();
    assert!(table.game.referee.end().is_some());
}

#[test]
fn a_take_back_against_the_computer_is_made_once_whatever_comes_between() {
    let computer = Seat::new(Holder::Computer(Strength::WEAKEST), None);
    let mut table = Table::new(computer, "a1 b2 c3 a2");
    let seen = table.seen();
    let mut answers = Vec::new();
    for _ in 0..20 {
        answers.push(table.send(X, Action::Offer(TakeBack), seen));
        table.send(X, Action::Offer(Draw), table.seen()).unwrap();
    }
    assert_eq!((&answers[1], &answers[19], table.game.step()), (&Ok(()), &Err(Denial::Late), 2));
}

#[test]
fn a_late_name_does_not_replace_a_newer_one() {
    let mut table = Table::after("");
    let version = table.seen();
    let join =
        |name: &str, version| ActionRequest { action: Join, name: Some(name.into()), version };
    table.game.act(X, join("An", version), table.now).unwrap();
    table.game.act(X, join("Anne", table.seen()), table.now).unwrap();
    table.game.act(X, join("An", version), table.now).unwrap();
    assert_eq!(table.game.act(X, join("A", version), table.now), Err(Denial::Late));
    assert_eq!(table.game.seat(X).name.as_deref(), Some("Anne"));
}

#[test]
fn every_round_is_kept_up_to_the_last_and_the_state_lists_twenty() {
    let mut table = Table::after("");
    for _ in 1..rounds::MOST_ROUNDS {
        table.act(X, Resign).unwrap();
        table.agree(O, Rematch);
    }
    table.act(X, Resign).unwrap();
    assert_eq!(table.act(X, Action::Offer(Rematch)), Err(Denial::LastRound));
    assert!((1..=1000).all(|number| table.game.find_round(number).is_some()));
    let listed = crate::viewer::Viewer::new("", &table.game, None).state().rounds;
    assert!(listed.iter().map(|it| it.round).eq(981..=1000));
}
