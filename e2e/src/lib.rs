//! The manual's pages, so that their Rust blocks are compiled and run.

#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident $path:literal)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme "README.md"
    drawing "docs/drawing.md"
    flatland "docs/flatland.md"
    games "docs/games.md"
    maps "docs/maps.md"
    wire "docs/wire.md"
}
