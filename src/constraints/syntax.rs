//! Constraints as a tree, with every name resolved to an index.

use super::expr::{Expr, Op};
pub use super::expr::{Id, Stretch};
use super::pattern::WordPattern;

#[derive(Clone, Debug, Default)]
pub struct Syntax {
    pub body: Vec<Element>,
    pub declarations: Vec<Declaration>,
    pub repeats: Vec<Repeat>,
    pub requirements: Vec<Requirement>,
    /// The variable that each [`Stretch`] looks at.
    pub stretches: Vec<Id>,
    /// The repeat whose records are separate tests.
    pub tests: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Element {
    Value(Id),
    LineEnd,
    Repeat(usize),
    Either(Vec<Vec<Element>>),
    Require(usize),
}

/// A part of the constraints as the user wrote it.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    pub offset: usize,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: String,
    pub source: Excerpt,
    pub domain: Domain,
    /// The repeats around it, outermost first.
    pub path: Vec<usize>,
    /// The declarations of one alternative share a number. It is 0 outside any.
    pub branch: usize,
    /// False for what the input does not spell out, such as the number of lines before a sentinel.
    pub written: bool,
    /// The declared bounds: of a number times ten for each decimal place, or of a word's length.
    pub low: Expr,
    pub high: Expr,
    /// Conditions that can be checked as soon as this value is known.
    pub rules: Vec<(Expr, Excerpt)>,
    pub derived: Derived,
}

/// What follows from the constraints as a whole.
#[derive(Clone, Debug, Default)]
pub struct Derived {
    /// The bounds, tightened by plain comparisons.
    pub floor: Expr,
    pub ceiling: Expr,
    /// Conditions that hold on one side of some value, and without which the input cannot be finished.
    pub hints: Vec<Expr>,
    /// The widest bounds within the innermost repeat, in names from outside it.
    pub least: Expr,
    pub most: Expr,
    /// The widest bounds in any input.
    pub extent: (i64, i64),
    pub usage: Use,
    /// The size that this value is a position in, as `n` is for `u=1..n`.
    pub position_in: Option<Id>,
    /// 0 or 1 if it is an end of an edge or of a range.
    pub end: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Use {
    #[default]
    Value,
    /// It decides how long the input is.
    Count,
    /// It only bounds repeated values, as a number of vertices may.
    Range,
}

#[derive(Clone, Debug)]
pub enum Domain {
    Number {
        decimals: u32,
    },
    /// In ascending order.
    Set(Vec<i64>),
    /// An integer past 64 bits, kept as a word.
    Huge {
        low: String,
        high: String,
    },
    Word(WordPattern),
    Keyword(String),
    /// The counter of a repeat.
    Index,
    /// The term of a sum, worked out for each record.
    Term(Expr),
}

#[derive(Clone, Debug, Default)]
pub struct Repeat {
    pub count: Expr,
    /// The unwritten variable that holds the count, if the input does not give one.
    pub open: Option<Id>,
    pub sentinel: Option<String>,
    /// The counter, whose `low` is its first value.
    pub index: Option<Id>,
    pub inline: bool,
    /// As in [`Declaration`].
    pub branch: usize,
    pub body: Vec<Element>,
    /// The stretches that start anew with each record.
    pub stretches: Vec<usize>,
    pub graph: Option<EdgeList>,
}

/// Two variables of a repeat that may be the ends of edges, and all that is required of them.
#[derive(Clone, Debug, Default)]
pub struct EdgeList {
    pub ends: [Id; 2],
    pub simple: bool,
    pub connected: bool,
    pub forest: bool,
    pub dag: bool,
    /// Which end must be the lower number.
    pub lower: Option<usize>,
    /// Which end no two edges share.
    pub child: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Requirement {
    pub demand: Demand,
    pub of: Vec<Stretch>,
    /// How many repeats lie around it.
    pub depth: usize,
    pub source: Excerpt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Demand {
    Holds(Expr),
    Distinct,
    Permutation,
    Sorted { strict: bool, descending: bool },
    Simple,
    Connected,
    Tree,
    Forest,
    Dag,
    Symmetric,
    Diagonal(i64),
    Border(i64),
    Balanced,
}

impl Declaration {
    pub fn is_word(&self) -> bool {
        matches!(self.domain, Domain::Word(_) | Domain::Huge { .. } | Domain::Keyword(_))
    }

    pub fn is_integer(&self) -> bool {
        matches!(self.domain, Domain::Number { decimals: 0 } | Domain::Set(_))
    }

    pub fn decimals(&self) -> u32 {
        if let Domain::Number { decimals } = self.domain { decimals } else { 0 }
    }

    /// Whether the user would call it a variable.
    pub fn is_named(&self) -> bool {
        !matches!(self.domain, Domain::Keyword(_) | Domain::Index | Domain::Term(_))
    }

    pub fn is_size(&self) -> bool {
        self.derived.usage != Use::Value
    }

    /// Whether positions that it names count from 0 or from 1.
    pub fn first_position(&self) -> i64 {
        self.derived.extent.0.clamp(0, 1)
    }

    /// The name under which it is a size.
    pub fn size_name(&self) -> String {
        if self.is_word() { format!("len({})", self.name) } else { self.name.clone() }
    }
}

impl Demand {
    /// The sides of a condition such as `sum(n)<=1e5`, and what stands between them.
    pub fn comparison(&self) -> Option<(&Expr, Op, &Expr)> {
        if let Self::Holds(condition) = self { condition.binary() } else { None }
    }

    pub fn is_of_graph(&self) -> bool {
        matches!(self, Self::Simple | Self::Connected | Self::Tree | Self::Forest | Self::Dag)
    }

    pub fn forbids_repeats(&self) -> bool {
        matches!(self, Self::Distinct | Self::Permutation | Self::Sorted { strict: true, .. })
    }
}

impl EdgeList {
    pub fn may_repeat_edges(&self) -> bool {
        !self.simple && !self.forest && self.child.is_none()
    }

    /// Whether the constraints say that it is a graph.
    pub fn is_declared(&self) -> bool {
        self.simple || self.connected || self.forest || self.dag
    }
}

impl Syntax {
    /// The lowest and the highest vertex.
    pub fn vertices(&self, [from, to]: [Id; 2]) -> (Expr, Expr) {
        use super::expr::Op::{Max, Min};
        let (from, to) = (&self.declarations[from].derived, &self.declarations[to].derived);
        (from.least.clone().with(Min, to.least.clone()), from.most.clone().with(Max, to.most.clone()))
    }

    /// The variable that counts the tests.
    pub fn test_count(&self) -> Option<Id> {
        self.repeats[self.tests?].count.last_variable()
    }

    /// Whether a test has only one value of it.
    pub fn is_once(&self, declaration: &Declaration) -> bool {
        declaration.path.len() <= usize::from(self.tests.is_some())
    }

    /// Whether it is, or is part of, something that may not repeat.
    pub fn must_differ(&self, id: Id) -> bool {
        self.requirements.iter().any(|it| it.demand.forbids_repeats() && it.of.iter().any(|of| of.id == id))
    }

    /// The declarations inside a repeat, at any depth.
    pub fn inside(&self, repeat: usize) -> impl Iterator<Item = (Id, &Declaration)> {
        self.declarations
            .iter()
            .enumerate()
            .filter(move |(_, declaration)| declaration.path.contains(&repeat))
    }
}
