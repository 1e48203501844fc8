//! Find the way out with one-dimensional eyes.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_flatland::options(), glyphic_flatland::Flatland::new)
}
