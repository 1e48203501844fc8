//! The sprites in `art/`.

use glyphic::prelude::*;
use std::rc::Rc;

macro_rules! drawings {
    ($($name:ident)*) => {
        pub(crate) struct Drawings {
            $(pub(crate) $name: Rc<Sprite>,)*
        }

        impl Drawings {
            pub(crate) fn load() -> glyphic::Result<Self> {
                Ok(Self {
                    $($name: Rc::new(art::sprite::read(include_str!(concat!(
                        "../art/", stringify!($name), ".sprite"
                    )))?),)*
                })
            }
        }
    };
}

drawings! {
    furnace chimney flame anvil trough water steam
    blade hilt grip hammer hammer_lit tongs_open tongs_shut
    window shield rack horseshoes lantern barrel cat bellows
}

/// A mask that covers `area`, which counts from the anchor.
pub(crate) fn mask(area: impl Into<Rect>) -> Sprite {
    let area = area.into();
    let grid = Grid::filled(area.size(), Color::WHITE).unwrap_or_default();
    Sprite::new(grid).with_anchor(Point::ZERO - area.origin())
}
