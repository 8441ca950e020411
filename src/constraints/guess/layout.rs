//! The layouts that a guess chooses from, and how each reads a sample.

pub type Line<'a> = Vec<&'a [u8]>;
/// The index of a part, and a column of its lines.
pub type Field = (usize, usize);
/// The integers of one test that may count or bound what follows them.
pub type Sizes = Vec<(Field, i64)>;
/// Is given each token, with its field, its line's first token and the sizes before it.
pub type Visit<'v, 'a> = &'v mut dyn FnMut(Field, &'a [u8], &'a [u8], &Sizes);

/// A line with more values than this is a list.
const MOST_VALUES: usize = 8;

/// What surrounds the parts.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    Once,
    /// The first line gives the number of tests.
    Counted,
    UntilSentinel,
    UntilEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Fixed(usize),
    /// A size, times the first number, plus the second.
    Of(Field, i64, i64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Values(usize),
    List(Count),
    /// A length, and then that many values.
    CountedList,
    /// The first token says how many follow.
    Command,
    Text,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    /// None for a single line.
    pub times: Option<Count>,
    pub shape: Shape,
}

#[derive(Clone)]
pub struct Layout {
    pub frame: Frame,
    pub parts: Vec<Part>,
}

pub fn integer(token: &[u8]) -> Option<i64> {
    crate::constraints::read::parse_number(token, 0)
}

impl Frame {
    pub const ALL: [Self; 4] = [Self::Once, Self::Counted, Self::UntilSentinel, Self::UntilEnd];
}

impl Count {
    fn value(self, sizes: &Sizes) -> Option<usize> {
        match self {
            Self::Fixed(count) => Some(count),
            Self::Of(field, times, plus) => {
                let (_, size) = sizes.iter().find(|(known, _)| *known == field)?;
                size.checked_mul(times)?.checked_add(plus)?.try_into().ok()
            }
        }
    }

    fn cost(self) -> usize {
        match self {
            Self::Of(_, 1, 0) => 0,
            Self::Of(..) => 2,
            Self::Fixed(_) => 5,
        }
    }
}

impl Part {
    fn cost(self) -> usize {
        let line = match self.shape {
            Shape::Values(count) => 1 + count.min(3),
            Shape::List(count) => 3 + count.cost(),
            Shape::CountedList => 5,
            Shape::Command => 6,
            Shape::Text => 12,
        };
        line + self.times.map_or(0, |times| 1 + times.cost())
    }

    /// Takes its lines off the front of `lines`.
    fn read<'a>(
        self,
        index: usize,
        lines: &mut &[Line<'a>],
        sizes: &mut Sizes,
        visit: Visit<'_, 'a>,
    ) -> Option<()> {
        for line in lines.split_off(..self.times.map_or(Some(1), |times| times.value(sizes))?)? {
            let (length, last_column) = match self.shape {
                Shape::Values(count) => (count, usize::MAX),
                Shape::List(count) => (count.value(sizes)?, 0),
                Shape::CountedList => (usize::try_from(integer(line.first()?)?).ok()? + 1, 1),
                Shape::Command => (line.len().clamp(1, MOST_VALUES), usize::MAX),
                Shape::Text => (line.len().max(1), 0),
            };
            if line.len() != length {
                return None;
            }
            for (column, token) in line.iter().enumerate() {
                visit((index, column.min(last_column)), token, line[0], sizes);
                if self.times.is_none() && matches!(self.shape, Shape::Values(_)) {
                    sizes.extend(integer(token).map(|size| ((index, column), size)));
                }
            }
        }
        Some(())
    }
}

impl Layout {
    pub fn new(frame: Frame) -> Self {
        Self { frame, parts: Vec::new() }
    }

    /// The plainer the layout, the lower.
    pub fn cost(&self) -> usize {
        let frame = match self.frame {
            Frame::Once => 0,
            Frame::Counted | Frame::UntilSentinel => 4,
            Frame::UntilEnd => 9,
        };
        frame + self.parts.iter().map(|part| part.cost()).sum::<usize>()
    }

    /// The lines that the tests of a sample take, and the line that the frame adds.
    pub fn split<'t, 'a>(&self, text: &'t [Line<'a>]) -> Option<(&'t [Line<'a>], &'t [&'a [u8]])> {
        let filled = &text[..=text.iter().rposition(|line| !line.is_empty())?];
        match self.frame {
            Frame::Once | Frame::UntilEnd => Some((text, &[])),
            Frame::Counted => (text[0].len() == 1).then(|| (&text[1..], &text[0][..])),
            Frame::UntilSentinel => {
                let (last, rest) = filled.split_last()?;
                let is_sentinel = |token: &&[u8]| integer(token).is_none_or(|number| number <= 0);
                last.iter().all(is_sentinel).then_some((rest, &last[..]))
            }
        }
    }

    fn read_test<'a>(&self, lines: &mut &[Line<'a>], visit: Visit<'_, 'a>) -> Option<Sizes> {
        let mut sizes = Sizes::new();
        for (index, part) in self.parts.iter().enumerate() {
            part.read(index, lines, &mut sizes, visit)?;
        }
        Some(sizes)
    }

    /// The number of tests, if it reads the whole sample.
    pub fn read<'a>(&self, text: &[Line<'a>], visit: Visit<'_, 'a>) -> Option<usize> {
        let ((mut lines, own), mut tests) = (self.split(text)?, 0);
        while lines.iter().any(|line| !line.is_empty()) {
            if self.parts.is_empty() || self.frame == Frame::Once && tests == 1 {
                return None;
            }
            self.read_test(&mut lines, visit)?;
            tests += 1;
        }
        (self.frame != Frame::Counted || integer(own[0]) == Some(tests as i64)).then_some(tests)
    }

    /// This layout with each part that could come next in the first test of every sample.
    pub fn extensions(&self, texts: &[Vec<Line>]) -> Vec<Self> {
        let mut rests = Vec::new();
        for text in texts {
            let Some((mut lines, _)) = self.split(text) else { return Vec::new() };
            let Some(sizes) = self.read_test(&mut lines, &mut |_, _, _, _| ()) else { return Vec::new() };
            rests.push((lines, sizes));
        }
        let Some((lines, sizes)) = rests.iter().find(|(lines, _)| !lines.is_empty()) else {
            return Vec::new();
        };
        let forms = [(1, 0), (1, -1), (1, 1), (2, 0)];
        let of_size = |&(field, _): &(Field, i64)| forms.map(|(times, plus)| Count::Of(field, times, plus));
        let counts: Vec<Count> = sizes.iter().flat_map(of_size).collect();
        let width = lines[0].len();
        let run = lines.iter().take_while(|line| line.len() == width).count();

        let mut shapes: Vec<Shape> = counts.iter().copied().map(Shape::List).collect();
        shapes.push(if (1..=MOST_VALUES).contains(&width) {
            Shape::Values(width)
        } else {
            Shape::List(Count::Fixed(width))
        });
        shapes.extend([Shape::CountedList, Shape::Command, Shape::Text]);
        let mut repeats: Vec<Option<Count>> = counts.into_iter().map(Some).chain([None]).collect();
        if run > 2 {
            repeats.push(Some(Count::Fixed(run)));
        }

        let fits = |part: &Part| {
            rests.iter().all(|(lines, sizes)| {
                part.read(self.parts.len(), &mut &lines[..], &mut sizes.clone(), &mut |_, _, _, _| ())
                    .is_some()
            })
        };
        let parts = repeats.iter().flat_map(|&times| shapes.iter().map(move |&shape| Part { times, shape }));
        parts
            .filter(fits)
            .map(|part| Self { frame: self.frame, parts: [&self.parts[..], &[part]].concat() })
            .collect()
    }
}
