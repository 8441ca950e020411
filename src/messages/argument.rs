//! The values that a message can be given.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Message, list};
use crate::text;

/// How many names of a list are shown.
const LISTED: usize = 5;

#[derive(Clone, Debug)]
pub enum Argument {
    /// Shown as it is. A message can choose among variants by it.
    Text(Cow<'static, str>),
    /// Shown with its digits in groups. A message can choose a plural by it.
    Count(u64),
    /// A name or a phrase that is itself in the reader's language.
    Message(Message),
}

macro_rules! arguments {
    ($($type:ty => |$value:ident| $argument:expr;)*) => {
        $(impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        })*
    };
}

arguments! {
    String => |text| Self::Text(text.into());
    &str => |text| text.to_owned().into();
    &Path => |path| path.display().to_string().into();
    PathBuf => |path| path.as_path().into();
    u64 => |count| Self::Count(count);
    u32 => |count| Self::Count(count.into());
    usize => |count| Self::Count(count as u64);
    // A value from an input or an output is shown as it stands there.
    i64 => |value| value.to_string().into();
    i128 => |value| value.to_string().into();
    bool => |is_so| Self::Text(if is_so { "yes" } else { "no" }.into());
    char => |character| format!("U+{:04X}", character as u32).into();
    Duration => |time| text::seconds(time).into();
    Message => |message| Self::Message(message);
    Vec<String> => |names| list(&names, LISTED).into();
}

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

/// A message chooses the variant `[none]` for None.
impl<T: Into<Argument>> From<Option<T>> for Argument {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Text("none".into()), Into::into)
    }
}
