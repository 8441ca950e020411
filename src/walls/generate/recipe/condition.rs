//! What a recipe can require of its maps.

use crate::walls::grid::{Answer, Map, solve, solve_unbroken};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Condition {
    pub const ALL: [Self; 6] = [
        Self::Reachable,
        Self::Unreachable,
        Self::NeedsBreak,
        Self::BreakShortens,
        Self::BreakUseless,
        Self::NeedsDetour,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Reachable => "reachable",
            Self::Unreachable => "unreachable",
            Self::NeedsBreak => "needs-break",
            Self::BreakShortens => "break-shortens",
            Self::BreakUseless => "break-useless",
            Self::NeedsDetour => "needs-detour",
        }
    }

    /// Whether no map can meet both.
    pub fn contradicts(self, other: Self) -> bool {
        let about_the_break =
            |condition| matches!(condition, Self::NeedsBreak | Self::BreakShortens | Self::BreakUseless);
        self != other
            && ([self, other].contains(&Self::Unreachable) || about_the_break(self) && about_the_break(other))
    }

    pub fn all_hold(conditions: &[Self], map: &Map) -> bool {
        let answer = solve(map);
        conditions.iter().all(|condition| condition.holds(map, answer))
    }

    fn holds(self, map: &Map, answer: Answer) -> bool {
        let Answer::Length(length) = answer else {
            return self == Self::Unreachable;
        };
        match self {
            Self::Reachable => true,
            Self::Unreachable => false,
            Self::NeedsBreak => solve_unbroken(map) == Answer::Unreachable,
            Self::BreakShortens => matches!(solve_unbroken(map), Answer::Length(longer) if longer > length),
            Self::BreakUseless => solve_unbroken(map) == answer,
            Self::NeedsDetour => length as usize >= map.rows() + map.cols(),
        }
    }
}
