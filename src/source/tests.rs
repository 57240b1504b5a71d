//! Each repair.
