//! How people, cars and pigeons move.

use crate::plan::{Plan, Quarter};
use crate::things::Kind;
use glyphic::prelude::*;

/// Beyond this many metres nothing is drawn, so nothing needs to move.
pub(crate) const ALIVE_WITHIN: f32 = 110.0;

impl Quarter {
    pub(crate) fn is_within(&self, distance: f32, of: Vec2) -> bool {
        self.center.distance_squared(of) < (distance + self.radius) * (distance + self.radius)
    }

    /// Moves everyone on by a tick. Cars wait for the player and for each other.
    pub(crate) fn update(&mut self, player: Vec2) {
        for index in 0..self.movers.len() {
            let mover = &self.movers[index];
            let waits = if mover.kind.is_vehicle() {
                let mut others = self.movers.iter().filter(|other| other.kind.is_vehicle());
                mover.is_held_by(player, 6.5, 1.7)
                    || others.any(|other| mover.is_held_by(other.position, 10.0, 1.0))
            } else {
                mover.is_held_by(player, 2.0, 0.6)
            };
            if !waits {
                let step = mover.speed * DT;
                self.movers[index].advance(step);
            }
        }
    }
}

impl Plan {
    /// Visits all that stands or moves in the quarters within a distance of a place. Each has a
    /// kind, a position and a number of its own.
    pub(crate) fn each_near(
        &self,
        place: Vec2,
        distance: f32,
        visit: &mut dyn FnMut(Kind, Vec2, u32),
    ) {
        for (quarter, block) in self.quarters.iter().zip(0..) {
            if quarter.is_within(distance, place) {
                for (prop, number) in quarter.props.iter().zip(block << 16..) {
                    visit(prop.kind, prop.position, number);
                }
                for (mover, number) in quarter.movers.iter().zip(block << 16 | 1 << 15..) {
                    visit(mover.kind, mover.position, number);
                }
            }
        }
    }
}

/// A pigeon pecks about near its home, and flies off when the player comes close.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pigeon {
    pub(crate) position: Vec3,
    pub(crate) velocity: Vec3,
    home: Vec2,
    /// Seconds of climbing left.
    fright: f32,
}

impl Pigeon {
    pub(crate) fn near(place: Vec2, rng: &mut Rng) -> Self {
        let home = place + vec2(rng.range(-1.4..2.0), rng.range(-2.4..2.0));
        Self {
            position: home.extend(0.0),
            velocity: Vec3::Y * rng.range(-0.1..0.1),
            home,
            fright: 0.0,
        }
    }

    /// Moves it on by a tick, and tells whether it has just taken off.
    pub(crate) fn update(&mut self, player: Vec2, rng: &mut Rng) -> bool {
        let (away, homeward) =
            (self.position.truncate() - player, self.home - self.position.truncate());
        let startled = self.position.z <= 0.0 && away.length_squared() < 4.2 * 4.2;
        if startled {
            let swerve = (away + away.perp() * rng.range(-1.2..1.2)).normalize_or(Vec2::X);
            self.velocity = (swerve * rng.range(3.5..5.0)).extend(rng.range(1.6..2.8));
            self.fright = rng.range(1.4..2.2);
        } else if self.fright > 0.0 {
            self.fright -= DT;
        } else if self.position.z > 0.0 {
            let glide = homeward.clamp_length_max(2.5).extend(-0.9);
            self.velocity = self.velocity.lerp(glide, 0.03);
        } else if self.velocity.z != 0.0 || rng.chance(0.01) {
            let wander = vec2(rng.range(-0.2..0.2), rng.range(-0.2..0.2));
            self.velocity = (wander + homeward.clamp_length_max(2.0) * 0.1).extend(0.0);
        }
        self.position += self.velocity * DT;
        self.position.z = self.position.z.max(0.0);
        startled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::Surface;
    use crate::things::Mover;

    #[test]
    fn cars_keep_to_the_roads_and_people_off_them() {
        let mut plan = Plan::generate(3, Plan::BLOCKS).unwrap();
        for quarter in &mut plan.quarters {
            let before = quarter.movers[0].position;
            for _ in 0..1500 {
                quarter.update(Vec2::ZERO);
                for mover in &quarter.movers {
                    let tile = plan.map.get(plan.map.tile_at(mover.position)).unwrap();
                    let road = matches!(
                        tile.material(),
                        Surface::Road { .. } | Surface::Crossing(_) | Surface::Junction
                    );
                    assert!(
                        tile.is_open() && road == mover.kind.is_vehicle(),
                        "{mover:?} on {tile:?}"
                    );
                }
            }
            assert_ne!(quarter.movers[0].position, before);
        }
    }

    #[test]
    fn a_car_waits_for_the_player() {
        let car = Mover::new(Kind::Car(0), [Vec2::ZERO, Vec2::splat(40.0)], 0.0, 7.0);
        let mut quarter = Quarter { movers: vec![car], ..Quarter::default() };
        for _ in 0..600 {
            quarter.update(vec2(20.0, 0.5));
        }
        assert!((13.0..14.0).contains(&quarter.movers[0].position.x));
    }

    #[test]
    fn a_pigeon_scatters_and_comes_back() {
        let mut rng = Rng::new(1);
        let mut pigeon = Pigeon::near(Vec2::ZERO, &mut rng);
        assert!(pigeon.update(vec2(-1.0, 0.0), &mut rng));
        let mut wait = |ticks| {
            for _ in 0..ticks {
                let _ = pigeon.update(Vec2::splat(99.0), &mut rng);
            }
            pigeon.position
        };
        assert!(wait(80).z > 2.0);
        let later = wait(1200);
        assert!(later.z == 0.0 && later.length() < 5.0, "{later}");
    }
}
