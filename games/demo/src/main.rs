//! Watch a text-mode demo with music.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_demo::options(), glyphic_demo::Demo::new)
}
