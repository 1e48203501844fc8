//! Random numbers, dice and turns.

use super::callbacks::Weight;
use super::holder::{Holder, ValueList, hold};
use super::table::bindings;
use crate::convert::objects;
use crate::vm::{Call, Fault, Outcome, Take, Type, Value};
use glyphic::{Dice, Rng, Turns, math};

/// The bits of a float's fraction.
const FRACTION_BITS: u32 = 53;
const TURN_BYTES: usize = 32;

/// A list, as the table that it is.
pub(super) struct Items<'a>(pub(super) Value<'a>);

/// An `Rng`, or with none, the game's own.
pub(super) struct Chance<'a>(pub(super) &'a mut Rng);

/// An integer if its bounds were, else a float.
pub(super) type Number<'a> = Value<'a>;

objects! {
    Rng, c"Rng";
    Dice, c"Dice";
    Turns<usize>, c"Turns", |turns| turns.iter().len() * TURN_BYTES;
}

impl<'a> Take<'a> for Items<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let list = call.next();
        if list.type_of() != Type::Table {
            return Err(Fault::wanted("a list", list));
        }
        Ok(Self(list))
    }
}

impl<'a> Take<'a> for Chance<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let given = call.next();
        call.borrow_mut(if given.is_nil() { call.anchored("rng") } else { given }).map(Self)
    }
}

/// `Dice`, or their text.
impl Take<'_> for Dice {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        match value.text() {
            Some(text) => Ok(text.parse()?),
            None => call.borrow(value).copied(),
        }
    }
}

fn wide_bits(rng: &mut Rng) -> u64 {
    u64::from(rng.bits()) << 32 | u64::from(rng.bits())
}

fn fraction(rng: &mut Rng) -> f64 {
    (wide_bits(rng) >> (64 - FRACTION_BITS)) as f64 / (1_u64 << FRACTION_BITS) as f64
}

fn between(rng: &mut Rng, least: i64, most: i64) -> Outcome<i64> {
    if least > most {
        return Err(Fault::new("the interval is empty"));
    }
    let count = u128::from(most.abs_diff(least)) + 1;
    Ok(least.wrapping_add(((u128::from(wide_bits(rng)) * count) >> 64) as i64))
}

bindings! {
    MATH: math => c"math";

    /// As Lua's own, but from the run's seed. In `draw` it has a stream for that frame alone.
    [quick] fn random(first: Option<i64>, second: Option<i64>, call: &Call) -> Number {
        let rng = call.borrow_mut(call.anchored("rng"))?;
        match (first, second) {
            (None, _) => call.number(fraction(rng)),
            (Some(0), None) => call.integer(wide_bits(rng) as i64),
            (Some(most), None) => call.integer(between(rng, 1, most)?),
            (Some(least), Some(most)) => call.integer(between(rng, least, most)?),
        }
    }
    /// Starts the random numbers again from a seed. Each run has a fresh one already.
    fn randomseed(seed: Option<u64>, call: &Call) {
        if let Some(seed) = seed {
            *call.borrow_mut(call.anchored("rng"))? = Rng::new(seed);
        }
    }
    [quick] fn lerp(from: f64, to: f64, amount: f64) -> f64 { from + (to - from) * amount }
    [quick] fn hash(x: i32, y: i32) -> u32 { math::hash(x, y) }
}

bindings! {
    RNG: Rng => c"Rng";

    fn new(seed: u64) -> Rng;
    fn fork(this: &mut Rng) -> Rng;
    [quick] fn bits(this: &mut Rng) -> u32;
    /// An integer from `least` to `most`, both included. If either is a float, it is a float.
    [quick] fn range(this: &mut Rng, least: Number, most: Number, call: &Call) -> Number {
        match (least.integer(), most.integer()) {
            (Some(least), Some(most)) => call.integer(between(this, least, most.max(least))?),
            _ => {
                let (least, most): (f64, f64) = (call.read(least)?, call.read(most)?);
                call.number(least + (most - least) * fraction(this))
            }
        }
    }
    [quick] fn chance(this: &mut Rng, probability: f32) -> bool;
    fn roll(this: &mut Rng, dice: Dice) -> i32;
    fn pick(this: &mut Rng, items: Items, call: &Call) -> Value {
        call.item(items.0, this.range(0..items.0.len()) + 1)
    }
    fn pick_weighted(this: Value, items: Items, weight: Weight, call: &Call) -> Option<Value> {
        let mut weights = Vec::new();
        for place in 1..=items.0.len() {
            let weigh = |call: &Call| {
                call.invoke(weight, call.item(items.0, place), |results| results.take::<f64>())
            };
            weights.push((place, call.scope(weigh)?));
        }
        let picked = call.borrow_mut::<Rng>(this)?.pick_weighted(&weights, |item| item.1);
        picked.map(|item| call.item(items.0, item.0))
    }
    fn shuffle(this: &mut Rng, items: Items, call: &Call) {
        let mut order: Vec<usize> = (1..=items.0.len()).collect();
        this.shuffle(&mut order);
        let shuffled = call.table();
        for (index, &place) in order.iter().enumerate() {
            call.scope(|call| call.set_item(shuffled, index + 1, call.item(items.0, place)))?;
        }
        for place in 1..=order.len() {
            call.scope(|call| call.set_item(items.0, place, call.item(shuffled, place)))?;
        }
    }
}

bindings! {
    DICE: Dice => c"Dice";

    fn new(count: u16, sides: u16) -> Dice;
    /// Reads dice such as `"2d6+1"`. `Rng:roll` takes that text too.
    fn parse(text: Dice) -> Dice { text }
    fn plus(this: Dice, bonus: i32) -> Dice;
    fn min(this: Dice) -> i32;
    fn max(this: Dice) -> i32;
    fn __tostring(this: Dice) -> String { this.to_string() }
}

bindings! {
    TURNS: Turns<usize> => c"Turns";

    fn new() -> Turns<usize>;
    fn add(this: Holder<Turns<usize>>, actor: Value, delay: u32, call: &Call) {
        if actor.is_nil() {
            return Err(Fault::wanted("an actor", actor));
        }
        this.inner.add(hold(call, this.object, actor)?, delay)
    }
    fn pop(this: Holder<Turns<usize>>, call: &Call) -> Option<Value> {
        let slot = this.inner.pop();
        let actor = slot.map(|slot| this.value(call, slot));
        if let Some(slot) = slot {
            call.set_item(call.held(this.object), slot, call.nil())?;
        }
        actor
    }
    fn peek(this: Holder<Turns<usize>>, call: &Call) -> Option<Value> {
        this.inner.peek().map(|&slot| this.value(call, slot))
    }
    fn remove(this: Holder<Turns<usize>>, actor: Value, call: &Call) {
        let (held, nil) = (call.held(this.object), call.nil());
        let is_its = |&slot: &usize| call.scope(|call| call.item(held, slot).is(actor));
        let slots: Vec<usize> = this.inner.iter().copied().filter(is_its).collect();
        for slot in slots {
            this.inner.remove(&slot);
            call.set_item(held, slot, nil)?;
        }
    }
    fn now(this: &Turns<usize>) -> u64;
    /// A list of the actors, in the order of their turns.
    fn iter(this: Holder<Turns<usize>>, call: &Call) -> ValueList {
        this.list(call, this.inner.iter().copied())?
    }
}
