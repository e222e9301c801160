//! The page's modules as one script, since on a slow phone each request costs more than its bytes. This knows just the
//! forms that they use: `import { a } from "./b.js"`, and `export` before a declaration.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};

use crate::Files;

#[derive(Default)]
pub struct Script {
    pub text: String,
    modules: BTreeSet<String>,
}

impl Script {
    /// Takes the module out of `files`, after all that it imports.
    pub fn add(&mut self, name: &str, files: &mut Files) -> Result<()> {
        if !self.modules.insert(name.into()) {
            return Ok(());
        }
        let source = String::from_utf8(files.remove(name).with_context(|| format!("no {name}"))?)?;
        let folder = name.split('/').next().unwrap_or_default();
        let path =
            |import: &Captures| import[2].replace("../", "").replace("./", &format!("{folder}/"));
        let imports = Regex::new(r#"(?m)^import (\{[^}]*\}) from "(.*)";"#)?;
        let exports = Regex::new(r"(?m)^export ((?:async )?\w+ (\w+))")?;
        for import in imports.captures_iter(&source) {
            self.add(&path(&import), files)?;
        }
        let names =
            Vec::from_iter(exports.captures_iter(&source).map(|it| it[2].to_owned())).join(", ");
        let linked = imports.replace_all(&source, |it: &Captures| {
            format!("const {} = modules[{:?}];", &it[1], path(it))
        });
        let body = exports.replace_all(&linked, "$1");
        ensure!(
            !Regex::new("(?m)^(im|ex)port ")?.is_match(&body),
            "{name} has another form of import or export"
        );
        self.text += &format!(
            "modules[{name:?}] = await (async () => {{\n{body}return {{ {names} }};\n}})();\n"
        );
        Ok(())
    }
}
