//! Reads which files a DMOJ problem's `init.yml` names.

use super::yaml::Node;

pub struct InitFile {
    /// The zip that holds the cases; without one, they lie beside `init.yml`.
    pub archive: Option<String>,
    /// Empty where the cases are found by a pattern, or made by a generator.
    pub cases: Vec<NamedCase>,
}

pub struct NamedCase {
    pub line: usize,
    pub input: String,
    pub answer: Option<String>,
}

impl InitFile {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let settings = Node::parse(text)?;
        let cases = settings.entries().flat_map(|(_, list)| cases(list)).collect();
        Ok(Self { archive: settings.get("archive").text().map(str::to_owned), cases })
    }
}

fn cases(list: &Node) -> Vec<NamedCase> {
    let mut found = Vec::new();
    for case in list.items() {
        let (input, answer) = (case.get("in"), case.get("out").text().map(str::to_owned));
        found.extend(input.text().map(|name| NamedCase { line: input.line, input: name.into(), answer }));
        found.extend(cases(case.get("batched")));
    }
    found
}
