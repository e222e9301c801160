//! Challenge codes.

use gridwise_core::word::Rules;
use gridwise_core::word::challenge::{Challenge, ChallengeError};
use proptest::prelude::*;

use crate::support::seeded;
use crate::wordie::word;

fn challenge(answer: &str, rows: usize, mode: u8) -> Challenge {
    let answer = word(answer);
    let rules = Rules::new(answer.len(), rows, mode > 0).unwrap();
    Challenge::new(if mode == 2 { rules.strict() } else { rules }, answer).unwrap()
}

/// Codes like these have been sent to friends. If this fails, the change must be undone.
#[test]
fn codes_keep_their_meaning_for_ever() {
    for (code, answer, rows, mode) in [
        ("1QYH-DX2S", "crane", 6, 0),
        ("N3SM-T3TD", "shard", 6, 1),
        ("VW11-7Z74-SDDE-K2", "centralise", 20, 2),
        ("CB85-53NN-R7", "käfig", 6, 0),
        ("KXVM-05R2-7WSE-D6WK-02G", "слово", 7, 0),
        ("K7H5-B7N7-R45N-9998-PNA6-XKG", "ひらがな", 6, 0),
    ] {
        assert_eq!(challenge(answer, rows, mode).to_string(), code);
        assert_eq!(code.parse(), Ok(challenge(answer, rows, mode)));
    }
}

#[test]
fn a_code_may_be_typed_loosely() {
    let sent = challenge("crane", 6, 0);
    let code = sent.to_string().to_lowercase().replace('0', "o").replace('1', "l");
    for typed in [code.replace('-', ""), code.replace('-', " "), format!(" {code}\n")] {
        assert_eq!(typed.parse(), Ok(sent));
    }
    assert_eq!("".parse::<Challenge>(), Err(ChallengeError::Mistyped));
    assert_eq!("ab?d".parse::<Challenge>(), Err(ChallengeError::NotADigit('?')));
}

#[test]
fn one_wrong_character_is_noticed() {
    let code = challenge("crane", 6, 0).to_string().replace('-', "");
    for place in 0..code.len() {
        for digit in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let typed = format!("{}{digit}{}", &code[..place], &code[place + 1..]);
            assert_eq!(typed.parse::<Challenge>().is_ok(), typed == code, "{typed}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_code_opens_its_game_and_hides_its_word(
        answer in "[a-z]{4,10}|[a-zäöñа-я가-힣]{4,10}",
        rows in 1..=20_usize,
        mode in 0..3_u8,
    ) {
        let sent = challenge(&answer, rows, mode);
        prop_assert_eq!(sent.to_string().parse(), Ok(sent));
        prop_assert!(!sent.to_string().to_lowercase().replace('-', "").contains(&answer));
    }
}
