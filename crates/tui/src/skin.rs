//! The palette in the colours and characters that this terminal has.

use gridwise_app::store::Theme;
use gridwise_app::ui::{Look, Palette, Rgb, Tone};
use gridwise_core::line::Side;
use gridwise_core::word::Mark;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Full,
    Indexed,
    /// The terminal's own colours on its own background, which may be black or white.
    Sixteen,
    None,
}

impl Colours {
    pub fn of_terminal() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str()) || cfg!(windows)
        {
            Self::Full
        } else if variable("TERM").contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

#[derive(Clone, Copy)]
pub struct Skin {
    pub palette: &'static Palette,
    pub is_ascii: bool,
    theme: Theme,
    colours: Colours,
}

impl Skin {
    pub fn new(theme: Theme, colours: Colours, is_ascii: bool) -> Self {
        Self { palette: Palette::of(theme), is_ascii, theme, colours }
    }

    /// Whether there are enough colours to draw with surfaces rather than with lines.
    pub fn is_rich(self) -> bool {
        matches!(self.colours, Colours::Full | Colours::Indexed)
    }

    /// For the board's wood, which is light in every theme.
    pub fn on_wood(self) -> Self {
        Self { palette: &Palette::ON_WOOD, ..self }
    }

    /// Under `--ascii`, turns the lines, blocks and signs of a finished screen into plain characters.
    pub fn simplify(self, buffer: &mut Buffer) {
        if self.is_ascii {
            for cell in &mut buffer.content {
                if let Some(plain) = cell.symbol().parse().ok().and_then(in_ascii) {
                    cell.set_char(plain);
                }
            }
        }
    }

    pub fn span(self, tone: Tone, text: impl ToString) -> Span<'static> {
        Span::styled(text.to_string(), self.tone(tone))
    }

    /// No change of colour on a terminal with few colours.
    pub fn ink(self, colour: Rgb) -> Style {
        Style { fg: self.colour(colour), ..Style::new() }
    }

    pub fn ground(self, colour: Rgb) -> Style {
        Style { bg: self.colour(colour), ..Style::new() }
    }

    pub fn base(self) -> Style {
        self.ink(self.palette.text).patch(self.ground(self.palette.background))
    }

    pub fn tone(self, tone: Tone) -> Style {
        let named = |colour| {
            if self.colours == Colours::Sixteen { Style::new().fg(colour) } else { Style::new() }
        };
        let style = match tone {
            _ if self.is_rich() => self.ink(self.palette.tone(tone)),
            Tone::Good => named(Color::Green),
            Tone::Bad | Tone::Side(Side::X) => named(Color::Red),
            // Yellow cannot be read on white, nor blue on black.
            Tone::Coach => named(Color::Magenta),
            Tone::Side(Side::O) => named(Color::Cyan),
            Tone::Plain | Tone::Strong | Tone::Muted => Style::new(),
        };
        if tone == Tone::Strong { style.bold() } else { style }
    }

    /// The ground of a player's card and cells. Among 256 colours the nearest to a light tint would be a grey.
    pub fn tint(self, side: Side, look: Look) -> Style {
        let indexed = match (self.theme, side) {
            (Theme::Light, Side::X) => 224,
            (Theme::Light, Side::O) => 153,
            (_, Side::X) => 52,
            (_, Side::O) => 17,
        };
        if self.colours == Colours::Indexed && look == Look::Marks {
            Style::new().bg(Color::Indexed(indexed))
        } else {
            self.ground(self.palette.tint(side, look))
        }
    }

    pub fn ghost(self, side: Side) -> Style {
        self.ink(
            self.palette.raised.mix(
                self.palette.side(side),
                if self.colours == Colours::Full { 0.35 } else { 0.5 },
            ),
        )
    }

    pub fn faint(self) -> Style {
        if self.is_rich() { self.ink(self.palette.disabled()) } else { Style::new().dim() }
    }

    pub fn selected(self) -> Style {
        if self.is_rich() { self.ground(self.palette.raised) } else { Style::new().reversed() }
    }

    /// Text on a patch of the tone's colour.
    pub fn filled(self, tone: Tone) -> Style {
        if self.is_rich() {
            self.ground(self.palette.tone(tone)).patch(self.ink(self.palette.background))
        } else {
            self.tone(tone).reversed()
        }
        .bold()
    }

    pub fn mark(self, mark: Mark) -> Style {
        let on = |colour| Style::new().fg(Color::Black).bg(colour);
        match (self.colours, mark, self.theme == Theme::Contrast) {
            (Colours::Full | Colours::Indexed, ..) => self
                .ground(self.palette.mark(mark))
                .patch(self.ink(self.palette.on_mark(mark)))
                .bold(),
            (_, Mark::Absent, _) => Style::new().dim(),
            (Colours::None, Mark::Right, _) => Style::new().reversed().bold(),
            (Colours::None, Mark::Elsewhere, _) => Style::new().bold(),
            (_, Mark::Right, is_contrast) => {
                on(if is_contrast { Color::LightRed } else { Color::Green })
            }
            (_, Mark::Elsewhere, is_contrast) => {
                on(if is_contrast { Color::Cyan } else { Color::Yellow })
            }
        }
    }

    /// A side in one character. Off the wood, a black stone could not be seen on a dark theme, hence the rings.
    pub fn token(self, side: Side, look: Look) -> (&'static str, Style) {
        match (look, side) {
            (Look::Stones, _) if self.is_rich() && !self.is_ascii => {
                let is_solid = (side == Side::X) == (self.theme == Theme::Light);
                (if is_solid { "●" } else { "○" }, self.tone(Tone::Plain))
            }
            (_, Side::X) => ("X", self.tone(Tone::Side(side)).bold()),
            (_, Side::O) => ("O", self.tone(Tone::Side(side)).bold()),
        }
    }

    fn colour(self, Rgb(red, green, blue): Rgb) -> Option<Color> {
        match self.colours {
            Colours::Full => Some(Color::Rgb(red, green, blue)),
            Colours::Indexed => Some(Color::Indexed(nearest_indexed([red, green, blue]))),
            Colours::Sixteen | Colours::None => None,
        }
    }
}

fn in_ascii(character: char) -> Option<char> {
    Some(match character {
        '─' | '·' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '┼' => '+',
        '━' => '=',
        '└' => '`',
        '▁'..='▃' => '_',
        '▄' => '.',
        '▀' => '\'',
        '•' | '★' => '*',
        '×' => '!',
        '△' => '^',
        '□' => '#',
        '◎' => '@',
        '✕' => '%',
        '‹' => '<',
        '›' => '>',
        '…' => '~',
        // All other box drawings and blocks.
        '\u{2500}'..='\u{25a0}' => '#',
        _ => return None,
    })
}

/// The nearest of the 6x6x6 colours and 24 greys that every 256-colour terminal agrees on.
fn nearest_indexed(colour: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let distance = |other: [u8; 3]| {
        colour.iter().zip(other).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let cube = colour.map(|channel| {
        (0..6u8).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(channel)).unwrap_or(0)
    });
    let grey = ((colour.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3)
        .saturating_sub(3)
        / 10)
        .min(23) as u8;
    if distance([8 + 10 * grey; 3]) <= distance(cube.map(|level| LEVELS[usize::from(level)])) {
        232 + grey
    } else {
        16 + 36 * cube[0] + 6 * cube[1] + cube[2]
    }
}
