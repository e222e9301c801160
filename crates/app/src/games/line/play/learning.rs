//! The ways from a game into training: an offer to someone new, and the way on after a game of the path.

use gridwise_core::line::Shape;

use super::Play;
use crate::games::line::game::{LineOptions, tabs};
use crate::games::line::progress::{Unit, units};
use crate::games::{Archive, Effect, Scene, Start};
use crate::session::AnySession;
use crate::ui::Key::{Char, Function};
use crate::ui::{Action, Binding, Button, Tone, Widget, bind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Learn {
    Lesson(&'static str),
    BackToPath,
}

crate::commands!(Learn);

impl From<Learn> for Effect {
    fn from(learn: Learn) -> Self {
        Self::Start(Start::Typed(match learn {
            Learn::Lesson(name) => vec!["lesson".into(), name.into()],
            Learn::BackToPath => vec!["path".into()],
        }))
    }
}

impl Play {
    pub(super) fn unit(&self) -> Option<&'static Unit> {
        Unit::named(self.options().unit.as_deref()?)
    }

    /// Whether this is a game of the path, and has had its result.
    pub(super) fn leads_on(&self) -> bool {
        self.unit().is_some() && self.table.session.outcome().is_some()
    }

    pub(super) fn way_on(&self) -> Option<Binding> {
        let keys = &[Char('x'), Function(9)];
        self.leads_on().then(|| bind(keys, &["next"], Learn::BackToPath, "go on"))
    }

    pub(super) fn with_learning(&self, mut scene: Scene, archive: Option<&Archive>) -> Scene {
        let session = &self.table.session;
        let go_on = Button::new("Go on", Learn::BackToPath).primary(true);
        if self.leads_on() && session.review().is_some() {
            // Among the actions it leaves the panel's room to the coach.
            let again = scene.panel.actions.iter_mut().find(|it| it.action == Action::PlayAgain);
            again.into_iter().for_each(|button| *button = go_on.clone());
            scene.suggested.insert(0, Learn::BackToPath.into());
        } else if self.leads_on() && session.result().is_some() && !session.is_away() {
            let others = scene.panel.offer.into_iter().map(|button| button.primary(false));
            scene.panel.offer = [go_on].into_iter().chain(others).collect();
            scene.suggested.insert(0, Learn::BackToPath.into());
        } else if let Some(unit) = self.unit().filter(|_| session.outcome().is_none()) {
            let goal = match unit.game.is_tie_enough {
                true => "Win or tie this game".into(),
                false => format!("Win with {} in a row", self.options().board.k()),
            };
            let text = format!("{goal} to finish unit {}.", unit.number);
            scene.panel.aside.push(Tone::Muted.paragraph(text));
        } else if archive.is_some_and(|archive| self.is_first_game(archive)) {
            scene.panel.aside.extend(self.welcome());
        }
        scene
    }

    /// On this board, and before the player's first move. Tic-tac-toe is news only to someone who has played nothing.
    fn is_first_game(&self, archive: &Archive) -> bool {
        let (options, session) = (self.options(), &self.table.session);
        let is_alike =
            |game: &LineOptions| [game.board, Shape::TIC_TAC_TOE].contains(&options.board);
        session.history().size() <= usize::from(options.first != options.side)
            && options.counts()
            && options.opening.is_none()
            && !session.is_watched()
            && !archive.finished::<LineOptions>().any(|(game, _)| is_alike(game))
    }

    fn welcome(&self) -> Vec<Widget> {
        let LineOptions { board, rule, .. } = *self.options();
        let offer = |label, action: Action| Widget::Buttons(vec![Button::new(label, action)]);
        if board == Shape::TIC_TAC_TOE {
            return vec![offer("Learn to play well", Action::Show(tabs::TRAIN))];
        }
        let goal = format!("Get {} in a row, in any direction.", board.k());
        let unit = units().iter().find(|it| (it.rules.shape(), it.rules.rule()) == (board, rule));
        let lesson = unit.map(|it| offer("Take the lesson", Learn::Lesson(it.lesson.name).into()));
        [Tone::Plain.paragraph(goal)].into_iter().chain(lesson).collect()
    }
}
