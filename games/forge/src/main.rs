//! Heat, hammer and quench a sword.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_forge::options(), glyphic_forge::Forge::new)
}
