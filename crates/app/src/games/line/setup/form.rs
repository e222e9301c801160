//! The New game dialog of k in a row. It fills in the same [`Args`](super::Args) as a command line does, and offers
//! only what goes with the answers above.

use gridwise_core::line::ai::{Level, Strength};
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::line::{Rules, Shape, Side};
use itertools::Itertools;

use super::board::{Answers, board_form, clock_field, rule_field, tournament_field};
use crate::games::line::game::{LineOptions, NEEDS_PATH, Program, Role, Seat, Who, tabs};
use crate::games::line::wording::{self, opening::summary};
use crate::games::{Archive, Effect};
use crate::platform::browser;
use crate::refuse;
use crate::store::Settings;
use crate::ui::{Form, Look, OpenDialog};

const LEVELS: [&str; 5] = ["Easy", "Medium", "Hard", "Expert", "Master"];
const STRENGTHS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

#[derive(Clone, Default)]
struct More {
    opponent: Opponent,
    is_by_strength: bool,
    opening: Opening,
}

type NewGame = Answers<More>;

#[derive(Clone, Copy, Default, PartialEq)]
enum Opponent {
    #[default]
    Computer,
    Adaptive,
    Person,
    Engine,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Opening {
    #[default]
    Empty,
    SetUp,
    Even,
    Rule(&'static OpeningRule),
}

impl NewGame {
    /// Five or more in a row, where the first stone is always X's.
    fn is_gomoku(&self) -> bool {
        tabs::of(self.board) == tabs::GOMOKU
    }

    fn is_set_up(&self) -> bool {
        self.more.opening == Opening::SetUp
    }

    fn side_name(&self, side: &Side) -> Option<&'static str> {
        Some(wording::side(*side, self.look()))
    }

    /// The one of two labels that names a side as this board does.
    fn label(&self, marks: &'static str, stones: &'static str) -> &'static str {
        if self.look() == Look::Stones { stones } else { marks }
    }
}

/// It proposes a game like `like`. What that leaves open, such as a level after a game of two, the archive fills in.
pub fn dialog(
    like: &LineOptions,
    settings: &Settings,
    archive: Option<&Archive>,
) -> OpenDialog<Effect> {
    let earlier =
        archive.into_iter().flat_map(Archive::finished::<LineOptions>).map(|(game, _)| game);
    let games = [like].into_iter().chain(earlier).filter(|game| game.role == Role::Own);
    let opponents = Vec::from_iter(games.map(|game| &game.opponent));
    let form = opponent_fields(board_form(like.board, settings), like, &opponents);
    let form = name_fields(side_fields(form, like), like, &opponents);
    let form = rule_field(form, like.rule).explained(|it| wording::rule_meaning(it.rule()));
    let form = tournament_field(form, like.tournament);
    let form = clock_field(opening_fields(form, like), like.clock).when(|it| it.board.k() == 5);
    let base = LineOptions { thinking: like.thinking, ..LineOptions::default() };
    let dialog = OpenDialog::new("New game");
    let dialog = if like.board.k() == 5 { dialog.wide() } else { dialog };
    dialog.with_form(form, "Start", move |mut answers: NewGame| {
        if answers.args.opponent.is_none() {
            refuse!("{NEEDS_PATH}");
        }
        answers.args.even_opening = answers.more.opening == Opening::Even;
        if let Opening::Rule(rule) = answers.more.opening {
            answers.args.opening = Some(rule);
        }
        answers.args.new_game(base.clone()).map(Effect::Start)
    })
}

pub fn levels() -> impl Iterator<Item = (&'static str, Who)> {
    LEVELS.into_iter().zip(Level::ALL.map(Who::from))
}

pub fn strengths() -> impl Iterator<Item = (&'static str, Who)> {
    STRENGTHS.into_iter().zip(Strength::all().map(Who::Computer))
}

/// `opponents` has the latest first.
fn opponent_fields(form: Form<NewGame>, like: &LineOptions, opponents: &[&Seat]) -> Form<NewGame> {
    use Opponent::{Adaptive, Computer, Engine, Person};
    let (current, program) = match &like.opponent.who {
        Who::Computer(_) => (Computer, String::new()),
        Who::Adaptive(_) => (Adaptive, String::new()),
        Who::Person => (Person, String::new()),
        Who::Engine(program) => (Engine, program.path().display().to_string()),
    };
    let name = move |it: &NewGame, opponent: &Opponent| match opponent {
        Computer => Some("Computer"),
        Adaptive => (it.board != Shape::TIC_TAC_TOE || current == Adaptive).then_some("Adaptive"),
        Person => Some("Person"),
        Engine => (it.board.k() == 5 && browser().is_none()).then_some("Another engine"),
    };
    let all = [Computer, Adaptive, Person, Engine];
    let form = form
        .varying_choice("Opponent", all, name, current, |it, opponent| {
            it.more.opponent = opponent;
            it.args.opponent = match opponent {
                Adaptive => Some(Who::Adaptive(None)),
                Person => Some(Who::Person),
                Computer | Engine => None,
            };
        })
        .explained(|it| match it.more.opponent {
            Adaptive => "The computer plays at your strength, and follows it.",
            Computer | Person | Engine => "",
        })
        .text("Program", program, "the path of a Gomocup engine", |it, path| {
            Program::find(path).map(|program| it.args.opponent = Some(Who::Engine(program)))
        })
        .when(|it| it.more.opponent == Engine);
    let strength = opponents.iter().find_map(|seat| seat.who.strength());
    level_fields(form, strength.unwrap_or(Level::Medium.into()))
}

/// Tic-tac-toe keeps to its five levels, unless the player comes from the ladder.
fn level_fields(form: Form<NewGame>, strength: Strength) -> Form<NewGame> {
    let current = strength.level();
    let name = move |it: &NewGame, level: &Option<Level>| match *level {
        Some(level) => levels().find(|(_, who)| *who == level.into()).map(|(name, _)| name),
        None => (it.board != Shape::TIC_TAC_TOE || current.is_none()).then_some("1 to 12"),
    };
    let all = Level::ALL.map(Some).into_iter().chain([None]);
    form.varying_choice("Level", all, name, current, |it, level| {
        (it.args.opponent, it.more.is_by_strength) = (level.map(Who::from), level.is_none());
    })
    .when(|it| it.more.opponent == Opponent::Computer)
    .choice("Strength", strengths(), Who::Computer(strength), |it, who| {
        it.args.opponent = Some(who)
    })
    .when(|it| it.more.is_by_strength)
}

fn side_fields(form: Form<NewGame>, like: &LineOptions) -> Form<NewGame> {
    let name = |it: &NewGame, side: &Option<Side>| match (side, it.more.opponent) {
        (Some(side), _) => it.side_name(side),
        (None, Opponent::Computer | Opponent::Engine) => Some("Neither"),
        (None, Opponent::Adaptive | Opponent::Person) => None,
    };
    let sides = [Some(Side::X), Some(Side::O), None];
    let side = (like.player.who == Who::Person).then_some(like.side);
    let player = Who::Computer(like.player.who.strength().unwrap_or(Level::Medium.into()));
    let form = form
        .varying_choice("You play", sides, name, side, |it, side| it.args.side = side)
        .choice("", levels(), player.clone(), |it, who| it.args.player = Some(who))
        .labelled(|it| it.label("X is", "Black is"))
        .when(|it| it.args.side.is_none() && !it.more.is_by_strength)
        .choice("", strengths(), player, |it, who| it.args.player = Some(who))
        .labelled(|it| it.label("X is", "Black is"))
        .when(|it| it.args.side.is_none() && it.more.is_by_strength);
    first_field(form, like).when(|it| !it.is_gomoku())
}

fn first_field(form: Form<NewGame>, like: &LineOptions) -> Form<NewGame> {
    form.varying_choice("First move", Side::BOTH, NewGame::side_name, like.first, |it, side| {
        it.args.setup.first = Some(side);
    })
}

fn name_fields(form: Form<NewGame>, like: &LineOptions, opponents: &[&Seat]) -> Form<NewGame> {
    let person = opponents.iter().find(|seat| seat.who == Who::Person);
    let theirs = person.and_then(|seat| seat.given_name()).unwrap_or_default();
    form.text("Your name", like.player.given_name().unwrap_or_default(), "optional", |it, name| {
        name.parse().map(|name| it.args.name = Some(name))
    })
    .when(|it| it.args.side.is_some())
    .text("Their name", theirs, "optional", |it, name| {
        name.parse().map(|name| it.args.opponent_name = Some(name))
    })
    .when(|it| it.more.opponent == Opponent::Person)
}

fn opening_name(it: &NewGame, opening: &Opening) -> Option<&'static str> {
    match opening {
        Opening::Empty => Some("Empty board"),
        Opening::SetUp => Some("Set-up"),
        Opening::Even => it.is_gomoku().then_some("Even opening"),
        Opening::Rule(rule) => {
            rule.suits(Rules::new(it.board, it.rule()).ok()?).then_some(rule.title)
        }
    }
}

fn opening_fields(form: Form<NewGame>, like: &LineOptions) -> Form<NewGame> {
    let current = match like.opening {
        _ if like.is_set_up() => Opening::SetUp,
        Some(opening) => Opening::Rule(opening.rule()),
        None if like.even_opening => Opening::Even,
        None => Opening::Empty,
    };
    let by_rule = OpeningRule::ALL.map(Opening::Rule);
    let all = [Opening::Empty, Opening::SetUp, Opening::Even].into_iter().chain(by_rule);
    let form = form
        .varying_choice("Start from", all, opening_name, current, |it, from| it.more.opening = from)
        .explained(|it| match it.more.opening {
            Opening::Rule(rule) => summary(rule),
            Opening::Empty | Opening::SetUp | Opening::Even => "",
        })
        .when(|it| it.board != Shape::TIC_TAC_TOE)
        .any_text("", like.x.iter().join(" "), "cells, such as c3 d4", |it, cells| {
            it.args.setup.x = Some(cells.into());
        })
        .labelled(|it| it.label("X's stones", "Black stones"))
        .when(NewGame::is_set_up)
        .any_text("", like.o.iter().join(" "), "cells, such as b2", |it, cells| {
            it.args.setup.o = Some(cells.into());
        })
        .labelled(|it| it.label("O's stones", "White stones"))
        .when(NewGame::is_set_up);
    first_field(form, like).when(|it| it.is_gomoku() && it.is_set_up())
}
