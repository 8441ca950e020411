//! `wallbreak map`: prints one map of a family, or one case of the suite.

use anyhow::{Context, bail, ensure};

use crate::random::Share;
use crate::walls::generate::{DEFAULT_SEED, Family, Parameter, Parameters, Suite};
use crate::walls::grid::{MAX_BREAKS, MAX_SIDE, Puzzle, Rules, Size};

/// Print one map of a family, or one case of the suite
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wallbreak map --list
  wallbreak map maze --rows 15 --cols 41 --seed 7
  wallbreak map spiral --rows 20 --break-at 0.5 | wallbreak solve --show
  wallbreak map --case longest-route > longest.in
  wallbreak map fences --problem 16933 -k 4 --thickness 2")]
pub struct Args {
    /// The kind of map; --list shows them all
    #[arg(value_parser = Family::find, required_unless_present_any = ["list", "case"])]
    family: Option<&'static Family>,
    /// List the families, and the settings that each takes
    #[arg(long, conflicts_with_all = ["family", "case", "rows", "cols", "seed", "breaks", "density", "thickness", "break_at"])]
    list: bool,
    /// Print this case of the suite instead
    #[arg(long, value_name = "NAME", conflicts_with_all = ["family", "rows", "cols", "density", "thickness", "break_at", "breaks"])]
    case: Option<String>,
    /// The number of rows [default: as many as columns, or 20]
    #[arg(long, value_name = "N", value_parser = side)]
    rows: Option<usize>,
    /// The number of columns [default: as many as rows, or 20]
    #[arg(long, value_name = "M", value_parser = side)]
    cols: Option<usize>,
    /// The number of a built-in problem
    #[arg(long = "problem", value_name = "ID", value_parser = Rules::find, default_value = "2206")]
    rules: Rules,
    /// How many walls may be broken, in problems 14442 and 16933 [default: 3]
    #[arg(long, short = 'k', value_name = "K", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_BREAKS)))]
    breaks: Option<u8>,
    /// The same seed gives the same map
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// The share of walls, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    density: Option<Share>,
    /// How many cells thick the walls are
    #[arg(long, value_name = "CELLS", value_parser = side)]
    thickness: Option<usize>,
    /// Where the wall that must be broken stands, from 0 (at the start) to 1 (at the goal)
    #[arg(long, value_name = "SHARE")]
    break_at: Option<Share>,
}

const DEFAULT_SIDE: usize = 20;
const DEFAULT_BREAKS: u8 = 3;

pub fn run(args: Args) -> anyhow::Result<String> {
    Ok(match (args.family, &args.case) {
        (Some(family), _) => drawn(family, &args)?.to_string(),
        (None, Some(name)) => case(args.rules, name, args.seed)?.to_string(),
        (None, None) => list(),
    })
}

fn side(text: &str) -> Result<usize, String> {
    let side = text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side.ok_or_else(|| format!("expected a whole number from 1 to {MAX_SIDE}"))
}

fn flag(parameter: Parameter) -> String {
    format!("--{}", parameter.key().replace('_', "-"))
}

fn drawn(family: &Family, args: &Args) -> anyhow::Result<Puzzle> {
    let Args { rules, breaks, rows, cols, density, thickness, break_at, .. } = *args;
    ensure!(
        breaks.is_none() || rules.header_has_k(),
        "problem 2206 has no K; add `--problem 14442` or `--problem 16933`"
    );
    let breaks = breaks.unwrap_or(DEFAULT_BREAKS).min(rules.max_breaks());
    let given = [
        (Parameter::Density, density.is_some()),
        (Parameter::Thickness, thickness.is_some()),
        (Parameter::BreakAt, break_at.is_some()),
    ];
    if let Some((parameter, _)) =
        given.into_iter().find(|(parameter, given)| *given && !family.takes().contains(parameter))
    {
        bail!(
            "{} maps take no {}; `wallbreak map --list` shows what each family takes",
            family.name(),
            flag(parameter)
        );
    }
    let size = Size::new(rows.or(cols).unwrap_or(DEFAULT_SIDE), cols.or(rows).unwrap_or(DEFAULT_SIDE))?;
    let parameters = Parameters { breaks, density, thickness, break_at, ..Parameters::default() };
    Ok(rules.puzzle(breaks, family.map_with(size, &parameters, args.seed)))
}

fn case(rules: Rules, name: &str, seed: u64) -> anyhow::Result<Puzzle> {
    let suite = Suite::builtin_for(rules, seed);
    let case = suite.cases().iter().find(|case| case.name() == name).with_context(|| {
        let names: Vec<_> = suite.cases().iter().map(|case| case.name()).collect();
        format!("the suite has no case named {name}; its cases are {}", names.join(", "))
    })?;
    Ok(case.puzzle()?)
}

fn list() -> String {
    let line = |family: &Family| {
        let flags: Vec<_> = family.takes().iter().copied().map(flag).collect();
        let flags = if flags.is_empty() { String::new() } else { format!(" ({})", flags.join(", ")) };
        format!("{:<14}{}{flags}\n", family.name(), family.summary())
    };
    Family::all().iter().map(line).collect()
}
