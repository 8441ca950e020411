//! Slips that span a few words, each with the way in which it is usually put right.

use super::{Likelihood, Mutation, Reading};
use crate::program::LanguageFamily;
use crate::text::pattern;

impl Reading<'_> {
    pub fn in_idioms(&self) -> Vec<Mutation> {
        let best = match self.family {
            LanguageFamily::Python => "${1}max($2)",
            LanguageFamily::Node => "${1}Math.max(...$2)",
            LanguageFamily::Java => "${1}java.util.Arrays.stream($2).max().getAsInt()",
            _ => "${1}*max_element(begin($2), end($2))",
        };
        let length = pattern!(r"\blen\(\w+\)|\.(?:size\(\)|length\b(?:\(\))?)");
        let loop_start = pattern!(r"(range\(|for *\((?:\w+ +)?\w+ *= *)[a-zA-Z_]\w*(?: *\+ *1)?([,;])");
        let bare_return = pattern!(r"(?m)\breturn( *;| *\r?$)");
        let rewrites = [
            (pattern!(r"\.(?:trim|strip|rstrip)\(\)"), ""),
            (length, "$0 - 1"),
            (length, "$0 + 1"),
            // A division that should round up.
            (pattern!(r"([=(,+] *)(\w+(?:\[\w+\])?|\([^()]+\)) *(//?) *(\w+)\b"), "$1($2 + $4 - 1) $3 $4"),
            // Or towards zero.
            (pattern!(r"([=(,] *)(\w+(?:\[\w+\])?) *// *(\w+(?:\[[^\[\]]+\])?)"), "${1}int($2 / $3)"),
            // The last entry, where the best is meant.
            (pattern!(r"((?:print\w*\(|log\(|<<|return) *)(\w+)\[[^\[\]]+\]"), best),
            (loop_start, "${1}0$2"),
            (loop_start, "${1}1$2"),
            (bare_return, "continue$1"),
            (bare_return, "break$1"),
            // Two names in the wrong order.
            (pattern!(r"\[([a-zA-Z_]\w*)\]\[([a-zA-Z_]\w*)\]"), "[$2][$1]"),
            (
                pattern!(r"(?m)((?:^|[(\[{,]|for) *)(&?[a-zA-Z_]\w*)(, *)(&?[a-zA-Z_]\w*)( *[,)}\]=]| in\b)"),
                "$1$4$3$2$5",
            ),
            (pattern!(r"(>> *)(\w+)( *>> *)(\w+)( *[;>])"), "$1$4$3$2$5"),
            // The wrong order, or one that leaves ties as they came.
            (pattern!(r"\bsort\((\w+)\.begin\(\), *\w+\.end\(\)\)"), "sort($1.rbegin(), $1.rend())"),
            (pattern!(r"(key *= *lambda +(\w+) *: *)(-?\w+\[\d\]|len\(\w+\))( *[,)])"), "$1($3, $2)$4"),
            (
                pattern!(r"(?m)^(\s*)(unique\((\w+)\.begin\(\), *\w+\.end\(\)\));"),
                "$1$3.erase($2, $3.end());",
            ),
        ];
        let mut all = Vec::new();
        for (idiom, form) in rewrites {
            for found in idiom.captures_iter(self.code).filter(|found| !found[0].contains('"')) {
                let (range, mut new) = (found.get(0).map(|it| it.range()).unwrap_or_default(), String::new());
                found.expand(form, &mut new);
                let is_misplaced =
                    pattern!("^(?:continue|break)").is_match(form) && !self.is_under_loop(range.start);
                if new != found[0] && !is_misplaced {
                    // What only showed the setting may lie outside the unit.
                    let (before, after) = kept(&found[0], &new);
                    let range = range.start + before..range.end - after;
                    all.push(Mutation::replacing(range, &new[before..new.len() - after], Likelihood::Middle));
                }
            }
        }
        all
    }
}

/// How many bytes at each end are the same in both. At least one of `old` is left between them.
fn kept(old: &str, new: &str) -> (usize, usize) {
    let is_same = |(a, b): &(u8, u8)| a == b && a.is_ascii();
    let room = (old.len() - 1).min(new.len());
    let before = old.bytes().zip(new.bytes()).take(room).take_while(is_same).count();
    (before, old.bytes().rev().zip(new.bytes().rev()).take(room - before).take_while(is_same).count())
}
