//! A map of any Lua values. The object knows its size, and holds its tiles as a list.

use super::callbacks::{Legend, TileAt, TileChange};
use super::chance::Items;
use super::files::read_text;
use super::holder::ValueList;
use super::table::bindings;
use crate::convert::place;
use crate::vm::{Call, Fault, Function, Give, Outcome, Take, Type, Value, kind};
use glyphic::map::{Distances, Map, Moves, Sight, flood, line_of_sight, regions};
use glyphic::{Point, Rect, Size, limits};

#[derive(Clone, Copy)]
#[cfg_attr(feature = "everything", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Tiles {
    size: Size,
}

kind!(Tiles, c"Map");

/// A map on the stack.
#[derive(Clone, Copy)]
pub(super) struct LuaMap<'a> {
    object: Value<'a>,
    tiles: Value<'a>,
    pub(super) size: Size,
}

/// What a tile costs to step on, or whether it is open: a function of the tile, a table by tile,
/// or a string of the characters that are open.
#[derive(Clone, Copy)]
pub(super) struct TileRule<'a>(Value<'a>);

impl<'a> LuaMap<'a> {
    /// A map whose tiles are all `nil`.
    pub(super) fn new(call: &'a Call, size: Size) -> Outcome<Self> {
        limits::check(size)?;
        let object = call.object(Tiles { size }).value();
        Ok(Self { object, tiles: call.held(object), size })
    }

    /// A map whose every tile `set` has a chance to set, in a scope of its own.
    pub(super) fn filled_by(
        call: &'a Call,
        size: Size,
        mut set: impl FnMut(&Call, Self, Point) -> Outcome,
    ) -> Outcome<Self> {
        let map = Self::new(call, size)?;
        for at in Rect::from(size).points() {
            call.scope(|call| set(call, map, at))?;
        }
        Ok(map)
    }

    pub(super) fn get<'b>(self, call: &'b Call, at: Point) -> Value<'b> {
        match self.slot(at) {
            Some(slot) => call.item(self.tiles, slot),
            None => call.nil(),
        }
    }

    pub(super) fn set(self, call: &Call, at: Point, tile: impl Give) -> Outcome {
        self.slot(at).map_or(Ok(()), |slot| call.set_item(self.tiles, slot, tile))
    }

    fn slot(self, at: Point) -> Option<usize> {
        let is_on_map = Rect::from(self.size).contains(at);
        is_on_map.then(|| at.y as usize * self.size.width as usize + at.x as usize + 1)
    }

    fn places(self) -> impl Iterator<Item = Point> {
        Rect::from(self.size).points()
    }

    fn find(self, call: &Call, tile: Value) -> Vec<Point> {
        self.places().filter(|&at| call.scope(|call| self.get(call, at).is(tile))).collect()
    }

    /// What a tile costs by a rule. Off the map, and after an error, there is no way.
    fn cost(self, call: &Call, rule: TileRule, at: Point) -> u8 {
        if self.slot(at).is_none() || call.has_failed() {
            return 0;
        }
        let cost = call.scope(|call| rule.cost(call, self.get(call, at)));
        cost.map_err(|fault| call.fail_later(fault)).unwrap_or(0)
    }
}

impl TileRule<'_> {
    fn cost(self, call: &Call, tile: Value) -> Outcome<u8> {
        if let Some(function) = Function::of(self.0) {
            return call.invoke(function, tile, |results| Ok(Cost::take(results)?.0));
        }
        match self.0.text() {
            Some(open) => Ok(tile.text().is_some_and(|tile| open.contains(tile)).into()),
            None => Ok(call.read::<Cost>(call.get(self.0, tile))?.0),
        }
    }
}

/// From 1 to 255, or 0 where there is no way. `true` is 1, and `false` and `nil` are 0.
pub(super) struct Cost(pub(super) u8);

impl Take<'_> for Cost {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        // A cost below 1 is still a way.
        Ok(Self(value.number().map_or(value.is_true().into(), |cost| cost.ceil() as u8)))
    }
}

impl<'a> Take<'a> for TileRule<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        if !matches!(value.type_of(), Type::Function | Type::Table | Type::String) {
            return Err(Fault::wanted("a function of a tile, or the tiles that are open", value));
        }
        Ok(Self(value))
    }
}

impl<'a> Take<'a> for LuaMap<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let object = call.next();
        let size = call.borrow::<Tiles>(object)?.size;
        // A saved game may come from a stranger.
        limits::check(size)?;
        Ok(Self { object, tiles: call.held(object), size })
    }
}

impl Give for LuaMap<'_> {
    fn give(self, call: &Call) -> Outcome {
        self.object.give(call)
    }
}

fn from_glyphs<'a>(call: &'a Call, glyphs: &Map, legend: Option<Legend>) -> Outcome<LuaMap<'a>> {
    LuaMap::filled_by(call, glyphs.size(), |call, map, at| {
        let Some(legend) = legend else { return map.set(call, at, glyphs[at]) };
        call.invoke(legend, glyphs[at], |results| {
            let tile = results.next();
            if tile.is_nil() {
                let (glyph, row, column) = (glyphs[at], at.y + 1, at.x + 1);
                let cause =
                    format_args!("row {row}, column {column}: `{glyph}` is not in the legend");
                return Err(Fault::new(cause));
            }
            map.set(results, at, tile)
        })
    })
}

/// Live reload takes the file's changes to a map that knows where it came from.
fn read<'a>(call: &'a Call, name: &str, legend: Option<Legend>) -> Outcome<LuaMap<'a>> {
    let text = read_text(call, name)?;
    let glyphs = text.parse().map_err(|error| Fault::new(format_args!("{name}: {error}")))?;
    let map = from_glyphs(call, &glyphs, legend)?;
    call.set(map.tiles, "file", name)?;
    call.set(map.tiles, "text", text)?;
    call.set(map.tiles, "taken", call.table())?;
    call.set(map.tiles, "legend", legend.map(Function::value))?;
    Ok(map)
}

/// A mark that is typed into the map's file later is taken too.
fn note_taking(call: &Call, map: LuaMap, tile: Value, with: Value) -> Outcome {
    let taken = call.field(map.tiles, "taken");
    let is_noted = |place| call.scope(|call| call.item(call.item(taken, place), 1).is(tile));
    if taken.is_nil() || (1..=taken.len()).any(is_noted) {
        return Ok(());
    }
    call.set_item(taken, taken.len() + 1, vec![tile, with])
}

fn to_text(call: &Call, map: LuaMap) -> String {
    let mut text = String::new();
    for at in map.places() {
        let glyph =
            call.scope(|call| map.get(call, at).text().and_then(|tile| tile.chars().next()));
        text.push(glyph.unwrap_or('?'));
        if at.x + 1 == map.size.width {
            text.push('\n');
        }
    }
    text
}

bindings! {
    MAP: Map => c"Map";

    /// Reads a map that is typed in a file in the game's folder, as `from_text` does.
    fn read(name: &str, legend: Option<Legend>, call: &Call) -> LuaMap { read(call, name, legend)? }
    /// A map typed as text, a character to a tile and a line to a row. Blank lines and the spaces
    /// around a row are ignored. The tiles are the characters, or what `legend` makes of them.
    fn from_text(text: &str, legend: Option<Legend>, call: &Call) -> LuaMap {
        from_glyphs(call, &text.parse()?, legend)?
    }
    fn filled(size: Size, tile: Value, call: &Call) -> LuaMap {
        LuaMap::filled_by(call, size, |call, map, at| map.set(call, at, tile))?
    }
    fn from_fn(size: Size, tile: TileAt, call: &Call) -> LuaMap {
        LuaMap::filled_by(call, size, |call, map, at| {
            call.invoke(tile, place(at), |results| map.set(results, at, results.next()))
        })?
    }
    fn from_tiles(size: Size, tiles: Items, call: &Call) -> LuaMap {
        limits::check_length(size, limits::check(size)?, tiles.0.len())?;
        LuaMap::filled_by(call, size, |call, map, at| {
            map.set(call, at, call.item(tiles.0, map.slot(at).unwrap_or(0)))
        })?
    }
    fn map(this: LuaMap, change: TileChange, call: &Call) -> LuaMap {
        LuaMap::filled_by(call, this.size, |call, map, at| {
            let arguments = (place(at), this.get(call, at));
            call.invoke(change, arguments, |results| map.set(results, at, results.next()))
        })?
    }
    [quick] fn size(this: LuaMap) -> Size { this.size }
    [quick] fn width(this: LuaMap) -> i32 { this.size.width }
    [quick] fn height(this: LuaMap) -> i32 { this.size.height }
    fn bounds(this: LuaMap) -> Rect { this.size.into() }
    [quick] fn get(this: LuaMap, at: Point, call: &Call) -> Value { this.get(call, at) }
    [quick] fn is(this: LuaMap, at: Point, tile: Value, call: &Call) -> bool {
        this.slot(at).is_some() && this.get(call, at).is(tile)
    }
    [quick] fn set(this: LuaMap, at: Point, tile: Value, call: &Call) { this.set(call, at, tile)? }
    fn fill(this: LuaMap, rect: Rect, tile: Value, call: &Call) {
        for at in rect.intersect(this.size).points() {
            this.set(call, at, tile)?;
        }
    }
    fn find(this: LuaMap, tile: Value, call: &Call) -> Vec<Point> { this.find(call, tile) }
    fn take(this: LuaMap, tile: Value, with: Value, call: &Call) -> Vec<Point> {
        let places = this.find(call, tile);
        for &at in &places {
            this.set(call, at, with)?;
        }
        note_taking(call, this, tile, with)?;
        places
    }
    fn tiles(this: LuaMap, call: &Call) -> ValueList {
        let list = call.table();
        for slot in 1..=this.size.area() {
            call.scope(|call| call.set_item(list, slot, call.item(this.tiles, slot)))?;
        }
        list
    }
    fn __tostring(this: LuaMap, call: &Call) -> String { to_text(call, this) }

    fn route(this: LuaMap, from: Point, to: Point, moves: Moves, cost: TileRule, call: &Call)
        -> Option<Vec<Point>>
    {
        let mut pathfinder = glyphic::map::Pathfinder::new(this.size, moves);
        super::searches::route(&mut pathfinder, from, to, &mut |at| this.cost(call, cost, at))
    }
    fn distances(this: LuaMap, goals: Vec<Point>, moves: Moves, cost: TileRule, call: &Call)
        -> Distances
    {
        let mut distances = Distances::new(this.size, moves);
        let goals = goals.into_iter().map(|at| (at, 0.0)).collect();
        super::searches::search(&mut distances, goals, &mut |at| this.cost(call, cost, at));
        distances
    }
    fn sight(this: LuaMap, eye: Point, radius: i32, is_clear: TileRule, call: &Call) -> Sight {
        let mut sight = Sight::new(this.size);
        let is_clear: &mut dyn FnMut(Point) -> bool = &mut |at| this.cost(call, is_clear, at) > 0;
        sight.look(eye, radius, is_clear);
        sight
    }
    fn line_of_sight(this: LuaMap, from: Point, to: Point, is_clear: TileRule, call: &Call) -> bool {
        let is_clear: &mut dyn FnMut(Point) -> bool = &mut |at| this.cost(call, is_clear, at) > 0;
        line_of_sight(from, to, is_clear)
    }
    fn flood(this: LuaMap, from: Point, moves: Moves, is_open: TileRule, call: &Call) -> Vec<Point> {
        let is_open: &mut dyn FnMut(Point) -> bool = &mut |at| this.cost(call, is_open, at) > 0;
        flood(this.size, from, moves, is_open)
    }
    fn regions(this: LuaMap, moves: Moves, is_open: TileRule, call: &Call) -> Vec<Vec<Point>> {
        let is_open: &mut dyn FnMut(Point) -> bool = &mut |at| this.cost(call, is_open, at) > 0;
        regions(this.size, moves, is_open)
    }
}
