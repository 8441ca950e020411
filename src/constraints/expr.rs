//! Expressions in earlier names. Arithmetic saturates at 128 bits, and a comparison gives 0 or 1.

/// An index into the declarations.
pub type Id = usize;

/// The values of a variable since the start of the record that holds the condition on them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub id: Id,
    pub slot: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Const(i128),
    /// The latest value of a number, or the length of a word.
    Var(Id),
    /// The latest word, as [`word_code`] gives it.
    Text(Id),
    Binary(Op, Box<[Expr; 2]>),
    Prime(Box<Expr>),
    Fold(Aggregate, Stretch),
    /// A value of a list, and then perhaps a character of that value. Both count from 1.
    At(Stretch, Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Pow,
    Min,
    Max,
    Gcd,
    Less,
    AtMost,
    Equal,
    Unequal,
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aggregate {
    Sum,
    Min,
    Max,
    Values,
    /// Of numbers or whole words with this code.
    Matches(i64),
    Characters(u8),
}

/// Stands for a word in a comparison. One character is its own code.
pub fn word_code(word: &[u8]) -> i64 {
    word.iter().fold(0, |code, &byte| code.wrapping_mul(1_000_003).wrapping_add(byte.into()))
}

pub fn narrowed(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl Default for Expr {
    fn default() -> Self {
        Self::Const(0)
    }
}

impl Op {
    pub fn apply(self, a: i128, b: i128) -> i128 {
        match self {
            Self::Add => a.saturating_add(b),
            Self::Sub => a.saturating_sub(b),
            Self::Mul => a.saturating_mul(b),
            Self::Div => a.checked_div_euclid(b).unwrap_or(0),
            Self::Rem => a.checked_rem_euclid(b).unwrap_or(0),
            Self::Pow if b < 0 => 0,
            Self::Pow => a.saturating_pow(b.min(200 + b % 2) as u32),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Gcd if b == 0 => a.saturating_abs(),
            Self::Gcd => self.apply(b, Self::Rem.apply(a, b)),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
        }
    }
}

impl Expr {
    /// `self op other`, worked out now where that is possible.
    pub fn with(self, op: Op, other: Self) -> Self {
        match (&self, op, &other) {
            // A power that overflows is kept, as it may bound a huge integer.
            (&Self::Const(a), _, &Self::Const(b)) if op != Op::Pow || op.apply(a, b) != i128::MAX => {
                Self::Const(op.apply(a, b))
            }
            (_, Op::Add | Op::Sub, Self::Const(0)) | (_, Op::Mul, Self::Const(1)) => self,
            (Self::Const(0), Op::Add, _) | (Self::Const(1), Op::Mul, _) => other,
            (a, Op::Min | Op::Max, b) if a == b => self,
            _ => Self::Binary(op, Box::new([self, other])),
        }
    }

    pub fn plus(self, amount: i128) -> Self {
        self.with(Op::Add, Self::Const(amount))
    }

    pub fn binary(&self) -> Option<(&Self, Op, &Self)> {
        let Self::Binary(op, sides) = self else { return None };
        Some((&sides[0], *op, &sides[1]))
    }

    fn children(&self) -> &[Self] {
        match self {
            Self::Binary(_, sides) => &sides[..],
            Self::Prime(number) => std::slice::from_ref(number),
            Self::At(_, places) => places,
            _ => &[],
        }
    }

    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.any(test))
    }

    pub fn nodes(&self) -> usize {
        1 + self.children().iter().map(Self::nodes).sum::<usize>()
    }

    pub fn mentions(&self, id: Id) -> bool {
        self.any(&|part| matches!(part, Self::Var(other) | Self::Text(other) if *other == id))
    }

    /// Those whose latest value it uses.
    pub fn variables(&self) -> Vec<Id> {
        match self {
            Self::Var(id) | Self::Text(id) => vec![*id],
            _ => self.children().iter().flat_map(Self::variables).collect(),
        }
    }

    pub fn last_variable(&self) -> Option<Id> {
        self.variables().into_iter().max()
    }

    /// Whether it is made only of numbers, names and operations that keep or reverse order.
    pub fn is_smooth(&self) -> bool {
        !self.any(&|part| match part {
            Self::Binary(op, _) => matches!(op, Op::Rem | Op::Gcd | Op::Equal | Op::Unequal),
            Self::Const(_) | Self::Var(_) => false,
            _ => true,
        })
    }

    /// With names replaced. `by` is told whether a higher value there makes the whole higher, given `upward`.
    pub fn replaced(&self, upward: bool, by: &dyn Fn(Id, bool) -> Option<Self>) -> Self {
        match self {
            Self::Var(id) => by(*id, upward).unwrap_or(Self::Var(*id)),
            Self::Binary(op, sides) => {
                let reverses = matches!(op, Op::Sub | Op::Div);
                sides[0].replaced(upward, by).with(*op, sides[1].replaced(upward != reverses, by))
            }
            _ => self.clone(),
        }
    }

    /// Bounds that it never leaves, given those of each name.
    pub fn extent(&self, of: &dyn Fn(Id) -> (i64, i64)) -> (i128, i128) {
        const ANY: (i128, i128) = (i64::MIN as i128, i64::MAX as i128);
        match self {
            Self::Const(value) => (*value, *value),
            Self::Var(id) | Self::Fold(Aggregate::Min | Aggregate::Max, Stretch { id, .. }) => {
                (of(*id).0.into(), of(*id).1.into())
            }
            Self::Binary(op, sides) => {
                let (a, b) = (sides[0].extent(of), sides[1].extent(of));
                match op {
                    Op::Rem => (0, b.0.saturating_abs().max(b.1.saturating_abs())),
                    Op::Equal | Op::Unequal | Op::And | Op::Or => (0, 1),
                    Op::Gcd => ANY,
                    Op::Div if b.0 <= 0 && b.1 >= 0 => ANY,
                    _ => {
                        let corners =
                            [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)].map(|(a, b)| op.apply(a, b));
                        corners
                            .iter()
                            .fold((i128::MAX, i128::MIN), |(low, high), &x| (low.min(x), high.max(x)))
                    }
                }
            }
            _ => ANY,
        }
    }
}
