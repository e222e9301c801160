//! Programs written against a release keep working. The fixtures list what its `--help` and its JSON held.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::home::{CLI, Home, TUI, finish, objects};

/// The lines of a fixture, as their cells.
fn table<const N: usize>(text: &str) -> impl Iterator<Item = [&str; N]> {
    text.lines().map(|line| Vec::from_iter(line.split('\t')).try_into().unwrap())
}

/// Every key as `path:type`, such as `moves.verdict:string`.
fn keys(path: &str, value: &Value) -> BTreeSet<String> {
    let kind = match value {
        Value::Object(map) => {
            let within =
                |(key, value)| keys(format!("{path}.{key}").trim_start_matches('.'), value);
            return map.iter().flat_map(within).collect();
        }
        Value::Array(items) if !items.is_empty() => {
            return items.iter().flat_map(|item| keys(path, item)).collect();
        }
        Value::Array(_) => "empty",
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    [format!("{path}:{kind}")].into()
}

#[test]
fn every_released_command_keeps_its_flags() {
    let home = Home::new();
    for [program, command, flags] in table(include_str!("../fixtures/released/flags.tsv")) {
        let program = if program == "gridwise" { CLI } else { TUI };
        let output = finish(&mut home.command(program, &format!("{command} --help")), "");
        let help = String::from_utf8(output.stdout).unwrap();
        let words = BTreeSet::from_iter(help.split([' ', ',', '\n']));
        let missing = Vec::from_iter(flags.split(' ').filter(|flag| !words.contains(flag)));
        assert!(output.status.success() && missing.is_empty(), "{command} lacks {missing:?}");
    }
}

/// The commands share a home, and the later ones read what the earlier ones stored.
#[test]
fn every_released_json_key_keeps_its_name_and_its_type() {
    let home = Home::new();
    for [args, lines, released] in table(include_str!("../fixtures/released/keys.tsv")) {
        let printed = objects(&home.text(&format!("{args} --json"), &lines.replace(", ", "\n")));
        let found = BTreeSet::from_iter(printed.iter().flat_map(|object| keys("", object)));
        let missing = Vec::from_iter(released.split(' ').filter(|key| !found.contains(*key)));
        assert!(missing.is_empty(), "{args} lacks {missing:?}");
        let refused = printed.iter().find(|object| object["error"].is_string());
        assert_eq!(refused, None, "{args}");
    }
}
