//! An editor for text art.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_paint::options(), glyphic_paint::Paint::new)
}
