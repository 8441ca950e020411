//! What the recipes of every problem share.
