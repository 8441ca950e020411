//! Fills in the `{{name}}` of a package's constants, in a copy of the package.

use std::path::{Path, PathBuf};

use anyhow::Result;
use regex_lite::Captures;

use super::LARGEST_FILE;
use crate::custom::description::Unpacked;
use crate::dataset::store;
use crate::dataset::yaml::Node;
use crate::sandbox::Error;
use crate::text::pattern;

/// Returns the folder to read. A package that has constants is first copied, unless it is a copy already.
pub fn with_constants(root: &Path, copy: &mut Option<Unpacked>) -> Result<PathBuf> {
    let settings = Node::read(&root.join("problem.yaml"))?;
    let constants = settings.get("constants");
    if constants.entries().next().is_none() {
        return Ok(root.to_owned());
    }
    let root = match copy {
        Some(copy) => copy.root(),
        None => copy.insert(Unpacked::copy(root, &store::walk(root)?)?).root(),
    };
    let value = |found: &Captures<'_>| {
        let (constant, variant) =
            (constants.get(&found[1]), found.get(2).map_or("value", |variant| variant.as_str()));
        let plain = constant.text().filter(|_| variant == "value");
        plain.or(constant.get(variant).text()).unwrap_or(&found[0]).to_owned()
    };
    let takes_constants = pattern!(
        r"^(input_validators|output_validators?|submissions)/|/test_group\.yaml$|^statement/.*\.md$"
    );
    for file in store::walk(root)? {
        if takes_constants.is_match(&file.path.strip_prefix(root)?.to_string_lossy())
            && let Ok(text) = String::from_utf8(file.read(LARGEST_FILE)?)
        {
            let filled = pattern!(r"\{\{(\w+)(?:\.(\w+))?\}\}").replace_all(&text, value);
            std::fs::write(&file.path, filled.as_bytes())
                .map_err(Error::harness("fill in the package's constants"))?;
        }
    }
    Ok(root.to_owned())
}
