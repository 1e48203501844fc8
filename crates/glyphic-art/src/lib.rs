//! Text art, font and model files.

#![forbid(unsafe_code)]
