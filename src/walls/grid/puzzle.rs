//! One input of any problem of the series: a map, and the rules under which it is crossed.

use super::{Answer, Map, solve};

/// What tells the problems of the series apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// 2206: one wall may be broken.
    OneWall,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub rules: Rules,
    /// K: the most walls that a route may break.
    pub breaks: u8,
    pub map: Map,
}

impl From<Map> for Puzzle {
    fn from(map: Map) -> Self {
        Self { rules: Rules::OneWall, breaks: 1, map }
    }
}

impl Puzzle {
    /// Another map, under the same rules and K.
    pub fn with(&self, map: Map) -> Self {
        Self { map, ..*self }
    }

    pub fn answer(&self) -> Answer {
        solve(&self.map)
    }

    /// The contest format, final newline included.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.map.to_bytes()
    }

    /// Its size in words, such as `4×2`.
    pub fn label(&self) -> String {
        self.map.size().to_string()
    }
}
