//! The things on the stage, and how they move.

use crate::blade::Blade;
use crate::drawings::{Drawings, mask};
use crate::room::Room;
use glyphic::prelude::*;
use glyphic::scene::stage::{
    Drag, Element, Emit, FollowPointer, Heat, Id, Play, ShowOnFocus, Stage, Touch,
};
use glyphic::{Burst, Particles};

const FIRE_LAYER: i32 = 1;
const TOOL_LAYER: i32 = 2;
const AIR_LAYER: i32 = 3;
/// In rows a second.
const FALLING_SPEED: f32 = 30.0;
/// Each tongue of the fire: its column from the middle, and about how many rows it rises.
const TONGUES: [(i32, f32); 5] = [(-8, 6.0), (-4, 8.5), (0, 9.5), (4, 8.0), (7, 5.5)];

pub(crate) struct Smithy {
    pub(crate) stage: Stage,
    pub(crate) room: Room,
    pub(crate) art: Drawings,
    pub(crate) sparks: Particles,
    pub(crate) sword: Id,
    pub(crate) hammer: Id,
    pub(crate) anvil: Id,
    furnace: Id,
    fire: Id,
    trough: Id,
    water: Id,
    /// The row that the hammer's face was on, and whether something stopped it there.
    swing: (i32, bool),
    rng: Rng,
}

impl Smithy {
    pub(crate) fn new(size: Size, mut rng: Rng) -> glyphic::Result<Self> {
        let (art, room, mut stage) = (Drawings::load()?, Room::new(size), Stage::new());
        let mut station = |sprite: &std::rc::Rc<Sprite>, top: (i32, i32, i32, i32)| {
            stage.add(Element::new(sprite.clone(), ()).with_display("top", mask(top)))
        };
        let furnace = station(&art.furnace, (3, -6, 22, 1));
        let anvil = station(&art.anvil, (2, -9, 24, 1));
        let trough = station(&art.trough, (1, -4, 22, 1));
        let water = stage.add(Element::new(art.water.clone(), ()).with_temperature(0.0, 2.5));
        let fire = stage.add(fire(&art, rng.fork()));
        let hammer = Element::new(art.hammer.clone(), ())
            .with_display("focus", art.hammer_lit.clone())
            .with_display("face", mask((-3, 0, 7, 1)))
            .with_display("handle", mask((-3, -3, 22, 3)));
        let hammer = stage.add(tool(hammer));
        let sword = stage.add(sword(&art));
        let tongs = Element::new(art.tongs_open.clone(), ())
            .with_display("shut", art.tongs_shut.clone())
            .with(FollowPointer::new().with_pressed_display("shut"));
        stage.add(tongs);
        stage.pointer_mut().set_position(room.sword_rest() + (25, 1));
        let swing = (0, false);
        let mut smithy = Self {
            stage,
            room,
            art,
            sparks: Particles::new(),
            sword,
            hammer,
            anvil,
            furnace,
            fire,
            trough,
            water,
            swing,
            rng,
        };
        smithy.arrange(room);
        Ok(smithy)
    }

    pub(crate) fn arrange(&mut self, room: Room) {
        self.room = room;
        self.place(self.furnace, room.furnace);
        self.place(self.fire, room.coals());
        self.place(self.anvil, room.anvil);
        self.place(self.trough, room.trough);
        self.place(self.water, room.trough);
        self.place(self.sword, room.sword_rest());
        self.place(self.hammer, room.hammer_rest());
    }

    pub(crate) fn replace_sword(&mut self) {
        self.stage.remove(self.sword);
        self.sword = self.stage.add(sword(&self.art).at(self.room.sword_rest()));
    }

    pub(crate) fn holds(&self, tool: Id) -> bool {
        self.stage.held() == Some(tool)
    }

    pub(crate) fn sword_is_on_anvil(&self) -> bool {
        self.sword_rests_on(self.anvil)
    }

    /// The glyphs of the blade that are in the water.
    pub(crate) fn wet_glyphs(&self) -> impl Iterator<Item = Touch> {
        self.stage.display_touches((self.sword, "blade"), (self.water, "main"))
    }

    /// Lets a sword that nothing holds fall, and tells whether it has just landed.
    pub(crate) fn drop_sword(&mut self) -> bool {
        let supported = self.holds(self.sword)
            || [self.furnace, self.anvil, self.trough].iter().any(|&id| self.sword_rests_on(id));
        let held = self.holds(self.sword);
        let Some(sword) = self.stage.get_mut(self.sword) else { return false };
        let (Point { x, y }, was_falling) = (sword.position(), sword.velocity().y > 0.0);
        let (floor, width) = (self.room.ground_under(y), self.room.size.width);
        let falls = !supported && y < floor;
        sword.set_velocity((0.0, if falls { FALLING_SPEED } else { 0.0 }));
        if !held {
            // The handle has to stay where the tongs can reach it.
            sword.set_position((x.min(width - 24), y.min(floor)));
        }
        was_falling && !falls && !held
    }

    /// Stops a held hammer at the blade or the anvil, and gives the place of a fresh blow. It tries
    /// every row on the way down, since a quick hand skips some.
    pub(crate) fn swing_hammer(&mut self) -> Option<Point> {
        if !self.holds(self.hammer) {
            self.place(self.hammer, self.room.hammer_rest());
            self.swing = (self.room.hammer_rest().y, false);
            return None;
        }
        let (wanted, (from, was_stopped)) = (self.stage.get(self.hammer)?.position(), self.swing);
        let stop = (from.min(wanted.y)..=wanted.y).find(|&y| {
            self.place(self.hammer, Point::new(wanted.x, y));
            self.hammer_meets(self.sword, "blade") || self.hammer_meets(self.anvil, "top")
        });
        self.swing = (stop.unwrap_or(wanted.y), stop.is_some());
        stop.filter(|&y| y > from && !was_stopped).map(|y| Point::new(wanted.x, y))
    }

    pub(crate) fn hammer_meets(&self, id: Id, display: &str) -> bool {
        self.stage.display_touches((self.hammer, "face"), (id, display)).next().is_some()
    }

    pub(crate) fn throw_sparks(&mut self, from: Point, count: u32) {
        let burst = Burst::new(count)
            .with_glyphs(&['☼', '*', '+', '*', '·', '.'])
            .with_colors(Color::hex(0xFFF8B0), Color::hex(0xE04810))
            .with_direction(-math::PI / 2.0, math::PI)
            .with_speed(80.0)
            .with_drag(1.0)
            .with_gravity(84.0)
            .with_seconds(0.8);
        self.sparks.emit(from, burst);
    }

    /// Boils the water where hot steel is in it, and gives the heat there, summed over the glyphs.
    pub(crate) fn raise_steam(&mut self) -> f32 {
        let Some(sword) = self.stage.get(self.sword) else { return 0.0 };
        let heat = self.wet_glyphs().filter_map(|wet| sword.temperature_at(wet.at)).sum();
        let pick = self.rng.range(0..self.wet_glyphs().count());
        let bubble = self.wet_glyphs().nth(pick);
        if let Some(bubble) = bubble.filter(|_| self.rng.chance(heat / 5.0)) {
            let steam = Element::new(self.art.steam.clone(), ())
                .with_velocity((self.rng.range(-5.0..5.0), self.rng.range(-11.0..-5.0)))
                .with_lifetime(self.rng.range(1.0..1.4))
                .with_play(Play::Forward)
                .with_layer(AIR_LAYER);
            self.stage.add(steam.at(bubble.at + (0, -1)).intangible());
        }
        heat
    }

    fn sword_rests_on(&self, station: Id) -> bool {
        self.stage.display_touches((self.sword, "blade"), (station, "top")).next().is_some()
    }

    fn place(&mut self, id: Id, at: Point) {
        if let Some(element) = self.stage.get_mut(id) {
            element.set_position(at);
        }
    }
}

fn tool(element: Element) -> Element {
    let element = element.with_mask("handle").with_layer(TOOL_LAYER);
    element.with(ShowOnFocus::new("focus")).with(Drag::new())
}

fn sword(art: &Drawings) -> Element {
    let mut sword = Element::new(art.hilt.clone(), ()).with_display("handle", art.grip.clone());
    Blade::default().show_on(&mut sword, art);
    tool(sword).with(Heat::new().with_display("blade").with_spread(1.5).with_cooling(0.025))
}

/// An unseen element on the coals, which gives off flames that lean together into tongues.
fn fire(art: &Drawings, rng: Rng) -> Element {
    let flame = art.flame.clone();
    Element::new(Sprite::new(Grid::default()), ()).with(Emit::new(170.0, rng, move |rng| {
        let &(tongue, height) = rng.pick(&TONGUES).unwrap_or(&TONGUES[0]);
        let aside: i32 = rng.range(-2..3);
        Element::new(flame.clone(), ())
            .at((tongue + aside, -1))
            .with_velocity((
                rng.range(-1.5..1.5) - aside as f32 * 3.0,
                -height * rng.range(0.6..1.6),
            ))
            .with_play(Play::Forward)
            .with_lifetime(rng.range(0.5..0.66))
            .with_layer(FIRE_LAYER)
            .with_temperature(1.1, 0.22)
    }))
}
