//! Ways to draw a world in text.

#![forbid(unsafe_code)]
