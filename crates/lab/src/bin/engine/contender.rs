//! A player of test games, written as settings joined by commas: `network=new.bin,nodes=5000,move_cost=9`.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use gridwise_core::line::Position;
use gridwise_core::line::ai::training::{Network, Params};
use gridwise_core::line::ai::{Engine, Strength, choose};
use gridwise_core::{Budget, Cell, Random};

#[derive(Clone)]
pub struct Contender {
    pub network: Arc<Network>,
    pub params: Params,
    pub budget: Budget,
    /// Plays as this level or strength does, and not with the network and the parameters above.
    level: Option<Strength>,
}

/// Plays one side of one game.
pub type Player<'a> = Box<dyn FnMut(&Position, &mut Random) -> Option<Cell> + 'a>;

impl Contender {
    pub fn engine(&self) -> Engine {
        Engine::with(Arc::clone(&self.network), self.params)
    }

    pub fn player(&self) -> Player<'_> {
        let mut engine = self.engine();
        Box::new(move |position, random| match self.level {
            Some(level) => choose(position, level, &self.budget, random),
            None => engine.best_move(position, None, &self.budget, random),
        })
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "network" => self.network = Arc::new(read_network(value)?),
            "level" => self.level = Some(value.parse().map_err(|_| anyhow!("no such level"))?),
            "nodes" => self.budget.nodes = Some(value.parse()?),
            "ms" => self.budget.time = Some(Duration::from_millis(value.parse()?)),
            "threads" => self.budget.threads = value.parse()?,
            _ => {
                let known =
                    parameters(&mut self.params).into_iter().find(|&(known, ..)| known == name);
                *known.context("no such setting")?.1 = value.parse()?;
            }
        }
        Ok(())
    }
}

impl FromStr for Contender {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (network, params) = (Network::shipped(), Params::FULL_STRENGTH);
        let mut contender = Self { network, params, budget: Budget::default(), level: None };
        for setting in text.split(',') {
            let (name, value) = setting.split_once('=').context("a setting is NAME=VALUE")?;
            contender.set(name, value).map_err(|error| anyhow!("{setting}: {error}"))?;
        }
        let Budget { time, nodes, .. } = contender.budget;
        if time.is_none() && nodes.is_none() && contender.level.is_none() {
            bail!("give nodes=, ms= or level=");
        }
        Ok(contender)
    }
}

pub fn read_network(path: &str) -> Result<Network> {
    Network::from_bytes(&std::fs::read(path)?).context("not weights for this network")
}

/// Each parameter of the search by name, with a change of it that is large enough to show in games.
pub fn parameters(params: &mut Params) -> [(&'static str, &mut i32, i32); 21] {
    [
        ("move_cost", &mut params.move_cost, 1),
        ("policy_cost", &mut params.policy_cost, 2),
        ("pruning_slack", &mut params.pruning_slack, 6),
        ("root_reduction", &mut params.root_reduction, 20),
        ("history_weight", &mut params.history_weight, 150),
        ("killer_bonus", &mut params.killer_bonus, 120),
        ("reply_bonus", &mut params.reply_bonus, 120),
        ("futility_margin", &mut params.futility_margin, 40),
        ("razor_margin", &mut params.razor_margin, 70),
        ("base_margin", &mut params.base_margin, 50),
        ("lag_reduction", &mut params.lag_reduction, 5),
        ("unknown_reduction", &mut params.unknown_reduction, 6),
        ("longest_fours", &mut params.longest_fours, 3),
        ("aspiration", &mut params.aspiration, 20),
        ("sharing_depth", &mut params.sharing_depth, 0),
        ("doubt_weight", &mut params.doubt_weight, 5),
        ("lead_reduction", &mut params.lead_reduction, 4),
        ("calm_reduction", &mut params.calm_reduction, 4),
        ("threat_extension", &mut params.threat_extension, 3),
        ("correction", &mut params.correction, 30),
        ("noise", &mut params.noise, 0),
    ]
}
