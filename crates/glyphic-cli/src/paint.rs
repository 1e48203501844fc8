//! `glyphic paint`. The command adds models to what the editor opens.

use crate::{model, source};
use glyphic::art::Art;
use glyphic::picture::Glyphs;
use glyphic::{Context, Result, Size};
use glyphic_paint::Paint;
pub(crate) use glyphic_paint::options;

/// As wide as a classic screen.
const MODEL_SIZE: Size = Size::new(80, 40);

pub(crate) fn new(ctx: &mut Context) -> Result<Paint> {
    Paint::with_importer(ctx, import_model)
}

fn import_model(ctx: &mut Context, name: &str) -> Option<Result<Art>> {
    // The editor's own refusal would list neither pictures nor models.
    if let Err(error) = source::check_kind(name) {
        return Some(Err(error));
    }

    model::is_model(name).then(|| {
        let model = model::load(ctx, name)?;
        Ok(model::still(&model, MODEL_SIZE, Glyphs::default(), false)?.into())
    })
}
