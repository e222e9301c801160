//! The app's widgets as lines of text. Nothing scrolls and nothing can be clicked here, so lists are printed whole
//! and controls not at all.

mod boards;

use anstyle::{AnsiColor, Style};
pub use boards::{board, line_board, tiles};
use gridwise_app::platform::text::capitalised;
use gridwise_app::ui::{
    Bar, Calendar, Exhibit, List, Moves, Place, Player, Row, Span, Step, Tone, Trend, Widget,
};
use gridwise_core::line::Side;
use unicode_width::UnicodeWidthStr;

const PAGE_WIDTH: usize = 80;
/// Tables may be wider than paragraphs, since a cut cell loses more than a folded line.
const TABLE_WIDTH: usize = 200;

/// The terminal's own colours, which suit its background whichever that is.
fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Muted => Style::new().dimmed(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Coach => AnsiColor::Magenta.on_default(),
        Tone::Side(Side::X) => AnsiColor::Red.on_default().bold(),
        Tone::Side(Side::O) => AnsiColor::Cyan.on_default().bold(),
    }
}

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn span(span: &Span) -> String {
    styled(style(span.tone), &span.text)
}

pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, PAGE_WIDTH)
}

pub fn widgets(widgets: &[Widget]) -> String {
    widgets.iter().flat_map(lines).collect::<Vec<_>>().join("\n")
}

fn lines(widget: &Widget) -> Vec<String> {
    match widget {
        Widget::Players(players) => vec![players.each_ref().map(card).join("  v  ")],
        Widget::Heading { title, detail, .. } => vec![format!(
            "{}  {}",
            styled(style(title.tone).bold(), &title.text),
            span(&Tone::Muted.span(detail))
        )],
        Widget::Text(text) => vec![styled(style(text.tone), &paragraph(&text.text))],
        Widget::Card { title, body } => [styled(style(title.tone).bold(), &title.text)]
            .into_iter()
            .chain(body.iter().flat_map(lines))
            .collect(),
        Widget::Chips(chips) => {
            let each = Vec::from_iter(chips.iter().map(|it| format!("{}:{}", it.mark, it.text)));
            vec![paragraph(&each.join("  "))]
        }
        Widget::List(list) => table(list),
        Widget::Moves(moves) => move_list(moves),
        Widget::Gallery(gallery) => gallery.exhibits.iter().flat_map(exhibit).collect(),
        Widget::Bars(bars) => histogram(bars),
        Widget::Trends(trends) => trends.iter().map(trend).collect(),
        Widget::Calendar(month) => calendar(month),
        // These are worked with a pointer; here there are commands instead.
        Widget::Buttons(_)
        | Widget::Choice(_)
        | Widget::Field(_)
        | Widget::TextBox(_)
        | Widget::Graph(_)
        | Widget::QrCode { .. }
        | Widget::Squares(_) => Vec::new(),
    }
}

fn card(player: &Player) -> String {
    let name = format!("{} {}", capitalised(player.side), player.name);
    let clock =
        player.clock.iter().map(|clock| format!(" {}", span(&clock.tone().span(&clock.face))));
    let tally = (!player.tally.is_empty()).then(|| format!(" ({})", player.tally));
    [styled(style(Tone::Side(player.side)), &name)].into_iter().chain(clock).chain(tally).collect()
}

fn exhibit(Exhibit { picture, name, meaning }: &Exhibit) -> Vec<String> {
    let text = paragraph(&format!("{name}: {meaning}."));
    let text = text.replacen(name, &span(&Tone::Strong.span(name)), 1);
    [text].into_iter().chain(picture.iter().flat_map(boards::picture)).collect()
}

fn trend(trend: &Trend) -> String {
    let Trend { title, figure, change, .. } = trend;
    let figure = span(&Tone::Strong.span(figure));
    format!("{title}: {figure}, {}  {}  {}", trend.span, trend.blocks(), span(change))
        .trim_end()
        .into()
}

fn table(list: &List) -> Vec<String> {
    let widths = list.widths(TABLE_WIDTH, UnicodeWidthStr::width);
    let line = |row: &Row| {
        let cells =
            row.cells.iter().zip(&widths).zip(&list.columns).map(|((cell, width), column)| {
                let padding = " ".repeat(width.saturating_sub(cell.text.width()));
                if column.is_figure { padding + &span(cell) } else { span(cell) + &padding }
            });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    if list.rows.is_empty() {
        return Vec::new();
    }
    list.header().iter().chain(list.rows.iter()).map(line).collect()
}

fn move_list(moves: &Moves) -> Vec<String> {
    let step = |step: &Step| {
        let here = if step.place == Place::Here { '>' } else { ' ' };
        let number = if step.place == Place::Aside {
            String::new()
        } else {
            step.number.unwrap_or(0).to_string()
        };
        let side = step
            .side
            .map(|side| styled(style(Tone::Side(side)), &capitalised(side)) + " ")
            .unwrap_or_default();
        let badge = step.badge.as_ref().map(span).unwrap_or_default();
        format!(
            "{here}{number:>3} {side}{} {badge}",
            styled(style(step.tone()), &format!("{:<3}", step.text))
        )
    };
    moves
        .rows
        .iter()
        .map(|row| row.iter().map(step).collect::<Vec<_>>().join("  ").trim_end().to_owned())
        .collect()
}

fn calendar(month: &Calendar) -> Vec<String> {
    let mut weeks = vec![String::new(); Calendar::WEEKS];
    weeks[0] = " ".repeat(9 * month.first_weekday);
    for (number, day, (_, week)) in month.places() {
        let result = styled(style(day.result.tone), &format!("{:<6}", day.result.text));
        weeks[week] += &format!("{number:>2} {result}");
    }
    weeks.retain(|week| !week.is_empty());
    let names = Calendar::WEEKDAYS.map(|name| format!("{name:<9}")).concat();
    [vec![span(&Tone::Muted.span(names.trim_end()))], weeks].concat()
}

fn histogram(bars: &[Bar]) -> Vec<String> {
    const LONGEST: usize = 30;
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    let line = |bar: &Bar| {
        let length = if bar.is_marked { Tone::Good } else { Tone::Muted }
            .span("#".repeat((bar.count * LONGEST).div_ceil(most)));
        format!("{:>3} {} {}", bar.label, span(&length), bar.count)
    };
    bars.iter().map(line).collect()
}
