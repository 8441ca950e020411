//! Measures the command against its rivals, side by side, and its memory. Linux only; needs gcc, Python
//! and a JDK. Arguments choose sections by name, and `million` adds a fuzzing run of that many maps.

mod daily;
mod lab;
mod library;
mod memory;
mod rival;
mod shrinking;
mod speed;
mod stress;
mod waiting;

use lab::Lab;

type Section = fn(&Lab);

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let sections: [(&str, Section); 17] = [
        ("fuzzing", speed::fuzzing),
        ("overhead", speed::overhead),
        ("workers", speed::workers),
        ("suite", speed::suite),
        ("counterexamples", speed::counterexamples),
        ("reports", waiting::reports),
        ("daily", daily::edits),
        ("stress", stress::loops),
        ("testlib", stress::second_start),
        ("constraints", stress::constraints),
        ("library", library::verdicts),
        ("planted", shrinking::planted),
        ("planted-constraints", shrinking::from_constraints),
        ("memory", memory::growth),
        ("scale", memory::scale),
        ("tenfold", memory::tenfold),
        ("million", memory::million),
    ];
    let lab = Lab::new();
    for (name, section) in sections {
        if chosen.iter().any(|word| word == name) || (chosen.is_empty() && name != "million") {
            println!("\n{name}");
            section(&lab);
        }
    }
}
