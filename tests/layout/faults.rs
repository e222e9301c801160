//! What a frontend has put where, held against what the view asked for.

use gridwise_app::Action;
use gridwise_app::ui::{Step, View};

use crate::controls::{self, Control, Kind};

/// In pixels, for rounding. It is less than a terminal's cell.
const TOLERANCE: f32 = 0.5;

pub struct Screen {
    size: [f32; 2],
    text: String,
    targets: Vec<Target>,
}

struct Target {
    action: Action,
    edges: [f32; 4],
    text: String,
}

impl Screen {
    pub fn new(
        size: [f32; 2],
        text: String,
        targets: impl IntoIterator<Item = (Action, [f32; 4], String)>,
    ) -> Self {
        let target = |(action, edges, text)| Target { action, edges, text };
        Self { size, text, targets: targets.into_iter().map(target).collect() }
    }

    pub fn faults(&self, view: &View) -> Vec<String> {
        let mut faults =
            Vec::from_iter(controls::of(view).iter().filter_map(|it| self.fault_of(it)));
        faults.extend(self.fault_of_moves(view));
        for (index, target) in self.targets.iter().enumerate() {
            if target.is_outside(self.size) {
                faults.push(format!("{} lies off the screen", target.name()));
            }
            let covered = self.targets[..index].iter().filter(|other| other.overlaps(target));
            faults.extend(covered.map(|it| format!("{} overlaps {}", target.name(), it.name())));
        }
        faults
    }

    fn fault_of_moves(&self, view: &View) -> Option<String> {
        let moves = view.panel.moves.as_ref().filter(|_| view.dialog.is_none())?;
        let is_shown = |step: &Step| {
            self.targets.iter().any(|it| it.action == step.action && it.text.contains(&step.text))
        };
        let shown = moves.rows.iter().filter(|row| row.iter().any(is_shown)).count();
        (shown < moves.least_rows).then(|| format!("only {shown} rows of the moves show"))
    }

    fn fault_of(&self, control: &Control) -> Option<String> {
        let name = control.name();
        let targets = Vec::from_iter(self.targets.iter().filter(|it| it.action == control.click));
        // A key that is out of play is written in lower case.
        let is_whole =
            |it: &&Target| it.text.to_lowercase().contains(&control.label.to_lowercase());
        if control.choice.is_some_and(|label| !self.text.contains(label)) {
            Some(format!("the label of {name:?} is cut"))
        } else if targets.iter().any(is_whole) {
            None
        } else if control.kind != Kind::Optional && targets.is_empty() {
            Some(format!("{name:?} is not on the screen"))
        } else {
            // Another control may do what an optional one does.
            let cut = targets
                .iter()
                .find(|it| control.kind != Kind::Optional || it.is_start_of(&control.label))?;
            Some(format!("{name:?} is cut to {}", cut.name()))
        }
    }
}

impl Target {
    fn name(&self) -> String {
        format!("{:?}", Vec::from_iter(self.text.split_whitespace()).join(" "))
    }

    /// Whether an ellipsis here follows the first letters of `label`, or stands alone.
    fn is_start_of(&self, label: &str) -> bool {
        let ends_in_start = |text: &str| {
            let mut starts = label.char_indices().skip(1).map(|(end, _)| &label[..end]);
            text.trim().is_empty() || starts.any(|start| text.ends_with(start))
        };
        self.text.match_indices('…').any(|(at, _)| ends_in_start(&self.text[..at]))
    }

    fn is_outside(&self, [width, height]: [f32; 2]) -> bool {
        let [left, top, right, bottom] = self.edges;
        [-left, -top, right - width, bottom - height].iter().any(|&excess| excess > TOLERANCE)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let (a, b) = (self.edges, other.edges);
        let shared = |axis: usize| a[axis + 2].min(b[axis + 2]) - a[axis].max(b[axis]);
        shared(0) > TOLERANCE && shared(1) > TOLERANCE
    }
}
