//! Any list, in any form and encoding, comes back exactly or is refused.

use encoding_rs::{Encoding, KOI8_R, WINDOWS_1251, WINDOWS_1252};
use gridwise_core::Random;
use gridwise_core::word::list::Options;
use gridwise_core::word::{Lexicon, List, Word};

const CASES: u64 = 3000;
const FORMS: usize = 16;
const GLOSSES: [&str; 4] = ["a tall bird", "wet, or nearly so", "the \"big\" one", "kind of tool"];
/// Words that might also name a column.
const LIKE_HEADERS: [&str; 5] = ["guess", "entry", "terms", "count", "level"];
/// Each with a code page that has its letters.
const ALPHABETS: [(&str, &Encoding); 4] = [
    ("abcdefghijklmnopqrstuvwxyz", WINDOWS_1252),
    ("abcdefghäjklmnöpqrstuvwxüz", WINDOWS_1252),
    ("абцдефгхийклмнопярстувшжыз", WINDOWS_1251),
    ("абцдефгхийклмнопярстувшжыз", KOI8_R),
];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *random.pick(items).unwrap()
}

/// Lines of so many items each, or of a width in characters.
fn wrapped(items: &[String], separator: &str, random: &mut Random) -> String {
    let (per_line, width) = pick(
        random,
        &[(1, 999), (2, 999), (3, 999), (5, 999), (10, 999), (999, 40), (999, 80), (999, 9999)],
    );
    let mut lines = vec![Vec::<&str>::new()];
    for item in items {
        let last = lines.last().unwrap();
        if last.len() == per_line || last.join(separator).chars().count() > width {
            lines.push(Vec::new());
        }
        lines.last_mut().unwrap().push(item);
    }
    let end = pick(random, &["", separator.trim_end()]).to_owned() + "\n";
    lines.iter().map(|line| line.join(separator)).collect::<Vec<_>>().join(&end)
}

fn written(words: &[String], form: usize, random: &mut Random) -> String {
    let each = |write: &dyn Fn(usize, &str) -> String| -> Vec<String> {
        words.iter().enumerate().map(|(index, word)| write(index, word)).collect()
    };
    let escaped = |word: &str| {
        word.chars()
            .map(|c| if c.is_ascii() { c.into() } else { format!("\\u{:04x}", c as u32) })
            .collect::<String>()
    };
    let gloss = |index: usize| GLOSSES[index % GLOSSES.len()];
    let delimiter = pick(random, &[",", ";", "\t", "|"]);
    let strings = each(&|_, word| format!("\"{word}\""));
    let lines = |rows: Vec<String>| rows.join("\n");
    match form {
        0 => lines(words.to_vec()),
        1 | 2 => {
            wrapped(words, pick(random, &[" ", ",", ", ", ";", "; ", "\t", " | ", "  "]), random)
        }
        3 => wrapped(&strings, pick(random, &[",", ", ", " "]), random),
        4 => format!(
            "[{}]",
            wrapped(&each(&|_, word| format!("\"{}\"", escaped(word))), ", ", random)
        ),
        5 => format!("{{\"title\": \"Mine\",\n\"list\": [\n{}\n]}}", strings.join(",\n")),
        6 => format!(
            "[{}]",
            each(&|index, word| format!("{{\"id\":{index},\"word\":\"{word}\",\"by\":\"robin\"}}"))
                .join(",")
        ),
        7 => format!("{{{}}}", each(&|index, word| format!("\"{word}\": {index}")).join(",\n")),
        8 => format!(
            "// words\nexport const LIST = [\n{}\n];\n",
            wrapped(&each(&|_, word| format!("'{word}'")), ", ", random)
        ),
        9 => format!("const list = `{}`.split(/\\s+/);", wrapped(words, " ", random)),
        10 => {
            format!("note{delimiter}word\n")
                + &lines(each(&|index, word| {
                    format!("\"{}\"{delimiter}{word}", gloss(index).replace('"', "\"\""))
                }))
        }
        11 => lines(each(&|index, word| format!("{word}{delimiter}{}", index * 37))),
        12 => {
            format!("count{delimiter}word\n")
                + &lines(each(&|index, word| format!("\"{},204\"{delimiter}{word}", index + 1)))
        }
        13 => {
            let dash = pick(random, &[" - ", ": ", " — ", "\t"]);
            lines(each(&|index, word| format!("{word}{dash}{}", gloss(index))))
        }
        14 => lines(each(&|index, word| {
            format!("{}{}. {word}", if index % 7 == 0 { "\nGroup:\n" } else { "" }, index + 1)
        })),
        _ => format!("{}\n", words.len()) + &lines(each(&|_, word| format!("{word}/SM"))),
    }
}

/// A code page is named: its guess is a matter of chance for a few made-up words, and is reported as a guess.
fn encoded(text: &str, code_page: &'static Encoding, random: &mut Random) -> (Vec<u8>, Options) {
    let text = text.replace('\n', pick(random, &["\n", "\r\n", "\r"])) + pick(random, &["", "\n"]);
    let marked = format!("\u{feff}{text}");
    let mut options = Options::default();
    let bytes = match random.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => {
            options.encoding = code_page.name().parse().ok();
            code_page.encode(&text.replace('—', "-")).0.into_owned()
        }
        _ => text.into_bytes(),
    };
    (bytes, options)
}

#[test]
fn a_list_comes_back_exactly_or_is_refused() {
    let lexicons = [4, 5, 6, 7, 8].map(|length| Lexicon::shipped(length).unwrap());
    let (mut refused, mut wrong) = (0, Vec::new());
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let (alphabet, code_page) = pick(random, &ALPHABETS);
        let lexicons = pick(random, &[&lexicons[1..2], &lexicons[2..3], &lexicons[..]]);
        let capitals = random.below(4) == 0;
        let mut words = Vec::new();
        for _ in 0..pick(random, &[3, 4, 7, 12, 30, 100, 300]) {
            let answers = random.pick(lexicons).unwrap().answers();
            let letters = random.pick(answers).unwrap().letters().iter();
            let word: String = letters
                .filter_map(|&letter| alphabet.chars().nth(letter as usize - 'a' as usize))
                .collect();
            words.push(if capitals { word.to_uppercase() } else { word });
        }
        if alphabet.is_ascii() && words[0].len() == 5 && random.below(2) == 0 {
            let trap = pick(random, &LIKE_HEADERS);
            words[0] = if capitals { trap.to_uppercase() } else { trap.into() };
        }
        let text = written(&words, seed as usize % FORMS, random);
        let (bytes, options) = encoded(&text, code_page, random);
        let mut expected: Vec<Word> = words.iter().map(|word| word.parse().unwrap()).collect();
        expected.sort();
        expected.dedup();
        match List::read(&bytes, &options) {
            Ok((list, _)) if list.words() == expected => {}
            Ok((_, report)) => {
                wrong.push((seed, report, text.chars().take(100).collect::<String>()))
            }
            Err(_) => refused += 1,
        }
    }
    assert_eq!(wrong, []);
    assert!(refused < CASES / 25, "{refused} lists were refused");
}
