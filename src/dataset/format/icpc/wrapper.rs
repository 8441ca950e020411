//! Wraps a testlib validator or checker in the two scripts that give it the ICPC format's conventions.

use crate::dataset::format::is_native;
use crate::interface::File;

const VALIDATE: &str = r#"if PROGRAM; then exit 42; fi
exit 43
"#;
const CHECK: &str = r#"output=$(mktemp "$3/output.XXXXXX") || exit 1
cat >"$output"
PROGRAM "$1" "$output" "$2" 2>"$3/judgemessage.txt"
status=$?
# A checker that gives points accepts an output that earns as many as the answer does.
points() { sed -n -e '1s/^points \([0-9][0-9.]*\).*/\1/p' -e '1s/^partially correct (\([0-9]*\)).*/\1/p' "$1"; }
earned=$(points "$3/judgemessage.txt")
if [ -n "$earned" ]; then
    PROGRAM "$1" "$2" "$2" 2>"$output"
    full=$(points "$output")
    [ -n "$full" ] && awk "BEGIN { exit !($earned >= $full) }"
    status=$?
fi
rm -f "$output"
case $status in
    0) exit 42 ;;
    1 | 2 | 4 | 8 | 134) exit 43 ;;
esac
exit 1
"#;

/// Empty where there is none, or it is in a language that a judge's machine may lack.
pub fn validator(sources: &[File]) -> Vec<File> {
    wrap(sources, VALIDATE)
}

pub fn checker(sources: &[File]) -> Vec<File> {
    wrap(sources, CHECK)
}

fn wrap(sources: &[File], script: &str) -> Vec<File> {
    let mut files = sources.to_vec();
    let Some(main) = files.first_mut() else { return files };
    main.path = super::allowed_name(&main.path);
    let main = main.path.clone();
    let (build, program) = if is_native(sources) {
        (format!("g++ -O2 -std=gnu++17 -I. -o program ./{main}"), r#""$here/program""#.to_owned())
    } else if sources[0].path.ends_with(".py") {
        ("true".to_owned(), format!(r#"python3 "$here"/{main}"#))
    } else {
        return Vec::new();
    };
    let start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";
    files.push(File::new("build", format!("{start}cd \"$here\" && {build}\n")));
    files.push(File::new("run", format!("{start}{}", script.replace("PROGRAM", &program))));
    files
}
