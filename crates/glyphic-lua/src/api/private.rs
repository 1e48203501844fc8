//! What the scripts in `lua/` need of the engine. A game can't reach these.

use super::files::read_text;
use super::table::bindings;
use crate::convert::{Name, Words, suggestion};
use crate::vm::{Call, Fault, Outcome, Value};

/// Compiles a script in the game's folder, and keeps its text for errors to quote.
pub(crate) fn compile<'a>(call: &'a Call, name: &str, globals: Value) -> Outcome<Value<'a>> {
    let text = read_text(call, name)?;
    if text.starts_with('\x1b') {
        return Err(Fault::new(format_args!(
            "{name}: this starts as bytecode does, and is not run"
        )));
    }
    call.surroundings().note_source(name, &text);
    // The line stays, so that the others keep their numbers.
    let text = if text.starts_with("#!") { format!("--{text}") } else { text };
    Ok(call.compile_in(&format!("@{name}"), &text, globals)?.value())
}

fn unknown_name(call: &Call, class: &str, members: Value, name: Value) -> Fault {
    if name.text().is_none() {
        let advice = if call.field(members, "get").is_nil() { "" } else { "; use its `get`" };
        return Fault::new(format_args!(
            "{class} can't be indexed with {}{advice}",
            name.describe()
        ));
    }
    let mut names = Vec::new();
    call.each_pair(members, &mut |_, key, _| names.extend(key.text().map(String::from)));
    let fault = Fault::new(format_args!("{class} has no {}", name.describe()));
    let advice =
        name.text().and_then(|name| suggestion(name, &mut names.iter().map(String::as_str)));
    match advice {
        Some(advice) => fault.with_advice(advice),
        None => fault,
    }
}

bindings! {
    PRIVATE: private => c"private";

    fn compile(name: &str, globals: Value, call: &Call) -> Value { compile(call, name, globals)? }
    fn exists(name: &str, call: &Call) -> bool {
        !call.surroundings().read(name).is_err_and(|error| error.is_not_found())
    }
    // Every binding that isn't quick does.
    fn look_at_clock() {}
    fn print(line: Words, call: &Call) { call.surroundings().print(line.as_str()) }
    fn fail(message: Words) { Err(Fault::new(message))? }
    fn fail_on_name(class: Name, members: Value, name: Value, call: &Call) {
        Err(unknown_name(call, &class.0, members, name))?
    }
}
