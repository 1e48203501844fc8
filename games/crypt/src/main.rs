//! Go down five floors by torchlight, for the lich's crown.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_crypt::options(), glyphic_crypt::Crypt::new)
}
