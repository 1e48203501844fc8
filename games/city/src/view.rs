//! Drawing the city: the street and the things in it.

use crate::art::{self, GLOW};
use crate::hosts::HOSTS;
use crate::life::ALIVE_WITHIN;
use crate::look::Look;
use crate::plan::Surface;
use crate::things::Kind;
use crate::{City, Layout};
use glyphic::math::hash;
use glyphic::prelude::*;
use glyphic::scene::raycast::{Painter, Pose, Scene};

const LAMPLIGHT: Color = Color::hex(0xC8A850);

/// Something to draw in this frame.
#[derive(Clone, Copy)]
struct Thing {
    kind: Kind,
    position: Vec3,
    heading: Vec2,
    time: f32,
    depth: f32,
    rows_a_metre: f32,
}

impl City {
    pub(crate) fn camera(&self) -> Camera {
        let (camera, dip) = if self.third_person {
            (self.player.camera_behind(Metres(5.5), &self.plan.map), 0.16)
        } else {
            (self.player.camera(), self.nod)
        };
        camera.with_pitch(camera.pitch() - dip)
    }

    pub(crate) fn draw_views(&self, frame: &mut Frame) {
        let scene =
            Scene::new(&self.plan.map, self.camera()).with_light(self.hour.light(frame.colors()));
        let Size { width, height } = frame.size();
        let (street, map) = match self.layout {
            Layout::Street => (frame.bounds(), None),
            Layout::Minimap => {
                let size = Size::new((width / 4).clamp(16, 48), (height / 3).clamp(7, 22));
                (frame.bounds(), Some(Rect::at((width - size.width, 1), size)))
            }
            Layout::Split if width < height * 2 => (
                Rect::new(0, 0, width, height / 2),
                Some(Rect::new(0, height / 2, width, height - height / 2)),
            ),
            Layout::Split => (
                Rect::new(width / 2, 0, width - width / 2, height),
                Some(Rect::new(0, 0, width / 2, height)),
            ),
        };
        self.draw_street(&mut frame.region(street), &scene);
        if let Some(map) = map {
            frame.panel(map, Border::SINGLE, Style::new(Color::LIGHT_GREY, Color::BLACK));
            self.draw_map(&mut frame.region(map.inset(1, 1)), &scene, street.size());
        }
    }

    fn draw_street(&self, frame: &mut Frame, scene: &Scene<Surface>) {
        let look = Look::new(&self.plan.buildings, self.hour, self.time, frame.colors());
        frame.with_scratch(|frame, things: &mut Vec<Thing>| {
            self.gather(frame, things);
            frame.count("things", things.len() as u64);
            scene.draw_with(frame, &look, |painter| {
                // With fewer colours, a pool of light or shade would pass for a wall.
                if look.colors > ColorDepth::Ansi16 {
                    self.light_the_ground(painter, things);
                }
                if look.colors > ColorDepth::None {
                    self.hang_bunting(painter);
                }
                self.hang_signs(painter, look.colors);
                for thing in things.iter() {
                    self.draw_thing(painter, thing, look.colors);
                }
            });
        });
        self.draw_marker(frame);
        if let Some(since) = self.ended {
            crate::fireworks::draw(frame, &self.camera(), self.plan.fountain(), self.time - since);
        }
    }

    /// Lists what may be in view, from far to near.
    fn gather(&self, frame: &Frame, things: &mut Vec<Thing>) {
        let lens = self.camera().projection_for(frame);
        let (eye, spread) = (lens.eye().truncate(), lens.center().x / lens.scale().x);
        let depth_if_seen = |position: Vec2, radius: f32| {
            let view = lens.to_view(position.extend(0.0));
            let seen = view.x.abs() < view.z * spread + radius * (1.0 + spread)
                && view.z - radius < ALIVE_WITHIN;
            seen.then_some(view.z)
        };
        let is_colorless = frame.colors() == ColorDepth::None;
        things.clear();
        let mut add = |kind: Kind, position: Vec3, heading: Vec2, time: f32| {
            let radius = if kind == Kind::Lamp { 6.0 } else { 3.0 };
            let Some(depth) = depth_if_seen(position.truncate(), radius) else { return };
            // Drawn any smaller, these would be specks that nobody could name.
            let fewest_rows_a_metre = match kind {
                Kind::Lamp if !self.hour.lamps_on() => 1.1,
                Kind::Lamp | Kind::Palm => 0.45,
                Kind::Person(_) | Kind::Bench | Kind::Tree(_) => 0.55,
                Kind::Pigeon | Kind::FlyingPigeon => 1.5,
                _ => 0.3,
            };
            // With no colours, what overlaps runs together, so less is drawn.
            let sparseness = match kind {
                _ if !is_colorless => 1.0,
                Kind::Person(_) | Kind::Fountain => 1.5,
                _ => 2.4,
            };
            if depth * fewest_rows_a_metre * sparseness < lens.scale().y {
                let rows_a_metre = lens.scale().y / depth;
                let place = things.partition_point(|other| other.depth >= depth);
                things.insert(place, Thing { kind, position, heading, time, depth, rows_a_metre });
            }
        };
        for quarter in &self.plan.quarters {
            if quarter.is_within(ALIVE_WITHIN, eye)
                && depth_if_seen(quarter.center, quarter.radius).is_some()
            {
                for prop in &quarter.props {
                    add(prop.kind, prop.position.extend(0.0), eye - prop.position, self.time);
                }
                for mover in &quarter.movers {
                    add(
                        mover.kind,
                        mover.position.extend(0.0),
                        mover.heading,
                        mover.travelled * 0.6,
                    );
                }
            }
        }
        for (host, position) in HOSTS.iter().zip(self.plan.hosts) {
            let dancing = if self.ended.is_some() { self.time } else { 0.0 };
            add(host.kind, position.extend(0.0), eye - position, dancing);
        }
        for (pigeon, number) in self.pigeons.iter().zip(0..) {
            let kind = if pigeon.position.z > 0.0 { Kind::FlyingPigeon } else { Kind::Pigeon };
            let sideways = (eye - pigeon.position.truncate()).perp() * pigeon.velocity.y;
            add(kind, pigeon.position, sideways, self.time + number as f32 * 0.37);
        }
        if self.third_person && eye.distance(self.player.position()) > 1.2 {
            add(
                Kind::Person(6),
                self.player.position().extend(0.0),
                self.stride,
                self.walked * 0.3,
            );
        }
    }

    fn light_the_ground(&self, painter: &mut Painter, things: &[Thing]) {
        for thing in things.iter().filter(|thing| thing.depth < 60.0) {
            let place = thing.position.truncate();
            let (away, radius) = match thing.kind {
                Kind::Lamp if self.hour.lamps_on() => {
                    painter.lamplight(
                        place,
                        Metres(6.0),
                        LAMPLIGHT.scaled((self.hour.0 - 1.4) / 1.6),
                    );
                    continue;
                }
                _ if self.hour.is_dark() => continue,
                Kind::Palm | Kind::Tree(_) => (1.6, 2.0),

                Kind::Car(_) | Kind::Bus(_) => (0.0, 1.6),
                Kind::Person(_) if thing.depth < 8.0 => (0.0, 0.45),
                _ => continue,
            };
            painter.shadow(place + vec2(away, -away * 0.45), Metres(radius));
        }
    }

    fn draw_thing(&self, painter: &mut Painter, thing: &Thing, depth: ColorDepth) {
        // Closer than this, a drawing would be a smear across the screen.
        let nearest = match thing.kind {
            Kind::Tree(_) | Kind::Palm if self.third_person => 5.0,
            Kind::Tree(_) => 2.2,
            Kind::Person(_) => 1.4,
            _ => 1.0,
        };
        if thing.depth < nearest {
            return;
        }
        let (billboard, colors) = self.art.of(thing.kind, self.hour);
        let pose = Pose::at(thing.position)
            .with_heading(thing.heading)
            .with_time(thing.time)
            .with_colors(&colors)
            .with_shades(art::shades(thing.kind, thing.rows_a_metre));
        let light = match thing.kind {
            // Of sixteen colours, people get the bright ones, which no wall has at night.
            Kind::Person(_) if depth == ColorDepth::Ansi16 => Color::hex(0x909090),
            _ if self.hour.is_dark() => Color::hex(0x584018),
            _ if self.hour.lamps_on() => Color::hex(0x201408),
            _ => Color::BLACK,
        };
        let glow = if self.hour.lamps_on() { GLOW } else { Color::TRANSPARENT };
        painter.billboard(billboard, pose.with_glow(glow).with_light(light));
    }

    /// Strings of flags for the fiesta hang across the road out of the plaza.
    fn hang_bunting(&self, painter: &mut Painter) {
        for distance in [50.0, 42.0, 34.0, 26.5] {
            let middle = self.plan.fountain() - vec2(distance, 0.0);
            painter.sheet(
                middle - vec2(0.0, 5.25),
                middle + vec2(0.0, 5.25),
                Metres(5.0),
                |wall| {
                    wall.set_glow(self.hour.lamps_on());
                    let string = |flag: i32| {
                        vec2(flag as f32 * 0.75, 3.6 + (flag - 7).pow(2) as f32 * 0.012)
                    };
                    for flag in 0..14 {
                        let (left, right) = (string(flag), string(flag + 1));
                        let color = Color::hex(
                            [0xF04040, 0xF8D030, 0x30B0E0, 0x50C860, 0xF070C0]
                                [hash(flag, distance as i32) as usize % 5],
                        );
                        wall.line(left, right, Color::hex(0x504040));
                        let tip = (left + right) * 0.5 - vec2(0.0, 0.55);
                        if wall.scale() > 6.0 {
                            wall.polygon(
                                &[left, right, tip],
                                ('V', Color::WHITE, color),
                                Color::TRANSPARENT,
                            )
                        } else {
                            wall.put(tip + vec2(0.0, 0.3), ('▼', color))
                        }
                    }
                },
            );
        }
    }

    /// The errand's shops have a sign that sticks out, to be read from along the pavement.
    fn hang_signs(&self, painter: &mut Painter, colors: ColorDepth) {
        let rim = if colors == ColorDepth::None { Color::WHITE } else { Color::TRANSPARENT };
        for (host, position) in HOSTS.iter().zip(self.plan.hosts).skip(1) {
            let outward = self.plan.map.center_of(self.plan.map.tile_at(position)) - position;
            painter.sheet(
                position - outward * 0.7,
                position + outward * 2.5,
                Metres(5.0),
                |wall| {
                    let (board, letters) = (Color::hex(0xFFD840), Color::hex(0x602010));
                    wall.line((0.0, 4.6), (3.2, 4.6), letters);
                    wall.set_glow(true);
                    wall.frame(0.1..3.1, 3.4..4.4, board, rim);
                    wall.text(0.1..3.1, 3.9, host.place, (letters, board));
                },
            );
        }
    }

    /// A mark over whoever the errand leads to next, if they are in sight.
    fn draw_marker(&self, frame: &mut Frame) {
        let Some(goal) = self.goal().filter(|_| self.speech.is_none()) else { return };
        let (camera, head) = (self.camera(), goal.extend(1.8));
        if let Some((place, _)) = camera.projection_for(frame).project(head)
            && self.plan.map.sees(camera.position(), head)
        {
            frame.put(Point::from(place) - (0, 1), ('!', Color::BLACK, Color::YELLOW));
        }
    }
}
