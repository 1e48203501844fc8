//! The rules of one land. Places are in tiles.

use crate::creatures::{Creature, Log, Species};
use crate::lands::Land;
use glyphic::Timer;
use glyphic::map::{Block, Body, Legs, Map};
use glyphic::prelude::*;
use std::sync::Arc;

pub(crate) const JUMP: Action =
    Action::new(&[Key::Space, Key::Up, Key::W, Key::PadSouth, Key::MouseRight]);

const FROG_SIZE: Vec2 = vec2(0.875, 0.875);
const LEGS: Legs = Legs::new().with_speed(7.5);
/// How high these throw the frog.
const MUSHROOM_HEIGHT: f32 = 6.6;
const STOMP_HEIGHT: f32 = 2.6;
/// How near the frog comes to catch a firefly, and to light a lantern or enter the gate.
const TONGUE: f32 = 1.2;
const REACH: Vec2 = vec2(0.8, 4.0);
/// A fall that raises dust, in tiles a second.
const THUD_SPEED: f32 = 9.0;
/// A cracked stone is gone for this long, and holds for the first share of it.
const CRUMBLE_SECONDS: f32 = 3.2;
const CRUMBLE_HOLDS: f32 = 0.25;
const TUMBLE_SECONDS: f32 = 0.8;

/// Something to see and hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Jumped,
    Landed,
    Bounced,
    Stomped,
    Caught,
    Lit,
    Cracked,
    Hurt,
    Splashed,
    Returned,
    Arrived,
}

/// A land in play. It is cheap to clone, so that a solver can try moves.
#[derive(Clone)]
pub struct World {
    pub(crate) land: &'static Land,
    pub(crate) map: Arc<Map>,
    pub(crate) frog: Body,
    legs: Legs,
    pub(crate) faces_left: bool,
    pub(crate) creatures: Vec<Creature>,
    tracks: Vec<Log>,
    pub(crate) logs: Vec<Body>,
    /// The cracked stones that have been stepped on.
    crumbling: Vec<(Point, Timer)>,
    pub(crate) fireflies: Vec<Point>,
    pub(crate) caught: usize,
    /// Each lantern, and whether it is lit.
    pub(crate) lanterns: Vec<(Point, bool)>,
    checkpoint: Point,
    pub(crate) gate: Option<Point>,
    tumble: Timer,
    pub(crate) tumbles: u32,
    pub(crate) ticks: u32,
    has_arrived: bool,
    /// What happened in the last tick, and where.
    pub(crate) events: Vec<(Event, Vec2)>,
}

impl World {
    pub(crate) fn new(land: &'static Land) -> Self {
        let mut map: Map = land.level.parse().expect("a level's rows have one length");
        let start = map.take('@', '.')[0];
        let mut creatures = Vec::new();
        for (letter, species) in Species::LETTERS {
            let homes = map.take(letter, if species == Species::Pike { '~' } else { '.' });
            creatures.extend(homes.into_iter().map(|home| Creature::new(species, home)));
        }
        let tracks = Log::find_all(&map);

        Self {
            land,
            frog: Body::standing(start, FROG_SIZE),
            legs: LEGS,
            faces_left: false,
            creatures,
            logs: tracks.iter().map(Log::body).collect(),
            tracks,
            crumbling: Vec::new(),
            fireflies: map.take('*', '.'),
            caught: 0,
            lanterns: map.find('L').map(|at| (at, false)).collect(),
            checkpoint: start,
            gate: map.take('G', '.').pop(),
            tumble: Timer::stopped(TUMBLE_SECONDS),
            tumbles: 0,
            ticks: 0,
            has_arrived: false,
            events: Vec::new(),
            map: Arc::new(map),
        }
    }

    /// The frog.
    pub fn frog(&self) -> &Body {
        &self.frog
    }

    /// How many fireflies are still free.
    pub fn fireflies_left(&self) -> usize {
        self.fireflies.len()
    }

    /// The leftmost firefly that is still free, or else the gate.
    pub fn goal(&self) -> Option<Point> {
        self.fireflies.iter().copied().min_by_key(|at| at.x).or(self.gate)
    }

    /// Whether the frog has been hurt, and is on its way back to a lantern.
    pub fn is_tumbling(&self) -> bool {
        self.tumble.is_running()
    }

    /// Whether the frog has reached the gate.
    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    /// Plays a tick. `run` is from -1 to 1.
    pub fn update(&mut self, run: f32, input: &Input) {
        self.events.clear();
        self.ticks += 1;
        self.crumbling.retain_mut(|(_, timer)| !timer.update());
        for (track, log) in self.tracks.iter().zip(&mut self.logs) {
            track.carry(log, self.ticks);
        }
        for creature in &mut self.creatures {
            creature.update(&self.map, self.ticks);
        }

        if self.tumble.update() {
            (self.frog, self.legs) = (Body::standing(self.checkpoint, FROG_SIZE), LEGS);
            self.tell(Event::Returned);
        }
        if !self.is_tumbling() && !self.has_arrived {
            let before = self.frog;
            self.move_frog(run, input);
            self.meet_ground(&before);
            self.meet_creatures(&before);
            self.collect();
        }
    }

    /// Back to the last lantern.
    pub(crate) fn fall(&mut self, event: Event) {
        if !self.is_tumbling() && !self.has_arrived {
            self.tumble.restart();
            self.tumbles += 1;
            self.tell(event);
        }
    }

    /// The level's edge goes on for ever.
    pub(crate) fn tile(&self, at: Point) -> char {
        self.map[(at.x.clamp(0, self.map.width() - 1), at.y.clamp(0, self.map.height() - 1))]
    }

    /// How far a cracked stone is from whole, at 0, to gone, at 1 and over.
    pub(crate) fn wear(&self, stone: Point) -> f32 {
        let crumbling = self.crumbling.iter().find(|(at, _)| *at == stone);
        crumbling.map_or(0.0, |(_, timer)| timer.progress() / CRUMBLE_HOLDS)
    }

    fn block(&self, at: Point) -> Block {
        match self.tile(at) {
            _ if at.x < 0 || at.x >= self.map.width() => Block::Solid,
            '#' => Block::Solid,
            '=' => Block::OneWay,
            '%' if self.wear(at) < 1.0 => Block::OneWay,
            _ => Block::Open,
        }
    }

    fn move_frog(&mut self, run: f32, input: &Input) {
        if self.legs.update(&mut self.frog, run, input, JUMP) {
            self.tell(Event::Jumped);
        }
        if run != 0.0 {
            self.faces_left = run < 0.0;
        }

        let mut frog = self.frog;
        frog.step_among(&self.logs, |at| self.block(at));
        self.frog = frog;
    }

    fn meet_ground(&mut self, before: &Body) {
        let stands = self.frog.touching().bottom;
        if stands && before.velocity.y > THUD_SPEED {
            self.tell(Event::Landed);
        }

        for at in self.frog.tiles().points() {
            let under = at + Point::DOWN;
            if stands && self.tile(under) == '%' && self.wear(under) == 0.0 {
                self.crumbling.push((under, Timer::new(CRUMBLE_SECONDS)));
                self.tell(Event::Cracked);
            }
            if self.tile(at) == 'M' && self.frog.velocity.y >= 0.0 {
                let over_ground = (at.y + 1) as f32 - self.frog.feet().y;
                self.legs.launch(&mut self.frog, MUSHROOM_HEIGHT - over_ground);
                self.tell(Event::Bounced);
            }
        }

        // Only the frog's middle counts, so a graze is forgiven.
        match self.tile(self.frog.center().into()) {
            '~' => self.fall(Event::Splashed),
            '^' => self.fall(Event::Hurt),
            _ => {}
        }
    }

    fn meet_creatures(&mut self, before: &Body) {
        let met = self.creatures.iter().position(|creature| creature.body.overlaps(&self.frog));
        let Some(index) = met else { return };

        let creature = self.creatures[index];
        if creature.species.is_soft() && before.feet().y <= creature.body.center().y {
            self.creatures.remove(index);
            self.legs.launch(&mut self.frog, STOMP_HEIGHT);
            self.tell(Event::Stomped);
        } else {
            self.fall(Event::Hurt);
        }
    }

    fn collect(&mut self) {
        let frog = self.frog.center();
        let is_in_reach = |at: Point| (at.center() - frog).abs().cmplt(REACH).all();

        let near = self.fireflies.iter().position(|&at| at.center().distance(frog) < TONGUE);
        if let Some(index) = near {
            self.events.push((Event::Caught, self.fireflies.remove(index).center()));
            self.caught += 1;
        }

        for (at, is_lit) in &mut self.lanterns {
            if !*is_lit && is_in_reach(*at) {
                (self.checkpoint, *is_lit) = (*at, true);
                self.events.push((Event::Lit, (*at + Point::UP).center()));
            }
        }

        if self.gate.is_some_and(is_in_reach) && self.frog.touching().bottom {
            self.has_arrived = true;
            self.tell(Event::Arrived);
        }
    }

    fn tell(&mut self, event: Event) {
        self.events.push((event, self.frog.center()));
    }
}
