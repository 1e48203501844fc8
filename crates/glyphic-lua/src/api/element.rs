//! The stage's elements, and their ready-made behaviours.

use super::callbacks::{ElementMaker, Handler};
use super::table::bindings;
use crate::convert::{Name, values};
use crate::vm::{Call, Fault, Outcome, Take, Type, Value, kind};
use glyphic::math::Vec2;
use glyphic::scene::stage::{
    Behaviour, Drag, Element, Event, FollowPointer, Heat, Id, MAIN, Play, ShowOnFocus, Stage,
    heat_color,
};
use glyphic::{Cell, Color, Point, Rect, Sprite};
use std::cell::RefCell;
use std::rc::Rc;

const MOST_EMITTED_A_SECOND: f32 = 10_000.0;
const BEHAVIOUR_BYTES: usize = 128;
/// Heat keeps two temperatures and a cell for each glyph.
const HEATED_CELL_BYTES: usize = 24;

type SpriteObject<'a> = Value<'a>;
type EmitObject<'a> = Value<'a>;
type AnyBehaviour<'a> = Value<'a>;
/// An element, whether it is on a stage yet or not. The one only reads it.
pub(super) type PlacedElement<'a> = &'a Element<Token>;
type ChangedElement<'a> = &'a mut Element<Token>;

/// An element's data in Rust, which tells the stage when the element is gone.
#[derive(Default)]
pub(super) struct Token {
    pub(super) slot: usize,
    pub(super) news: Option<Rc<News>>,
}

/// An element, as the object that it is.
pub(super) type ElementObject<'a> = Value<'a>;

/// What has happened while the stage was borrowed. Each number is an element's slot in the table
/// that the stage holds.
#[derive(Default)]
pub(super) struct News {
    pub(super) events: RefCell<Vec<(usize, Event)>>,
    pub(super) removed: RefCell<Vec<usize>>,
}

#[derive(Default)]
pub(super) struct Troupe {
    pub(super) stage: Stage<Token>,
    pub(super) news: Rc<News>,
    pub(super) added: usize,
}

pub(super) enum Actor {
    Loose(Option<Box<Element<Token>>>),
    Placed(Id),
}

pub(super) struct Emitter {
    per_second: f32,
    due: f32,
}

/// The name of a display.
struct DisplayName(&'static str);

kind!(Actor, c"Element", |_| size_of::<Element<Token>>());
kind!(Emitter, c"Emit");
values! {
    Drag, c"Drag";
    ShowOnFocus, c"ShowOnFocus";
    FollowPointer, c"FollowPointer";
    Heat, c"Heat";
}

impl Drop for Token {
    fn drop(&mut self) {
        if let Some(news) = &self.news {
            news.removed.borrow_mut().push(self.slot);
        }
    }
}

impl Actor {
    pub(super) fn take_loose(&mut self) -> Outcome<Element<Token>> {
        let loose = if let Self::Loose(element) = self { element.take() } else { None };
        loose
            .map(|element| *element)
            .ok_or_else(|| Fault::new("the element has been added already"))
    }

    /// Makes a change that only an element which is yet to be added can take.
    pub(super) fn remake<'a>(
        call: &Call,
        element: Value<'a>,
        change: impl FnOnce(Element<Token>) -> Element<Token>,
    ) -> Outcome<Value<'a>> {
        call.scope(|call| {
            let actor = call.borrow_mut::<Self>(element)?;
            *actor = Self::Loose(Some(Box::new(change(actor.take_loose()?))));
            Ok(element)
        })
    }
}

impl Emitter {
    /// How many elements are due after these seconds.
    pub(super) fn due(&mut self, seconds: Option<f32>) -> u32 {
        self.due += self.per_second * seconds.unwrap_or(0.0);
        let whole = self.due.floor();
        self.due -= whole;
        whole as u32
    }
}

pub(super) fn element_id(call: &Call, element: Value) -> Outcome<Id> {
    match call.scope(|call| call.borrow(element).map(placed_id))? {
        Some(id) => Ok(id),
        None => Err(Fault::new("the element is not on a stage yet")),
    }
}

fn placed_id(actor: &Actor) -> Option<Id> {
    if let Actor::Placed(id) = actor { Some(*id) } else { None }
}

fn removed() -> Fault {
    Fault::new("the element has been removed from its stage")
}

impl<'a> Take<'a> for PlacedElement<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        match call.borrow(value)? {
            Actor::Loose(element) => element.as_deref().ok_or_else(removed),
            Actor::Placed(id) => {
                let troupe = call.borrow::<Troupe>(call.field(call.held(value), "stage"))?;
                troupe.stage.get(*id).ok_or_else(removed)
            }
        }
    }
}

impl<'a> Take<'a> for ChangedElement<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        match call.borrow_mut(value)? {
            Actor::Loose(element) => element.as_deref_mut().ok_or_else(removed),
            Actor::Placed(id) => {
                let troupe = call.borrow_mut::<Troupe>(call.field(call.held(value), "stage"))?;
                troupe.stage.get_mut(*id).ok_or_else(removed)
            }
        }
    }
}

impl Take<'_> for DisplayName {
    fn take(call: &Call) -> Outcome<Self> {
        Ok(Self(call.surroundings().intern(call.take::<Name>()?.0)?))
    }
}

/// The table under a name in what an element holds.
fn part_of<'a>(call: &'a Call, element: Value, name: &str) -> Outcome<Value<'a>> {
    let held = call.held(element);
    if call.field(held, name).type_of() != Type::Table {
        call.set(held, name, call.table())?;
    }
    Ok(call.field(held, name))
}

/// The element holds each sprite's object too, for the limit on memory and for live reload.
fn set_display(call: &Call, element: Value, name: &'static str, sprite: Value) -> Outcome {
    call.scope(|call| {
        let shared = call.borrow::<Rc<Sprite>>(sprite)?.clone();
        call.read::<ChangedElement>(element)?.set_display(name, shared);
        call.set(part_of(call, element, "displays")?, name, sprite)
    })
}

fn add_script_behaviour<'a>(
    call: &Call,
    element: Value<'a>,
    behaviour: Value,
) -> Outcome<Value<'a>> {
    Actor::remake(call, element, |loose| loose)?;
    let behaviours = part_of(call, element, "behaviours")?;
    call.set_item(behaviours, behaviours.len() + 1, behaviour)?;
    Ok(element)
}

fn add_behaviour<'a>(
    call: &Call,
    element: Value<'a>,
    behaviour: impl Behaviour<Token> + 'static,
    bytes_a_cell: usize,
) -> Outcome<Value<'a>> {
    let cells = call
        .scope(|call| Outcome::Ok(call.read::<PlacedElement>(element)?.bounds().size().area()))?;
    Actor::remake(call, element, |loose| loose.with(behaviour))?;
    if let Some(object) = element.object() {
        object.charge(|kept| kept + BEHAVIOUR_BYTES + cells * bytes_a_cell);
    }
    Ok(element)
}

bindings! {
    GLOBALS: stage => c"";

    fn heat_color(temperature: f32) -> Color { heat_color(temperature) }
}

bindings! {
    ELEMENT: Element => c"Element";

    /// An element at the top left that shows `sprite`, as the display called `"main"`.
    fn new(sprite: SpriteObject, data: Value, call: &Call) -> ElementObject {
        let new = Element::new(call.borrow::<Rc<Sprite>>(sprite)?.clone(), Token::default());
        let element = call.object(Actor::Loose(Some(Box::new(new)))).value();
        set_display(call, element, MAIN, sprite)?;
        call.set(call.held(element), "data", data)?;
        element
    }
    fn at(this: ElementObject, position: Point, call: &Call) -> ElementObject {
        Actor::remake(call, this, |element| element.at(position))?
    }
    fn with_layer(this: ElementObject, layer: i32, call: &Call) -> ElementObject {
        Actor::remake(call, this, |element| element.with_layer(layer))?
    }
    fn with_display(this: ElementObject, name: DisplayName, sprite: SpriteObject, call: &Call)
        -> ElementObject
    {
        set_display(call, this, name.0, sprite)?;
        this
    }
    fn with_mask(this: ElementObject, display: DisplayName, call: &Call) -> ElementObject {
        Actor::remake(call, this, |element| element.with_mask(display.0))?
    }
    fn intangible(this: ElementObject, call: &Call) -> ElementObject {
        Actor::remake(call, this, Element::intangible)?
    }
    fn with_play(this: ElementObject, play: Play, call: &Call) -> ElementObject {
        Actor::remake(call, this, |element| element.with_play(play))?
    }
    fn with_velocity(this: ElementObject, velocity: Vec2, call: &Call) -> ElementObject {
        Actor::remake(call, this, |element| element.with_velocity(velocity))?
    }
    fn with_acceleration(this: ElementObject, acceleration: Vec2, call: &Call) -> ElementObject {
        Actor::remake(call, this, |element| element.with_acceleration(acceleration))?
    }
    fn with_lifetime(this: ElementObject, seconds: f32, call: &Call) -> ElementObject {
        Actor::remake(call, this, |element| element.with_lifetime(seconds))?
    }
    fn with_temperature(this: ElementObject, temperature: f32, flow: f32, call: &Call)
        -> ElementObject
    {
        Actor::remake(call, this, |element| element.with_temperature(temperature, flow))?
    }
    /// The same, with one more of the ready-made behaviours.
    fn with(this: ElementObject, behaviour: AnyBehaviour, call: &Call) -> ElementObject {
        if behaviour.holds::<Emitter>() {
            add_script_behaviour(call, this, behaviour)?
        } else if behaviour.holds::<Heat>() {
            add_behaviour(call, this, call.read::<Heat>(behaviour)?, HEATED_CELL_BYTES)?
        } else if behaviour.holds::<ShowOnFocus>() {
            add_behaviour(call, this, call.read::<ShowOnFocus>(behaviour)?, 0)?
        } else if behaviour.holds::<FollowPointer>() {
            add_behaviour(call, this, call.read::<FollowPointer>(behaviour)?, 0)?
        } else if behaviour.holds::<Drag>() {
            add_behaviour(call, this, call.read::<Drag>(behaviour)?, 0)?
        } else {
            return Err(Fault::wanted("a behaviour, such as Drag.new()", behaviour));
        }
    }
    /// The same, with a function that hears of its events, and can change any element.
    fn on(this: ElementObject, behaviour: Handler, call: &Call) -> ElementObject {
        add_script_behaviour(call, this, behaviour.value())?
    }
    fn data(this: ElementObject, call: &Call) -> Value {
        call.borrow::<Actor>(this)?;
        call.field(call.held(this), "data")
    }
    [quick] fn position(this: PlacedElement) -> Point { this.position() }
    [quick] fn set_position(this: ChangedElement, position: Point) { this.set_position(position) }
    fn velocity(this: PlacedElement) -> Vec2 { this.velocity() }
    fn set_velocity(this: ChangedElement, velocity: Vec2) { this.set_velocity(velocity) }
    fn layer(this: PlacedElement) -> i32 { this.layer() }
    fn bounds(this: PlacedElement) -> Rect { this.bounds() }
    fn display(this: ElementObject, name: &str, call: &Call) -> Option<SpriteObject> {
        call.borrow::<Actor>(this)?;
        Some(call.field(part_of(call, this, "displays")?, name))
    }
    fn set_display(this: ElementObject, name: DisplayName, sprite: SpriteObject, call: &Call) {
        set_display(call, this, name.0, sprite)?
    }
    fn shown(this: PlacedElement) -> &str { this.shown() }
    fn show(this: ChangedElement, name: &str) { this.show(name) }
    fn play(this: ChangedElement, play: Play) { this.play(play) }
    fn has_finished(this: PlacedElement) -> bool { this.has_finished() }
    fn cell_at(this: PlacedElement, display: &str, at: Point) -> Option<Cell> { this.cell_at(display, at) }
    fn temperature_at(this: PlacedElement, at: Point) -> Option<f32> { this.temperature_at(at) }
    fn set_temperature_at(this: ChangedElement, at: Point, temperature: f32) {
        this.set_temperature_at(at, temperature)
    }
}

bindings! {
    DRAG: Drag => c"Drag";

    fn new() -> Drag;
}

bindings! {
    SHOW_ON_FOCUS: ShowOnFocus => c"ShowOnFocus";

    fn new(display: DisplayName) -> ShowOnFocus { ShowOnFocus::new(display.0) }
}

bindings! {
    FOLLOW_POINTER: FollowPointer => c"FollowPointer";

    fn new() -> FollowPointer;
    fn with_pressed_display(this: FollowPointer, display: DisplayName) -> FollowPointer {
        this.with_pressed_display(display.0)
    }
}

bindings! {
    HEAT: Heat => c"Heat";

    fn new() -> Heat;
    fn with_spread(this: Heat, rate: f32) -> Heat;
    fn with_cooling(this: Heat, rate: f32) -> Heat;
    fn with_display(this: Heat, display: DisplayName) -> Heat { this.with_display(display.0) }
}

bindings! {
    EMIT: Emit => c"Emit";

    fn new(per_second: f32, make: ElementMaker, call: &Call) -> EmitObject {
        let per_second = if per_second > 0.0 { per_second.min(MOST_EMITTED_A_SECOND) } else { 0.0 };
        let emitter = call.object(Emitter { per_second, due: 0.0 }).value();
        call.set(call.held(emitter), "make", make.value())?;
        emitter
    }
}
