//! `glyphic edit`. The editor lives beside the game that plays its levels.

use glyphic::Context;
use glyphic_flatland::Editor;
pub(crate) use glyphic_flatland::editor_options as options;

pub(crate) fn new(ctx: &mut Context) -> glyphic::Result<Editor> {
    Editor::new(ctx)
}
