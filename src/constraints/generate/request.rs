//! What to generate.

/// How values, sizes and edges are chosen. What a style does not speak of is random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    #[default]
    Random,
    Maximum,
    Minimum,
    /// The values of each variable are all the same.
    Equal,
    TwoValues,
    Ascending,
    Descending,
    /// Ascending but for the last value, so that a shortcut for sorted input does not apply.
    NearlySorted,
    /// Every other value on the way up, and the rest on the way down. The middle of each part is then its worst pivot.
    OrganPipe,
    Periodic,
    /// The two least values take turns, and the greatest ends the list, so that every scan goes on to the very end.
    /// A lone number is such an end.
    Alternating,
    /// Each value is at or next to a bound or zero.
    Extremes,
    /// Short numbers are as likely as long ones.
    Magnitudes,
    /// Each value is at or next to a power of 2 or 10, or a square, where a floating-point logarithm or root rounds.
    NearPowers,
    /// Each value is twice the last, so that every choice of them has a sum of its own.
    Doubling,
    /// Brackets open to a great depth, and then many pairs follow each other there.
    Plateau,
    /// All are multiples of 3, so that no choice of them adds up to a round number, and a search must try every one.
    Multiples,
    /// One value or character is far commoner than the rest.
    Skewed,
    /// Of a few values or characters, the blank one is everywhere, but for one of each other near the start, or as
    /// many as a condition allows.
    Sparse,
    /// A blank map with a wall before its last column, so that a search tries every way and finds none.
    Sealed,
    /// Each value leads on to the next: a parent is the record before, the values of a grid wind along its rows, and
    /// a map is one corridor. Inverted, values fall, and walls and floor change places.
    Winding {
        is_inverted: bool,
    },
    /// The last size, and the numbers that occur once, are half their bounds.
    Half,
    /// The numbers that occur once are at their bounds, and so cut no work short.
    HighNumbers,
    /// Pairs of positions lie far apart.
    LongRanges,
    Path,
    Star,
    /// Many edges, each lighter than the last, lead from the first vertex to the second, and the rest lead out of that.
    /// A search from the first that keeps its stale entries goes through the rest once for each.
    Funnel,
    /// As few vertices as the edges allow.
    Dense,
    /// As many tests or records as allowed, each as large as is then possible.
    ManySmall,
    /// As many tests of the largest size as the byte budget holds.
    ManyLarge,
    /// Where not all sizes can be at their bounds, the first one is.
    Tall,
    /// Where not all sizes can be at their bounds, the first one gives way.
    Wide,
    /// The first three quarters of the records take the alternative with this number, from 0.
    Only(usize),
}

impl Style {
    pub(super) fn draws_maps(self) -> bool {
        matches!(self, Self::Sparse | Self::Sealed | Self::Winding { .. })
    }

    /// Whether it may leave too little choice for a condition.
    pub(super) fn shapes_values(self) -> bool {
        use Style::*;
        matches!(
            self,
            Maximum
                | Minimum
                | Equal
                | TwoValues
                | Ascending
                | Descending
                | NearlySorted
                | OrganPipe
                | Periodic
                | Alternating
                | Extremes
                | NearPowers
                | Doubling
                | Multiples
                | Skewed
                | Sparse
                | Sealed
                | Winding { .. }
                | Funnel
                | Half
                | HighNumbers
                | LongRanges
        )
    }
}

/// One input to generate. Caps give way where the constraints need more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InputRequest {
    pub seed: u64,
    pub style: Style,
    /// Each size is as large as its cap, its bound and the byte budget allow, rather than random up to that.
    pub full: bool,
    pub size_cap: Option<i64>,
    /// Other numbers stay this close to zero, or to the bound nearest it. Words use one more letter than this.
    pub value_cap: Option<i64>,
    /// Exact values, by the names of [`crate::constraints::SizeVariable`] or of any other integer.
    pub pins: Vec<(String, i64)>,
    /// Caps on single sizes, or on how far an integer or each value of a list is from zero, by the same names.
    pub caps: Vec<(String, i64)>,
    /// In place of `style` for the values of single variables, by their numbers.
    pub styles: Vec<(usize, Style)>,
    /// Whether a later list takes its values from an earlier one of the same kind.
    pub recalls: bool,
    /// In place of the byte budget.
    pub bytes: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Generated {
    pub input: Vec<u8>,
    /// The sizes that are more than 10% under their bounds, by name, unless the byte budget or a limit on a sum or a
    /// product held them there. A set of inputs reaches the bounds if no name is in all their lists.
    pub short_sizes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Ungenerated {
    #[error("the input would be larger than {} MiB", crate::constraints::BYTE_BUDGET >> 20)]
    TooLarge,
    #[error("found no input that meets `{part}`")]
    Unmet { offset: usize, part: String },
}

impl InputRequest {
    pub fn smallest(seed: u64) -> Self {
        Self { seed, size_cap: Some(1), value_cap: Some(1), ..Self::default() }
    }

    /// Every size at its bound.
    pub fn largest(seed: u64, style: Style) -> Self {
        Self { seed, style, full: true, ..Self::default() }
    }
}

impl Generated {
    pub fn reached_bounds(&self) -> bool {
        self.short_sizes.is_empty()
    }
}

pub fn lookup(named: &[(String, i64)], name: &str) -> Option<i64> {
    named.iter().filter(|(known, _)| known == name).map(|(_, value)| *value).min()
}
