//! Reads what a probe wrote to stderr: one line per event, fields apart by tabs.
//!
//! ```text
//! @queue  push  QUEUE  END  LINE  ENTRY  WAITING...
//! @queue  pop   QUEUE  END
//! @queue  full
//! ```
//!
//! A push lists what the queue holds, so nothing else that changes a queue needs to be traced.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueEnd {
    Front,
    Back,
    /// Wherever the entry's priority puts it.
    Heap,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Push {
    pub queue: u64,
    pub end: QueueEnd,
    /// In the user's file; 0 when unknown.
    pub line: usize,
    pub entry: String,
    /// The nearest to the pushed end first.
    pub waiting: Vec<String>,
    /// The number of pops so far. Pushes that share it were made in one go.
    pub step: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Pop {
    pub queue: u64,
    pub end: QueueEnd,
}

#[derive(Debug, Default)]
pub struct Trace {
    pub pushes: Vec<Push>,
    pub pops: Vec<Pop>,
    /// The probe ran out of room and ended the program.
    pub full: bool,
    /// The queues whose pops the probe reports.
    reported: BTreeSet<u64>,
}

impl Trace {
    /// Skips whatever the program wrote itself.
    pub fn parse(stderr: &str) -> Self {
        let mut trace = Self::default();
        for event in stderr.lines().filter_map(|line| line.strip_prefix("@queue\t")) {
            trace.add(event);
        }
        if trace.full {
            // The last step may have stopped between the parts of one entry.
            trace.pushes.retain(|push| push.step < trace.pops.len());
        }
        trace
    }

    fn add(&mut self, event: &str) -> Option<()> {
        self.full |= event == "full";
        let mut fields = event.split('\t');
        let kind = fields.next()?;
        let queue = fields.next()?.parse().ok()?;
        let end = match fields.next()? {
            "front" => QueueEnd::Front,
            "back" => QueueEnd::Back,
            _ => QueueEnd::Heap,
        };
        if kind == "pop" {
            self.reported.insert(queue);
            self.pops.push(Pop { queue, end });
            return Some(());
        }
        let line = fields.next()?.parse().ok()?;
        let entry = fields.next()?.to_owned();
        let mut waiting: Vec<String> = fields.map(str::to_owned).collect();
        if end == QueueEnd::Back {
            waiting.reverse();
            if self.lost_its_front(queue, &waiting) {
                self.pops.push(Pop { queue, end: QueueEnd::Front });
            }
        }
        self.pushes.push(Push { queue, end, line, entry, waiting, step: self.pops.len() });
        Some(())
    }

    /// `del q[0]`, `remove` and `erase` are pops that no probe sees, but the next push shows them.
    fn lost_its_front(&self, queue: u64, waiting: &[String]) -> bool {
        // A list that is found empty may be a scratch list that was cleared.
        let Some((newest, older)) = waiting.split_first() else { return false };
        !self.reported.contains(&queue)
            && self.pushes.iter().rfind(|push| push.queue == queue).is_some_and(|last| {
                last.entry == *newest && older.len() < last.waiting.len() && last.waiting.starts_with(older)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_programs_own_output_and_torn_events_are_skipped() {
        let trace =
            Trace::parse("debug\n@queue\tpop\t7\tfront\n@queue\tpush\t7\tback\t3\tc\ta\tb\n@queue\tpush\t7");
        assert_eq!(trace.pops, [Pop { queue: 7, end: QueueEnd::Front }]);
        let waiting = vec!["b".to_owned(), "a".to_owned()];
        assert_eq!(
            trace.pushes,
            [Push { queue: 7, end: QueueEnd::Back, line: 3, entry: "c".into(), waiting, step: 1 }]
        );
        assert!(!trace.full);
    }

    #[test]
    fn a_full_trace_loses_its_unfinished_step() {
        let trace = Trace::parse(
            "@queue\tpush\t1\tback\t3\t0\n@queue\tpop\t1\tfront\n@queue\tpush\t1\tback\t4\t1\n@queue\tfull\n",
        );
        assert!(trace.full);
        assert_eq!(trace.pushes.len(), 1);
    }
}
