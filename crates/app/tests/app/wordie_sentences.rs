//! Confirms every sentence of Wordie's reviews from its text alone, with a checker that shares no code with the coach.

use std::collections::{BTreeMap, BTreeSet};

use gridwise_app::games::word::wording::coach::Voice;
use gridwise_core::word::coach::{self, Played, Prior};
use gridwise_core::word::{Lexicon, List, Row, Rules, Word};
use gridwise_core::{Random, Stop};

const ANSWERS: &str = include_str!("../../../../assets/words/answers-5.txt");
const GUESSES: &str = include_str!("../../../../assets/words/guesses-5.txt");
const COMMONNESS: &[u8] = include_bytes!("../../../../assets/words/commonness-5.txt");
const DENIED: &str = include_str!("../../../../assets/words/denied.txt");
const GAMES: u64 = 1000;
const SENTENCES: [&str; 13] = [
    "It was the only word left.",
    "Only # was left.",
    "was the answer.",
    "could have won, but was not the answer.",
    "could not be the answer, but # could.",
    "could rule out none of them.",
    "tells them apart.",
    "could not tell # from #, though # could.",
    "tries # again, which was already grey.",
    "leaves # on average, where # leaves #.",
    "risked the game: it could not tell # from #, though # could.",
    "was the answer, but risked the game: it could not tell # from #, though # could.",
    "could leave # for the last # rows, and # at most #.",
];
const SPLITS: &str = "sorts them into # groups by its colours.";

/// The words that are left, each with its odds and whether it is common.
type Left = Vec<(&'static str, f64, bool)>;

fn colours(guess: &str, answer: &str) -> Vec<u8> {
    let pairs = || guess.bytes().zip(answer.bytes());
    let mut spare = Vec::from_iter(pairs().filter(|(own, its)| own != its).map(|(_, its)| its));
    let colour = |(own, its)| match spare.iter().position(|&letter| letter == own) {
        _ if own == its => b'g',
        Some(place) => (spare.remove(place), b'y').1,
        None => b'b',
    };
    pairs().map(colour).collect()
}

/// The odds are those of the manual.
fn at_the_start(lexicon: &Lexicon, prior: Prior) -> Left {
    const ODDS: [f64; 10] = [1600.0, 1600.0, 1600.0, 600.0, 200.0, 150.0, 30.0, 4.0, 4.0, 1.0];
    let denied = BTreeSet::from_iter(DENIED.lines());
    let candidate = |(text, digit): (&'static str, &u8)| {
        let (word, class): (Word, _) = (text.parse().unwrap(), usize::from(digit - b'0'));
        match (prior, lexicon.answers().binary_search(&word).is_ok()) {
            (Prior::Listed, is_answer) => is_answer.then_some((text, 1.0, true)),
            (Prior::Open, true) => Some((text, ODDS[class], true)),
            (Prior::Open, false) if denied.contains(text) || !lexicon.accepts(&word) => None,
            (Prior::Open, false) => Some((text, ODDS[class], class <= 4)),
        }
    };
    GUESSES.lines().zip(COMMONNESS).filter_map(candidate).collect()
}

/// The sentence with `#` for each number and each word in capitals, and those in lower case.
fn take_apart(sentence: &str) -> (String, Vec<String>) {
    let mut values = Vec::new();
    let blank = |token: &str| {
        let value = token.trim_end_matches([',', '.']);
        if !value.chars().all(|sign| sign.is_ascii_uppercase() || sign.is_ascii_digit()) {
            return token.to_owned();
        }
        values.push(value.to_lowercase());
        token.replace(value, "#")
    };
    (Vec::from_iter(sentence.split(' ').map(blank)).join(" "), values)
}

struct Turn<'a> {
    left: &'a Left,
    earlier: &'a [String],
    guess: &'a str,
    answer: &'a str,
    rows_left: usize,
}

impl Turn<'_> {
    fn has(&self, word: &str) -> bool {
        self.left.iter().any(|own| own.0 == word)
    }

    /// The size and the odds of each.
    fn groups(&self, guess: &str) -> Vec<(f64, f64)> {
        let mut groups = BTreeMap::<_, (f64, f64)>::new();
        for (word, odds, _) in self.left {
            let group = groups.entry(colours(guess, word)).or_default();
            *group = (group.0 + 1.0, group.1 + odds);
        }
        groups.into_values().collect()
    }

    fn mean_left(&self, guess: &str) -> String {
        let groups = self.groups(guess);
        let sum: f64 = groups.iter().map(|(size, odds)| size * odds).sum();
        (sum / groups.iter().map(|(_, odds)| odds).sum::<f64>()).round().to_string()
    }

    fn opening(&self) -> String {
        let common = match self.left.iter().filter(|word| word.2).count() {
            0 => ", none of them common".into(),
            all if all == self.left.len() => String::new(),
            some => format!(", {some} of them common"),
        };
        format!("Before this guess, {} words were left{common}. It ", self.left.len())
    }

    /// Returns the form of a sentence that is true.
    fn confirm(&self, sentence: &str) -> Option<String> {
        let Self { left, earlier, guess, answer, .. } = *self;
        let claim =
            if left.len() == 1 { sentence } else { sentence.strip_prefix(&self.opening())? };
        let (form, values) = take_apart(claim);
        let alike = |guess, one, other| colours(guess, one) == colours(guess, other);
        let groups = self.groups(guess).len();
        let is_true = match (SENTENCES.iter().position(|known| *known == form), &values[..]) {
            (Some(0), []) => left.len() == 1 && guess == answer,
            (Some(1), [only]) => left.len() == 1 && self.has(only) && only != guess,
            (Some(2), []) => guess == answer,
            (Some(3), []) => self.has(guess) && guess != answer,
            (Some(4), [advice]) => !self.has(guess) && self.has(advice),
            (Some(5), []) => groups == 1,
            (Some(6), []) => groups == left.len(),
            (Some(10 | 11), _) if self.rows_left != 1 => false,
            (Some(11), _) if guess != answer => false,
            (Some(7 | 10 | 11), [one, other, advice]) => {
                let were_left = one != other && self.has(one) && self.has(other);
                were_left && alike(guess, one, other) && !alike(advice, one, other)
            }
            (Some(8), [letter]) => {
                let was_tried = earlier.iter().any(|guess| guess.contains(letter));
                guess.contains(letter) && was_tried && !answer.contains(letter)
            }
            (Some(9), [own, advice, its]) => {
                *own == self.mean_left(guess) && *its == self.mean_left(advice) && own != its
            }
            (Some(12), [own, rows, advice, its]) => {
                let most =
                    |guess| self.groups(guess).iter().fold(0.0, |most: f64, it| it.0.max(most));
                [own, rows, its].map(|it| it.parse::<f64>().unwrap())
                    == [most(guess), self.rows_left as f64, most(advice)]
            }
            (None, [number]) => form == SPLITS && *number == groups.to_string(),
            _ => false,
        };
        is_true.then_some(form)
    }
}

/// Half of the guesses fit the colours so far, and the rest are any word.
fn careless_game(lexicon: &Lexicon, answer: Word, rules: Rules, random: &mut Random) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    while rows.len() < rules.rows().into() && rows.last().is_none_or(|row| row.guess != answer) {
        let is_careful = random.below(2) == 0;
        let mut words = lexicon.guesses().to_vec();
        words.retain(|word| {
            rows.iter().all(|row| row.guess != *word && (!is_careful || row.fits(word)))
        });
        rows.push(Row::scored(*random.pick(&words).unwrap(), &answer));
    }
    rows
}

/// Every so-many-th word of the shipped lists.
fn sample(stride: usize) -> Lexicon {
    let list = |words: &str| {
        let words = Vec::from_iter(words.lines().step_by(stride));
        List::read(words.join("\n").as_bytes(), &Default::default()).ok().map(|(list, _)| list)
    };
    let [answers, guesses] = [ANSWERS, GUESSES].map(list);
    Lexicon::from_lists(answers, guesses, None).unwrap()
}

/// Returns the forms of sentence that came up.
fn confirm_games(lexicon: &Lexicon) -> BTreeSet<String> {
    let starts = [Prior::Listed, Prior::Open].map(|prior| (prior, at_the_start(lexicon, prior)));
    let mut forms = BTreeSet::new();
    for (seed, (prior, start)) in (0..GAMES).zip(starts.iter().cycle()) {
        let random = &mut Random::new(seed);
        let rules = Rules::new(5, 2 + random.below(5), false).unwrap();
        let answer = random.pick(start).unwrap().0;
        let word = answer.parse().unwrap();
        let rows = careless_game(lexicon, word, rules, random);
        let game = Played { rules, rows: &rows, answer: Some(word), prior: *prior };
        let (mut left, mut earlier) = (start.clone(), Vec::new());
        for row in coach::review(lexicon, game, &Stop::default(), |_| ()).unwrap().rows {
            let (guess, sentence) =
                (row.row.guess.to_string(), Voice(lexicon.orthography()).remark(&row));
            let rows_left = usize::from(rules.rows()) - earlier.len() - 1;
            let form = Turn { left: &left, earlier: &earlier, guess: &guess, answer, rows_left }
                .confirm(&sentence);
            forms.insert(
                form.unwrap_or_else(|| panic!("{answer}, {earlier:?}, {guess}: {sentence}")),
            );
            left.retain(|word| colours(&guess, word.0) == colours(&guess, answer));
            assert_eq!(row.after.words, left.len());
            earlier.push(guess);
        }
    }
    forms
}

#[test]
fn every_sentence_is_true_in_a_thousand_games() {
    assert_eq!(confirm_games(&sample(40)).len(), SENTENCES.len() + 1);
}

#[test]
fn the_checker_rejects_what_is_false() {
    let left = vec![("shard", 1.0, true), ("chard", 1.0, true)];
    let turn = Turn { left: &left, earlier: &[], guess: "board", answer: "shard", rows_left: 5 };
    assert!(
        turn.confirm("Before this guess, 2 words were left. It could rule out none of them.")
            .is_some()
    );
    for sentence in [
        "Before this guess, 3 words were left. It could rule out none of them.",
        "Before this guess, 2 words were left. It tells them apart.",
        "Before this guess, 2 words were left. It could not tell SHARD from CHARD, though GUARD could.",
        "Only SHARD was left.",
    ] {
        assert_eq!(turn.confirm(sentence), None, "{sentence}");
    }
}
