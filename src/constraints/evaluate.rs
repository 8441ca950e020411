//! Works out an expression from the values read or drawn so far.

use super::expr::{Expr, narrowed, word_code};
use super::store::Store;

impl Expr {
    #[inline]
    pub fn value(&self, store: &Store) -> i64 {
        match self {
            Self::Var(id) => store.current[*id],
            Self::Const(value) => narrowed(*value),
            _ => narrowed(self.wide(store)),
        }
    }

    pub fn holds(&self, store: &Store) -> bool {
        self.wide(store) != 0
    }

    fn wide(&self, store: &Store) -> i128 {
        match self {
            Self::Const(value) => *value,
            Self::Var(id) => store.current[*id].into(),
            Self::Text(id) => store.series[*id].last_word().map_or(0, word_code).into(),
            Self::Binary(op, sides) => op.apply(sides[0].wide(store), sides[1].wide(store)),
            Self::Prime(number) => is_prime(number.value(store)).into(),
            Self::Fold(aggregate, stretch) => store.fold(*aggregate, *stretch),
            Self::At(stretch, places) => store.place(*stretch, places).map_or(0, |at| store.get(at)).into(),
        }
    }
}

/// Miller and Rabin's test, with bases that decide every 64-bit number.
fn is_prime(number: i64) -> bool {
    const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let number = number.max(0) as u128;
    if number < 2 || BASES.iter().any(|&base| number.is_multiple_of(base)) {
        return BASES.contains(&number);
    }
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    BASES.iter().all(|&base| {
        let bits = (0..=odd.ilog2()).rev();
        let power =
            bits.fold(1, |power, bit| power * power % number * base.pow((odd >> bit & 1) as u32) % number);
        let squares = std::iter::successors(Some(power), |power| Some(power * power % number));
        power == 1 || squares.take(twos as usize).any(|square| square == number - 1)
    })
}
