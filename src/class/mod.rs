//! Finds each student's or each problem's solutions in what a coach or a maintainer hands over.
