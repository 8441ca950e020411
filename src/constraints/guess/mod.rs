//! A guess at constraints from samples alone: the plainest layout that reads them all, with the bounds that they show.

mod layout;
mod wording;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Constraints;
use crate::text::tokens;
use layout::{Frame, Layout, Line};

/// How many layouts the search may extend.
const MOST_STEPS: usize = 400;
const MOST_PARTS: usize = 12;

impl Constraints {
    /// None if no layout that we know reads all of `samples`.
    pub fn guess(samples: &[&[u8]]) -> Option<Self> {
        let lines_of =
            |sample| Vec::from_iter(<[u8]>::split_inclusive(sample, |&byte| byte == b'\n').map(line));
        let texts: Vec<Vec<Line>> = samples.iter().copied().map(lines_of).collect();
        let mut layouts = Vec::from(Frame::ALL.map(Layout::new));
        let mut cheapest = BinaryHeap::from_iter(layouts.iter().enumerate().map(by_cost));
        for _ in 0..MOST_STEPS {
            let Reverse((_, index)) = cheapest.pop()?;
            let layout = &layouts[index];
            let parsed = wording::text(layout, &texts).and_then(|text| Self::parse_only(&text).ok());
            if let Some(guess) = parsed
                && samples.iter().all(|sample| guess.read_leniently(sample).is_ok())
            {
                return Some(guess);
            }
            if layout.parts.len() < MOST_PARTS {
                let known = layouts.len();
                layouts.extend(layout.extensions(&texts));
                cheapest.extend(layouts.iter().enumerate().skip(known).map(by_cost));
            }
        }
        None
    }
}

fn line(text: &[u8]) -> Line<'_> {
    tokens(text).collect()
}

fn by_cost((index, layout): (usize, &Layout)) -> Reverse<(usize, usize)> {
    Reverse((layout.cost(), index))
}

#[cfg(test)]
mod tests {
    use super::super::tests::EXAMPLES;
    use super::*;

    fn guessed(samples: &[&str]) -> Option<String> {
        Constraints::guess(&Vec::from_iter(samples.iter().map(|sample| sample.as_bytes())))
            .map(|g| g.to_string())
    }

    #[test]
    fn common_layouts_are_recognised() {
        for (samples, expected) in [
            (&["3\n5 -1 7\n", "2\r\n4 4"][..], "n=2..3; a[n]=-1..7"),
            (&["1 2\n", "30 4\n"], "x=1..30 y=2..4"),
            (&["2 3\n010\n110\n"], "n=1..2 m=1..3; n times (s=[01]{m})"),
            (&["4 2\n1 4 9\n4 3 7\n"], "n=1..4 m=1..2; m times (u=1..n v=1..n x=7..9)"),
            (&["4\n1 4\n4 3\n2 4\n"], "n=1..4; n-1 times (u=1..n v=1..n)"),
            (&["2\n3\n7 8 9\n2\n5 6\n"], "t=1..2; t times (n=2..3; a[n]=5..9)"),
            (&["5 6\n7 8\n0 0\n", "9 9\n0 0\n"], "1..2 times (x=5..9 y=6..9) until 0 0"),
            (&["3\npush 5\npop\npush 7\n"], "n=1..3; n times (\"pop\" | \"push\" x=5..7)"),
            (&["hello\n", "wonderful\n"], "s=[a-z]{5,9}"),
            (&["1.5 2.25\n", "0.5 3\n"], "x=0.5..1.5 y=2.25..3.00"),
        ] {
            assert_eq!(guessed(samples).as_deref(), Some(expected));
        }
        assert_eq!(guessed(&[]), None);
    }

    #[test]
    fn most_kinds_of_input_get_a_guess() {
        let has_guess = |text: &&&str| {
            let constraints = Constraints::parse(text).unwrap();
            let inputs = Vec::from_iter((30..40).map(|index| constraints.candidate(1, index).unwrap()));
            Constraints::guess(&Vec::from_iter(inputs.iter().map(Vec::as_slice))).is_some()
        };
        let missed = Vec::from_iter(EXAMPLES.iter().filter(|text| !has_guess(text)));
        assert!(missed.len() <= 5, "{missed:#?}");
    }
}
