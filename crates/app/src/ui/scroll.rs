//! Which rows of a long list are showing. Only a frontend knows how many fit, so it keeps this state, and not the
//! app.

use std::ops::Range;
use std::sync::Arc;

use super::{Row, View, Widget};

/// How far a screen has scrolled the move list and the open dialog.
#[derive(Clone, Debug, Default)]
pub struct Scrolls {
    pub panel: Scroll,
    pub dialog: Scroll,
    dialog_title: Option<String>,
    /// Of a list that stands in place of the moves.
    panel_rows: Option<Arc<[Row]>>,
    /// The part of a row that the wheel has turned and the list has not.
    remainder: f32,
}

impl Scrolls {
    /// Each dialog opens at its top, and so does each list in the panel.
    pub fn follow(&mut self, view: &View) {
        let rows =
            |it: &Widget| if let Widget::List(list) = it { Some(list.rows.clone()) } else { None };
        let rows = view.panel.coach.iter().find_map(rows);
        if rows != self.panel_rows {
            (self.panel, self.panel_rows) = (Scroll::default(), rows);
        }
        let title = view.dialog.as_ref().map(|dialog| dialog.title.clone());
        if title != self.dialog_title {
            (self.dialog, self.dialog_title) = (Scroll::default(), title);
        }
    }

    /// A trackpad's small steps add up.
    pub fn turn_wheel(&mut self, notches: f32) {
        const ROWS_PER_NOTCH: f32 = 2.0;
        let rows = self.remainder + notches * ROWS_PER_NOTCH;
        self.remainder = rows.fract();
        if self.dialog_title.is_some() { &mut self.dialog } else { &mut self.panel }
            .by(rows as isize);
    }
}

/// Scrolls freely under the wheel, and brings the selected row back into sight whenever the selection changes.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    top: usize,
    /// The selection, length and room that were last followed.
    followed: Option<(Option<usize>, usize, usize)>,
    turned: isize,
}

impl Scroll {
    fn by(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows);
    }

    /// For a list with no selection, which the keys have scrolled by `turned` rows in all.
    pub(super) fn page(&mut self, length: usize, room: usize, turned: isize) -> Range<usize> {
        self.by(turned.wrapping_sub(self.turned));
        self.turned = turned;
        self.window(length, room, None)
    }

    pub fn window(&mut self, length: usize, room: usize, selected: Option<usize>) -> Range<usize> {
        let now = Some((selected, length, room));
        if let Some(row) = selected
            && self.followed != now
        {
            // One row of context on each side, where there is room for it.
            let margin = usize::from(room >= 3);
            self.top = self
                .top
                .min(row.saturating_sub(margin))
                .max((row + margin + 1).saturating_sub(room));
        }
        self.followed = now;
        self.top = self.top.min(length.saturating_sub(room));
        self.top..length.min(self.top + room)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_steps_of_the_wheel_add_up() {
        let mut scrolls = Scrolls::default();
        let tops = [0.125; 8].map(|notches| {
            scrolls.turn_wheel(notches);
            scrolls.panel.top
        });
        assert_eq!(tops, [0, 0, 0, 1, 1, 1, 1, 2]);
    }

    #[test]
    fn the_wheel_may_leave_the_selection_until_it_changes() {
        let mut scroll = Scroll::default();
        assert_eq!(scroll.window(100, 10, Some(50)), 42..52);
        scroll.by(-30);
        assert_eq!(scroll.window(100, 10, Some(50)), 12..22);
        assert_eq!(scroll.window(100, 10, Some(99)), 90..100);
        assert_eq!(scroll.window(4, 10, Some(0)), 0..4);
    }
}
