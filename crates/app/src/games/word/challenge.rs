//! Challenging a friend: a word goes out as a code, and a code comes in as a game.

use gridwise_core::word::challenge::Challenge;
use gridwise_core::word::{Lexicon, Word};

use super::{Args, Command, WordGame, WordOptions, parse_word};
use crate::api::Shared;
use crate::games::{Effect, Shareable, share_dialog};
use crate::session::Kind;
use crate::ui::{Button, Control, Form, OpenDialog, Tone, Widget};
use crate::{Error, Result, refuse};

#[derive(Clone, Default)]
struct Wish {
    has_code: bool,
    text: Option<String>,
}

/// The code, and what to do with it.
pub fn invitation(challenge: Challenge) -> Vec<Widget> {
    let (length, answer) = (challenge.rules().length(), challenge.answer());
    let mut widgets = vec![
        Tone::Strong.paragraph(challenge),
        Tone::Plain.paragraph(
            "Send this code to a friend; it does not show the word. They enter it under Challenge.",
        ),
    ];
    let language = challenge.language();
    if Lexicon::of(language, length).is_ok_and(|lexicon| !lexicon.accepts(&answer)) {
        widgets.push(Tone::Muted.paragraph(format_args!(
            "The word is not in our {} list. The code works, but check the spelling.",
            language.name()
        )));
    }
    widgets
}

pub(super) fn link(challenge: Challenge) -> Shareable {
    let meaning = format!(
        "Whoever opens it has to find the word, which the link does not show. Its code is {challenge}."
    );
    let content = Shared::default().with(WordOptions::NAME, challenge);
    Shareable { name: "Challenge", meaning, content, is_bookmark: false }
}

/// A browser has a link to give, and the other programs only the code.
pub(super) fn code_dialog(challenge: Challenge) -> OpenDialog<Effect> {
    if let Ok(dialog) = share_dialog(&[link(challenge)], 0) {
        return dialog;
    }
    OpenDialog::new("Challenge a friend").with_intro(invitation(challenge)).with_buttons([
        Button::new("Copy", Command::CopyCode(challenge)).primary(true),
        Button::new("Another word or a code", Command::Friends),
        Button::new("Close", Control::Close),
    ])
}

impl WordOptions {
    /// A game like this one, with that answer.
    pub(super) fn challenge(&self, answer: Word) -> Result<Challenge> {
        let challenge = Challenge::new(self.rules()?, answer).map_err(Error::new)?;
        Ok(challenge.in_language(self.language)?)
    }
}

impl WordGame {
    /// Anyone can open a code and give up, so a word that counts has none until it is over.
    pub(super) fn challenge(&self) -> Result<Challenge> {
        let (options, board) = (self.options(), self.session.game());
        match board.answer() {
            Some(answer) if self.session.outcome().is_some() || !options.counts() => {
                options.challenge(answer)
            }
            _ => refuse!("Finish the game first, to challenge a friend with its word."),
        }
    }

    pub(super) fn friends_dialog(&self) -> OpenDialog<Effect> {
        let set = |wish: &mut Wish, text: &str| wish.text = Some(text.into());
        let wishes = [("Set a word", false), ("Play a code", true)];
        let letters = self
            .options()
            .tongue()
            .map_or("4 to 10 letters".into(), |it| format!("5 letters, in {it}"));
        let form = Form::new(Wish::default())
            .choice("I want to", wishes, false, |wish, has_code| wish.has_code = has_code)
            .any_text("The word", "", letters, set)
            .when(|wish| !wish.has_code)
            .any_text("The code", "", "as your friend sent it", set)
            .when(|wish| wish.has_code);
        let (options, orthography) = (self.options().clone(), self.orthography());
        let intro = "Set a word and get a code to send, or play the code that a friend sent you.";
        let dialog = OpenDialog::new("Challenge").with_intro([Tone::Plain.paragraph(intro)]);
        dialog.with_form(form, "Go on", move |wish| match wish {
            Wish { has_code: true, text: None } => refuse!("Type or paste the code."),
            Wish { has_code: false, text: None } => refuse!("Type the word to be guessed."),
            Wish { has_code: true, text: challenge } => {
                Args { challenge, ..Args::default() }.start().map(Effect::Start)
            }
            Wish { has_code: false, text: Some(word) } => {
                Ok(code_dialog(options.challenge(parse_word(&word, orthography)?)?).into())
            }
        })
    }
}
