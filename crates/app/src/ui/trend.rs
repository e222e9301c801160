//! A figure over time, as a small chart.

use serde::Serialize;

use super::{Span, Tone};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trend {
    pub title: String,
    /// The latest value, as it is written.
    pub figure: String,
    /// What the chart spans: "latest of 12 games".
    pub span: String,
    /// How far the figure has moved in that time.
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

    /// Of the latest `values`, which come oldest first. None if there are none.
    pub fn new(title: impl ToString, values: &[f32], scale: Scale) -> Option<Self> {
        let values = &values[values.len().saturating_sub(Self::LONGEST)..];
        let (&first, &latest) = (values.first()?, values.last()?);
        let low = values.iter().copied().fold(latest, f32::min);
        let high = values.iter().copied().fold(latest, f32::max);
        let (middle, range) = (low.midpoint(high), (high - low).max(scale.least_range));
        let Scale { event, decimals, unit, .. } = scale;
        Some(Self {
            title: title.to_string(),
            figure: format!("{latest:.decimals$}{unit}"),
            span: match values.len() {
                1 => format!("after one {event}"),
                count => format!("latest of {count} {event}s"),
            },
            change: match latest - first {
                0.0 => Span::default(),
                rise @ 0.0.. => Tone::Good.span(format_args!("up {rise:.decimals$} in all")),
                fall => Tone::Bad.span(format_args!("down {:.decimals$} in all", -fall)),
            },
            heights: values.iter().map(|value| 0.5 + (value - middle) / range).collect(),
        })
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
        ["80%", "up 40 in all", "latest of 3 games"]
    );
    assert_eq!(climb.blocks(), "▁▅█");
    let noise = Trend::new("", &[81.0, 79.0], scale).unwrap();
    assert_eq!((noise.blocks(), noise.change), ("▅▄".into(), Tone::Bad.span("down 2 in all")));
}
