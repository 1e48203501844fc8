//! Ride endless wireframe rails.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_rails::options(), glyphic_rails::Rails::new)
}
