//! What a problem supplies so that a failure can be explained. The experiments themselves are in `explain`.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Audit, FaultModel};
use crate::judge::Run;
use crate::judge::case::{CaseData, Input};
use crate::messages::Message;
use crate::program::{Builder, Program};
use crate::reason::Reason;

/// Runs the program on a case: in any way that is fast, or else measured, and killed after this much CPU
/// time. An error ends the enquiry, as when its time is up.
pub type Experiment<'a> = &'a dyn Fn(&CaseData, Option<Duration>) -> Result<Run>;

/// A case, and what the program did on it.
#[derive(Clone)]
pub struct Trial {
    pub case: CaseData,
    pub run: Run,
}

/// Supplies features, variations and inputs of a given size.
pub trait Variation: Sync {
    /// What can be varied about an input on which a program fails. None if the problem cannot read it.
    fn around(&self, failing: &Input, deadline: Instant) -> Option<Box<dyn Variants + '_>>;

    /// One of the problem's right programs, from 0, and the name by which the user knows it.
    fn reference(&self, _number: usize) -> Option<(&str, &Program)> {
        None
    }
}

/// The inputs that one failing input can be compared with.
pub trait Variants {
    /// `input` with its answer. None if it is invalid, or no answer can be had.
    fn solved(&self, input: Input) -> Option<CaseData>;

    /// Whether the failing input is so small that others of its size can be tried by the hundred.
    fn is_small(&self) -> bool;

    /// The kinds of input to which failures may be confined. Of two that fit equally, the earlier is said.
    fn features(&self, failing: &Trial) -> Vec<Feature<'static>>;

    /// The next of an endless series of small inputs. Some are relatives of those that have `failed`, since
    /// they are the likeliest to refute a guess.
    fn draw(&mut self, failed: &[CaseData]) -> Option<(Input, Lineage)>;

    /// A few inputs past the sizes that are drawn. Much that holds of tiny inputs holds of no others.
    fn larger(&self) -> Vec<CaseData> {
        Vec::new()
    }

    /// The problem's own short cases and some of its generator's, which hold what is seldom drawn.
    fn samples(&self) -> Vec<CaseData> {
        Vec::new()
    }

    /// Says what the names in a condition stand for, if they are not the problem's own.
    fn legend(&self) -> Option<Message> {
        None
    }

    /// Whether a wrong answer is worse than the right one or better, where that marks different faults.
    fn direction(&self, _trial: &Trial) -> Option<Ordering> {
        None
    }

    /// Each test of the failing input as an input of its own, if it has a few.
    fn tests_alone(&self) -> Option<Vec<Input>> {
        None
    }

    /// The name and the value of the number that is all there is to an input.
    fn lone_number(&self, _input: &Input) -> Option<(String, i64)> {
        None
    }

    /// What can be changed in every small input alike.
    fn changes(&self) -> Vec<Change<'_>> {
        Vec::new()
    }

    /// Inputs that differ from the failing one in a single place, in a list for each kind of difference.
    fn neighbours(&self) -> Vec<Vec<Neighbour>> {
        Vec::new()
    }

    /// What a program may run out of. The inputs of each have little of those that follow it.
    fn quantities(&self) -> Vec<Quantity<'_>>;

    /// Inputs that tell apart quantities which otherwise rise together.
    fn controls(&self) -> Vec<Input> {
        Vec::new()
    }

    /// For timing, where an input has one measure.
    fn scaling(&self) -> Option<Scaling<'_>> {
        None
    }

    /// For timing, where it has sizes with names.
    fn sizing(&self) -> Option<Sizing<'_>> {
        None
    }
}

/// Relatives of a failure fail far more often than other inputs, so the two are counted apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Lineage {
    Ordinary,
    Relative,
}

pub struct Feature<'a> {
    /// Such as `N > M`.
    pub condition: Message,
    /// The part of a program that such inputs put to the test.
    pub place: Option<Message>,
    /// Whether so many inputs have it that it is said only for want of anything else.
    pub is_common: bool,
    /// Whether it marks an edge of the constraints, where there may be too few inputs to try fresh ones.
    pub is_corner: bool,
    /// Whether it takes a run to tell. If not, it can be asked of a case that has no answer yet.
    pub is_costly: bool,
    pub holds: Box<dyn Fn(&CaseData) -> bool + 'a>,
}

impl Feature<'_> {
    /// What is true of more than this share of ordinary inputs says little.
    pub const COMMON: f64 = 0.8;
}

pub struct Change<'a> {
    /// Such as `with the values of a in ascending order`.
    pub description: Message,
    /// What to look for if it matters to the program alone. None unless it only puts values in another order.
    pub advice: Option<Message>,
    pub apply: MakeChanged<'a>,
}

/// Gives None where the change leaves an input as it is, or makes it invalid.
pub type MakeChanged<'a> = Box<dyn Fn(&Input) -> Option<Input> + 'a>;

pub struct Neighbour {
    /// The same for those that differ in the same place.
    pub place: usize,
    /// Tells the reader how to make it from the failing input.
    pub edit: Message,
    pub input: Input,
}

pub struct Quantity<'a> {
    /// Says that a program fails only once there is more of it than this.
    pub statement: Box<dyn Fn(Threshold) -> Message + 'a>,
    /// Whether every program counts it alike.
    pub is_exact: bool,
    pub of: Box<dyn Fn(&CaseData) -> u64 + 'a>,
    /// The settings among which the threshold is looked for.
    pub dial: RangeInclusive<u64>,
    /// How many more inputs must bear it out on each side, and the settings that they may have.
    pub checks: Option<(u64, RangeInclusive<u64>)>,
    /// An input with more of it the higher the dial, in the form with this number.
    pub make: Box<dyn Fn(u64, u64) -> Option<Input> + 'a>,
}

/// The most that a program can take, and the evidence.
pub struct Threshold {
    pub amount: u64,
    pub passed_below: usize,
    pub failed_above: usize,
    pub tried_above: usize,
}

/// A number in the input that may decide how much work it is.
#[derive(Clone)]
pub struct NamedSize {
    pub name: String,
    pub kind: SizeKind,
    pub least: u64,
    /// Its amount in the failing input.
    pub failing: u64,
    pub most: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SizeKind {
    Count,
    /// How many tests an input has.
    Tests,
    /// Another number that occurs once.
    Number,
    /// The largest value in a list.
    Values,
}

/// An input, and the amount of each size in it.
pub type SizedInput = (Input, Vec<u64>);

/// Inputs with chosen sizes, for timing.
pub struct Sizing<'a> {
    /// Each may be bounded by those before it.
    pub sizes: Vec<NamedSize>,
    /// How many styles there are. The one most like the failing input comes first.
    pub styles: usize,
    /// An input that takes no work.
    pub trivial: Input,
    pub make: MakeSized<'a>,
}

/// Makes an input in a style, with about these amounts.
pub type MakeSized<'a> = Box<dyn Fn(usize, &[u64]) -> Option<SizedInput> + 'a>;

/// Makes an input of about the weight that it is asked for.
pub type Family<'a> = Box<dyn Fn(u64) -> Option<Input> + 'a>;

/// Inputs of any weight, for timing.
pub struct Scaling<'a> {
    /// What weight counts.
    pub unit: Message,
    /// The weight and the label of the largest input.
    pub most: u64,
    pub largest: Message,
    /// An input that takes no work.
    pub trivial: Input,
    /// The one most like the failing input comes first.
    pub families: Vec<Family<'a>>,
    /// Which of them is the most work for a right program.
    pub hardest: usize,
}

/// Where a program's time was seen to grow faster than its input.
pub struct Slowness {
    /// An index into [`Scaling::families`].
    pub family: usize,
    pub weight: u64,
    pub time: Duration,
    pub has_finished: bool,
    /// Time is about weight to this power.
    pub exponent: f64,
}

/// How long the program works on an input, less its start-up.
pub type Timer<'a> = &'a dyn Fn(&Input) -> Option<Duration>;

/// Knows the mistakes that its solutions make.
pub trait KnownFaults: Sync {
    /// How a wrong answer is wrong, from the output alone. Shrinking keeps its kind.
    fn symptom(&self, case: &CaseData, actual: &[u8]) -> Option<Reason>;

    /// The fault of a program that fails on `failing`, if it behaves exactly as a known one does.
    fn diagnose(&self, failing: &Input, experiment: Experiment<'_>) -> Result<Option<Diagnosis>>;

    /// Whether the program passes once its inputs are written in another format.
    fn other_format(&self, _experiment: Experiment<'_>) -> Option<Diagnosis> {
        None
    }

    /// What the program computes in place of the answer, from its outputs on many small inputs.
    fn other_formula(&self, _failing: &Trial, _trials: &[Trial]) -> Option<Insight> {
        None
    }

    /// Whether the program fails even on inputs that lack what makes the problem hard.
    fn basic_failure(&self, _failing: &Input, _experiment: Experiment<'_>) -> Option<Reason> {
        None
    }

    /// What can be said of a run that passed a limit, before its growth is measured.
    fn evident_cost(&self, _failing: &Trial, _experiment: Experiment<'_>) -> Insight {
        Insight::default()
    }

    fn diagnose_slowness(&self, _failing: &Input, _seen: &Slowness, _timer: Timer<'_>) -> Option<Diagnosis> {
        None
    }

    /// Looks for faults that leave the answers right.
    fn audit(&self, builder: &Builder, program: &Program) -> Result<Audit>;

    fn models(&self) -> Vec<FaultModel>;
}

/// What experiments have established.
#[derive(Default)]
pub struct Insight {
    pub reasons: Vec<Reason>,
    pub diagnosis: Option<Diagnosis>,
    /// Whether it leaves nothing for further experiments to find.
    pub is_complete: bool,
}

impl From<Reason> for Insight {
    fn from(reason: Reason) -> Self {
        Self { reasons: vec![reason], ..Self::default() }
    }
}

impl From<Diagnosis> for Insight {
    fn from(diagnosis: Diagnosis) -> Self {
        Self { diagnosis: Some(diagnosis), is_complete: true, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub fault: &'static str,
    /// The mistake and its cure.
    pub message: Message,
}
