//! Whole conversations with the command line, pinned as text. `cargo insta review` shows a change.

use crate::home::Home;

fn transcript(args: &str, lines: &str) -> String {
    let said = Home::new().text(args, &(lines.replace(", ", "\n") + "\n"));
    format!("$ gridwise {args}\n< {lines}\n{said}")
}

#[test]
fn tic_tac_toe_against_the_computer() {
    insta::assert_snapshot!(transcript(
        "play --opponent expert --seed 1",
        "b2, b2, hint, line, forward, return, undo, a2, variations, switch 1, history, back, go, \
         nonsense, resign, stats, help"
    ));
}

#[test]
fn tic_tac_toe_in_review() {
    insta::assert_snapshot!(transcript(
        "play --opponent human --name Ann",
        "a3, c1, c3, b3, a1, a2, b2, review, mistake, line, return, retry, analyze"
    ));
}

#[test]
fn renju_for_scripts() {
    insta::assert_snapshot!(transcript(
        "play --json --game renju --opponent human --x 'g8 i8 h7 h9' --o 'a1 a3 a5 a7'",
        "h8, p1, b2, undo, redo, goto 3, resign"
    ));
}

#[test]
fn wordie_in_play_and_review() {
    insta::assert_snapshot!(transcript(
        "wordie --answer night --hard",
        "sight, zzzzz, crane, :hint, :hint, :hint, :go, might, :undo, :redo, night, :review, :help"
    ));
}

#[test]
fn wordie_for_scripts() {
    insta::assert_snapshot!(transcript(
        "wordie --json --answer night",
        "sight, nigh, :undo, night"
    ));
}
