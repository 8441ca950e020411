//! What a queue holds, in a form that is the same for every language.

use crate::text::pattern;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Number(i64),
    /// A name, an enum's constant or a fraction.
    Word(String),
}

/// Entries are equal when their fields are, so `(1, 2, False)` is `[1, 2, 0]`.
#[derive(Clone, Debug)]
pub struct TracedEntry {
    pub text: String,
    pub fields: Vec<Field>,
}

impl TracedEntry {
    /// Joins the values that were pushed for one state.
    pub fn new(parts: &[&str]) -> Self {
        let token = pattern!(r#"[^\s,:;|=()\[\]{}"']+=?"#);
        let text = parts.join(" | ");
        let tokens = token.find_iter(&text).map(|token| token.as_str());
        let fields = tokens.filter(|token| !token.ends_with('=')).map(Field::new).collect();
        Self { text, fields }
    }

    pub fn number(&self, index: usize) -> Option<i64> {
        match self.fields.get(index)? {
            Field::Number(number) => Some(*number),
            Field::Word(_) => None,
        }
    }
}

impl PartialEq for TracedEntry {
    fn eq(&self, other: &Self) -> bool {
        self.fields == other.fields
    }
}

impl Field {
    fn new(token: &str) -> Self {
        match token {
            "false" | "False" => Self::Number(0),
            "true" | "True" => Self::Number(1),
            _ => token
                .trim_end_matches(".0")
                .parse()
                .map_or_else(|_| Self::Word(token.to_owned()), Self::Number),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_spellings_of_a_flag_make_no_difference() {
        assert_eq!(TracedEntry::new(&["(1, -2, False)"]), TracedEntry::new(&["[1, [-2.0]]", "0"]));
        assert_ne!(TracedEntry::new(&["(1, 2, Kind.WHOLE)"]), TracedEntry::new(&["(1, 2, Kind.BROKEN)"]));
    }

    #[test]
    fn digits_in_names_are_no_numbers() {
        let entry = TracedEntry::new(&["Node2(x1=7, 벽=true)"]);
        assert_eq!(entry.fields, [Field::Word("Node2".into()), Field::Number(7), Field::Number(1)]);
    }
}
