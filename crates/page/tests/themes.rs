//! The pages have the programs' own colours.

use gridwise_app::store::Theme;
use gridwise_app::ui::{Palette, Rgb};
use gridwise_core::line::Side;
use gridwise_core::word::Mark;

#[test]
fn the_style_sheet_holds_the_palette() {
    let themes = [
        (":root", Theme::Dark),
        ("[data-theme=\"light\"]", Theme::Light),
        ("[data-theme=\"contrast\"]", Theme::Contrast),
    ];
    let wanted = themes.map(|(selector, theme)| rule(selector, Palette::of(theme))).concat();
    assert!(include_str!("../parts/themes.css") == wanted, "parts/themes.css should be:\n{wanted}");
}

fn rule(selector: &str, palette: &Palette) -> String {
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
        ("right", palette.right),
        ("elsewhere", palette.elsewhere),
        ("absent", palette.absent),
        ("on-right", palette.on_mark(Mark::Right)),
        ("on-elsewhere", palette.on_mark(Mark::Elsewhere)),
        ("on-absent", palette.on_mark(Mark::Absent)),
        ("muted-on-wood", Palette::ON_WOOD.muted),
        ("good-on-wood", Palette::ON_WOOD.good),
        ("bad-on-wood", Palette::ON_WOOD.bad),
        ("o-on-wood", Palette::ON_WOOD.o),
        ("bad-on-black", Palette::on_stone(Side::X).bad),
        ("black-stone", Palette::BLACK_STONE),
        ("white-stone", Palette::WHITE_STONE),
    ];
    let lines =
        colours.map(|(name, Rgb(r, g, b))| format!("  --{name}: #{r:02x}{g:02x}{b:02x};\n"));
    format!("{selector} {{\n{}}}\n", lines.concat())
}
