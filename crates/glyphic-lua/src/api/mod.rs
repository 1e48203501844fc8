//! The engine as scripts see it.

mod body;
mod callbacks;
mod cells;
mod chance;
mod context;
mod draw;
mod files;
mod generate;
mod geometry;
mod holder;
mod install;
mod map;
mod menus;
mod motion;
mod private;
mod routes;
mod saves;
mod searches;
mod sound;
mod sprites;
mod surface;
mod table;
mod text;
mod widgets;

#[cfg(feature = "everything")]
mod art;
#[cfg(feature = "everything")]
mod camera;
#[cfg(feature = "everything")]
mod element;
#[cfg(feature = "everything")]
mod flatland;
#[cfg(feature = "everything")]
mod import;
#[cfg(feature = "everything")]
mod picture;
#[cfg(feature = "everything")]
mod raycast;
#[cfg(feature = "everything")]
mod saved_games;
#[cfg(feature = "everything")]
mod solid;
#[cfg(feature = "everything")]
mod stage;
#[cfg(feature = "everything")]
mod walls;
#[cfg(feature = "everything")]
mod wire;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use callbacks::CALLBACKS;
pub(crate) use context::Wishes;
pub(crate) use install::install;
pub(crate) use saves::private_function;
pub(crate) use table::Group;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use table::Signature;

/// What even the smallest page has, in the order of the reference.
#[rustfmt::skip]
pub(crate) static BASICS: &[&Group] = &[
    &context::OPTIONS, &context::SHORTCUT, &context::CONTEXT, &context::INPUT, &sound::AUDIO,
    &saves::SAVES, &files::FILES, &context::ACTION, &context::KEY,
    &draw::DRAW, &draw::FRAME, &draw::GRID, &draw::CANVAS, &draw::IMAGE,
    &cells::COLOR, &cells::STYLE, &cells::CELL, &cells::BORDER, &cells::PALETTE, &cells::CP437,
    &text::GLOBALS, &files::ASSETS, &text::TEXT, &sprites::SPRITE, &sprites::ANIMATION,
    &geometry::POINT, &geometry::VEC3, &geometry::SIZE, &geometry::RECT,
    &sound::SOUND, &sound::SONG, &chance::MATH, &chance::RNG, &chance::DICE, &chance::TURNS,
    &motion::TIMER, &motion::COOLDOWN, &motion::EASE, &motion::TWEEN, &motion::BURST,
    &motion::PARTICLES,
    &map::MAP, &routes::GLOBALS, &routes::PATHFINDER, &routes::DISTANCES, &routes::SIGHT,
    &routes::LAMP, &routes::LIGHTING, &generate::ROOMS, &generate::BSP, &generate::CAVES,
    &generate::MAZE, &generate::LAYOUT, &generate::NOISE, &body::BODY, &body::BODY_STATE,
    &body::LEGS, &body::CAMERA_2D, &body::VIEWPORT, &cells::SQUARE,
    &menus::MENU, &menus::MENU_BAR, &menus::DIALOG, &menus::SCREENS, &widgets::HINT, &widgets::HINTS,
    &widgets::PAUSE_MENU, &widgets::LIST, &widgets::LOG, &widgets::TEXT_FIELD, &widgets::BUTTON,
    &widgets::BAR, &widgets::TOOLTIP, &widgets::THEME, &widgets::GLOBALS,
    &private::PRIVATE,
];

/// What the `everything` feature adds.
#[cfg(feature = "everything")]
#[rustfmt::skip]
pub(crate) static EXTRAS: &[&Group] = &[
    &context::OPTIONS_WITH_FONTS, &saved_games::SAVED_GAMES, &saved_games::PRIVATE,
    &art::ART_FILES, &art::ART, &art::READ_OPTIONS, &art::SAUCE, &art::BANNER_FONT, &art::PLAYBACK, &art::FONT, &art::GLYPH,
    &art::CONTEXT, &art::IMAGE, &art::SAMPLE, &art::AUDIO,
    &import::MAP_FILE, &import::STAMP, &import::MARKER,
    &stage::STAGE, &stage::POINTER, &element::ELEMENT, &element::DRAG, &element::SHOW_ON_FOCUS,
    &element::FOLLOW_POINTER, &element::HEAT, &element::EMIT, &element::GLOBALS,
    &camera::CAMERA, &camera::PROJECTION, &camera::TILE, &camera::TILE_MAP, &camera::ROUTES,
    &raycast::SCENE, &raycast::PAINTER, &walls::WALL, &walls::SPOT, &raycast::LIGHT,
    &raycast::BILLBOARD, &raycast::POSE, &raycast::WALKER, &raycast::OVERHEAD,
    &flatland::LEVEL, &flatland::SEGMENT, &flatland::VIEWER, &flatland::STRIP,
    &wire::SCENE, &wire::PAINTER, &wire::MESH, &wire::AFFINE_3, &wire::COUNTS,
    &picture::PICTURE, &picture::MATCHER,
    &solid::SCENE, &solid::PAINTER, &solid::SOLID, &solid::TRIANGLE, &solid::MODEL,
];
#[cfg(not(feature = "everything"))]
pub(crate) static EXTRAS: &[&Group] = &[];
