//! Programs that need files beside them.
