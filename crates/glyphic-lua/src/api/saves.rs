//! Values that outlast a run. `lua/saves.lua` turns them into text and back.

use super::callbacks::Change;
use super::table::bindings;
use crate::vm::{Call, Fault, Function, Outcome, Value};
use glyphic::{Context, FileError};
use std::fmt::{self, Display};
use std::str::FromStr;

/// Whether it worked, and if not, why.
pub(super) type Success = (bool, Option<String>);

/// No text is one. Loading it tells the engine to set the stored value aside.
struct Unreadable;

impl FromStr for Unreadable {
    type Err = ();

    fn from_str(_: &str) -> Result<Self, ()> {
        Err(())
    }
}

/// A number that is stored as Lua would read it back.
#[derive(PartialEq, PartialOrd)]
struct Score(f64);

impl FromStr for Score {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().ok().filter(|score: &f64| score.is_finite()).map(Self).ok_or(())
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(crate) fn private_function<'a>(call: &'a Call, name: &str) -> Outcome<Function<'a>> {
    call.read(call.field(call.anchored("private"), name))
}

/// `codec` is `encode`, or `encode_game`.
fn encode(call: &Call, codec: &str, value: Value) -> Outcome<String> {
    let encode = private_function(call, codec)?;
    call.invoke(encode, value, |results| Ok(results.take::<&str>()?.into()))
}

/// The value, if the text is one.
fn decode<'a>(call: &'a Call, codec: &str, text: &str) -> Outcome<Option<Value<'a>>> {
    let (decode, found) = (private_function(call, codec)?, call.table());
    let is_read = call.invoke(decode, text, |results| {
        let is_read = results.next().is_true();
        results.set_item(found, 1, results.next())?;
        Ok(is_read)
    })?;
    Ok(is_read.then(|| call.item(found, 1)))
}

/// The text that `ask` gives; or in a rehearsal, the one that it gave the first time.
fn answer(
    call: &Call,
    question: String,
    ask: impl FnOnce() -> Outcome<Option<String>>,
) -> Outcome<Option<String>> {
    let first_setup = &call.surroundings().first_setup;
    let recalled = first_setup.borrow_mut().recall(&question);
    if let Some(text) = recalled {
        return Ok(text);
    }
    let text = ask()?;
    first_setup.borrow_mut().note(question, text.as_deref());
    Ok(text)
}

pub(super) fn load<'a>(
    call: &'a Call,
    ctx: &mut Context,
    codec: &str,
    key: &str,
) -> Outcome<Option<Value<'a>>> {
    let text = answer(call, format!("load {key}"), || Ok(ctx.load(key).ok()))?;
    let Some(text) = text else { return Ok(None) };
    let value = decode(call, codec, &text)?;
    if value.is_none() {
        let _ = ctx.load::<Unreadable>(key);
    }
    Ok(value)
}

pub(super) fn store(
    call: &Call,
    ctx: &mut Context,
    codec: &str,
    key: &str,
    value: Value,
) -> Outcome<Success> {
    let text = encode(call, codec, value)?;
    Ok(unless_rehearsing(call, || ctx.store(key, text)))
}

fn unless_rehearsing(call: &Call, write: impl FnOnce() -> Result<(), FileError>) -> Success {
    let written = if call.surroundings().is_rehearsing.get() { Ok(()) } else { write() };
    (written.is_ok(), written.err().map(|error| error.to_string()))
}

fn changed(call: &Call, change: Function, old: Option<&str>) -> Outcome<String> {
    let old = old.map(|text| decode(call, "decode", text)).transpose()?.flatten();
    call.invoke(change, old, |results| encode(results, "encode", results.next()))
}

fn store_with(call: &Call, ctx: &mut Context, key: &str, change: Function) -> Outcome<String> {
    let old = ctx.load::<String>(key).ok();
    if call.surroundings().is_rehearsing.get() {
        return Ok(old.unwrap_or_else(|| "nil".into()));
    }
    if old.as_ref().is_some_and(|old| matches!(decode(call, "decode", old), Ok(None))) {
        // These set aside what can't be read.
        let _ = ctx.load::<Unreadable>(key);
        ctx.forget(key)?;
    }

    let mut outcome = None;
    let _ = ctx.store_with(key, |old: Option<String>| {
        let new = outcome.insert(changed(call, change, old.as_deref()));
        new.as_ref().ok().cloned().or(old).unwrap_or_else(|| "nil".into())
    });
    outcome.unwrap_or_else(|| changed(call, change, None))
}

fn change_value<'a>(
    call: &'a Call,
    ctx: &mut Context,
    key: &str,
    change: Function,
) -> Outcome<Option<Value<'a>>> {
    let ask = || store_with(call, ctx, key, change).map(Some);
    let text = answer(call, format!("change {key}"), ask)?;
    decode(call, "decode", &text.unwrap_or_default())
}

bindings! {
    SAVES: Context => c"Context";

    /// A value that `store` kept, in this run or an earlier one, or else `default`.
    fn load(this: &mut Context, key: &str, default: Value, call: &Call) -> Value {
        load(call, this, "decode", key)?.filter(|value| !value.is_nil()).unwrap_or(default)
    }
    /// Keeps a number, a string, a boolean or a whole table of those for later runs, in up to 1 MiB.
    /// It gives `false` and the reason if the host can't. An object is an error: see `store_game`.
    fn store(this: &mut Context, key: &str, value: Value, call: &Call) -> Success {
        store(call, this, "encode", key, value)?
    }
    fn forget(this: &mut Context, key: &str, call: &Call) -> Success {
        unless_rehearsing(call, || this.forget(key))
    }
    fn store_with(this: &mut Context, key: &str, change: Change, call: &Call) -> Option<Value> {
        change_value(call, this, key, change)?
    }
    /// A value that `store_shared` kept, or else `default`.
    fn load_shared(this: &mut Context, key: &str, default: Value, call: &Call) -> Value {
        let value = this.sharing(|ctx| load(call, ctx, "decode", key))?;
        value.filter(|value| !value.is_nil()).unwrap_or(default)
    }
    fn store_shared(this: &mut Context, key: &str, change: Change, call: &Call) -> Option<Value> {
        this.sharing(|ctx| change_value(call, ctx, key, change))?
    }
    fn store_best(this: &mut Context, key: &str, score: f64, call: &Call) -> Option<Value> {
        if !score.is_finite() {
            return Err(Fault::new("a score must be finite"));
        }
        let text = answer(call, format!("best {key}"), || {
            let is_rehearsing = call.surroundings().is_rehearsing.get();
            let best = if is_rehearsing { Score(score) } else { this.store_best(key, Score(score)) };
            Ok(Some(best.to_string()))
        })?;
        decode(call, "decode", &text.unwrap_or_default())?
    }
}
