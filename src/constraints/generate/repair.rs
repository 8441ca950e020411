//! Changes values already drawn so that they meet a condition on many of them.

use std::cell::Cell;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Drawing, InputDrawer, Stuck, Style};
use crate::constraints::demand::{closing, compare_records, fixed_cells, grid};
use crate::constraints::expr::{Aggregate, Expr, Op, narrowed};
use crate::constraints::store::Spot;
use crate::constraints::syntax::{Demand, Domain, Id, Requirement, Stretch};

impl<'a> InputDrawer<'a> {
    pub(super) fn require(&mut self, requirement: &'a Requirement) -> Drawing<'a> {
        if requirement.is_met(self.syntax, &self.store) && !self.must_fill(&requirement.demand) {
            return Ok(());
        }
        match requirement.demand {
            Demand::Holds(ref condition) => {
                self.repair_comparison(condition);
                self.try_other_values(condition);
            }
            Demand::Sorted { descending, .. } => self.sort(&requirement.of, descending),
            Demand::Symmetric => {
                let (cells, width) = grid(self.syntax, &self.store, requirement.of[0]);
                for at in (0..cells.len()).filter(|at| at % width < at / width && at / width < width) {
                    self.store.set(cells.at(at), self.store.get(cells.at(at % width * width + at / width)));
                }
            }
            Demand::Diagonal(value) | Demand::Border(value) => {
                let (cells, width) = grid(self.syntax, &self.store, requirement.of[0]);
                for at in fixed_cells(&requirement.demand, cells.len(), width) {
                    self.store.set(cells.at(at), value);
                }
            }
            Demand::Balanced => self.balance(requirement.of[0]),
            _ => {}
        }
        self.was_repaired = true;
        self.store.forget_folds();
        if requirement.is_met(self.syntax, &self.store) {
            Ok(())
        } else {
            Err(Stuck(Some(&requirement.source)))
        }
    }

    /// A limit on the marks of a map is there because each makes work, so a blank map gets all that it may have.
    fn must_fill(&self, demand: &Demand) -> bool {
        matches!(
            demand.comparison(),
            Some((Expr::Fold(Aggregate::Matches(_) | Aggregate::Characters(_), of), Op::AtMost | Op::Less, _))
                if self.own_style(of.id).unwrap_or(self.style) == Style::Sparse
        )
    }

    /// Moves whole records, so that rules within each still hold.
    fn sort(&mut self, keys: &[Stretch], descending: bool) {
        let mut order: Vec<usize> = (0..self.store.range(keys[0]).len()).collect();
        order.sort_by(|&a, &b| compare_records(&self.store, keys, a, b));
        if descending {
            order.reverse();
        }
        let key = &self.syntax.declarations[keys[0].id];
        for (id, declaration) in self.syntax.declarations.iter().enumerate() {
            let is_beside = declaration.path == key.path && declaration.branch == key.branch;
            let is_settled = self.syntax.requirements.iter().any(|other| {
                matches!(other.demand, Demand::Sorted { .. })
                    && other.of[0].id == id
                    && other.of != keys
                    && other.of[0].slot < keys[0].slot
            });
            let moves =
                keys.iter().any(|key| key.id == id) || is_beside && !declaration.is_size() && !is_settled;
            if moves && self.store.series[id].numbers.len() >= order.len() {
                self.store.series[id].rearrange(&order);
            }
        }
    }

    fn repair_comparison(&mut self, condition: &Expr) {
        let Some((a, op, b)) = condition.binary() else { return };
        let is_subject = |side: &Expr| matches!(side, Expr::Fold(..) | Expr::At(..));
        let (subject, bound) =
            if is_subject(a) { (a, b.value(&self.store)) } else { (b, a.value(&self.store)) };
        let wanted = match (op, is_subject(a)) {
            (Op::Equal | Op::AtMost, _) => bound,
            (Op::Less, true) => bound.saturating_sub(1),
            (Op::Less, false) | (Op::Unequal, _) => bound.saturating_add(1),
            _ => return,
        };
        match *subject {
            Expr::At(of, ref places) => {
                let Some(spot) = self.store.place(of, places) else { return };
                let value = if op == Op::Unequal { self.other_value(of.id, bound) } else { Some(wanted) };
                self.store.set(spot, value.unwrap_or(wanted));
            }
            Expr::Fold(Aggregate::Sum, of) => {
                self.repair_sum(of, i128::from(wanted) - self.store.fold(Aggregate::Sum, of))
            }
            Expr::Fold(Aggregate::Matches(value), of) => self.repair_count(of, value, wanted),
            Expr::Fold(Aggregate::Characters(letter), of) => self.repair_count(of, letter.into(), wanted),
            Expr::Fold(extreme @ (Aggregate::Min | Aggregate::Max), of) => {
                let numbers = self.store.range(of);
                let numbers = &mut self.store.series[of.id].numbers[numbers];
                for number in numbers.iter_mut() {
                    *number =
                        if extreme == Aggregate::Min { wanted.max(*number) } else { wanted.min(*number) };
                }
                if !numbers.is_empty() && !numbers.contains(&wanted) {
                    numbers[self.rng.random_range(0..numbers.len())] = wanted;
                }
            }
            _ => {}
        }
    }

    /// For a condition of any form on one element, such as `s[1]=='+' || s[1]=='-'`.
    fn try_other_values(&mut self, condition: &Expr) {
        self.store.forget_folds();
        let element = Cell::new(None);
        condition.any(&|part| {
            if let Expr::At(of, places) = part {
                element.set(self.store.place(*of, places).map(|spot| (of.id, spot)));
            }
            element.get().is_some()
        });
        let Some((id, spot)) = element.get().filter(|_| !condition.holds(&self.store)) else { return };
        let mut others = self.stand_ins(id, self.store.get(spot));
        while !others.is_empty() && !condition.holds(&self.store) {
            self.store.set(spot, others.swap_remove(self.rng.random_range(0..others.len())));
            self.store.forget_folds();
        }
    }

    /// Moves each value the same share of its way to a bound.
    fn repair_sum(&mut self, of: Stretch, mut missing: i128) {
        let declaration = &self.syntax.declarations[of.id];
        if declaration.is_size() || !matches!(declaration.domain, Domain::Number { .. }) {
            return;
        }
        let bound = i128::from(
            if missing < 0 { &declaration.derived.least } else { &declaration.derived.most }
                .value(&self.store),
        );
        let range = self.store.range(of);
        let numbers = &mut self.store.series[of.id].numbers[range];
        let mut room: i128 = numbers.iter().map(|&number| bound - i128::from(number)).sum();
        if room.abs() < missing.abs() {
            return;
        }
        for number in numbers {
            let own = bound - i128::from(*number);
            let change = missing.saturating_mul(own).checked_div(room).unwrap_or(0);
            (*number, missing, room) = (narrowed(i128::from(*number) + change), missing - change, room - own);
        }
    }

    /// The values of a variable that some condition counts.
    fn counted(&self, id: Id) -> Vec<i64> {
        let comparisons = self.syntax.requirements.iter().filter_map(|it| it.demand.comparison());
        let counted = comparisons.flat_map(|(a, _, b)| [a, b]).filter_map(|side| match *side {
            Expr::Fold(Aggregate::Matches(value), of) if of.id == id => Some(value),
            Expr::Fold(Aggregate::Characters(letter), of) if of.id == id => Some(letter.into()),
            _ => None,
        });
        counted.collect()
    }

    /// Some values that may stand in for `value`: if possible, those that nothing counts.
    fn stand_ins(&self, id: Id, value: i64) -> Vec<i64> {
        let declaration = &self.syntax.declarations[id];
        let mut all: Vec<i64> = match &declaration.domain {
            Domain::Word(pattern) => pattern.letters().into_iter().map(i64::from).collect(),
            Domain::Set(members) => members.clone(),
            _ => (declaration.derived.least.value(&self.store)..=declaration.derived.most.value(&self.store))
                .take(100)
                .collect(),
        };
        all.retain(|&other| other != value);
        let counted = self.counted(id);
        let free: Vec<i64> = all.iter().copied().filter(|other| !counted.contains(other)).collect();
        if free.is_empty() { all } else { free }
    }

    fn other_value(&mut self, id: Id, value: i64) -> Option<i64> {
        self.stand_ins(id, value).choose(&mut self.rng).copied()
    }

    fn repair_count(&mut self, of: Stretch, value: i64, wanted: i64) {
        let (cells, counted, stand_ins) =
            (self.store.cells(of), self.counted(of.id), self.stand_ins(of.id, value));
        let (mut same, mut others): (Vec<usize>, Vec<usize>) =
            (0..cells.len()).partition(|&at| self.store.get(cells.at(at)) == value);
        let wanted = wanted.max(0) as usize;
        if same.len() > wanted {
            same.shuffle(&mut self.rng);
            for &at in &same[wanted..] {
                self.store.set(cells.at(at), stand_ins.choose(&mut self.rng).copied().unwrap_or(value));
            }
            return;
        }
        others.shuffle(&mut self.rng);
        let fixed = self.fixed(of);
        others.sort_by_key(|&at| {
            (fixed.binary_search(&at).is_ok(), counted.contains(&self.store.get(cells.at(at))))
        });
        for &at in others.iter().take(wanted - same.len()) {
            self.store.set(cells.at(at), value);
        }
    }

    /// The cells that a border or a diagonal takes, ascending.
    fn fixed(&self, of: Stretch) -> Vec<usize> {
        let fixes = |other: &&Requirement| {
            matches!(other.demand, Demand::Diagonal(_) | Demand::Border(_)) && other.of[0].id == of.id
        };
        let Some(requirement) = self.syntax.requirements.iter().find(fixes) else { return Vec::new() };
        let (cells, width) = grid(self.syntax, &self.store, of);
        fixed_cells(&requirement.demand, cells.len(), width).collect()
    }

    fn balance(&mut self, of: Stretch) {
        let Domain::Word(pattern) = &self.syntax.declarations[of.id].domain else { return };
        let letters = pattern.letters();
        let openers: Vec<u8> = letters
            .iter()
            .copied()
            .filter(|&letter| closing(letter).is_some_and(|closer| letters.contains(&closer)))
            .collect();
        let is_bracket = |letter: i64| {
            openers.iter().any(|&opener| [Some(opener), closing(opener)].contains(&Some(letter as u8)))
        };
        for word in self.store.range(of) {
            let spots = self.store.series[of.id].byte_range(word..word + 1).map(|at| Spot::Byte(of.id, at));
            let mut spots: Vec<Spot> = spots.filter(|&spot| is_bracket(self.store.get(spot))).collect();
            if let Some(&plain) = letters.iter().find(|&&letter| !is_bracket(letter.into()))
                && spots.len() % 2 == 1
            {
                self.store.set(spots.remove(0), plain.into());
            }
            let mut awaited = Vec::new();
            for (done, &spot) in spots.iter().enumerate() {
                let may_open = awaited.len() + 1 < spots.len() - done;
                let opens = awaited.is_empty()
                    || may_open
                        && match self.style {
                            Style::Ascending => true,
                            Style::Periodic => false,
                            Style::Plateau => awaited.len() <= spots.len() / 4,
                            _ => self.rng.random(),
                        };
                let opener = openers.choose(&mut self.rng).copied().filter(|_| opens);
                awaited.extend(opener.and_then(closing));
                self.store.set(spot, opener.or_else(|| awaited.pop()).unwrap_or(b'(').into());
            }
        }
    }
}
