//! Reads which files a DMOJ problem's `init.yml` names.

use saphyr_parser::{Event, Parser, ScanError};

#[derive(Default)]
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

/// What has been read of a list or a mapping.
#[derive(Default)]
struct Open {
    is_mapping: bool,
    /// The key whose value comes next.
    key: Option<String>,
    input: Option<(usize, String)>,
    answer: Option<String>,
}

impl InitFile {
    /// Goes by events and follows no alias, so a small file cannot unfold into a huge one.
    pub fn parse(text: &str) -> Result<Self, ScanError> {
        let (mut settings, mut open) = (Self::default(), Vec::<Open>::new());
        for event in Parser::new_from_str(text) {
            let (event, span) = event?;
            let is_top = open.len() == 1;
            match (&event, open.last_mut().filter(|inner| inner.is_mapping)) {
                (Event::Scalar(text, ..), Some(mapping)) => match mapping.key.take().as_deref() {
                    None => mapping.key = Some(text.to_string()),
                    Some("archive") if is_top => settings.archive = Some(text.to_string()),
                    Some("in") if !is_top => mapping.input = Some((span.start.line(), text.to_string())),
                    Some("out") => mapping.answer = Some(text.to_string()),
                    Some(_) => {}
                },
                (Event::Alias(_) | Event::MappingStart(..) | Event::SequenceStart(..), Some(mapping)) => {
                    mapping.key = None;
                }
                _ => {}
            }
            match event {
                Event::MappingStart(..) => open.push(Open { is_mapping: true, ..Open::default() }),
                Event::SequenceStart(..) => open.push(Open::default()),
                Event::MappingEnd | Event::SequenceEnd => {
                    let Open { input, answer, .. } = open.pop().unwrap_or_default();
                    settings.cases.extend(input.map(|(line, input)| NamedCase { line, input, answer }));
                }
                _ => {}
            }
        }
        Ok(settings)
    }
}
