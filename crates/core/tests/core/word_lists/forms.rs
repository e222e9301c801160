//! Lists in the forms that people and programs write, and those that cannot be read without asking.

use std::fs;
use std::path::{Path, PathBuf};

use gridwise_core::word::list::{Options, Reason};
use gridwise_core::word::{List, ListError};

use super::spelled;

const WORDS: &str = "crane dumpy käfig moist";

fn read(text: impl AsRef<[u8]>, column: Option<&str>) -> Result<String, ListError> {
    let options = Options { column: column.map(str::to_owned), ..Options::default() };
    List::read(text.as_ref(), &options).map(|(list, _)| spelled(list.words()))
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/lists")
}

#[track_caller]
fn assert_all_read_as(words: &str, texts: &[&str]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(text, None)))
        .filter(|(_, read)| read.as_deref() != Ok(words))
        .collect();
    assert!(
        wrong.is_empty(),
        "{}",
        wrong.iter().map(|wrong| format!("{wrong:?}\n")).collect::<String>()
    );
}

#[test]
fn each_sample_has_its_count_or_is_refused_where_it_may_be() {
    let folder = fixtures();
    let mut refused = Vec::new();
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [file, count, may_refuse] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let bytes = fs::read(folder.join(file)).unwrap();
        let words = read(&bytes, None).unwrap_or_else(|error| {
            assert_eq!(may_refuse, "yes", "{file}: {error}");
            refused.push(file.to_owned());
            let options = match file {
                "categories.txt" => Options { column: Some("2".into()), ..Options::default() },
                "onebad.txt" => Options { encoding: "utf-8".parse().ok(), ..Options::default() },
                _ => Options { column: Some("all".into()), ..Options::default() },
            };
            spelled(List::read(&bytes, &options).unwrap().0.words())
        });
        let found = words.split(' ').filter(|word| word.chars().count() == 5).count();
        // The damaged word is lost, and said to be.
        let lost = usize::from(file == "onebad.txt");
        assert_eq!((found + lost).to_string(), count.split(',').next().unwrap(), "{file}: {words}");
        assert!(
            file != "cp1251.txt" || words.chars().all(|c| matches!(c, 'а'..='я' | ' ')),
            "{words}"
        );
    }
    assert_eq!(refused, ["tabs-two-arrays.json", "categories.txt", "onebad.txt"]);
}

#[test]
fn json_is_read_in_any_shape() {
    assert_all_read_as(
        WORDS,
        &[
            "[\"crane\",\n\"k\\u00e4fig\", \"moist\",\n\"dumpy\"]",
            r#"{"name":"English","version":2,"letters":["a","b"],"list":["crane","käfig","moist","dumpy"]}"#,
            "```json\n[\"crane\", \"käfig\", \"moist\", \"dumpy\"]\n```\n",
            r#"{"data":{"words":["crane","käfig","moist","dumpy"]}}"#,
            r#"[{"word":"crane","kin":"heron"},{"word":"käfig","kin":"stall"},{"word":"moist"},{"word":"dumpy"}]"#,
            r#"[{"id":1,"w":"crane","d":"a tall bird"},{"w":"käfig","d":"a cage"},{"w":"moist"},{"w":"dumpy"}]"#,
            r#"[{"theme":"things","words":["crane","käfig"]},{"theme":"looks","words":["moist","dumpy"]}]"#,
            r#"{"crane":1,"käfig":1,"moist":1,"dumpy":1}"#,
            "- word: crane\n  hint: bird\n- word: käfig\n  hint: stall\n- word: moist\n- word: 'dumpy'",
            "title: birds\nwords:\n  - count: 3\n    word: crane\n  - word: 'käfig'\n  - word: moist\n    count: 4\n  - word: dumpy",
            "- word:\u{a0}crane\n- word:\tkäfig\n- word: moist\n- word: dumpy",
            "- word: crane\n  tags:\n  - birds\n- word: käfig\n- word: moist\n- word: dumpy",
            "- w: crane\n  count: 3\n- w: käfig\n- w: moist\n- w: dumpy",
            "- crane: a tall bird\n- käfig: a cage\n- moist: a bit wet\n- dumpy: short and stout",
            r#"{"crane":"a tall bird","käfig":"a cage","moist":"damp","dumpy":"short and stout"}"#,
            r#"{"2022-01-01":"crane","2022-01-02":"käfig","2022-01-03":"moist","2022-01-04":"dumpy"}"#,
            r#"[["crane",12],["käfig",7],["moist",3],["dumpy",1]]"#,
            r#"{"words":"crane käfig moist dumpy"}"#,
            "{\"word\":\"crane\"}\n{\"word\":\"käfig\"}\n{\"word\":\"moist\"}\n{\"word\":\"dumpy\"}\n",
        ],
    );
}

#[test]
fn the_strings_of_source_code_are_read_and_its_other_words_are_not() {
    assert_all_read_as(
        WORDS,
        &[
            "// Don't edit\nexport const WORDS: readonly string[] = [\n  'crane', 'k\\xe4fig', // 'other'\n  'moist', /* \"never\" */ 'dumpy',\n];\nexport default WORDS;",
            "\"\"\"The words of the game.\"\"\"\n# it's short\nWORDS = (\n    \"crane\", \"käfig\",\n    \"moist\", \"dumpy\",\n)\n",
            "words = {'crane', 'käfig', 'moist', 'dumpy'}",
            "pub static WORDS: [&'static str; 4] = [\"crane\", \"k\\u{e4}fig\", \"moist\", \"dumpy\"];",
            "package words\n\nimport \"strings\"\n\nvar Words = []string{\n\t\"crane\",\n\t\"käfig\",\n\t\"moist\",\n\t\"dumpy\",\n}",
            "public class Words {\n  static List<String> ALL = List.of(\"crane\", \"käfig\", \"moist\", \"dumpy\");\n}",
            "#include <stdio.h>\nconst char *words[] = {\"crane\", \"käfig\", \"moist\", \"dumpy\", NULL};",
            "<?php\n$words = array('crane', 'käfig', 'moist', 'dumpy');",
            "module.exports = { title: 'Wordie', words: ['crane', 'käfig', 'moist', 'dumpy'] }",
            "const W = [{word: 'crane', hint: 'bird'}, {word: 'käfig', hint: 'cage'}, {word: 'moist'}, {word: 'dumpy'}]",
            "counts = {\"crane\": 12, \"käfig\": 7, \"moist\": 3, \"dumpy\": 1,}",
            "const words = \"crane käfig \" +\n  \"moist dumpy\".split(\" \");",
            "WORDS = \"\"\"\ncrane\nkäfig\nmoist\ndumpy\n\"\"\".split()",
            "words = ['crane', 'käfig']\nwords += ['moist', 'dumpy']",
            "INSERT INTO words (word) VALUES ('crane'), ('käfig'), ('moist'), ('dumpy');",
            "words:\n  - crane\n  - \"käfig\"\n  - moist\n  - dumpy",
        ],
    );
}

#[test]
fn a_table_gives_its_column_of_words() {
    assert_all_read_as(
        WORDS,
        &[
            "note,Word\n\"a bird,\ntall\",crane\ncage,käfig\n\"\"\"wet\"\"\",moist\n,dumpy",
            "Exported,2026-01-02\n\nsense;word\nbird, tall;crane\ncage;käfig\ndamp;moist\nstout;dumpy",
            "sep=;\nword;count\ncrane;1\nkäfig;2\nmoist;3\ndumpy;4",
            "My words,,\n,,\nword,count,\ncrane,1,\nkäfig,2,\nword,count,\nmoist,3,\ndumpy,4,\n,,",
            "#,word,partner\n1,crane,aback\n2,käfig,abash\n3,moist,abate\n4,dumpy,abbey",
            "| Word | Meaning |\n|---|---|\n| crane | bird |\n| käfig | cage |\n| moist | damp |\n| dumpy | stout |",
            "2026-01-02T10:00:00Z,crane\n2026-01-02T10:01:00Z,käfig\n2026-01-03T10:00:00Z,moist\n2026-01-04T10:00:00Z,dumpy",
            "crane,a tall bird, or a machine\nkäfig,a cage\nmoist,damp\ndumpy,short and stout",
            "crane,n/a\nkäfig,7\nmoist,3\ndumpy,1",
            "word,note\ncrane\nkäfig\nmoist,damp\ndumpy",
            "word count\ncrane 1\nkäfig 2\nmoist 3\ndumpy 4",
            "\tword\tcount\n0\tcrane\t1\n1\tkäfig\t2\n2\tmoist\t3\n3\tdumpy\t4",
        ],
    );
}

#[test]
fn meanings_and_headings_are_not_words() {
    assert_all_read_as(
        WORDS,
        &[
            "crane - a tall bird, grey\nkäfig - cage\nmoist - a bit wet\ndumpy - stout",
            "crane (a tall bird)\nkäfig (cage)\nmoist (a bit wet)\ndumpy (short and stout)",
            "Nouns:\ncrane\nkäfig\nLooks:\nmoist, dumpy",
            "[nouns]\ncrane\nkäfig\n[looks]\nmoist\ndumpy",
            "**Nouns**\n- crane\n- käfig\n**Looks**\n- moist\n- dumpy",
            "My own list\nAuthor: Robin\n\ncrane\nkäfig\nmoist\ndumpy",
            "C: crane\nD: dumpy\nK: käfig\nM: moist",
            "crane\nkäfig\n-----\nmoist\ndumpy\n4 words",
            "crane /kreɪn/\nkäfig /kɛfɪç/\nmoist /mɔɪst/\ndumpy /dʌmpi/",
            "crane\nkäfig, moist, dumpy\ncrane",
        ],
    );
}

#[test]
fn a_word_that_could_be_a_header_stays_among_its_like() {
    assert_all_read_as(
        "crane guess moist words",
        &[
            "words guess crane moist",
            "guess,words,crane,moist",
            "[\"words\",\"guess\",\"crane\",\"moist\"]",
            "guess,3\nwords,2\ncrane,1\nmoist,1",
            "guess - an estimate\nwords - parts of speech\ncrane - a bird\nmoist - a bit wet",
            "guess\ncrane\nmoist\nwords",
        ],
    );
    assert_all_read_as("книга слово", &["слово\nкнига", "Слово\nКнига"]);
    assert!(read("id,word,count,date", None).is_err());
    let options = Options { has_no_headings: true, ..Options::default() };
    let (list, _) = List::read(b"words\ncrane", &options).unwrap();
    assert_eq!(spelled(list.words()), "crane words");
}

#[test]
fn what_is_ambiguous_is_refused_until_a_column_settles_it() {
    let columns = |text, names: [Option<&str>; 2]| match read(text, None) {
        Err(ListError::WhichColumn(columns)) => {
            assert_eq!(Vec::from_iter(columns.iter().map(|column| column.name.as_deref())), names)
        }
        other => panic!("{text}: {other:?}"),
    };
    let table = "cameo,aback\nouter,abash";
    columns(table, [None, None]);
    assert_eq!(read(table, Some("2")).unwrap(), "aback abash");
    assert_eq!(read(table, Some("all")).unwrap(), "aback abash cameo outer");
    assert!(matches!(read(table, Some("3")), Err(ListError::NoSuchColumn(_))));
    let headed = "english,german\ncage,käfig\nflower,blume";
    columns(headed, [None, None]);
    assert_eq!(read(headed, Some("German")).unwrap(), "blume käfig");
    columns("guess,answer\ncrane,moist", [Some("guess"), Some("answer")]);
    columns("Fruit: banana apple\nAnimals: tiger horse zebra", [None, None]);
    let script = "const EASY = ['crane'];\nconst HARD = [...EASY, 'dumpy', 'moist'];";
    columns(script, [Some("EASY"), Some("HARD")]);
    assert_eq!(read(script, Some("hard")).unwrap(), "dumpy moist");
    columns(r#"{"crane":"heron","moist":"humid"}"#, [Some("keys"), Some("values")]);

    let archive = "Jun 19 Day 0 CRANE\nJun 20 Day 1 MOIST";
    assert_eq!(read(archive, None).unwrap(), "crane moist");
    assert_eq!(read(archive, Some("5")).unwrap(), "crane moist");

    let odd = "crane\nmoist\nflute, piccolo\ndumpy";
    assert!(matches!(read(odd, None), Err(ListError::Unclear(entry)) if entry.line == Some(3)));
    assert_eq!(read(odd, Some("1")).unwrap(), "crane dumpy flute moist");
    assert_eq!(read(odd, Some("all")).unwrap(), "crane dumpy flute moist piccolo");
}

#[test]
fn a_broken_file_is_refused_at_its_line() {
    for (text, line) in [
        ("[\n\"crane\",\n\"moi", 3),
        ("[\n\"crane\",\n\"moist\",", 1),
        ("[\"crane\",\nmoist,\n\"dumpy\"]", 2),
        ("word,note\ncrane,\"tall\nmoist,damp\ndumpy,stout", 2),
        ("note,word\n\nwet,moist\nbird, tall,crane", 4),
    ] {
        let error = read(text, None);
        assert!(
            matches!(&error, Err(ListError::Syntax(at) | ListError::Shifted(at)) if at.line == Some(line)),
            "{text}: {error:?}"
        );
    }
    for damaged in [&b"\xef\xbb\xbfk\xc3\xa4fig\ngr\xfcne"[..], b"word,count\ncrane\0,10\n"] {
        let error = read(damaged, None);
        assert!(matches!(&error, Err(ListError::Damaged(at)) if at.line == Some(2)), "{error:?}");
    }
    assert_eq!(read("<ul><li>crane</li></ul>", None), Err(ListError::NotText));
    assert!(matches!(
        read("x = ".to_owned() + &"['crane',".repeat(200), None),
        Err(ListError::Syntax(_))
    ));
}

#[test]
fn what_is_left_out_is_counted_with_its_reason() {
    let text = "word\ncrane\nice cream\ndon't\nx-ray\nat\ncrane\nmoist";
    let (list, report) = List::read(text.as_bytes(), &Options::default()).unwrap();
    let left_out: Vec<_> = report
        .left_out
        .iter()
        .map(|left| (left.reason, left.count, left.example.text.as_str()))
        .collect();
    assert_eq!(spelled(list.words()), "crane moist");
    assert_eq!(
        left_out,
        [
            (Reason::Phrase, 1, "ice cream"),
            (Reason::NotLetters, 2, "don't"),
            (Reason::Length, 1, "at"),
            (Reason::Repeat, 1, "crane"),
            (Reason::Heading, 1, "word"),
        ]
    );
}

#[test]
fn an_entry_is_never_cut_into_words() {
    let catalan = fs::read(fixtures().join("catalan.txt")).unwrap();
    assert_eq!(read(catalan, None).unwrap(), "cadira forma llibre porta taula");
    for entry in [
        "intel·ligent",
        "intel•ligent",
        "water-proof",
        "either/other",
        "water's",
        "Genesis:verse",
        "water melon",
    ] {
        for separator in ["\n", ", "] {
            let text = ["crane", "käfig", entry, "moist", "dumpy"].join(separator);
            let words = read(&text, None);
            let is_refused = entry.contains(':') && matches!(words, Err(ListError::Unclear(_)));
            assert!(is_refused || words.as_deref() == Ok(WORDS), "{text}: {words:?}");
        }
    }
}

#[test]
fn words_of_mixed_lengths_may_be_wrapped_as_prose() {
    let text = fs::read_to_string(fixtures().join("wrapped-commas.txt")).unwrap();

    for text in [text.replace(",\n", "\n"), text.replace(',', ";"), text.replace(' ', ""), text] {
        let words = read(&text, None).unwrap();
        assert_eq!(words.split(' ').filter(|word| word.len() == 5).count(), 40, "{text}");
    }
}

#[test]
fn what_no_reader_can_settle_is_refused() {
    for text in [
        r#"{"crane":{"pos":"noun"},"käfig":{"pos":"noun"},"moist":{"pos":"adjective"},"dumpy":{"pos":"adjective"}}"#,
        r#"{"c":["crane"],"d":["dumpy"],"k":["käfig"],"m":["moist"]}"#,
        r#"[["crane","noun"],["käfig","noun"],["moist","adjective"],["dumpy","adjective"]]"#,
        r#"[["crane","käfig"],["moist","dumpy"]]"#,
        "'use strict';\nimport pick from \"lodash\";\nconst list = [\"crane\", \"käfig\", \"moist\", \"dumpy\"];\nfunction show() { console.log(\"ready\"); board.on(\"click\", show); }",
        "let words = vec![String::from(\"crane\"), String::from(\"käfig\"), \"moist\".into(), \"dumpy\".into()];",
        "[“crane”, “käfig”, “moist”, “dumpy”]",
        "WORDS = %w[crane käfig moist dumpy]",
        "my @words = qw(crane käfig moist dumpy);",
        "Here they are:\n```json\n{\"words\": [\"crane\", \"käfig\", \"moist\", \"dumpy\"]}\n```\n",
        "[crane, käfig, moist, dumpy]",
        "words = [crane, käfig,\n  moist, dumpy]",
        "count,word\n1,204,crane\n900,käfig\n12,500,000,moist\n3,dumpy",
        "1,204,crane\n900,käfig\n12,500,000,moist\n3,dumpy",
        "crane noun\nkäfig noun\nmoist adjective\ndumpy adjective",
        "1. crane — large wading bird\n2. käfig — cage\n3. moist — slightly damp\n4. dumpy — rather stout",
        "crane = bird\nkäfig = cage\nmoist = damp\ndumpy = thickset",
        "crane   a tall bird\nkäfig   a cage\nmoist   a bit wet\ndumpy   short and stout",
        "Nouns\ncrane, käfig\nLooks\nmoist, dumpy",
        "Words for the week\ncrane käfig\nmoist dumpy",
        "words: crane, käfig, moist, dumpy.",
        "a) crane\nb) käfig\n- [ ] moist\n- [x] dumpy",
        "crane/käfig/moist/dumpy",
    ] {
        assert!(read(text, None).is_err(), "{text}");
    }
}

#[test]
fn bullets_that_only_look_like_records_do_not_lose_their_words() {
    for text in [
        "- theme: birds\n  words:\n    - crane\n    - heron\n- theme: looks\n  words:\n    - moist",
        "- crane\n- moist\n- guess: to estimate\n- dumpy",
        "- crane: a bird\n  level: easy\n- moist: a bit wet\n  level: hard",
    ] {
        let words = read(text, None);
        assert!(words.as_ref().ok().is_none_or(|it| it.contains("moist")), "{text}");
    }
}
