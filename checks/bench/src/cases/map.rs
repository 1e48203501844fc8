//! Routes, Dijkstra maps and fields of view, on a dungeon of 80x50 and a cave of 256x256.

use crate::bench::Bench;
use bracket_pathfinding::prelude as bracket;
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, MapData};
use glyphic::map::{Caves, Distances, Layout, Map, Moves, Pathfinder, Rooms, Sight};
use glyphic::{Point, Rng};
use std::hint::black_box;

/// One timed call asks this many different questions, so that no branch predictor learns them.
const QUERIES: usize = 32;
const GOALS: usize = 3;
const SIGHT_RADIUS: i32 = 16;
const STEPS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

struct Scene {
    open: Map<bool>,
    /// Floor tiles, chosen at random.
    places: Vec<Point>,
    moves: Moves,
}

pub(super) fn run(bench: &mut Bench) {
    let dungeon = Rooms::new().generate((80, 50), &mut Rng::new(1));
    let cave = Caves::new().generate((256, 256), &mut Rng::new(1));
    for layout in [&dungeon, &cave] {
        for moves in [Moves::Four, Moves::Eight] {
            compare_routes(bench, &Scene::new(layout, moves));
            compare_distances(bench, &Scene::new(layout, moves));
        }
        compare_sight(bench, &Scene::new(layout, Moves::Eight));
    }

    if bench.wants("map/tenfold") {
        let vast = Caves::new().generate((810, 810), &mut Rng::new(1));
        let [large, usual] = [&vast, &cave].map(|layout| Scene::new(layout, Moves::Eight));
        let peer = "a tenth of the cells";
        bench.compare("map/tenfold-route", peer, large.routes(), usual.routes());
        bench.compare("map/tenfold-dijkstra", peer, large.distances(), usual.distances());
        bench.compare("map/tenfold-sight", peer, large.views(), usual.views());
    }
}

fn compare_routes(bench: &mut Bench, scene: &Scene) {
    if !bench.wants("map/route") {
        return;
    }
    let theirs = |(from, to): (Point, Point)| {
        let exits = |&at: &Point| scene.exits(at).map(|next| (next, 1));
        let estimate = |at: &Point| {
            if scene.moves == Moves::Four { at.manhattan(to) } else { at.chebyshev(to) }
        };
        pathfinding::prelude::astar(&from, exits, estimate, |&at| at == to).unwrap()
    };
    let mut finder = Pathfinder::new(scene.open.size(), scene.moves);
    for (from, to) in scene.trips() {
        finder.route(from, to, |at| scene.open[at]);
        assert_eq!(finder.cost(), Some(theirs((from, to)).1 as f32));
    }

    bench.compare("map/route", "pathfinding", scene.routes(), || {
        for trip in scene.trips() {
            black_box(theirs(trip));
        }
    });
    scene.label(bench, "neighbours", scene.steps().len());
}

fn compare_distances(bench: &mut Bench, scene: &Scene) {
    if !bench.wants("map/dijkstra") {
        return;
    }
    let mut peer = bracket::DijkstraMap::new_empty(scene.open.width(), scene.open.height(), 1e9);
    let theirs = |peer: &mut bracket::DijkstraMap, goals: &[Point; GOALS]| {
        bracket::DijkstraMap::clear(peer);
        bracket::DijkstraMap::build(peer, &goals.map(|goal| scene.index(goal)), scene);
    };
    for goals in scene.goals() {
        let ours = scene.open.distances(*goals, scene.moves, |&open| open);
        theirs(&mut peer, goals);
        // The peer gives a goal the cost of leaving it and coming back.
        for at in scene.open.find(true).filter(|at| !goals.contains(at)) {
            assert_eq!(ours.cost_from(at), Some(peer.map[scene.index(at)]));
        }
    }

    bench.compare("map/dijkstra", "bracket-pathfinding", scene.distances(), || {
        for goals in scene.goals() {
            theirs(black_box(&mut peer), goals);
        }
    });
    scene.label(bench, "neighbours", scene.steps().len());
}

fn compare_sight(bench: &mut Bench, scene: &Scene) {
    if !bench.wants("map/sight") {
        return;
    }
    let eyes = &scene.places[..QUERIES];
    let seen_by_us = |&eye: &Point| scene.open.sight(eye, SIGHT_RADIUS, |&open| open).tiles().len();
    let ours: usize = eyes.iter().map(seen_by_us).sum();
    // Each has its own rule for a half-lit tile, so the views are alike but not equal.
    let check = |theirs: usize| assert!(ours.abs_diff(theirs) < ours / 5, "{ours} and {theirs}");

    let by_bracket = |eye: &Point| {
        bracket::field_of_view_set(bracket::Point::new(eye.x, eye.y), SIGHT_RADIUS, scene).len()
    };
    check(eyes.iter().map(by_bracket).sum());
    bench.compare("map/sight", "bracket-pathfinding", scene.views(), || {
        black_box(eyes.iter().map(by_bracket).sum::<usize>());
    });
    scene.label(bench, "radius", SIGHT_RADIUS as usize);

    let mut data = MapData::new(scene.open.width() as usize, scene.open.height() as usize);
    data.transparent = scene.open.tiles().to_vec();
    let mut caster = FovRecursiveShadowCasting::new();
    let mut by_doryen = |data: &mut MapData, eye: &Point| {
        // Its own `clear_fov` goes byte by byte, which would be most of its time on the cave.
        data.fov.fill(false);
        caster.compute_fov(data, eye.x as usize, eye.y as usize, SIGHT_RADIUS as usize, true);
    };
    let count = |eye| {
        by_doryen(&mut data, eye);
        data.fov.iter().filter(|&&seen| seen).count()
    };
    check(eyes.iter().map(count).sum());
    bench.compare("map/sight", "doryen-fov", scene.views(), || {
        for eye in eyes {
            by_doryen(black_box(&mut data), eye);
        }
    });
    scene.label(bench, "radius", SIGHT_RADIUS as usize);
}

impl Scene {
    fn new(layout: &Layout, moves: Moves) -> Self {
        let mut places = layout.floors();
        Rng::new(2).shuffle(&mut places);
        Self { open: layout.to_map(true, false), places, moves }
    }

    /// Tells the last row from the others of its case.
    fn label(&self, bench: &mut Bench, what: &str, count: usize) {
        let cells = self.open.size().area() as u64;
        bench.count("cells", cells, cells);
        bench.count(what, count as u64, count as u64);
    }

    fn trips(&self) -> impl Iterator<Item = (Point, Point)> {
        self.places.chunks(2).take(QUERIES).map(|pair| (pair[0], pair[1]))
    }

    fn goals(&self) -> &[[Point; GOALS]] {
        &self.places.as_chunks().0[..QUERIES]
    }

    fn routes(&self) -> impl FnMut() {
        let mut finder = Pathfinder::new(self.open.size(), self.moves);
        move || {
            for (from, to) in self.trips() {
                black_box(finder.route(from, to, |at| self.open[at]));
            }
        }
    }

    fn distances(&self) -> impl FnMut() {
        let mut distances = Distances::new(self.open.size(), self.moves);
        move || {
            for &goals in self.goals() {
                black_box(&mut distances).search(goals, |at| self.open[at]);
            }
        }
    }

    fn views(&self) -> impl FnMut() {
        let mut sight = Sight::new(self.open.size());
        move || {
            for &eye in &self.places[..QUERIES] {
                black_box(&mut sight).look(eye, SIGHT_RADIUS, |at| self.open[at]);
            }
        }
    }

    fn steps(&self) -> &'static [(i32, i32)] {
        if self.moves == Moves::Four { &STEPS[..4] } else { &STEPS }
    }

    fn index(&self, at: Point) -> usize {
        (at.y * self.open.width() + at.x) as usize
    }

    // The map's edge is all wall, so the peers are spared any test of the bounds.
    fn exits(&self, at: Point) -> impl Iterator<Item = Point> {
        let around = self.steps().iter().map(move |(x, y)| Point::new(at.x + x, at.y + y));
        around.filter(|&next| self.open.tiles()[self.index(next)])
    }
}

impl bracket::BaseMap for Scene {
    fn is_opaque(&self, index: usize) -> bool {
        !self.open.tiles()[index]
    }

    fn get_available_exits(&self, index: usize) -> bracket::SmallVec<[(usize, f32); 10]> {
        let mut exits = bracket::SmallVec::new();
        for (x, y) in self.steps() {
            let next = index.wrapping_add_signed((y * self.open.width() + x) as isize);
            if self.open.tiles()[next] {
                exits.push((next, 1.0));
            }
        }
        exits
    }
}

impl bracket::Algorithm2D for Scene {
    fn dimensions(&self) -> bracket::Point {
        bracket::Point::new(self.open.width(), self.open.height())
    }
}
