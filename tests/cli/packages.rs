//! Polygon and ICPC packages as problems.
