//! `glyphic paint`. The command adds models to what the editor opens.

use crate::model;
use glyphic::art::Art;
use glyphic::{Context, Result};
use glyphic_paint::Paint;
pub(crate) use glyphic_paint::options;

pub(crate) fn new(ctx: &mut Context) -> Result<Paint> {
    Paint::with_importer(ctx, import_model)
}

fn import_model(ctx: &mut Context, name: &str) -> Option<Result<Art>> {
    model::is_model(name).then(|| Ok(model::drawn(ctx, name)?.into()))
}
