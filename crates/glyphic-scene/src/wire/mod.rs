//! Wireframe models in perspective.
