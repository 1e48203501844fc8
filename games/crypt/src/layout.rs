//! Where the map and the panels go on a screen.

use glyphic::prelude::*;
use glyphic::ui::Hints;

/// A screen this wide has a sidebar.
const WIDE: i32 = 110;
const SIDEBAR: i32 = 34;
/// A map's area of this size has large tiles.
const ROOMY: Size = Size::new(66, 34);

pub(crate) struct Layout {
    pub(crate) status: Rect,
    pub(crate) map: Rect,
    pub(crate) log: Rect,
    /// Empty, unless the screen is wide.
    pub(crate) sidebar: Rect,
}

impl Layout {
    pub(crate) fn new(screen: Size, device: Device) -> Self {
        let (_, rest) = Rect::from(screen).split_bottom(Hints::rows(screen, device));
        let (status, rest) = rest.split_top(1);
        if screen.width >= WIDE {
            let (side, map) = rest.split_right(SIDEBAR);
            let (log, sidebar) = side.split_bottom(side.height * 2 / 5);
            return Self { status, map, log, sidebar };
        }

        let (log, map) = rest.split_bottom((screen.height / 8).min(6));
        Self { status, map, log, sidebar: Rect::default() }
    }

    pub(crate) fn is_roomy(&self) -> bool {
        self.map.width >= ROOMY.width && self.map.height >= ROOMY.height
    }
}
