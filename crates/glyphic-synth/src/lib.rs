//! The sound synthesiser.

#![forbid(unsafe_code)]
