//! A flat world of walls, seen from inside it.
