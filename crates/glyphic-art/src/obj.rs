//! Wavefront OBJ models.
