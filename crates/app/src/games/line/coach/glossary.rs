//! The dialog that explains all of the coach's terms.

use crate::games::Effect;
use crate::games::line::wording::coach::Terms;
use crate::platform::text::capitalised;
use crate::ui::{Column, List, OpenDialog, Row, Tone};

/// Of a meaning, so that the table fits a terminal of 80 columns.
const COLUMNS: usize = 47;

pub(super) fn dialog(terms: Terms) -> OpenDialog<Effect> {
    let mut rows = Vec::new();
    for term in terms.all() {
        let (mut name, mut example) = (capitalised(terms.name(term)), terms.example(term));
        for line in textwrap::wrap(&terms.meaning(term), COLUMNS) {
            let (name, example) = (std::mem::take(&mut name), std::mem::take(&mut example));
            rows.push(Row::new([
                Tone::Strong.span(name),
                Tone::Coach.span(example),
                Tone::Plain.span(line),
            ]));
        }
    }
    let intro = "On the board the coach highlights a shape, marks the points that answer it, and numbers the moves \
                 of a line. \"Wins\" and \"loses\" are proven; a percentage is the engine's estimate.";
    OpenDialog::new("Glossary")
        .wide()
        .with_intro([Tone::Muted.paragraph(intro)])
        .with_list(List::new([Column::text(""); 3], rows))
}
