//! Run an errand across a South American city.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_city::options(), glyphic_city::City::new)
}
