//! Each kind of widget as rows of text, and how they stack.

mod charts;
mod controls;
mod lists;

use gridwise_app::ui::{Player, Scroll, Span, Tone, Widget};

use crate::canvas::Strip;
use crate::skin::Skin;

/// Widgets above each other. The list among them, if any, takes whatever room the others leave.
pub struct Stack<'a> {
    skin: Skin,
    widgets: &'a [Widget],
    width: u16,
    /// The rows of each widget but the list.
    fixed: Vec<Vec<Strip>>,
}

impl<'a> Stack<'a> {
    /// A list keeps this many rows before the gaps between widgets are given up.
    const LEAST_LIST: usize = 4;

    pub fn new(skin: Skin, widgets: &'a [Widget], width: u16) -> Self {
        let fixed = widgets
            .iter()
            .map(|widget| if widget.gives_way() { Vec::new() } else { rows(skin, widget, width) })
            .collect();
        Self { skin, widgets, width, fixed }
    }

    /// With nothing cut and nothing scrolled.
    pub fn height(&self) -> u16 {
        (self.fixed_height() + self.list_height() + self.gaps()).try_into().unwrap_or(u16::MAX)
    }

    pub fn fill(self, height: u16, scroll: &mut Scroll) -> Vec<Strip> {
        let spare = usize::from(height).saturating_sub(self.fixed_height());
        let has_gaps = spare >= self.gaps() + self.list_height().min(Self::LEAST_LIST);
        let room = if has_gaps { spare - self.gaps() } else { spare };
        let (mut strips, mut focus_end) = (Vec::new(), 0);
        for (index, (widget, fixed)) in self.widgets.iter().zip(self.fixed).enumerate() {
            strips.extend((has_gaps && index > 0).then(Strip::default));
            strips.extend(if widget.gives_way() {
                lists::window(self.skin, widget, self.width, room, scroll)
            } else {
                fixed
            });
            if widget.has_focus() {
                focus_end = strips.len();
            }
        }
        // On a very small screen, whatever has the focus stays in sight.
        strips.split_off(focus_end.saturating_sub(height.into()))
    }

    fn fixed_height(&self) -> usize {
        self.fixed.iter().map(Vec::len).sum()
    }

    fn list_height(&self) -> usize {
        self.widgets.iter().map(lists::height).sum()
    }

    fn gaps(&self) -> usize {
        self.widgets.len().saturating_sub(1)
    }
}

fn rows(skin: Skin, widget: &Widget, width: u16) -> Vec<Strip> {
    match widget {
        Widget::Players(players) => player_cards(skin, players, width),
        Widget::Heading { title, detail } => {
            let title = match title.tone {
                Tone::Strong => Strip::of(&title.text, skin.tone(Tone::Strong)),
                tone => Strip::of(format!(" {} ", title.text), skin.filled(tone)),
            };
            [title].into_iter().chain(paragraph(skin, &Tone::Muted.span(detail), width)).collect()
        }
        Widget::Text(span) => paragraph(skin, span, width),
        Widget::Card { title, body } => {
            let title = Strip::of(title.text.to_uppercase(), skin.tone(title.tone).bold());
            [title]
                .into_iter()
                .chain(body.iter().flat_map(|widget| rows(skin, widget, width)))
                .collect()
        }
        Widget::Buttons(buttons) => controls::buttons(skin, buttons, width),
        Widget::Choice(choice) => controls::choice(skin, choice, width),
        Widget::Field(field) => vec![controls::field(skin, field, width)],
        Widget::List(_) | Widget::Moves(_) => {
            lists::window(skin, widget, width, lists::height(widget), &mut Scroll::default())
        }
        Widget::Bars(bars) => charts::bars(skin, bars, width),
        Widget::Graph(graph) => charts::graph(skin, graph, width),
        Widget::Squares(rows) => charts::squares(skin, rows),
    }
}

pub fn paragraph(skin: Skin, span: &Span, width: u16) -> Vec<Strip> {
    textwrap::wrap(&span.text, usize::from(width.max(1)))
        .into_iter()
        .map(|line| Strip::of(line, skin.tone(span.tone)))
        .collect()
}

fn player_cards(skin: Skin, players: &[Player; 2], width: u16) -> Vec<Strip> {
    let card_width = width.saturating_sub(1) / 2;
    let [left, right] =
        players.each_ref().map(|player| player_card(skin, player, card_width.saturating_sub(2)));
    left.into_iter()
        .zip(right)
        .map(|(left, right)| left.then(Strip::gap(width - 2 * card_width)).then(right))
        .collect()
}

/// Outlined for the side to move; `width` is that of the inside.
fn player_card(skin: Skin, player: &Player, width: u16) -> [Strip; 4] {
    let (token, token_style) = skin.token(player.side, player.look);
    let edges = match (player.is_outlined, skin.is_ascii, skin.is_rich()) {
        (false, ..) => [" "; 8],
        (_, true, _) => ["+", "-", "+", "|", "|", "+", "-", "+"],
        (.., true) => [" ", "▁", " ", "▕", "▏", " ", "▔", " "],
        _ => ["╭", "─", "╮", "│", "│", "╰", "─", "╯"],
    };
    let (tint, outline) = (skin.tint(player.side, player.look), token_style);
    let edge = |at: usize| {
        Strip::of(
            format!("{}{}{}", edges[at], edges[at + 1].repeat(width.into()), edges[at + 2]),
            outline,
        )
    };
    let framed = |inside: Strip| {
        Strip::of(edges[3], outline)
            .then(inside.fitted(width).over(tint))
            .then(Strip::of(edges[4], outline))
    };
    let margin = u16::from(width > 14);
    let name = Strip::gap(margin)
        .then(Strip::of(format!("{token} "), token_style))
        .then(Strip::of(&player.name, skin.tone(Tone::Strong)));
    let tally = if margin == 0 { player.tally.replace(" ·", "") } else { player.tally.clone() };
    [
        edge(0),
        framed(name),
        framed(Strip::gap(margin).then(Strip::of(tally, skin.tone(Tone::Muted)))),
        edge(5),
    ]
}
