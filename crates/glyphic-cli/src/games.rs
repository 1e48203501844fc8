//! The games that the command holds.

use crate::program;
use crate::program::Program;

/// The first is what `glyphic` alone plays.
pub(crate) static GAMES: [Program; 10] = [
    program!(
        "city",
        "Run an errand across a South American city",
        glyphic_city::options,
        glyphic_city::City::new
    ),
    program!(
        "crypt",
        "Go down five floors for the lich's crown",
        glyphic_crypt::options,
        glyphic_crypt::Crypt::new
    ),
    program!(
        "hop",
        "Hop home through four lands, catching fireflies",
        glyphic_hop::options,
        glyphic_hop::Hop::new
    ),
    program!(
        "cycles",
        "Race light cycles, against bots or on a server",
        glyphic_cycles::options,
        glyphic_cycles::Cycles::new
    ),
    program!(
        "forge",
        "Heat, hammer and quench a sword",
        glyphic_forge::options,
        glyphic_forge::Forge::new
    ),
    program!(
        "paint",
        "Draw text art, sprites and animations",
        crate::paint::options,
        crate::paint::new
    ),
    program!(
        "flatland",
        "Find the way out with one-dimensional eyes",
        glyphic_flatland::options,
        glyphic_flatland::Flatland::new
    ),
    program!(
        "rails",
        "Ride endless wireframe rails",
        glyphic_rails::options,
        glyphic_rails::Rails::new
    ),
    program!(
        "snake",
        "Eat, grow and don't bite yourself",
        glyphic_snake::options,
        glyphic_snake::Snake::new
    ),
    program!(
        "demo",
        "Watch a text-mode demo with music",
        glyphic_demo::options,
        glyphic_demo::Demo::new
    ),
];
