//! The stage. An element is one object before it is added and after, and so is its own id.
//!
//! A script's behaviours run once the stage's own call is over, so that they can use the stage.

use super::callbacks::ElementTest;
use super::context::SameContext;
use super::element::{Actor, ElementObject, Emitter, PlacedElement, Token, Troupe, element_id};
use super::holder::ValueList;
use super::table::bindings;
use crate::vm::{Call, Function, Give, Outcome, Take, Value, kind};
use glyphic::scene::stage::{Element, Event, Hit, Id, Pointer, Stage, Touch};
use glyphic::{Context, DT, Frame, Point, Rect};

const ELEMENT_BYTES: usize = 512;

/// A stage, as the object that it is.
type StageObject<'a> = Value<'a>;
type ElementList<'a> = ValueList<'a>;

/// A stage that a binding only reads.
#[derive(Clone, Copy)]
struct Watched<'a> {
    object: Value<'a>,
    stage: &'a Stage<Token>,
}

struct StageHit<'a>(Value<'a>, Hit);

kind!(Troupe, c"Stage", |troupe| troupe.stage.len() * ELEMENT_BYTES);

impl<'a> Take<'a> for &'a mut Stage<Token> {
    fn take(call: &'a Call) -> Outcome<Self> {
        Ok(&mut call.borrow_mut::<Troupe>(call.next())?.stage)
    }
}

impl<'a> Take<'a> for Watched<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let object = call.next();
        Ok(Self { object, stage: &call.borrow::<Troupe>(object)?.stage })
    }
}

impl Watched<'_> {
    fn element<'a>(self, call: &'a Call, id: Id) -> Option<Value<'a>> {
        Some(call.item(call.held(self.object), self.stage.get(id)?.data().slot))
    }

    fn hit<'a>(self, call: &'a Call, hit: Option<Hit>) -> Option<StageHit<'a>> {
        hit.and_then(|hit| Some(StageHit(self.element(call, hit.id)?, hit)))
    }

    fn passes(self, call: &Call, test: Function, id: Id) -> bool {
        let ask = |call: &Call| call.invoke(test, self.element(call, id), |results| results.take());
        call.scope(ask).map_err(|fault| call.fail_later(fault)).unwrap_or(true)
    }
}

impl Give for StageHit<'_> {
    fn give(self, call: &Call) -> Outcome {
        let table = call.table();
        call.set(table, "element", self.0)?;
        call.set(table, "offset", self.1.offset)?;
        call.set(table, "cell", self.1.cell)
    }
}

impl Give for Touch {
    fn give(self, call: &Call) -> Outcome {
        let table = call.table();
        call.set(table, "at", self.at)?;
        call.set(table, "first", self.first)?;
        call.set(table, "second", self.second)
    }
}

fn event_name(event: Event) -> &'static str {
    match event {
        Event::Added => "added",
        Event::Tick(_) => "tick",
        Event::FocusIn => "focus-in",
        Event::FocusOut => "focus-out",
        Event::HoldStart => "hold-start",
        Event::HoldEnd => "hold-end",
        _ => "other",
    }
}

fn add(call: &Call, stage: Value, element: Value) -> Outcome {
    call.scope(|call| {
        let (troupe, actor) =
            (call.borrow_mut::<Troupe>(stage)?, call.borrow_mut::<Actor>(element)?);
        let mut loose = actor.take_loose()?;
        troupe.added += 1;
        let (slot, news) = (troupe.added, troupe.news.clone());
        *loose.data_mut() = Token { slot, news: Some(news.clone()) };

        if call.field(call.held(element), "behaviours").len() > 0 {
            loose = loose.on(move |_, _, event| news.events.borrow_mut().push((slot, event)));
        }
        *actor = Actor::Placed(troupe.stage.add(loose));
        call.set(call.held(element), "stage", stage)?;
        call.set_item(call.held(stage), slot, element)
    })?;
    tell_news(call, stage)
}

/// Runs the script's behaviours, and lets go of the elements that have left.
fn tell_news(call: &Call, stage: Value) -> Outcome {
    let news = call.scope(|call| call.borrow::<Troupe>(stage).map(|troupe| troupe.news.clone()))?;
    for (slot, event) in news.events.take() {
        call.scope(|call| {
            let element = call.item(call.held(stage), slot);
            let behaviours = call.field(call.held(element), "behaviours");
            for place in 1..=behaviours.len() {
                call.scope(|call| act(call, call.item(behaviours, place), stage, element, event))?;
            }
            Outcome::Ok(())
        })?;
    }
    for slot in news.removed.take() {
        call.scope(|call| call.set_item(call.held(stage), slot, call.nil()))?;
    }
    Ok(())
}

fn act(call: &Call, behaviour: Value, stage: Value, element: Value, event: Event) -> Outcome {
    let origin = call.scope(|call| Some(call.read::<PlacedElement>(element).ok()?.position()));
    let Some(origin) = origin else { return Ok(()) };
    let seconds = if let Event::Tick(seconds) = event { Some(seconds) } else { None };
    if let Some(handler) = Function::of(behaviour) {
        return call.invoke(handler, (stage, element, event_name(event), seconds), |_| Ok(()));
    }

    let due =
        call.scope(|call| Outcome::Ok(call.borrow_mut::<Emitter>(behaviour)?.due(seconds)))?;
    let make = call.read(call.field(call.held(behaviour), "make"))?;
    for _ in 0..due {
        call.invoke(make, (), |results| {
            let made = results.next();
            Actor::remake(results, made, |new: Element<Token>| {
                let position = origin + new.position();
                new.at(position).intangible()
            })?;
            add(results, stage, made)
        })?;
    }
    Ok(())
}

fn remove(call: &Call, stage: Value, ids: &[Id]) -> Outcome {
    call.scope(|call| {
        let troupe = call.borrow_mut::<Troupe>(stage)?;
        for &id in ids {
            troupe.stage.remove(id);
        }
        Outcome::Ok(())
    })?;
    tell_news(call, stage)
}

bindings! {
    STAGE: stage::Stage => c"Stage";

    fn new(call: &Call) -> StageObject { call.object(Troupe::default()).value() }
    /// Puts an element on top of its layer, and gives it back.
    fn add(this: StageObject, element: ElementObject, call: &Call) -> ElementObject {
        add(call, this, element)?;
        element
    }
    /// Takes an element off the stage for good. A behaviour can call it too.
    fn remove(this: StageObject, element: ElementObject, call: &Call) {
        remove(call, this, &[element_id(call, element)?])?
    }
    fn retain(this: StageObject, keep: ElementTest, call: &Call) {
        let refused = call.scope(|call| {
            let watched: Watched = call.read(this)?;
            let ids = watched.stage.iter().map(|(id, _)| id);
            let refused: Vec<Id> = ids.filter(|&id| !watched.passes(call, keep, id)).collect();
            call.take_failure().map(|()| refused)
        })?;
        remove(call, this, &refused)?
    }
    /// The element, unless it has been removed.
    fn get(this: Watched, element: ElementObject, call: &Call) -> Option<ElementObject> {
        this.element(call, element_id(call, element)?).filter(|found| found.is(element))
    }
    /// A list of the elements, from the bottom up.
    fn iter(this: Watched, call: &Call) -> ElementList {
        let list = call.table();
        for (index, (id, _)) in this.stage.iter().enumerate() {
            call.scope(|call| call.set_item(list, index + 1, this.element(call, id)))?;
        }
        list
    }
    fn len(this: Watched) -> usize { this.stage.len() }
    fn is_empty(this: Watched) -> bool { this.stage.is_empty() }
    fn raise(this: &mut Stage<Token>, element: ElementObject, call: &Call) {
        this.raise(element_id(call, element)?)
    }
    fn set_layer(this: &mut Stage<Token>, element: ElementObject, layer: i32, call: &Call) {
        this.set_layer(element_id(call, element)?, layer)
    }
    /// Advances by a tick. `area` is the rectangle that the stage is drawn in, if not the screen.
    fn update(this: StageObject, ctx: SameContext, area: Option<Rect>, call: &Call) {
        call.scope(|call| {
            let ctx = call.borrow::<Context>(ctx)?;
            let area = area.unwrap_or(ctx.size().into());
            call.borrow_mut::<Troupe>(this)?.stage.update(ctx.input(), area, DT);
            Outcome::Ok(())
        })?;
        tell_news(call, this)?
    }
    fn draw(this: Watched, frame: &mut Frame) { this.stage.draw(frame) }
    fn focused(this: Watched, call: &Call) -> Option<ElementObject> {
        this.stage.focused().and_then(|id| this.element(call, id))
    }
    fn held(this: Watched, call: &Call) -> Option<ElementObject> {
        this.stage.held().and_then(|id| this.element(call, id))
    }
    /// The focus and hold events of the last update, in order, each as `{element, event}`.
    fn events(this: Watched, call: &Call) -> ValueList {
        let list = call.table();
        for (index, &(id, event)) in this.stage.events().iter().enumerate() {
            let entry = call.table();
            call.set(entry, "element", this.element(call, id))?;
            call.set(entry, "event", event_name(event))?;
            call.set_item(list, index + 1, entry)?;
        }
        list
    }
    fn hit(this: Watched, at: Point, call: &Call) -> Option<StageHit> { this.hit(call, this.stage.hit(at)) }
    fn hit_where(this: Watched, at: Point, accept: ElementTest, call: &Call) -> Option<StageHit> {
        this.hit(call, this.stage.hit_where(at, |_, hit| this.passes(call, accept, hit.id)))
    }
    fn touches(this: Watched, first: ElementObject, second: ElementObject, call: &Call) -> Vec<Touch> {
        this.stage.touches(element_id(call, first)?, element_id(call, second)?).collect()
    }
    fn display_touches(
        this: Watched, first: ElementObject, first_display: &str,
        second: ElementObject, second_display: &str, call: &Call,
    ) -> Vec<Touch> {
        let first = (element_id(call, first)?, first_display);
        this.stage.display_touches(first, (element_id(call, second)?, second_display)).collect()
    }
    /// The pointer, which follows the stage.
    fn pointer(this: StageObject, call: &Call) -> PointerObject {
        call.borrow::<Troupe>(this)?;
        let pointer = call.object(PointerOfStage).value();
        call.set(call.held(pointer), "stage", this)?;
        pointer
    }
}

struct PointerOfStage;
type PointerObject<'a> = Value<'a>;
kind!(PointerOfStage, c"Pointer");

impl<'a> Take<'a> for &'a mut Pointer {
    fn take(call: &'a Call) -> Outcome<Self> {
        let pointer = call.next();
        call.borrow::<PointerOfStage>(pointer)?;
        Ok(call.borrow_mut::<Troupe>(call.field(call.held(pointer), "stage"))?.stage.pointer_mut())
    }
}

bindings! {
    POINTER: Pointer => c"Pointer";

    fn position(this: &mut Pointer) -> Option<Point>;
    fn set_position(this: &mut Pointer, position: Point);
    fn held(this: &mut Pointer) -> bool;
    fn pressed(this: &mut Pointer) -> bool;
    fn released(this: &mut Pointer) -> bool;
    fn let_go(this: &mut Pointer);
}
