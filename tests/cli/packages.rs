//! Polygon and ICPC packages as problems, and our own datasets read back.

mod icpc;
mod polygon;
mod round_trip;

use std::collections::BTreeMap;
use std::io::Write;

use zip::write::SimpleFileOptions;

use crate::support::{Desk, Ran};

/// A C program that reads the number `n` and then does `body`.
fn program(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
         int main(int argc, char **argv) {{ int n = 0; scanf(\"%d\", &n); {body}; return 0; }}\n"
    )
}

fn desk_with(folder: &str, files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in files {
        desk.write(&format!("{folder}/{name}"), text);
    }
    desk
}

fn zipped(files: &[(&str, &str)], prefix: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(format!("{prefix}{name}"), SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each program's verdict in a JSON report, by the name of its file.
fn verdicts(ran: &Ran) -> BTreeMap<String, String> {
    let text =
        |value: &serde_json::Value| value.as_str().unwrap_or("none").rsplit('/').next().unwrap().to_owned();
    let report = ran.json();
    report["solutions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| (text(&one["path"]), text(&one["verdict"])))
        .collect()
}

fn listed(ran: &Ran) -> String {
    verdicts(ran).iter().map(|(name, verdict)| format!("{name} {verdict}")).collect::<Vec<_>>().join(", ")
}
