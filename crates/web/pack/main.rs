//! Puts the WebAssembly and the page together as static files: `gridwise-pack WASM PAGE OUT`.
//!
//! Only the few files of `program/site` keep their addresses. All else goes into a folder that is named after its
//! content, so that no cache can ever mix two versions. Each asset is named after its own, and so outlasts a version.

mod script;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use gridwise_assets::{Asset, Fetched};
use libdeflater::{CompressionLvl, Compressor};
use script::Script;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

/// By their paths, with slashes.
type Files = BTreeMap<String, Vec<u8>>;

/// A later one overrides an earlier.
const STYLE_SHEETS: [&str; 7] = [
    "parts/themes.css",
    "parts/base.css",
    "parts/board.css",
    "parts/panel.css",
    "parts/layout.css",
    "program/widgets.css",
    "program/tiles.css",
];

fn main() -> Result<()> {
    let [wasm, page, out] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("packaging/build-web runs this, with the WebAssembly, the page and a folder to fill")
    };
    let mut program = read_folder(&page.join("program"), "program/")?;
    program.extend(read_folder(&page.join("parts"), "parts/")?);
    let mut site = read_folder(&page.join("program/site"), "")?;
    let mut files = pack_assets(&mut program, &mut site)?;
    join(&mut program)?;
    bind(wasm, &mut program)?;
    files.extend(assemble(program, site)?);

    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    for (name, content) in &files {
        let path = out.join(name);
        fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
        fs::write(path, content)?;
    }
    let kilobytes = files.values().map(Vec::len).sum::<usize>() / 1000;
    println!("{} files, {kilobytes} kB, in {}", files.len(), out.display());
    Ok(())
}

/// Without its folders, or what only the type checker reads.
fn read_folder(folder: &Path, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_file() && !name.ends_with(".d.ts") {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Gives their files, and tells the page and the service worker where those are.
fn pack_assets(program: &mut Files, site: &mut Files) -> Result<Files> {
    let (mut files, mut addresses, mut list) = (Files::new(), BTreeMap::new(), Vec::new());
    for asset in Asset::all().filter(|asset| asset.fetched != Fetched::Never) {
        let (name, content) = (asset.name, asset.bytes()?);
        let address = format!("assets/{name}.{:08x}.bin", crc32fast::hash(content));
        let is_wanted_soon = asset.fetched == Fetched::Soon;
        list.push(json!({ "name": name, "address": address, "is_wanted_soon": is_wanted_soon }));
        files.insert(address.clone(), gzip(content)?);
        addresses.insert(name, address);
    }
    fill(program, "program/assets.js", json!(addresses))?;
    fill(site, "offline.js", json!(list))?;
    Ok(files)
}

fn fill(files: &mut Files, name: &str, value: serde_json::Value) -> Result<()> {
    let content = files.get_mut(name).with_context(|| format!("no {name}"))?;
    *content =
        str::from_utf8(content)?.replace("JSON.parse(\"ASSETS\")", &value.to_string()).into();
    Ok(())
}

/// Makes one script of the modules, and one style sheet of all.
fn join(program: &mut Files) -> Result<()> {
    let mut script = Script::default();
    script.add("program/main.js", program)?;
    program
        .insert("program/main.js".into(), format!("const modules = {{}};\n{}", script.text).into());
    let sheets = STYLE_SHEETS.map(|name| program.remove(name).context(name));
    let sheets = sheets.into_iter().collect::<Result<Vec<_>>>()?;
    program.insert("program/styles.css".into(), sheets.concat());
    Ok(())
}

/// Adds the WebAssembly, and the script that binds it to JavaScript.
fn bind(wasm: &Path, program: &mut Files) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).no_modules(true)?.remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    // The page unpacks it, since a plain file server compresses nothing. Named .gz, some would unpack it first.
    program.insert("program/gridwise.bin".into(), gzip(&output.wasm_mut().emit_wasm())?);
    program.insert("program/bindings.js".into(), output.js().into());
    Ok(())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let size = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(size);
    Ok(packed)
}

/// Fills in the blanks of the site's files.
fn assemble(program: Files, site: Files) -> Result<Files> {
    let mut checksum = crc32fast::Hasher::new();
    program.values().chain(site.values()).for_each(|content| checksum.update(content));
    let version = format!("v{:08x}", checksum.finalize());
    let mut files =
        Files::from_iter(program.into_iter().map(|it| (format!("{version}/{}", it.0), it.1)));

    let names = serde_json::to_string(&Vec::from_iter(files.keys().chain(site.keys())))?;
    for (name, mut content) in site {
        if let Ok(text) = str::from_utf8(&content) {
            let text = text.replace("[\"FILES\"]", &names);
            content = text.replace("VERSION/", &format!("{version}/")).into();
        }
        files.insert(name, content);
    }
    Ok(files)
}
