//! The manual's pages, so that their Rust blocks are compiled and run.

#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident $path:literal)*) => {$(
        #[doc = include_str!(concat!("../../../", $path))]
        mod $name {}
    )*};
}

pages! {
    released "checks/e2e/released/programs.md"
    readme "README.md"
    drawing "docs/drawing.md"
    editors "docs/editors.md"
    flatland "docs/flatland.md"
    games "docs/games.md"
    maps "docs/maps.md"
    ui "docs/ui.md"
    pictures "docs/pictures.md"
    serving "docs/serving.md"
    solids "docs/solids.md"
    wire "docs/wire.md"
}
