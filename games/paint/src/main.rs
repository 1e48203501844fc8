//! Paint with letters, and save a sprite.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_paint::options(), glyphic_paint::Paint::new)
}
