//! The programs' own ways of reading, wording and colouring, lent to the server and so to its page.

use gridwise_core::Cell;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::notation::parse_cell;
use gridwise_core::line::{Position, Refusal, Rules, Shape, Side};

use crate::games::line::players::{Identity, strength};
use crate::games::line::{Name, Options, RulesArgs, args, wording};
use crate::platform::text::shortened;
use crate::store::{Settings, Theme};
use crate::ui::{Look, Palette, Rgb};

pub struct Conventions;

/// The server has no settings of a player's.
fn look(shape: Shape) -> Look {
    Look::of(shape, &Settings::default())
}

impl gridwise_net::Conventions for Conventions {
    fn read_rules(&self, game: Option<&str>, rule: Option<&str>) -> Result<Rules, String> {
        let read = || {
            let rule = rule.map(args::rule).transpose()?;
            let options =
                RulesArgs { game: game.map(String::from), rule }.apply(Options::default())?;
            crate::Result::<_>::Ok(options.setup()?.rules)
        };
        read().map_err(|error| error.to_string())
    }

    fn read_cell(&self, text: &str, shape: Shape) -> Result<Cell, String> {
        parse_cell(text.trim(), shape).map_err(|_| wording::not_a_cell(text, shape).to_string())
    }

    fn read_level(&self, text: &str) -> Result<Strength, String> {
        strength(text).map_err(|error| error.to_string())
    }

    fn read_name(&self, text: &str) -> Result<String, String> {
        text.parse::<Name>().map(|name| name.to_string()).map_err(|error| error.to_string())
    }

    fn title(&self, rules: Rules) -> String {
        wording::game_title(rules.shape(), rules.rule())
    }

    fn level(&self, level: Strength) -> String {
        Identity::Computer(level).title()
    }

    fn short_name(&self, name: &str) -> String {
        shortened(name, 14)
    }

    fn side(&self, side: Side, shape: Shape) -> String {
        wording::side(side, look(shape)).into()
    }

    fn place(&self, cell: Cell, shape: Shape) -> String {
        wording::place(cell, shape)
    }

    fn refusal(&self, refusal: Refusal, shape: Shape) -> String {
        wording::refusal(refusal, shape).to_string()
    }

    fn ending(&self, position: &Position) -> String {
        wording::ending(position, look(position.rules().shape()))
    }

    fn has_stones(&self, shape: Shape) -> bool {
        look(shape) == Look::Stones
    }

    fn themes(&self) -> String {
        let themes = [
            (":root", Theme::Dark),
            ("[data-theme=light]", Theme::Light),
            ("[data-theme=contrast]", Theme::Contrast),
        ];
        themes.map(|(selector, theme)| css_rule(selector, Palette::of(theme))).concat()
    }
}

fn css_rule(selector: &str, palette: &Palette) -> String {
    let colours = [
        ("background", palette.background),
        ("card", palette.card),
        ("raised", palette.raised),
        ("border", palette.border),
        ("text", palette.text),
        ("muted", palette.muted),
        ("good", palette.good),
        ("bad", palette.bad),
        ("coach", palette.coach),
        ("x", palette.x),
        ("o", palette.o),
        ("wood", palette.wood),
        ("muted-on-wood", Palette::ON_WOOD.muted),
        ("good-on-wood", Palette::ON_WOOD.good),
        ("bad-on-wood", Palette::ON_WOOD.bad),
        ("bad-on-black", Palette::on_stone(Side::X).bad),
        ("black-stone", Palette::BLACK_STONE),
        ("white-stone", Palette::WHITE_STONE),
    ];
    let properties = colours.map(|(name, Rgb(r, g, b))| format!("  --{name}: rgb({r} {g} {b});\n"));
    format!("{selector} {{\n{}}}\n", properties.concat())
}
