//! The options of a game as they are typed: on any program's command line, after `new`, or in the New game dialog.

use std::path::{Path, PathBuf};

use gridwise_core::Cell;
use gridwise_core::line::notation::{BadShape, parse_game, parse_moves};
use gridwise_core::line::opening::{Opening, OpeningRule, SWAP2};
use gridwise_core::line::{Rule, Rules, Side, TimeControl, record};
use gridwise_core::text::Encoding;

use crate::api::Shared;
use crate::games::line::files::import;
use crate::games::line::game::tabs::{self, GOMOKU};
use crate::games::line::game::{LineOptions, Name, Role, Thinking, Who};
use crate::games::line::wording::{self, opening::NEEDS_RENJU, opening::unsuited};
use crate::games::{Import, Listed, Start};
use crate::platform::files::encoding_named;
use crate::platform::text::{listed, quoted};
use crate::session::Kind;
use crate::store::StoredOptions;
use crate::{Error, Result, refuse};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[group(skip)]
pub struct Args {
    /// A game to open: .sgf, .lib, .pos, .psq, text with moves, a saved .json, or a shared link
    #[arg(conflicts_with_all = ["x", "o", "first", "even_opening"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// human, adaptive, easy, medium, hard, expert, master, a strength from 1 to 12, or engine:PATH [default: medium]
    #[arg(long, value_name = "WHO")]
    pub opponent: Option<Who>,
    /// A level that plays in your place, so that you watch two computers [default: human]
    #[arg(long, value_name = "WHO")]
    pub player: Option<Who>,
    /// The side that you play [default: x]
    #[arg(long = "as", value_name = "x|o", value_parser = side)]
    pub side: Option<Side>,
    /// Your name
    #[arg(long)]
    pub name: Option<Name>,
    /// Your opponent's name
    #[arg(long, value_name = "NAME")]
    pub opponent_name: Option<Name>,
    #[command(flatten)]
    pub setup: SetupArgs,
    /// Start from a few random moves that leave the game even
    #[arg(long, conflicts_with_all = ["x", "o"])]
    pub even_opening: bool,
    /// Short for --opening swap2
    #[arg(long, conflicts_with_all = ["file", "x", "o", "even_opening"])]
    pub swap2: bool,
    /// Open by a tournament's rule: swap2 for gomoku; rif, yamaguchi, soosyrv or taraguchi for renju
    #[arg(long, value_name = "RULE", value_parser = opening)]
    #[arg(conflicts_with_all = ["file", "x", "o", "even_opening", "swap2", "study"])]
    pub opening: Option<&'static OpeningRule>,
    /// In renju, hide the forbidden points: Black loses by playing one
    #[arg(long, conflicts_with_all = ["file", "study"])]
    pub tournament: bool,
    /// Minutes for each side, and seconds more for every move, such as 5+3
    #[arg(long, value_name = "M+S", conflicts_with = "file")]
    pub clock: Option<TimeControl>,
    /// Open the study board, where you move for both sides, write notes and analyse
    #[arg(long, conflicts_with_all = ["opponent", "player", "even_opening", "swap2", "clock"])]
    pub study: bool,
    /// The unit of the path that the game is for, as "gridwise next" names it
    #[arg(long, value_name = "NAME", value_parser = unit, conflicts_with_all = ["file", "study"])]
    pub unit: Option<String>,
    #[command(flatten)]
    pub reading: FileArgs,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct RulesArgs {
    /// tictactoe, gomoku, renju, or WxHxK for K in a row on W by H [default: tictactoe]
    #[arg(long)]
    pub game: Option<String>,
    /// freestyle (K or more wins), exact (only K; also "standard") or renju [default: freestyle]
    #[arg(long, value_parser = rule)]
    pub rule: Option<Rule>,
}

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct SetupArgs {
    /// X's stones in a set-up position, such as "a1 b2"
    #[arg(long, value_name = "CELLS")]
    pub x: Option<String>,
    /// O's stones in a set-up position
    #[arg(long, value_name = "CELLS")]
    pub o: Option<String>,
    /// The side that moves first [default: x]
    #[arg(long, visible_alias = "to-move", value_name = "x|o", value_parser = side)]
    pub first: Option<Side>,
}

// What the user knows of a file, beside its board and rule.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct FileArgs {
    /// Which game of a file with several, from 1
    #[arg(long, value_name = "N", requires = "file")]
    pub index: Option<usize>,
    /// The file's encoding, such as gbk or windows-1251 [default: detected]
    #[arg(long, value_name = "NAME", requires = "file", value_parser = encoding_named)]
    pub encoding: Option<Encoding>,
}

impl FileArgs {
    pub fn import(&self, path: &Path, rules: &RulesArgs) -> Result<Import> {
        import(path, &record::Options { encoding: self.encoding, ..rules.asked(self.index)? })
    }
}

pub fn side(text: &str) -> Result<Side> {
    text.parse().map_err(|_| Error::new("The sides are x and o."))
}

fn unit(text: &str) -> Result<String> {
    if !gridwise_assets::training::LESSONS.iter().any(|(name, _)| *name == text) {
        refuse!("{} is not a unit. \"gridwise lessons\" lists their names.", quoted(text));
    }
    Ok(text.into())
}

fn opening(text: &str) -> Result<&'static OpeningRule> {
    let names = listed(OpeningRule::ALL.map(|rule| rule.name), "and");
    OpeningRule::named(text).ok_or_else(|| Error::new(format_args!("The openings are {names}.")))
}

pub fn rule(text: &str) -> Result<Rule> {
    text.parse().map_err(|_| Error::new("The rules are freestyle, exact and renju."))
}

/// As `--game` and `--rule` would.
pub fn read_rules(game: Option<&str>, rule: Option<&str>) -> Result<Rules> {
    RulesArgs { game: game.map(String::from), rule: rule.map(self::rule).transpose()? }.read()
}

impl RulesArgs {
    /// What was asked for, leaving open what was not.
    pub fn asked(&self, index: Option<usize>) -> Result<record::Options> {
        let (shape, rule) = match self.game.as_deref().map(|game| (game, parse_game(game))) {
            None => (None, None),
            Some((_, Ok((shape, rule)))) => (Some(shape), rule),
            Some((_, Err(BadShape::Impossible(error)))) => return Err(error.into()),
            Some((game, Err(BadShape::Unreadable))) => refuse!(
                "{} is not a game: use tictactoe, gomoku, renju or WxHxK, such as 4x4x3.",
                quoted(game)
            ),
        };
        if let Some((named, asked)) = rule.zip(self.rule).filter(|(named, asked)| named != asked) {
            refuse!("The game {named} contradicts the rule {asked}.");
        }
        Ok(record::Options { shape, rule: rule.or(self.rule), index, encoding: None })
    }

    /// Tic-tac-toe, unless something else was asked for.
    pub fn read(&self) -> Result<Rules> {
        Ok(self.apply(LineOptions::default())?.setup()?.rules)
    }

    /// `options` with the board and rule that were asked for. Another board brings its own rule and starts empty.
    pub fn apply(&self, mut options: LineOptions) -> Result<LineOptions> {
        let asked = self.asked(None)?;
        if let Some(board) = asked.shape {
            (options.board, options.rule) = (board, Rule::default());
            (options.x, options.o) = (Vec::new(), Vec::new());
        }
        options.rule = asked.rule.unwrap_or(options.rule);
        Rules::new(options.board, options.rule)?;
        Ok(options)
    }
}

impl SetupArgs {
    pub fn apply(&self, mut options: LineOptions) -> Result<LineOptions> {
        let cells = |text: &Option<String>, whose: &str| -> Result<Vec<Cell>> {
            let cells = parse_moves(text.as_deref().unwrap_or_default(), options.board);
            cells.map_err(|bad| {
                wording::not_a_cell(&bad.text, options.board).at(format_args!("{whose}'s stones"))
            })
        };
        if self.x.is_some() || self.o.is_some() {
            (options.x, options.o) = (cells(&self.x, "X")?, cells(&self.o, "O")?);
        }
        options.first = self.first.unwrap_or(options.first);
        if options.rule == Rule::Renju && options.first == Side::O && !options.is_set_up() {
            refuse!("Under the renju rule X (Black) moves first.");
        }
        options.start()?;
        Ok(options)
    }
}

impl Args {
    /// Any option starts a new game; none resumes the last.
    pub fn start(&self) -> Result<Start> {
        if *self == Self::default() {
            Ok(Start::ResumeOn(tabs::OF_GAMES))
        } else if self.study && self.rules.game.is_none() {
            self.new_game(LineOptions::gomoku())
        } else {
            self.new_game(LineOptions::default())
        }
    }

    /// A new game that is like the one before in whatever was left unsaid, but starts from the empty board.
    pub fn start_after(&self, before: &LineOptions) -> Result<Start> {
        let mut args = self.clone();
        if args.rules == RulesArgs::default() && !args.study {
            let opens_alike = args.setup == SetupArgs::default() && !args.even_opening;
            if let Some(opening) = before.opening
                && opens_alike
                && args.opening().is_none_or(|asked| asked == opening.rule())
            {
                (args.opening, args.rules.rule) = (Some(opening.rule()), Some(before.rule));
            }
            args.tournament |= before.tournament && args.opening() != Some(&SWAP2);
            args.clock = args.clock.or(before.clock);
        }
        let first =
            if before.is_set_up() || args.opening().is_some() { Side::X } else { before.first };
        args.new_game(LineOptions { x: Vec::new(), o: Vec::new(), first, ..before.again() })
    }

    pub fn opening(&self) -> Option<&'static OpeningRule> {
        self.opening.or(self.swap2.then_some(&SWAP2))
    }

    fn open_file(&self, file: &Path) -> Result<Start> {
        let mut import = self.reading.import(file, &self.rules)?;
        let saved = &mut import.saved;
        if saved.options.kind == LineOptions::NAME {
            let read: LineOptions = saved.options.parse().map_err(|error| error.in_file(file))?;
            let seated = self.seat_players(read.clone())?;
            // With other players it is a copy, and one to play on has not been given up.
            if read.role == Role::Study && seated.role != Role::Study {
                saved.outcome.take_if(|it| it.resigned);
            }
            if seated != (LineOptions { thinking: seated.thinking, ..read }) {
                saved.file = None;
            }
            saved.options = StoredOptions::of(&seated)?;
        }
        Ok(Start::Import(Box::new(import)))
    }

    pub fn new_game(&self, base: LineOptions) -> Result<Start> {
        if let Some(file) = &self.file {
            let link = file.to_str().and_then(Shared::find).filter(|it| it.get("game").is_none());
            return link.map_or_else(|| self.open_file(file), |link| Ok(Start::Link(link)));
        }
        let board = self.opening().and_then(|opening| opening.board).unwrap_or(base.board);
        let base = LineOptions { board, ..base };
        let mut options = LineOptions {
            even_opening: self.even_opening,
            opening: self.opening().map(Opening::new),
            tournament: self.tournament,
            clock: self.clock,
            unit: self.unit.clone(),
            ..self.setup.apply(self.rules.apply(base)?)?
        };
        if self.study {
            return Ok(self.seat_players(LineOptions::study_of(&options.setup()?))?.into());
        }
        if options.even_opening && (options.first == Side::O || options.tab() != GOMOKU) {
            refuse!("An even opening is for five or more in a row, with X moving first.");
        }
        if let Some(opening) = self.opening() {
            let is_left_open = self.rules.asked(None)?.rule.is_none();
            if is_left_open
                && (options.rule == Rule::Freestyle || !opening.rules.contains(&options.rule))
            {
                options.rule = opening.usual_rule;
            }
            if !Rules::new(options.board, options.rule).is_ok_and(|rules| opening.suits(rules)) {
                refuse!("{}", unsuited(opening));
            } else if options.first == Side::O {
                refuse!("In {} the first stone is X's.", opening.title);
            }
        }
        if options.tournament && options.rule != Rule::Renju {
            refuse!("{NEEDS_RENJU}");
        }
        let options = self.seat_players(options)?;
        options.check_names()?;
        Ok(options.into())
    }

    fn seat_players(&self, mut options: LineOptions) -> Result<LineOptions> {
        let LineOptions { player, opponent, role, side, .. } = &mut options;
        if role.is_copy() && self.side.is_some_and(|asked| asked != *side) {
            // In a file the names belong to the sides.
            std::mem::swap(&mut player.name, &mut opponent.name);
        }
        if let Some(who) = &self.opponent {
            opponent.name.take_if(|_| who.to_string() != opponent.who.to_string());
            opponent.who = who.clone();
            *role = if *role == Role::Study { Role::Copy } else { *role };
        } else if self.study {
            (opponent.who, *role) = (Who::Person, Role::Study);
        }
        let who = self.own_seat(&player.who, &opponent.who)?;
        player.name.take_if(|_| who != player.who);
        (player.who, *side) = (who, self.side.unwrap_or(*side));
        player.name = self.name.clone().or(player.name.take());
        opponent.name = self.opponent_name.clone().or(opponent.name.take());
        if matches!(opponent.who, Who::Engine(_)) && options.board.k() != 5 {
            refuse!("An outside engine plays only five in a row, such as gomoku or renju.");
        }
        Ok(LineOptions { thinking: self.thinking.or(options.thinking), ..options })
    }

    fn own_seat(&self, before: &Who, opponent: &Who) -> Result<Who> {
        let can_be_watched = matches!(opponent, Who::Computer(_) | Who::Engine(_));
        match &self.player {
            None if can_be_watched => Ok(before.clone()),
            None | Some(Who::Person) => Ok(Who::Person),
            Some(level @ Who::Computer(_)) if can_be_watched => Ok(level.clone()),
            Some(_) => {
                refuse!("To watch a game, give both sides a level, or a strength from 1 to 12.")
            }
        }
    }
}
