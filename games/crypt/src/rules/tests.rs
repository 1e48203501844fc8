use super::*;
use glyphic::map::{Map, Moves};

/// A run in a typed room, where `m` is a monster of this species that is awake.
fn room(text: &str, species: Species) -> Run {
    let plan: Map = text.parse().unwrap();
    let mut run = Run::new(&mut Rng::new(0));
    run.floor = Floor::new(plan.map(|_, letter| match letter {
        '#' => Tile::Wall,
        _ => Tile::Floor,
    }));
    run.hero.at = plan.find('@').next().unwrap();
    for at in plan.find('m') {
        run.floor.spawn(species, at).wake();
    }
    run.floor.look_from(run.hero.at);
    run
}

fn wait(run: &mut Run, turns: u32) {
    let mut rng = Rng::new(1);
    for _ in 0..turns {
        run.play(Command::Wait, &mut rng);
    }
}

#[test]
fn everything_on_every_floor_can_be_reached() {
    for (seed, depth) in (0..60).flat_map(|seed| (0..DEPTHS.len()).map(move |it| (seed, it))) {
        let (floor, start) = digging::dig(depth, &mut Rng::new(seed));
        let ways = floor.map.distances([start], Moves::Four, |tile| tile.is_open());
        let stairs: Vec<_> = floor.map.find(Tile::Stairs).collect();
        assert_eq!(stairs.len(), usize::from(depth + 1 < DEPTHS.len()));

        let items = floor.items.iter().map(|item| item.0);
        for at in items.chain(floor.monsters.iter().map(|it| it.at)).chain(stairs) {
            assert!(ways.cost_from(at) > Some(0.0), "seed {seed}, depth {depth}, {at:?}");
        }
    }
}

#[test]
fn a_monster_hunts_round_a_wall() {
    let mut run = room("@#m\n.#.\n...", Species::Skeleton);
    wait(&mut run, 9);
    assert_eq!(run.threats(), [Point::DOWN]);
    assert!(run.hero.health < run.hero.most_health());
}

#[test]
fn a_hurt_rat_flees_and_a_hurt_skeleton_does_not() {
    for (species, flees) in [(Species::Rat, true), (Species::Skeleton, false)] {
        let mut run = room("@m..........", species);
        run.strike(Point::new(1, 0), species.kind().health - 1);
        wait(&mut run, 4);
        assert_eq!(run.floor.monsters[0].at.x > 2, flees, "{species}");
    }
}

#[test]
fn an_archer_shoots_from_where_it_stands() {
    let mut run = room("@....m", Species::Archer);
    wait(&mut run, 6);
    assert_eq!(run.threats(), [Point::new(5, 0)]);
    assert!(run.hero.health < run.hero.most_health());
}

#[test]
fn a_robber_runs_off_with_a_potion_and_drops_it_in_death() {
    let mut run = room("@m....", Species::Robber);
    wait(&mut run, 4);
    let robber = run.floor.monsters[0];
    assert_eq!((run.hero.count(Item::Potion), robber.mood), (0, Mood::Fleeing));
    run.strike(robber.at, 99);
    assert_eq!(run.floor.items, [(robber.at, Item::Potion)]);
}

#[test]
fn a_knife_stops_at_the_first_monster_and_lies_there() {
    let mut run = room("@..m.m", Species::Ghoul);
    run.play(Command::Use(Item::Knife, Point::new(5, 0)), &mut Rng::new(1));
    let is_hurt = |index: usize| run.floor.monsters[index].health < Species::Ghoul.kind().health;
    assert!(is_hurt(0) && !is_hurt(1));
    assert_eq!(run.floor.items, [(Point::new(3, 0), Item::Knife)]);
}

#[test]
fn a_firebomb_burns_the_hero_too_unless_they_stand_in_water() {
    for (ground, burns) in [(Tile::Floor, true), (Tile::Water, false)] {
        let mut run = room("@m", Species::Bat);
        run.floor.map.set(run.hero.at, ground);
        run.play(Command::Use(Item::Firebomb, Point::new(1, 0)), &mut Rng::new(1));
        assert_eq!((run.kills, run.hero.health < run.hero.most_health()), (1, burns));
    }
}

#[test]
fn frost_holds_a_monster_and_a_blink_goes_only_where_the_hero_sees() {
    let mut run = room(".#.@.m", Species::Wraith);
    run.hero.pack = [(Item::Frost, 1), (Item::Blink, 1)].into();
    run.play(Command::Use(Item::Frost, Point::new(5, 0)), &mut Rng::new(1));
    assert!(run.reach(Item::Blink, Point::ZERO).is_empty());
    run.play(Command::Use(Item::Blink, Point::new(2, 0)), &mut Rng::new(1));
    assert_eq!((run.threats(), run.pack().count()), (vec![Point::new(3, 0)], 0));
}

#[test]
fn lit_stairs_are_seen_across_a_hall_that_stays_dark() {
    let mut run = room("@.............", Species::Rat);
    let far = Point::new(13, 0);
    assert!(!run.floor.sight.sees(far));
    run.floor.map.set(far, Tile::Stairs);
    run.floor.look_from(run.hero.at);
    assert!(run.floor.sight.sees(far) && !run.floor.sight.sees((9, 0)));
}
