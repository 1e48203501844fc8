//! Layered sprites on a scrolling stage.
