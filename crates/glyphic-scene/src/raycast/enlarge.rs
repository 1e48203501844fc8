//! A drawing that is nearer than it was made for. Repeating each glyph would smear it, so its lines
//! stay one glyph thick, its features stay single, and only its textures repeat.

use glyphic_core::Cell;

/// Where a cell of the screen lies along one side of a cell of the drawing.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// The drawing's cell.
    pub(super) source: usize,
    /// From 0, of the `count` cells of the screen that it takes.
    index: i32,
    count: i32,
}

impl Part {
    /// For cell `at` of the `shown` that a side of `drawn` cells takes on the screen.
    #[inline]
    pub(super) fn new(at: i32, drawn: i32, shown: i32) -> Self {
        let (at, drawn, shown) = (i64::from(at), i64::from(drawn), i64::from(shown));
        let source = (2 * at + 1) * drawn / (2 * shown);
        let first = |source: i64| (2 * source * shown + drawn - 1) / (2 * drawn);
        let (index, count) = (at - first(source), first(source + 1) - first(source));
        Self { source: source as usize, index: index as i32, count: count as i32 }
    }

    fn is_middle(self) -> bool {
        self.index == self.count / 2
    }
}

/// What a cell of the screen shows of `cell`. It `repeats` if the drawing has its like beside it.
pub(super) fn part_of(cell: Cell, repeats: bool, across: Part, down: Part) -> Cell {
    let is_last_row = down.index + 1 == down.count;
    let falling = (2 * down.index + 1) * across.count / (2 * down.count);
    let has_ink = match cell.glyph() {
        '\\' => across.index == falling,
        '/' => across.index == across.count - 1 - falling,
        '|' | '(' | ')' | '[' | ']' | '│' | '║' => across.is_middle(),
        '-' | '~' | '─' | '═' => down.is_middle(),
        '_' => is_last_row,
        '#' | '%' | '&' | '\u{2580}'..='\u{259F}' => true,
        _ => repeats || (across.is_middle() && down.is_middle()),
    };

    if has_ink {
        cell
    } else if cell.bg().is_transparent() {
        Cell::TRANSPARENT
    } else {
        cell.with_glyph(' ')
    }
}
