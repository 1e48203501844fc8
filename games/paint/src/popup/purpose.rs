//! Why a box was opened, which says what is done with its answer.

use glyphic::Image;

/// What a form is for.
pub(crate) enum Prompt {
    New,
    Resize,
    Path(Purpose),
    SaveAs,
    Credit,
    LayerName,
    FrameTime,
    Banner,
    Picture(Image),
    Export,
}

/// What a file is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Open,
    Picture,
    Font,
}

/// What takes this drawing's place.
#[derive(Clone)]
pub(crate) enum Leaving {
    New,
    Open(String),
}
