//! `wallbreak test`.
