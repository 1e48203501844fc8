//! Eat, grow and don't bite yourself.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_snake::options(), glyphic_snake::Snake::new)
}
