//! The colours of each theme. A view names no colour, only a [`Tone`]; a frontend looks that up here and comes as
//! near to it as its screen allows.

use gridwise_core::line::Side;
use gridwise_core::word::Mark;
use serde::Serialize;

use super::Look;
use crate::store::Theme;

/// What a piece of text means; the palette says what that looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Muted,
    Good,
    Bad,
    Coach,
    #[serde(untagged)]
    Side(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

const fn rgb(hex: u32) -> Rgb {
    Rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl Rgb {
    /// This colour with a share, from 0 to 1, of another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
        };
        Self(channel(self.0, other.0), channel(self.1, other.1), channel(self.2, other.2))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Rgb,
    pub card: Rgb,
    /// Cells, buttons and the selected row.
    pub raised: Rgb,
    pub border: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub coach: Rgb,
    pub x: Rgb,
    pub o: Rgb,
    pub wood: Rgb,
    pub right: Rgb,
    pub elsewhere: Rgb,
    pub absent: Rgb,
}

impl Palette {
    pub const BLACK_STONE: Rgb = rgb(0x14161c);
    pub const WHITE_STONE: Rgb = rgb(0xf6f6f4);
    /// Lines and labels on the wood, which is light in every theme.
    pub const ON_WOOD: Self =
        Self { muted: rgb(0x6b5226), good: rgb(0x0b6b35), bad: rgb(0xb3200e), ..Self::LIGHT };

    const DARK: Self = Self::column(0);
    const LIGHT: Self = Self::column(1);
    const CONTRAST: Self = Self::column(2);

    /// The table of colours. Its columns are the dark theme, the light one and that of high contrast.
    const fn column(theme: usize) -> Self {
        Self {
            background: rgb([0x14161f, 0xf4f2ec, 0x000000][theme]),
            card: rgb([0x1d202b, 0xffffff, 0x161616][theme]),
            raised: rgb([0x272b39, 0xe7e4da, 0x303030][theme]),
            border: rgb([0x3b4052, 0xcfcbbf, 0x9a9a9a][theme]),
            text: rgb([0xeaebf0, 0x1d202b, 0xffffff][theme]),
            muted: rgb([0x969cae, 0x5a6071, 0xcfcfcf][theme]),
            good: rgb([0x5fd38d, 0x1b6e3e, 0x6fd0ff][theme]),
            bad: rgb([0xff7a6b, 0xb93320, 0xffa040][theme]),
            coach: rgb([0xffd166, 0x875a00, 0xffee33][theme]),
            x: rgb([0xff7a6b, 0xd9432f, 0xffa040][theme]),
            o: rgb([0x4cc2ff, 0x0f78c2, 0x6fd0ff][theme]),
            wood: rgb([0xdab878, 0xe3c387, 0xe6c27a][theme]),
            right: rgb([0x2f8f57, 0x2f8a55, 0xff8c2e][theme]),
            elsewhere: rgb([0xf2c53d, 0xf5c833, 0x7cc0ff][theme]),
            absent: rgb([0x454b5e, 0x737989, 0x4a4a4a][theme]),
        }
    }

    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark | Theme::System => &Self::DARK,
            Theme::Light => &Self::LIGHT,
            Theme::Contrast => &Self::CONTRAST,
        }
    }

    pub fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Plain | Tone::Strong => self.text,
            Tone::Muted => self.muted,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Coach => self.coach,
            Tone::Side(side) => self.side(side),
        }
    }

    pub fn side(&self, side: Side) -> Rgb {
        if side == Side::X { self.x } else { self.o }
    }

    pub fn stone(side: Side) -> Rgb {
        if side == Side::X { Self::BLACK_STONE } else { Self::WHITE_STONE }
    }

    /// The colours that can be read on a side's stone.
    pub fn on_stone(side: Side) -> &'static Self {
        if side == Side::X { &Self::DARK } else { &Self::LIGHT }
    }

    /// The ground of a player's card and of the cells they took.
    pub fn tint(&self, side: Side, look: Look) -> Rgb {
        if look == Look::Marks { self.background.mix(self.side(side), 0.17) } else { self.raised }
    }

    pub fn disabled(&self) -> Rgb {
        self.card.mix(self.muted, 0.4)
    }

    pub fn mark(&self, mark: Mark) -> Rgb {
        match mark {
            Mark::Right => self.right,
            Mark::Elsewhere => self.elsewhere,
            Mark::Absent => self.absent,
        }
    }

    /// The letter on a tile of that mark.
    pub fn on_mark(&self, mark: Mark) -> Rgb {
        if *self == Self::CONTRAST && mark != Mark::Absent {
            self.background
        } else if mark == Mark::Elsewhere {
            // Under white letters a yellow would have to be brown.
            Self::LIGHT.text
        } else {
            rgb(0xffffff)
        }
    }
}
