//! The UI that gives a script's own values back: menus, dialogs and screens.

use super::callbacks::DrawScreen;
use super::chance::Items;
use super::holder::{Holder, ValueList, hold};
use super::table::bindings;
use crate::convert::{Builder, Index, Label, objects};
use crate::vm::{Call, Fault, Give, Lender, Outcome, Value};
use glyphic::math::Vec2;
use glyphic::ui::{Dialog, Menu, MenuBar, Screens, Transition};
use glyphic::{Action, Context, Frame};
use glyphic::{Device, Rect, Size};

const SCREEN_BYTES: usize = 32;

/// A frame, as the object that it is.
type FrameObject<'a> = Value<'a>;

/// A dialog or a stack of screens that is about to become an object, and its first value.
struct Holding<'a, T>(T, Value<'a>);

objects! {
    Menu<usize>, c"Menu";
    MenuBar<usize>, c"MenuBar";
    Dialog<usize>, c"Dialog";
    Screens<usize>, c"Screens", |screens| screens.iter().len() * SCREEN_BYTES;
}

impl<T: Give> Give for Holding<'_, T> {
    fn give(self, call: &Call) -> Outcome {
        call.build(|call| {
            let object = call.made(self.0)?;
            hold(call, object, self.1)?;
            Ok(object)
        })
    }
}

/// An item with no value of its own stands for its label.
fn hold_item(call: &Call, object: Value, label: &Label, value: Value) -> Outcome<usize> {
    let value = if value.is_nil() { call.string(label.0.as_str().as_bytes()) } else { value };
    hold(call, object, value)
}

fn hold_screen(call: &Call, screens: Value, screen: Value) -> Outcome<usize> {
    if screen.is_nil() {
        return Err(Fault::wanted("a screen", screen));
    }
    hold(call, screens, screen)
}

/// Lets go of the screens that have been left.
fn forget_left(call: &Call, screens: &Holder<Screens<usize>>) -> Outcome {
    let (held, nil) = (call.held(screens.object), call.nil());
    let mut left = Vec::new();
    call.each_pair(held, &mut |_, slot, _| left.extend(slot.integer().map(|slot| slot as usize)));
    if left.len() > screens.inner.iter().len() {
        left.retain(|slot| !screens.inner.iter().any(|kept| kept == slot));
        for slot in left {
            call.set_item(held, slot, nil)?;
        }
    }
    Ok(())
}

bindings! {
    MENU_BAR: MenuBar<usize> => c"MenuBar";

    fn new() -> MenuBar<usize>;
    fn with_menu(this: Builder<MenuBar<usize>>, title: Label) -> Builder<MenuBar<usize>> {
        this.add(|bar| bar.with_menu(title))?
    }
    /// Adds an item to the last menu, which stands for `value`, or with none, for its label.
    fn with(this: Builder<MenuBar<usize>>, label: Label, value: Value, call: &Call)
        -> Builder<MenuBar<usize>>
    {
        let slot = hold_item(call, this.value, &label, value)?;
        this.add(|bar| bar.with(label, slot))?
    }
    fn with_key_name(this: Builder<MenuBar<usize>>, name: Label) -> Builder<MenuBar<usize>> {
        this.add(|bar| bar.with_key_name(name))?
    }
    fn with_checked(this: Builder<MenuBar<usize>>, checked: bool) -> Builder<MenuBar<usize>> {
        this.add(|bar| bar.with_checked(checked))?
    }
    fn with_enabled(this: Builder<MenuBar<usize>>, enabled: bool) -> Builder<MenuBar<usize>> {
        this.add(|bar| bar.with_enabled(enabled))?
    }
    fn with_rule(this: Builder<MenuBar<usize>>) -> Builder<MenuBar<usize>> {
        this.add(|bar| bar.with_rule())?
    }
    fn open(this: &mut MenuBar<usize>, index: Index) { this.open(index.0) }
    fn opened(this: &MenuBar<usize>) -> Option<Index> { this.opened().map(Index) }
    fn area(this: &MenuBar<usize>, screen: Size, device: Device) -> Rect;
    fn update(this: Holder<MenuBar<usize>>, ctx: &mut Context, call: &Call) -> Option<Value> {
        this.inner.update(ctx).map(|slot| this.value(call, slot))
    }
    fn draw(this: &MenuBar<usize>, frame: &mut Frame);
}

bindings! {
    MENU: Menu<usize> => c"Menu";

    fn new(title: Label) -> Menu<usize>;
    /// Adds an item, which stands for `value`, or with none, for its label.
    fn with(this: Builder<Menu<usize>>, label: Label, value: Value, call: &Call)
        -> Builder<Menu<usize>>
    {
        let slot = hold_item(call, this.value, &label, value)?;
        this.add(|menu| menu.with(label, slot))?
    }
    /// Adds an item for each label in a list, or for each `{label, value}`.
    fn with_items(this: Builder<Menu<usize>>, items: Items, call: &Call) -> Builder<Menu<usize>> {
        let mut labelled = Vec::new();
        for place in 1..=items.0.len() {
            labelled.push(call.scope(|call| {
                let item = call.item(items.0, place);
                let first = call.item(item, 1);
                let label = call.read(if first.is_nil() { item } else { first })?;
                hold_item(call, this.value, &label, call.item(item, 2)).map(|slot| (label, slot))
            })?);
        }
        this.add(|menu| menu.with_items(labelled))?
    }
    fn with_key(this: Builder<Menu<usize>>, key: Action) -> Builder<Menu<usize>> {
        this.add(|menu| menu.with_key(key))?
    }
    fn with_detail(this: Builder<Menu<usize>>, detail: Label) -> Builder<Menu<usize>> {
        this.add(|menu| menu.with_detail(detail))?
    }
    fn with_enabled(this: Builder<Menu<usize>>, enabled: bool) -> Builder<Menu<usize>> {
        this.add(|menu| menu.with_enabled(enabled))?
    }
    fn with_cancel(this: Builder<Menu<usize>>, value: Value, call: &Call) -> Builder<Menu<usize>> {
        let slot = hold(call, this.value, if value.is_nil() { call.string(b"cancel") } else { value })?;
        this.add(|menu| menu.with_cancel(slot))?
    }
    fn with_text(this: Builder<Menu<usize>>, text: Label) -> Builder<Menu<usize>> {
        this.add(|menu| menu.with_text(text))?
    }
    fn with_position(this: Builder<Menu<usize>>, position: Vec2) -> Builder<Menu<usize>> {
        this.add(|menu| menu.with_position(position))?
    }
    fn with_sound(this: Builder<Menu<usize>>, on: bool) -> Builder<Menu<usize>> {
        this.add(|menu| menu.with_sound(on))?
    }
    fn selected(this: Holder<Menu<usize>>, call: &Call) -> Option<Value> {
        this.inner.selected().map(|&slot| this.value(call, slot))
    }
    /// Selects an item by its place, from 1.
    fn select(this: &mut Menu<usize>, index: Index) { this.select(index.0) }
    fn set_detail(this: Builder<Menu<usize>>, index: Index, detail: Label) {
        this.set(|menu| menu.set_detail(index.0, detail))?
    }
    fn update(this: Holder<Menu<usize>>, ctx: &mut Context, call: &Call) -> Option<Value> {
        this.inner.update(ctx).map(|slot| this.value(call, slot))
    }
    fn draw(this: &Menu<usize>, frame: &mut Frame);
}

bindings! {
    DIALOG: Dialog<usize> => c"Dialog";

    fn new(title: Label, text: Label) -> Dialog<usize>;
    /// A dialog whose one answer is "OK", which gives `true`.
    fn message(title: Label, text: Label, call: &Call) -> Holding<Dialog<usize>> {
        Holding(Dialog::new(title, text).with("OK", 1).with_cancel(1), call.boolean(true))
    }
    /// Adds an answer, which stands for `value`, or with none, for its label. The first is selected,
    /// so make it one that loses nothing.
    fn with(this: Builder<Dialog<usize>>, label: Label, value: Value, call: &Call)
        -> Builder<Dialog<usize>>
    {
        let slot = hold_item(call, this.value, &label, value)?;
        this.add(|dialog| dialog.with(label, slot))?
    }
    fn with_key(this: Builder<Dialog<usize>>, key: Action) -> Builder<Dialog<usize>> {
        this.add(|dialog| dialog.with_key(key))?
    }
    fn with_cancel(this: Builder<Dialog<usize>>, value: Value, call: &Call) -> Builder<Dialog<usize>> {
        let slot = hold(call, this.value, if value.is_nil() { call.string(b"cancel") } else { value })?;
        this.add(|dialog| dialog.with_cancel(slot))?
    }
    fn with_sound(this: Builder<Dialog<usize>>, on: bool) -> Builder<Dialog<usize>> {
        this.add(|dialog| dialog.with_sound(on))?
    }
    fn update(this: Holder<Dialog<usize>>, ctx: &mut Context, call: &Call) -> Option<Value> {
        this.inner.update(ctx).map(|slot| this.value(call, slot))
    }
    fn draw(this: &Dialog<usize>, frame: &mut Frame);
}

bindings! {
    SCREENS: Screens<usize> => c"Screens";

    fn new(first: Value) -> Holding<Screens<usize>> { Holding(Screens::new(1), first) }
    fn with_transition(this: Builder<Screens<usize>>, transition: Transition, seconds: f32)
        -> Builder<Screens<usize>>
    {
        this.add(|screens| screens.with_transition(transition, seconds))?
    }
    fn set_transition(this: &mut Screens<usize>, transition: Transition, seconds: f32);
    fn top(this: Value, call: &Call) -> Value {
        call.item(call.held(this), *call.borrow::<Screens<usize>>(this)?.top())
    }
    fn iter(this: Holder<Screens<usize>>, call: &Call) -> ValueList {
        this.list(call, this.inner.iter().copied())?
    }
    fn push(this: Holder<Screens<usize>>, screen: Value, call: &Call) {
        this.inner.push(hold_screen(call, this.object, screen)?)
    }
    fn push_over(this: Holder<Screens<usize>>, screen: Value, call: &Call) {
        this.inner.push_over(hold_screen(call, this.object, screen)?)
    }
    fn pop(this: &mut Screens<usize>);
    fn replace(this: Holder<Screens<usize>>, screen: Value, call: &Call) {
        this.inner.replace(hold_screen(call, this.object, screen)?)
    }
    fn reset(this: Holder<Screens<usize>>, screen: Value, call: &Call) {
        this.inner.reset(hold_screen(call, this.object, screen)?)
    }
    fn update(this: Holder<Screens<usize>>, ctx: &mut Context, call: &Call) -> bool {
        let is_leaving = this.inner.update(ctx);
        if !is_leaving {
            forget_left(call, &this)?;
        }
        is_leaving
    }
    fn draw(this: Value, frame: FrameObject, draw_screen: DrawScreen, call: &Call) {
        let (screens, held) = (call.borrow::<Screens<usize>>(this)?, call.held(this));
        // The script's own `frame` goes on working inside the function.
        let lender = Lender::<Frame>::of(frame).unwrap_or_else(|| call.lender());
        screens.draw(call.read(frame)?, |frame, &slot| {
            lender.lend(frame, || call.tell(draw_screen, (lender.value(), call.item(held, slot))));
        })
    }
}
