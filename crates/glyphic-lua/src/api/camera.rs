//! What the 3D renderers share: a camera, and a map of tiles with heights.

use super::callbacks::{Passable, TileLegend};
use super::map::LuaMap;
use super::table::bindings;
use crate::convert::{objects, place, values};
use crate::vm::{Call, Give, Outcome};
use glyphic::map::{Map, MapError};
use glyphic::math::{Vec2, Vec3};
use glyphic::scene::tiles::{Hit, Routes, Tile, TileMap};
use glyphic::scene::{Camera, Metres, Projection};
use glyphic::{Frame, Point, Rect, Size};

const ROUTE_TILE_BYTES: usize = 24;

/// Routes that are about to become an object, and their map's size.
struct NewRoutes(Routes, Size);

/// Named apart from the stage's, for the reference.
type RayHit = Hit;

values! {
    Camera, c"Camera";
    Tile, c"Tile";
}
objects! {
    Projection, c"Projection";
    TileMap, c"TileMap", |map| map.size().area() * size_of::<Tile>();
    Routes, c"Routes";
}

impl Give for NewRoutes {
    fn give(self, call: &Call) -> Outcome {
        call.object(self.0).charge(|_| self.1.area() * ROUTE_TILE_BYTES);
        Ok(())
    }
}

impl Give for Hit {
    fn give(self, call: &Call) -> Outcome {
        let table = call.table();
        call.set(table, "tile", self.tile)?;
        call.set(table, "position", self.position)?;
        call.set(table, "normal", self.normal)?;
        call.set(table, "distance", self.distance)
    }
}

bindings! {
    CAMERA: Camera => c"Camera";

    const NEAR: Metres = Camera::NEAR;
    const MAX_PITCH: f32 = Camera::MAX_PITCH;

    fn new(position: Vec3, yaw: f32) -> Camera;
    fn with_position(this: Camera, position: Vec3) -> Camera;
    fn with_yaw(this: Camera, yaw: f32) -> Camera;
    fn with_pitch(this: Camera, pitch: f32) -> Camera;
    fn with_fov(this: Camera, fov: f32) -> Camera;
    fn looking_at(this: Camera, target: Vec3) -> Camera;
    fn position(this: &Camera) -> Vec3;
    fn yaw(this: &Camera) -> f32;
    fn pitch(this: &Camera) -> f32;
    fn fov(this: &Camera) -> f32;
    fn forward(this: &Camera) -> Vec2;
    fn right(this: &Camera) -> Vec2;
    fn projection(this: &Camera, size: Size, cell_aspect: f32) -> Projection;
    fn projection_for(this: &Camera, frame: &mut Frame) -> Projection;
}

bindings! {
    PROJECTION: Projection => c"Projection";

    fn to_view(this: &Projection, world: Vec3) -> Vec3;
    fn to_screen(this: &Projection, view: Vec3) -> Vec2;
    [quick] fn project(this: &Projection, world: Vec3) -> Option<(Vec2, f32)>;
    fn ray(this: &Projection, screen: Vec2) -> Vec3;
    fn scale(this: &Projection) -> Vec2;
    fn center(this: &Projection) -> Vec2;
    fn eye(this: &Projection) -> Vec3;
}

bindings! {
    TILE: Tile => c"Tile";

    /// Open ground. A material is one character.
    fn ground(material: char) -> Tile;
    fn wall(height: Metres, material: char) -> Tile;
    fn with_crown(this: Tile, crown: Metres) -> Tile;
    fn height(this: &Tile) -> Metres;
    fn material(this: &Tile) -> char { *this.material() }
    fn is_open(this: &Tile) -> bool;
}

bindings! {
    TILE_MAP: TileMap => c"TileMap";

    fn new(size: Size, tile_size: Metres, tile: Tile) -> Result<TileMap, MapError>;
    fn from_text(text: &str, tile_size: Metres, legend: TileLegend, call: &Call) -> TileMap {
        TileMap::from_text(text, tile_size, |glyph| call.ask::<Option<Tile>>(legend, glyph).flatten())?
    }
    fn from_tiles(tile_size: Metres, tiles: LuaMap, call: &Call) -> TileMap {
        let tile = |at| call.scope(|call| call.read(tiles.get(call, at)));
        let all = Rect::from(tiles.size).points().map(tile).collect::<Outcome<_>>()?;
        TileMap::from_tiles(tile_size, Map::from_tiles(tiles.size, all)?)?
    }
    fn set(this: &mut TileMap, at: Point, tile: Tile);
    fn fill(this: &mut TileMap, rect: Rect, tile: Tile);
    fn size(this: &TileMap) -> Size;
    fn tile_size(this: &TileMap) -> Metres;
    fn get(this: &TileMap, at: Point) -> Option<Tile> { this.get(at).copied() }
    [quick] fn is_open(this: &TileMap, at: Point) -> bool;
    fn tile_at(this: &TileMap, position: Vec2) -> Point;
    fn center_of(this: &TileMap, at: Point) -> Vec2;
    fn find(this: &TileMap, material: char) -> Vec<Point> { this.find(material).collect() }
    fn routes_to(this: &TileMap, goal: Point) -> NewRoutes { NewRoutes(this.routes_to(goal), this.size()) }
    fn routes_where(this: &TileMap, goal: Point, passable: Passable, call: &Call) -> NewRoutes {
        let passable = |at, &tile: &Tile| call.ask(passable, (place(at), tile)).unwrap_or(false);
        NewRoutes(this.routes_where(goal, passable), this.size())
    }
    fn cast(this: &TileMap, origin: Vec3, direction: Vec3, range: Metres) -> Option<RayHit>;
    fn sees(this: &TileMap, from: Vec3, to: Vec3) -> bool;
    fn slide(this: &TileMap, from: Vec2, by: Vec2, radius: Metres) -> Vec2;
}

bindings! {
    ROUTES: Routes => c"Routes";

    fn steps_from(this: &Routes, from: Point) -> Option<u32>;
    fn path_from(this: &Routes, from: Point) -> Vec<Point> { this.path_from(from).collect() }
}
