//! The programs' own colours, as a style sheet for the page.

use gridwise_app::store::Theme;
use gridwise_app::ui::{Palette, Rgb};
use gridwise_core::line::Side;

/// The colours of each `data-theme`, as custom properties.
pub fn style_sheet() -> String {
    let themes = [
        (":root", Theme::Dark),
        ("[data-theme=light]", Theme::Light),
        ("[data-theme=contrast]", Theme::Contrast),
    ];
    themes.map(|(selector, theme)| css_rule(selector, Palette::of(theme))).concat()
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
