use crate::rubble;
use glyphic_core::{Point, Rng};
use glyphic_map::{Distances, Map, Moves, Pathfinder};
use proptest::prelude::*;

const MOVES: [Moves; 3] = [Moves::Four, Moves::Eight, Moves::EightAroundCorners];

/// What one step costs, if it is allowed.
fn price(map: &Map<u8>, moves: Moves, from: Point, to: Point) -> Option<f64> {
    let cost = |at: Point| map.get(at).filter(|&&cost| cost > 0).map(|&cost| f64::from(cost));
    match (from.chebyshev(to), from.manhattan(to), moves) {
        (1, 1, _) | (1, 2, Moves::Eight) => cost(to),
        (1, 2, Moves::EightAroundCorners) => cost(Point::new(from.x, to.y))
            .and(cost(Point::new(to.x, from.y)))
            .and(cost(to))
            .map(|cost| cost * 1.4),
        _ => None,
    }
}

/// Improves every tile from its neighbours until nothing changes.
fn brute_force(map: &Map<u8>, moves: Moves, goals: &[(Point, f32)]) -> Map<f64> {
    let mut best = map.map(|_, _| f64::INFINITY);
    for &(goal, weight) in goals.iter().filter(|(goal, _)| map[*goal] > 0) {
        best[goal] = best[goal].min(weight.into());
    }
    loop {
        let next = best.map(|at, &own| {
            let through = |to: Point| Some(price(map, moves, at, to)? + best[to]);
            let ways = at.neighbors8().into_iter().filter_map(through);
            if map[at] == 0 { own } else { ways.fold(own, f64::min) }
        });
        if next == best {
            return best;
        }
        best = next;
    }
}

fn walk(map: &Map<u8>, moves: Moves, from: Point, path: &[Point]) -> f64 {
    let before = std::iter::once(&from).chain(path);
    before.zip(path).map(|(&a, &b)| price(map, moves, a, b).expect("a legal step")).sum()
}

fn agrees(found: Option<f32>, best: f64) -> bool {
    found.map_or(best.is_infinite(), |found| (f64::from(found) - best).abs() < 0.01)
}

fn anywhere(map: &Map<u8>, rng: &mut Rng) -> Point {
    Point::new(rng.range(0..map.width()), rng.range(0..map.height()))
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn routes_and_distances_are_legal_and_cheapest(seed: u64, kind in 0..3_usize) {
        let (mut rng, moves) = (Rng::new(seed), MOVES[kind]);
        let map = rubble(&mut rng);
        let goal = anywhere(&map, &mut rng);
        let best = brute_force(&map, moves, &[(goal, 0.0)]);
        let distances = map.distances([goal], moves, |&cost| cost);
        let mut finder = Pathfinder::new(map.size(), moves);

        for (from, _) in map.iter().filter(|(_, cost)| **cost > 0) {
            let route = finder.route(from, goal, |at| map[at]).map(Vec::from);
            prop_assert!(agrees(finder.cost(), best[from]), "{from:?}");
            prop_assert_eq!(distances.cost_from(from), finder.cost());
            for path in route.iter().flat_map(|route| [route.clone(), distances.path_from(from).collect()]) {
                prop_assert!(agrees(finder.cost(), walk(&map, moves, from, &path)));
                prop_assert_eq!(*path.last().unwrap_or(&from), goal);
            }
        }
    }

    #[test]
    fn many_goals_with_weights_give_the_best_of_them(seed: u64, kind in 0..3_usize) {
        let (mut rng, moves) = (Rng::new(seed), MOVES[kind]);
        let map = rubble(&mut rng);
        let mut distances = Distances::new(map.size(), moves);
        for spread in [5, 5000] {
            let goals = [(); 4].map(|()| (anywhere(&map, &mut rng), rng.range(-spread..spread) as f32));
            distances.search_weighted(goals, |at| map[at]);
            for (at, &best) in brute_force(&map, moves, &goals).iter() {
                prop_assert!(agrees(distances.cost_from(at), best), "{at:?}");
            }
        }
    }

    #[test]
    fn regions_are_what_can_be_walked_to(seed: u64, kind in 0..3_usize) {
        let (map, moves) = (rubble(&mut Rng::new(seed)), MOVES[kind]);
        let regions = map.regions(moves, |&cost| cost > 0);
        prop_assert!(regions.is_sorted_by(|a, b| a.len() >= b.len()));
        prop_assert_eq!(regions.concat().len(), map.tiles().iter().filter(|&&cost| cost > 0).count());
        for region in regions {
            let distances = map.distances([region[0]], moves, |&cost| cost);
            for (at, _) in map.iter() {
                prop_assert_eq!(region.contains(&at), distances.cost_from(at).is_some());
            }
            prop_assert_eq!(map.flood(region[0], moves, |&cost| cost > 0), region);
        }
    }
}

#[test]
fn one_that_flees_runs_past_a_dead_end_to_open_ground() {
    let map: Map = "
        ####.#####################
        ####.#####################
        @...g.....................
        ##########################"
        .parse()
        .unwrap();
    let mut distances = map.distances(map.find('@'), Moves::Four, |&tile| tile != '#');
    assert_eq!(distances.farthest(), Some(Point::new(25, 2)));
    distances.flee();
    // Straight away from the hunter is deeper into the niche.
    assert_eq!(distances.path_from((4, 1)).last(), Some(Point::new(25, 2)));
}

#[test]
fn a_walker_that_is_its_own_obstacle_still_walks_and_has_a_second_choice() {
    let map: Map = "g.\n.@".parse().unwrap();
    let distances = map.distances([(1, 1)], Moves::Four, |&tile| tile != 'g');
    let steps: Vec<Point> = distances.downhill_from((0, 0)).collect();
    assert_eq!(steps, [Point::new(1, 0), Point::new(0, 1)]);
    assert_eq!(map.route((0, 0), (1, 1), Moves::Four, |&tile| tile != 'g').unwrap().len(), 2);
}

#[test]
fn a_route_over_open_ground_does_not_zigzag() {
    let map = Map::filled((9, 9), true).unwrap();
    let route = map.route((0, 4), (8, 4), Moves::Eight, |&open| open).unwrap();
    assert!(route.iter().all(|at| at.y == 4));
}

#[test]
fn a_pathfinder_outlasts_its_count_of_searches() {
    let mut finder = Pathfinder::new((3, 1), Moves::Four);
    for search in 0..70_000 {
        let is_shut = search % 3 == 0;
        assert_eq!(finder.route((0, 0), (2, 0), |at| at.x != 1 || !is_shut).is_none(), is_shut);
    }
}

#[test]
fn places_off_the_map_and_odd_sizes_find_nothing() {
    let far = Point::new(i32::MAX, i32::MIN);
    for size in [(0, 0), (-4, 9), (3, 3), (i32::MAX, 1)] {
        assert_eq!(Pathfinder::new(size, Moves::Eight).route(far, (1, 0), |_| true), None);
        let mut distances = Distances::new(size, Moves::Eight);
        distances.flee();
        assert_eq!(distances.step_from((0, 0)), None);
        distances.search_weighted(
            [(far, 0.0), (Point::ZERO, f32::MIN), (Point::RIGHT, f32::MAX)],
            |_| 255,
        );
        distances.flee();
        assert_eq!((distances.cost_from(far), distances.step_from(far)), (None, None));
    }
}
