//! Finds the end of an expression in source that has no comments or strings.

/// The first place from `start` where `is_end` holds, and every bracket opened since is closed. None if another
/// bracket closes first, as around a comprehension's `if`.
pub fn outside_brackets(code: &str, start: usize, is_end: impl Fn(&str) -> bool) -> Option<usize> {
    let mut depth = 0_usize;
    for (offset, character) in code[start..].char_indices() {
        match character {
            _ if depth == 0 && is_end(&code[start + offset..]) => return Some(start + offset),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}
