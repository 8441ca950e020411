//! What a recipe can require of its maps.

use crate::walls::grid::{Answer, Puzzle, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::walls::generate) enum Condition {
    Reachable,
    Unreachable,
    /// There is a route, and none without a break.
    NeedsBreak,
    /// There is a route without a break, and a shorter one with.
    BreakShortens,
    /// There is a route, and a break does not shorten it.
    BreakUseless,
    /// The shortest route has to move up or left.
    NeedsDetour,
    /// There is a route, and none with fewer than K breaks.
    NeedsAllBreaks,
    /// Every shortest route breaks K walls.
    UsesAllBreaks,
    /// The answer would be better if K were one more.
    OneMoreHelps,
    /// The answer would be shorter if it were always day.
    NightLengthens,
}

impl Condition {
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let all = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        all.filter(move |&condition| condition != Self::NightLengthens || rules.has_night())
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether no map can meet both.
    pub fn contradicts(self, other: Self) -> bool {
        let about_the_break =
            |condition| matches!(condition, Self::NeedsBreak | Self::BreakShortens | Self::BreakUseless);
        let pair = [self, other];
        self != other
            && (pair.contains(&Self::Unreachable) && !pair.contains(&Self::OneMoreHelps)
                || pair.into_iter().all(about_the_break))
    }

    pub fn all_hold(conditions: &[Self], puzzle: &Puzzle) -> bool {
        let answer = puzzle.answer();
        conditions.iter().all(|condition| condition.holds(puzzle, answer))
    }

    fn holds(self, puzzle: &Puzzle, answer: Answer) -> bool {
        let with = |breaks| puzzle.answer_with(breaks);
        match self {
            Self::Unreachable => answer == Answer::Unreachable,
            Self::OneMoreHelps => with(puzzle.breaks + 1) < answer,
            _ if answer == Answer::Unreachable => false,
            Self::Reachable => true,
            Self::NeedsBreak => with(0) == Answer::Unreachable,
            Self::BreakShortens => with(0).number() > answer.number(),
            Self::BreakUseless => with(0) == answer,
            Self::NeedsDetour => puzzle.needs_detour(),
            Self::NeedsAllBreaks => with(puzzle.breaks - 1) == Answer::Unreachable,
            Self::UsesAllBreaks => with(puzzle.breaks - 1) > answer,
            Self::NightLengthens => puzzle.answer_by_day() < answer,
        }
    }
}
