//! One input of any problem of the series: a map, and the rules under which it is crossed.

use std::fmt;

use super::{Answer, Map, layered, solve};

/// The largest K.
pub const MAX_BREAKS: u8 = 10;

/// What tells the problems of the series apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// One wall may be broken.
    OneWall,
    /// Up to K walls may be broken.
    KWalls,
    /// The same, but only by day. Day and night alternate with every move, and a route may wait.
    DayAndNight,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::OneWall, Self::KWalls, Self::DayAndNight];

    /// The problem's number.
    pub fn id(self) -> &'static str {
        match self {
            Self::OneWall => "2206",
            Self::KWalls => "14442",
            Self::DayAndNight => "16933",
        }
    }

    pub fn find(id: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|rules| rules.id() == id);
        found.ok_or_else(|| format!("the problems with maps are {}", Self::ALL.map(Self::id).join(", ")))
    }

    pub fn header_has_k(self) -> bool {
        self != Self::OneWall
    }

    pub fn has_night(self) -> bool {
        self == Self::DayAndNight
    }

    pub fn max_breaks(self) -> u8 {
        if self.header_has_k() { MAX_BREAKS } else { 1 }
    }

    pub fn puzzle(self, breaks: u8, map: Map) -> Puzzle {
        Puzzle { rules: self, breaks, map }
    }
}

/// `Display` gives the contest format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub rules: Rules,
    /// K: the most walls that a route may break.
    pub breaks: u8,
    pub map: Map,
}

impl From<Map> for Puzzle {
    fn from(map: Map) -> Self {
        Rules::OneWall.puzzle(1, map)
    }
}

impl Puzzle {
    /// Another map, under the same rules and K.
    pub fn with(&self, map: Map) -> Self {
        Self { map, ..*self }
    }

    /// The same map with the nearest K that the rules allow.
    pub fn with_breaks(&self, breaks: u8) -> Self {
        Self { breaks: breaks.clamp(1, self.rules.max_breaks()), ..self.clone() }
    }

    pub fn answer(&self) -> Answer {
        self.answer_with(self.breaks)
    }

    /// The answer if K were `breaks`, which may be 0 or past the problem's limit.
    pub fn answer_with(&self, breaks: u8) -> Answer {
        match (breaks, self.rules.has_night()) {
            (1, false) => solve(&self.map),
            (_, has_night) => layered::solve(&self.map, breaks, has_night),
        }
    }

    /// The answer if it were always day.
    pub fn answer_by_day(&self) -> Answer {
        if self.rules.has_night() { layered::solve(&self.map, self.breaks, false) } else { self.answer() }
    }

    /// Whether every route moves up or left.
    pub fn needs_detour(&self) -> bool {
        self.answer_by_day().number() >= (self.map.rows() + self.map.cols()) as i64
    }

    /// The contest format, final newline included.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.map.to_bytes_with(self.rules.header_has_k().then_some(self.breaks))
    }

    /// Its size in words, such as `4×2` or `4×2 (K = 3)`.
    pub fn label(&self) -> String {
        let size = self.map.size();
        if self.rules.header_has_k() { format!("{size} (K = {})", self.breaks) } else { size.to_string() }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_bytes()))
    }
}
