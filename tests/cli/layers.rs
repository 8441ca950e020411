//! The rules of docs/architecture.md, checked on the source.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::support::repo;

/// Each module may import only those before it.
const LAYERS: &[&str] = &[
    "text",
    "style",
    "hash",
    "random",
    "parallel",
    "trials",
    "messages",
    "constraints",
    "sandbox",
    "reason",
    "program",
    "judge",
    "interface",
    "stress",
    "explain",
    "dataset",
    "class",
    "pipeline",
    "recipe",
    "walls",
    "custom",
    "report",
    "problem",
    "generate",
    "cli",
];
/// The grid code, and the public items that it is re-exported as.
const KNOW_GRIDS: [&str; 3] = ["walls", "problem", "generate"];

/// Each source file's module, path and code, less its tests and comments.
fn sources() -> impl Iterator<Item = (&'static str, String, String)> {
    walkdir::WalkDir::new(repo("src")).into_iter().filter_map(|entry| {
        let path = entry.unwrap().path().to_str().unwrap().strip_prefix(&repo("src/"))?.to_owned();
        let top = path.strip_suffix(".rs").filter(|name| !name.contains("test"))?.split('/').next()?;
        let module = LAYERS.iter().copied().find(|layer| *layer == top);
        assert!(module.is_some() || ["lib", "main"].contains(&top), "{path} is in no layer");
        let text = std::fs::read_to_string(repo(&format!("src/{path}"))).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        Some((
            module?,
            path,
            code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
        ))
    })
}

#[test]
fn imports_go_one_way() {
    let import = Regex::new(r"crate::(\w+)|crate::\{([^}]*)\}").unwrap();
    let rank = |module: &str| LAYERS.iter().position(|layer| *layer == module).unwrap();
    for (module, path, code) in sources() {
        let lists = import.captures_iter(&code).map(|found| found.get(1).or(found.get(2)).unwrap().as_str());
        for imported in lists.flat_map(|list| list.split(',')).map(str::trim) {
            assert!(rank(imported) <= rank(module), "{path} imports {imported}");
        }
    }
}

/// The command line may only open the built-in problems, and hand over to their own commands.
#[test]
fn nothing_outside_walls_knows_a_grid() {
    let doors = Regex::new(r"\bwalls(::(default\b|all\b|commands::)|;)").unwrap();
    let grid =
        Regex::new(r"\bwalls(::|;)|crate::(problem|generate)\b|\b(Map|Cell|Size|Route|Answer|MAX_SIDE)\b")
            .unwrap();
    for (module, path, code) in sources().filter(|(module, ..)| !KNOW_GRIDS.contains(module)) {
        let code = if module == "cli" { doors.replace_all(&code, "") } else { code.as_str().into() };
        let code = if code.contains("use std::cell::Cell;") { code.replace("Cell", "").into() } else { code };
        assert_eq!(grid.find(&code).map(|found| found.as_str()), None, "{path}");
    }
}

#[test]
fn printing_and_processes_stay_in_their_modules() {
    let processes =
        Regex::new(r"process::(\{[^}]*)?\b(Command|Child)\b|\bunsafe (\{|fn|impl|extern)").unwrap();
    assert!(
        processes.is_match("use std::process::{Child, Stdio};") && processes.is_match("process::Command")
    );
    for (pattern, allowed) in [
        (Regex::new(r"\be?print(ln)?!|::std(out|err)\(\)").unwrap(), &["report"][..]),
        (Regex::new(r"console::(out|log|warning|error)\b").unwrap(), &["report", "cli"]),
        (processes, &["sandbox"]),
    ] {
        for (module, path, code) in sources() {
            assert!(allowed.contains(&module) || !pattern.is_match(&code), "{path} has {pattern}");
        }
    }
}

/// A folder's `mod.rs` is left out: its files may use the types that it declares.
#[test]
fn the_files_of_a_folder_import_each_other_in_no_cycle() {
    let import = Regex::new(r"\bsuper::(\w+|\{[^;]*)").unwrap();
    let mut imports: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (_, path, code) in sources() {
        let Some((folder, name)) = path.trim_end_matches(".rs").trim_end_matches("/mod").rsplit_once('/')
        else {
            continue;
        };
        let lists = import.captures_iter(&code).map(|found| found.get(1).unwrap().as_str());
        let names = lists.flat_map(|list| list.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let own = imports.entry(format!("{folder}/{name}")).or_default();
        own.extend(names.filter(|other| *other != name).map(|other| format!("{folder}/{other}")));
    }
    assert!(imports["report/terminal"].contains(&"report/diff".into()));
    // A file in a cycle both imports and is imported.
    loop {
        let all = imports.clone();
        imports.retain(|file, own| {
            own.iter().any(|other| all.contains_key(other))
                && all.values().any(|others| others.contains(file))
        });
        if imports.len() == all.len() {
            break;
        }
    }
    assert!(imports.is_empty(), "{:?}", imports.keys());
}

#[test]
fn the_seven_packages_of_the_design_are_in_use() {
    let manifest: toml::Table = std::fs::read_to_string(repo("Cargo.toml")).unwrap().parse().unwrap();
    let code: String = sources().map(|(.., code)| code).collect();
    for package in ["clap", "rand", "rand_chacha", "serde", "toml", "indicatif", "similar"] {
        assert!(manifest["dependencies"].get(package).is_some(), "Cargo.toml lacks {package}");
        assert!(
            Regex::new(&format!(r"[^:\w]{package}::")).unwrap().is_match(&code),
            "src/ never uses {package}"
        );
    }
}

/// A pattern is compiled when it is first used, which may be on an input that no other test has.
#[test]
fn every_fixed_pattern_compiles() {
    let literal = Regex::new(r##"(?s)pattern!\(\s*(?:r#"(.*?)"#|r"(.*?)")"##).unwrap();
    let (mut count, mut broken) = (0, Vec::new());
    for (_, path, code) in sources() {
        for found in literal.captures_iter(&code) {
            let text = found.get(1).or(found.get(2)).unwrap().as_str();
            broken.extend(Regex::new(text).err().map(|error| format!("{path}: {text}: {error}")));
            count += 1;
        }
    }
    assert!(count > 100 && broken.is_empty(), "{count} patterns: {broken:#?}");
}
