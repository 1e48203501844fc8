//! Hop home through four lands, catching fireflies.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_hop::options(), glyphic_hop::Hop::new)
}
