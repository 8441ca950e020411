//! Turns a program into a copy that traces its queues, on the same line numbers.

use regex_lite::{Captures, Regex};

use crate::program::{LanguageFamily, Source, Variant};

const JAVA_QUEUES: &str = "LinkedList|ArrayDeque|PriorityQueue|ConcurrentLinkedQueue|LinkedBlockingQueue";

/// Found before the standard headers of the same names, so the program's text stays as it is.
const CPP_HEADERS: [(&str, &str); 4] = [
    ("probe.h", include_str!("probes/cpp/probe.h")),
    ("deque", include_str!("probes/cpp/deque")),
    ("list", include_str!("probes/cpp/list")),
    ("queue", include_str!("probes/cpp/queue")),
];

/// `None` for a language that has no probe.
pub fn instrument(source: &Source) -> Option<Variant> {
    match source.language.family {
        LanguageFamily::Python => Some(Variant {
            text: Some(include_str!("probes/probe.py").into()),
            files: vec![("watched.py".into(), source.text.clone())],
            ..Variant::default()
        }),
        LanguageFamily::Java => Some(Variant { text: Some(java(&source.text)), ..Variant::default() }),
        LanguageFamily::Cpp => Some(Variant {
            way: None,
            text: None,
            files: CPP_HEADERS.iter().map(|&(name, text)| (name.into(), text.into())).collect(),
            // On maps this small, optimising takes longer than it saves.
            build_arguments: vec!["-I.".into(), "-O0".into()],
        }),
        LanguageFamily::C | LanguageFamily::Kotlin | LanguageFamily::Node | LanguageFamily::Other => None,
    }
}

/// The stand-ins are subclasses, so only the places that make a queue change, and no declared type.
fn java(source: &str) -> String {
    let mut text = replace_classes(source, JAVA_QUEUES);
    if text == source {
        // Beside a real queue, lists are tables, and would only fill the trace.
        text = replace_classes(source, "ArrayList");
    }
    text + "\n" + include_str!("probes/Probe.java")
}

fn replace_classes(source: &str, names: &str) -> String {
    let pattern = |pattern: String| Regex::new(&pattern).expect("a valid pattern");
    let own: Vec<&str> = pattern(format!(r"\b(?:class|interface|record)\s+({names})\b"))
        .captures_iter(source)
        .filter_map(|declared| Some(declared.get(1)?.as_str()))
        .collect();
    let class = format!(r"(java\.util\.(?:concurrent\.)?)?\b({names})\b");
    let replace = |found: &Captures| {
        let (before, name, after) = (&found[1], &found[3], &found[4]);
        let is_own = found.get(2).is_none() && own.contains(&name);
        if is_own { found[0].to_owned() } else { format!("{before}WallbreakProbe.{name}{after}") }
    };
    let made = pattern(format!(r"(\bnew\s+|\bclass\s+[^\s<]+(?:<[^>]*>)?\s+extends\s+){class}()"))
        .replace_all(source, replace);
    pattern(format!(r"(){class}(\s*::\s*new\b)")).replace_all(&made, replace).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_line(source: &str) -> String {
        java(source).lines().next().unwrap().to_owned()
    }

    #[test]
    fn java_queues_are_replaced_where_they_are_made() {
        assert_eq!(
            first_line(
                "LinkedList<P> q = new java.util.LinkedList<>(); f(ArrayDeque::new, new ArrayList<>());"
            ),
            "LinkedList<P> q = new WallbreakProbe.LinkedList<>(); \
             f(WallbreakProbe.ArrayDeque::new, new ArrayList<>());"
        );
    }

    #[test]
    fn a_programs_own_class_of_the_same_name_is_left_alone() {
        let source = "class LinkedList {} class A { Object q = new LinkedList(), r = new LinkedListNode(); }";
        assert_eq!(first_line(source), source);
    }
}
