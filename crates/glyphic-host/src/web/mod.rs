//! The web host. Its other half is the page's JavaScript, in the crate's `web` folder.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod game;
mod page;
mod random;
mod storage;
mod worklet;

use crate::Setup;
use glyphic_core::ColorDepth;
use glyphic_game::hosting::{Launch, Settings, parse_size, settings};
use glyphic_game::{Error, Options, Replay, Result};

/// Starts a game in the page and returns. The page drives it from then on.
pub fn run(options: Options, setup: Setup) -> Result {
    std::panic::set_hook(Box::new(|info| page::fail(&format!("The game {info}"))));
    let started = start(&settings(options), setup);
    if let Err(error) = &started {
        page::fail(&error.to_string());
    }
    started
}

fn start(settings: &Settings, setup: Setup) -> Result {
    page::set_title(&settings.title);
    if settings.touch_stick {
        page::add_touch_stick();
    }
    for (label, key) in &settings.touch_buttons {
        page::add_touch_button(label, key.name());
    }
    let args = settings
        .arguments
        .iter()
        .filter_map(|own| Some((own.name.clone(), page::parameter(&own.name)?)));
    let launch = Launch {
        seed: parameter("seed", number)?,
        size: parameter("size", parse_size)?,
        colors: parameter("colors", |name| {
            ColorDepth::from_name(name).ok_or("expected true, 256, 16 or none".into())
        })?,
        args: args.collect(),
        replay: parameter("replay", |text| Replay::parse(text).map_err(|error| error.to_string()))?,
        in_memory: false,
        record: false,
        mute: page::parameter("mute").is_some(),
        stats: page::parameter("stats").is_some(),
    };
    game::play(game::WebGame::start(settings, launch, parameter("ticks", number)?, setup)?);
    Ok(())
}

/// A game flag from the page's address, such as `#seed=7`.
fn parameter<T>(name: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>> {
    let parsed = page::parameter(name).map(|text| parse(&text)).transpose();
    parsed.map_err(|cause| Error::new(format_args!("#{name} in the address: {cause}")))
}

fn number(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| "expected a whole number from 0".into())
}
