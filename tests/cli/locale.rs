//! Reports in other languages.
