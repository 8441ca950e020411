//! The rules of docs/architecture.md, checked on the source.

use regex_lite::Regex;

use crate::support::repo;

/// Each module may import only those before it.
const LAYERS: [&str; 24] = [
    "text",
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
    "report",
    "recipe",
    "walls",
    "custom",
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
        let module = LAYERS.into_iter().find(|layer| *layer == top);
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
