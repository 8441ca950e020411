//! Patterns of words. They are regular expressions whose counts may be expressions in earlier names.

use std::cmp::Ordering;

use super::expr::{Expr, Op};

/// Alternatives, each a row of pieces.
#[derive(Clone, Debug)]
pub struct WordPattern {
    pub options: Vec<Vec<Piece>>,
    /// It may hold a space, and so takes the rest of its line.
    pub has_space: bool,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub atom: Atom,
    pub least: Expr,
    pub most: Expr,
}

#[derive(Clone, Debug)]
pub enum Atom {
    Letters(Alphabet),
    Group(WordPattern),
}

#[derive(Clone, Debug)]
pub struct Alphabet {
    /// In the order written.
    pub letters: Vec<u8>,
    /// The same, with each of a few marks many times over. Among dozens of letters, the `<` or the space that a
    /// program must act on would seldom be drawn.
    pub weighted: Vec<u8>,
    member: Box<[bool; 256]>,
}

impl Alphabet {
    pub fn new(written: impl IntoIterator<Item = u8>) -> Self {
        let mut member = Box::new([false; 256]);
        let is_new = |&letter: &u8| !std::mem::replace(&mut member[usize::from(letter)], true);
        let letters: Vec<u8> = written.into_iter().filter(is_new).collect();
        let plain = letters.iter().filter(|letter| letter.is_ascii_alphanumeric()).count();
        let weight = (plain / (letters.len() - plain).max(3)).max(1);
        let copies = |&letter: &u8| {
            std::iter::repeat_n(letter, if letter.is_ascii_alphanumeric() { 1 } else { weight })
        };
        Self { weighted: letters.iter().flat_map(copies).collect(), letters, member }
    }

    #[inline]
    pub fn has(&self, letter: u8) -> bool {
        self.member[usize::from(letter)]
    }
}

impl Piece {
    pub fn once(atom: Atom) -> Self {
        Self { atom, least: Expr::Const(1), most: Expr::Const(1) }
    }
}

impl WordPattern {
    pub fn new(options: Vec<Vec<Piece>>) -> Self {
        let has_space = options.iter().flatten().any(|piece| match &piece.atom {
            Atom::Letters(alphabet) => alphabet.has(b' '),
            Atom::Group(group) => group.has_space,
        });
        Self { options, has_space }
    }

    /// The alphabet, if it is one class with a count.
    pub fn alphabet(&self) -> Option<&Alphabet> {
        let [pieces] = &self.options[..] else { return None };
        let [Piece { atom: Atom::Letters(alphabet), .. }] = &pieces[..] else { return None };
        Some(alphabet)
    }

    /// Every character that a word may hold.
    pub fn letters(&self) -> Vec<u8> {
        let of = |piece: &Piece| match &piece.atom {
            Atom::Letters(alphabet) => alphabet.letters.clone(),
            Atom::Group(group) => group.letters(),
        };
        Alphabet::new(self.options.iter().flatten().flat_map(of)).letters
    }

    /// The length of the longest word, or of the shortest.
    pub fn length(&self, longest: bool) -> Expr {
        let extreme = if longest { Op::Max } else { Op::Min };
        let lengths = (0..self.options.len()).map(|option| self.option_length(option, longest));
        lengths.reduce(|a, b| a.with(extreme, b)).unwrap_or_default()
    }

    pub fn option_length(&self, option: usize, longest: bool) -> Expr {
        let of_piece = |piece: &Piece| {
            let count = if longest { piece.most.clone() } else { piece.least.clone() };
            match &piece.atom {
                Atom::Letters(_) => count,
                Atom::Group(group) => count.with(Op::Mul, group.length(longest)),
            }
        };
        self.options[option].iter().map(of_piece).fold(Expr::Const(0), |a, b| a.with(Op::Add, b))
    }
}

/// Compares integers of any length, written without leading zeros.
pub fn compare_huge(a: &[u8], b: &[u8]) -> Ordering {
    match (a.strip_prefix(b"-"), b.strip_prefix(b"-")) {
        (Some(a), Some(b)) => compare_huge(b, a),
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        (None, None) => (a.len(), a).cmp(&(b.len(), b)),
    }
}
