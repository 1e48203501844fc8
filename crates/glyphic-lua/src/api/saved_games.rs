//! Saving a whole game: tables of classes, named functions, and the engine's objects.

use super::map::Tiles;
use super::motion::Blend;
use super::saves::{Success, load, store};
use super::table::bindings;
use crate::vm::{Call, Fault, Kind, Outcome, Value};
use glyphic::map::*;
use glyphic::scene::flatland::{Level, Segment, Viewer};
use glyphic::scene::raycast::Walker;
use glyphic::scene::tiles::{Routes, Tile, TileMap};
use glyphic::ui::{Log, Screens, Text};
use glyphic::{
    Action, Animation, Border, Burst, Cell, Context, Cooldown, Dice, Grid, Mesh, Palette,
    Particles, Rng, Sprite, Style, Timer, Turns, Tween,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;

/// A kind of object that can be saved, as the RON that Rust games save it as.
struct Savable {
    name: fn() -> &'static str,
    write: fn(&Call, Value) -> Option<Outcome<String>>,
    read: for<'a> fn(&'a Call, &str) -> Outcome<Value<'a>>,
}

const fn savable<T: Kind + Serialize + DeserializeOwned + 'static>() -> Savable {
    Savable {
        name: || T::info().name(),
        write: |call, value| {
            value.holds::<T>().then(|| Ok(ron::to_string(call.borrow::<T>(value)?)?))
        },
        read: |call, text| Ok(call.object(ron::from_str::<T>(text)?).value()),
    }
}

macro_rules! savables {
    ($($type:ty),* $(,)?) => { &[$(savable::<$type>()),*] };
}

static SAVABLES: &[Savable] = savables! {
    Action, Animation, Body, Border, Burst, glyphic::scene::Camera, Camera2d, Cell, Cooldown, Dice,
    Distances, Grid, Lamp, Layout, Legs, Level, Lighting, Log, Mesh, Noise, Palette, Particles,
    Pathfinder, Rc<Sprite>, Rng, Routes, Screens<usize>, Segment, Sight, Square, Style, Text, Tile,
    TileMap, Tiles, Timer, Turns<usize>, Tween<Blend>, Viewer, Walker,
};

bindings! {
    SAVED_GAMES: Context => c"Context";

    /// Keeps a game in progress: a table of its whole state, with maps, timers and other objects,
    /// and where the random numbers have got to. It gives `false` and the reason if it can't.
    fn store_game(this: &mut Context, key: &str, state: Value, call: &Call) -> Success {
        let game = call.table();
        call.set(game, "rng", call.anchored("rng"))?;
        call.set(game, "state", state)?;
        store(call, this, "encode_game", key, game)?
    }
    /// The state that `store_game` kept, if there is one. It also puts the random numbers back.
    fn load_game(this: &mut Context, key: &str, call: &Call) -> Option<Value> {
        let game = load(call, this, "decode_game", key)?;
        if let Some(game) = game {
            let saved = call.borrow::<Rng>(call.field(game, "rng"))?;
            call.borrow_mut::<Rng>(call.anchored("rng"))?.clone_from(saved);
        }
        game.map(|game| call.field(game, "state"))
    }
}

bindings! {
    PRIVATE: private => c"private";

    fn write_object(object: Value, call: &Call) -> Option<String> {
        SAVABLES.iter().find_map(|savable| (savable.write)(call, object)).transpose()?
    }
    fn read_object(class: &str, text: &str, call: &Call) -> Value {
        let savable = SAVABLES.iter().find(|savable| (savable.name)() == class);
        (savable.ok_or_else(|| Fault::new("no such class"))?.read)(call, text)?
    }
    fn held(object: Value, call: &Call) -> Value { call.held(object) }
    fn describe(object: Value) -> Option<(&str, u64, bool)> {
        object.object().map(|object| (object.info().name(), object.stamp(), object.is_touched()))
    }
}
