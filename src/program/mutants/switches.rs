//! Mutants in which an `if` comes out the other way just once.

use super::outline::{BlockKind, Unit, UnitKind};
use super::{Change, Likelihood, Mutation, Reading};
use crate::program::LanguageFamily;
use crate::text::pattern;

const MOST_WATCHED: usize = 4;

impl Reading<'_> {
    pub fn switches(&self) -> Vec<Mutation> {
        self.outline.units.iter().filter_map(|unit| self.switch(unit)).collect()
    }

    fn switch(&self, Unit { range, kind }: &Unit) -> Option<Mutation> {
        // To end a loop early gives the right output by luck too often.
        if *kind != UnitKind::If || self.is_reading(range.start) {
            return None;
        }
        let (test, watched) = (&self.text[range.clone()], self.watched(range.clone()));
        let each = |form: &str| String::from_iter(watched.iter().map(|name| form.replace('@', name)));
        let new = match self.family {
            LanguageFamily::Python => format!(" wallbreak_now(({test}){})", each(", lambda: @")),
            LanguageFamily::Node => format!("wallbreakNow(({test}){})", each(", () => @")),
            LanguageFamily::Java => format!("WallbreakMutant.now({test}{})", each(", @")),
            _ => format!("wallbreak_now(!!({test}), {}{})", watched.len(), each(", 1.0 * @")),
        };
        let change = Change::Switched { watched };
        Some(Mutation { edits: vec![(range.clone(), new)], change, likelihood: Likelihood::High })
    }

    /// The numbers that tell one time from another: those that it uses, and those that its loops count.
    fn watched(&self, range: std::ops::Range<usize>) -> Vec<String> {
        let loops = self.outline.blocks_around(range.start).filter(|block| block.kind == BlockKind::Loop);
        let counter = pattern!(r"^for\W+(?:(?:int|long|ll|let|var|const) +)*([a-zA-Z]\w*)");
        let counters = loops.filter_map(|block| counter.captures(&self.code[block.head.clone()])?.get(1));
        let used = pattern!(r"\.?\b\w+").find_iter(&self.code[range.clone()]);
        let mut names = Vec::<String>::new();
        for name in counters.rev().take(2).chain(used).map(|word| word.as_str()) {
            let own = self.variables.iter().rfind(|it| it.name == name && it.is_known_at(range.start));
            let is_constant = name.len() > 2 && name == name.to_uppercase();
            if own.is_some_and(|it| it.is_number())
                && !is_constant
                && !names.iter().any(|known| known == name)
            {
                names.push(name.into());
            }
        }
        names.truncate(MOST_WATCHED);
        names
    }
}
