//! Annotations and the step summary of GitHub Actions.
