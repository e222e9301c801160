//! A figure over time, as a small chart.

use serde::Serialize;

use super::{Span, Tone};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trend {
    pub title: String,
    /// The latest value, as it is written.
    pub figure: String,
    /// What the chart spans: "after 12 games".
    pub span: String,
    /// How far the figure has moved, and from where.
    pub change: Span,
    /// From 0 at the chart's foot to 1 at its top, the latest last. Never empty.
    pub heights: Vec<f32>,
}

/// How one kind of figure is charted.
#[derive(Clone, Copy)]
pub struct Scale {
    /// What gives one value: "game".
    pub event: &'static str,
    pub decimals: usize,
    /// Follows the figure: "%".
    pub unit: &'static str,
    /// The chart's height stands for at least this much, so that noise does not look like a climb.
    pub least_range: f32,
}

impl Trend {
    const LONGEST: usize = 30;

    /// Of `values`, which come oldest first. None if there are none.
    pub fn new(title: impl ToString, values: &[f32], scale: Scale) -> Option<Self> {
        Self::of_events(values.len(), title, values, scale)
    }

    /// Of a figure that stood at `start` before the first of them.
    pub fn starting_at(
        start: f32,
        title: impl ToString,
        values: &[f32],
        scale: Scale,
    ) -> Option<Self> {
        values.first()?;
        Self::of_events(values.len(), title, &[&[start], values].concat(), scale)
    }

    fn of_events(
        events: usize,
        title: impl ToString,
        values: &[f32],
        scale: Scale,
    ) -> Option<Self> {
        let (&first, &latest) = (values.first()?, values.last()?);
        let values = Self::thinned(values);
        let low = values.iter().copied().fold(latest, f32::min);
        let high = values.iter().copied().fold(latest, f32::max);
        let (middle, range) = (low.midpoint(high), (high - low).max(scale.least_range));
        let Scale { event, decimals, unit, .. } = scale;
        let moved =
            |way| format!("{way} {:.decimals$} from {first:.decimals$}", (latest - first).abs());
        Some(Self {
            title: title.to_string(),
            figure: format!("{latest:.decimals$}{unit}"),
            span: match events {
                1 => format!("after one {event}"),
                count => format!("after {count} {event}s"),
            },
            change: match latest - first {
                0.0 => Span::default(),
                0.0.. => Tone::Good.span(moved("up")),
                _ => Tone::Bad.span(moved("down")),
            },
            heights: values.iter().map(|value| 0.5 + (value - middle) / range).collect(),
        })
    }

    /// Evenly spaced, with the first and the last among them.
    fn thinned(values: &[f32]) -> Vec<f32> {
        let kept = values.len().min(Self::LONGEST);
        (0..kept).map(|place| values[place * (values.len() - 1) / (kept - 1).max(1)]).collect()
    }

    /// For a line of text: one of eight blocks for each value.
    pub fn blocks(&self) -> String {
        const BLOCKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        self.heights.iter().map(|height| BLOCKS[(height * 7.0).round() as usize]).collect()
    }
}

#[test]
fn a_chart_fills_its_height_only_for_a_real_change() {
    let scale = Scale { event: "game", decimals: 0, unit: "%", least_range: 20.0 };
    assert_eq!(Trend::new("", &[], scale), None);
    let climb = Trend::new("", &[40.0, 60.0, 80.0], scale).unwrap();
    assert_eq!(
        [&climb.figure, &climb.change.text, &climb.span],
        ["80%", "up 40 from 40", "after 3 games"]
    );
    assert_eq!(climb.blocks(), "▁▅█");
    let noise = Trend::new("", &[81.0, 79.0], scale).unwrap();
    assert_eq!((noise.blocks(), noise.change), ("▅▄".into(), Tone::Bad.span("down 2 from 81")));
}

#[test]
fn the_change_counts_from_the_start_however_long_ago_that_was() {
    let scale = Scale { event: "puzzle", decimals: 0, unit: "", least_range: 200.0 };
    assert_eq!(Trend::starting_at(800.0, "", &[], scale), None);
    for values in [vec![969.0], vec![927.0, 969.0], [vec![927.0; 99], vec![969.0]].concat()] {
        let trend = Trend::starting_at(800.0, "", &values, scale).unwrap();
        assert_eq!(trend.change.text, "up 169 from 800");
        assert_eq!(trend.heights.len(), Trend::LONGEST.min(values.len() + 1));
    }
}
