//! Race light cycles, against bots or across a server.

fn main() -> glyphic::Result {
    glyphic::run(glyphic_cycles::options(), glyphic_cycles::Cycles::new)
}
