//! Values chosen for a whole list at once, where drawing and refusing would be slow: edges, and distinct values that
//! fill much of their range.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::numbers::{Interval, organ_pipe, window};
use super::{InputDrawer, Style};
use crate::constraints::BYTE_BUDGET;
use crate::constraints::syntax::{Domain, EdgeList, Id, Requirement};

/// Up to this many choices for each record, all the choices are listed and shuffled.
const CROWDED: u128 = 4;

/// Values for the next records of a repeat. One that breaks a rule is passed over.
#[derive(Default)]
pub struct Proposals(Vec<(Vec<Id>, std::vec::IntoIter<i64>)>);

impl Proposals {
    /// Record by record. They take the place of any for one of the same variables.
    fn add(&mut self, ids: Vec<Id>, values: Vec<i64>) {
        self.0.retain(|(known, _)| known.iter().all(|id| !ids.contains(id)));
        self.0.push((ids, values.into_iter()));
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|(_, values)| values.len() == 0)
    }

    #[inline]
    pub fn propose(&mut self, proposed: &mut [Option<i64>]) -> bool {
        let has_more = !self.is_empty();
        for (ids, values) in &mut self.0 {
            ids.iter().for_each(|&id| proposed[id] = values.next());
        }
        has_more
    }
}

impl InputDrawer<'_> {
    /// Plans for a repeat that is about to start. Gives the requirements that its records must be kept distinct for.
    pub(super) fn plan(&mut self, repeat: usize, count: i64) -> Vec<usize> {
        let (syntax, mut unique) = (self.syntax, Vec::new());
        let is_shape = matches!(self.style, Style::Path | Style::Star | Style::Funnel);
        let graph = syntax.repeats[repeat]
            .graph
            .as_ref()
            .filter(|graph| graph.is_declared() || is_shape && graph.lower.is_none());
        for (index, requirement) in syntax.requirements.iter().enumerate() {
            if !requirement.demand.forbids_repeats() {
                continue;
            }
            let first = &syntax.declarations[requirement.of[0].id];
            let (outer, inner) = (first.path.get(requirement.depth), first.path[first.path.len() - 1]);
            if outer == Some(&repeat) {
                self.seen[index].clear();
                let in_each =
                    if inner == repeat { 1 } else { syntax.repeats[inner].count.value(&self.store) };
                self.plan_distinct(requirement, inner, count.saturating_mul(in_each));
            }
            if inner == repeat && first.branch == syntax.repeats[repeat].branch {
                unique.push(index);
            }
        }
        if let Some(graph) = graph {
            let (low, high) = syntax.vertices(graph.ends);
            let (low, high) = (low.value(&self.store), high.value(&self.store));
            let vertices =
                high.saturating_sub(low).saturating_add(1).clamp(0, 2 * count + (1 << 20).min(16 * count));
            let edges = self.edges(graph, vertices as usize, count as usize);
            // Where there are far more vertices than edges, those in use are spread out.
            let stride = (high.saturating_sub(low) / (vertices - 1).max(1)).max(1);
            let values: Vec<i64> =
                edges.into_iter().flatten().map(|vertex| low + vertex as i64 * stride).collect();
            self.proposals[repeat].add(graph.ends.to_vec(), values);
        }
        unique
    }

    fn plan_distinct(&mut self, requirement: &Requirement, repeat: usize, records: i64) {
        let ids: Vec<Id> = requirement.of.iter().map(|of| of.id).collect();
        let declarations = || ids.iter().map(|&id| &self.syntax.declarations[id]);
        let records = records.clamp(0, BYTE_BUDGET as i64) as u128;
        if !declarations().all(|declaration| matches!(declaration.domain, Domain::Number { .. })) {
            for &id in ids.iter().filter(|_| records > 30) {
                self.value_caps[id] = None;
            }
            return;
        }
        let whole: Vec<Interval> = declarations()
            .map(|each| (each.derived.least.value(&self.store), each.derived.most.value(&self.store)))
            .collect();
        if whole.iter().any(|(low, high)| low > high) {
            return;
        }
        let width = |&(low, high): &Interval| u128::from(high.abs_diff(low)) + 1;
        let choices = |ranges: &[Interval]| ranges.iter().map(width).fold(1, u128::saturating_mul);
        let has_rules = declarations().any(|each| {
            !each.rules.is_empty() || each.low != each.derived.least || each.high != each.derived.most
        });
        let within = |cap| whole.iter().map(|&range| window(range, cap)).collect::<Vec<_>>();
        let mut cap = self.request.value_cap.map(|cap| self.widened(cap));
        while cap.is_some() && choices(&within(cap)) < records * if has_rules { 3 } else { 1 } {
            cap = cap.and_then(|cap| cap.checked_add(cap / 4 + 1));
        }
        for &id in &ids {
            self.value_caps[id] = cap;
        }
        let ranges = within(cap);
        if choices(&ranges) > CROWDED * records {
            return;
        }
        let mut picks: Vec<u32> = (0..choices(&ranges) as u32).collect();
        picks.shuffle(&mut self.rng);
        let first = (records as usize).min(picks.len());
        match self.own_style(ids[0]).unwrap_or(self.style) {
            Style::Ascending | Style::Minimum => picks[..first].sort_unstable(),
            Style::Descending | Style::Maximum => picks[..first].sort_unstable_by(|a, b| b.cmp(a)),
            Style::NearlySorted => picks[..first.saturating_sub(1)].sort_unstable(),
            Style::OrganPipe => {
                let mut sorted = picks[..first].to_vec();
                sorted.sort_unstable();
                let arranged = (0..first as i64).map(|at| sorted[organ_pipe(at, first as i64) as usize]);
                picks.splice(..first, arranged);
            }
            _ => {}
        }
        let mut values = vec![0; picks.len() * ids.len()];
        for (record, mut pick) in values.chunks_mut(ids.len()).zip(picks) {
            for (value, range) in record.iter_mut().zip(&ranges).rev() {
                let width = width(range) as u32;
                (*value, pick) = (range.0 + i64::from(pick % width), pick / width);
            }
        }
        self.proposals[repeat].add(ids, values);
    }

    /// With vertices from 0. There are fewer than `count` if no more can differ.
    fn edges(&mut self, graph: &EdgeList, vertices: usize, count: usize) -> Vec<[usize; 2]> {
        if vertices < 2 {
            return Vec::new();
        }
        if self.style == Style::Funnel && graph.may_repeat_edges() && vertices > 2 {
            let inwards = (count / 2).min(count.saturating_sub(vertices - 2)).max(1);
            let outwards = (2..vertices).cycle().map(|vertex| [1, vertex]);
            return std::iter::repeat_n([0, 1], inwards).chain(outwards).take(count).collect();
        }
        let is_shape = matches!(self.style, Style::Path | Style::Star);
        let is_small = !self.request.full;
        let has_tree =
            graph.connected || graph.forest || graph.child.is_some() || is_shape || self.rng.random();
        // Until the vertices get their labels, every edge leads from the lower to the higher.
        let mut edges: Vec<[usize; 2]> = Vec::with_capacity(count);
        if has_tree {
            let reach = if self.style == Style::Random && !is_small {
                vertices
            } else {
                [vertices, vertices, 2, 5][self.rng.random_range(0..4)]
            };
            for child in 1..vertices {
                let parent = match self.style {
                    Style::Path => child - 1,
                    Style::Star => 0,
                    Style::Periodic => (child - 1) / 2,
                    _ => self.rng.random_range(child.saturating_sub(reach)..child),
                };
                edges.push([parent, child]);
            }
            if !is_shape {
                edges.shuffle(&mut self.rng);
            }
            edges.truncate(count);
        }
        self.more_edges(graph, vertices, count, &mut edges);

        let mut labels: Vec<usize> = (0..vertices).collect();
        // Disjoint sets, and passes over the edges, are at their slowest in one order and one direction of a shape.
        let [order, direction] = graph.ends.map(|end| self.own_style(end));
        if order == Some(Style::Descending) {
            edges.reverse();
        }
        let keeps_order = graph.lower.is_some() && (graph.child.is_some() || graph.dag)
            || matches!(order.unwrap_or(self.style), Style::Ascending)
            || order == Some(Style::Descending);
        if !keeps_order {
            // Vertex 1 is most often the root or the start, and the last the goal.
            let is_anchored = graph.child.is_some() || is_shape || self.attempt % 2 == 1;
            let end = if self.style == Style::Path { vertices - 1 } else { vertices };
            labels[usize::from(is_anchored)..end].shuffle(&mut self.rng);
            edges.shuffle(&mut self.rng);
        }
        for edge in &mut edges {
            *edge = edge.map(|vertex| labels[vertex]);
            let is_reversed = match (graph.lower, graph.child) {
                (Some(lower), _) => edge[lower] > edge[1 - lower],
                (_, Some(child)) => child == 0,
                _ if direction == Some(Style::Descending) => true,
                _ => !graph.dag && !is_shape && !keeps_order && self.rng.random(),
            };
            if is_reversed {
                edge.reverse();
            }
        }
        edges
    }

    fn more_edges(&mut self, graph: &EdgeList, vertices: usize, count: usize, edges: &mut Vec<[usize; 2]>) {
        if edges.len() >= count {
            return;
        }
        let pairs = vertices * (vertices - 1) / 2;
        // Loops and second edges, where they are allowed, are drawn as any other values once these run out.
        let may_repeat =
            !graph.simple && (graph.dag && count > pairs || !self.request.full && self.rng.random());
        if may_repeat && !graph.dag {
            return;
        }
        let mut used: HashSet<[usize; 2]> = edges.iter().copied().collect();
        if !may_repeat && pairs as u128 <= CROWDED * count as u128 {
            let all = (1..vertices).flat_map(|high| (0..high).map(move |low| [low, high]));
            let mut free: Vec<[usize; 2]> = all.filter(|edge| !used.contains(edge)).collect();
            free.shuffle(&mut self.rng);
            edges.extend(free.into_iter().take(count - edges.len()));
            return;
        }
        while edges.len() < count {
            let [a, b] = [(); 2].map(|()| self.rng.random_range(0..vertices));
            let edge = [a.min(b), a.max(b)];
            if a != b && (may_repeat || used.insert(edge)) {
                edges.push(edge);
            }
        }
    }
}
