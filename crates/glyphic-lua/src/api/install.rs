//! Puts the bindings into a new state, and has the scripts in `lua/` finish the work.

use super::{BASICS, EXTRAS, Group};
use crate::vm::{Binding, Call, Give, Outcome, Type, Value};
use std::cell::Cell;
use std::ffi::CStr;

/// Their values are plain tables, which have no Rust value to free.
const RECORDS: [&CStr; 5] = [c"Point", c"Vec3", c"Size", c"Rect", c"Body"];
/// Each is given the table `private`. The name keeps them out of tracebacks.
const CHUNK_NAME: &str = "=glyphic";
const SCRIPTS: &[&str] = &[
    include_str!("../lua/vectors.lua"),
    include_str!("../lua/saves.lua"),
    #[cfg(feature = "everything")]
    include_str!("../lua/saved_games.lua"),
    #[cfg(feature = "everything")]
    include_str!("../lua/reload.lua"),
    include_str!("../lua/library.lua"),
];

pub(crate) fn install(call: &Call) -> Outcome {
    let (classes, metatables) = (call.table(), call.table());
    let groups = || BASICS.iter().chain(EXTRAS);
    for group in groups() {
        for class in group.classes {
            call.scope(|call| add_functions(call, classes, metatables, class, group))?;
        }
    }
    // A constant may be of any class.
    for group in groups() {
        call.scope(|call| add_constants(call, classes, group))?;
    }

    let private = call.field(classes, "private");
    call.set(classes, "private", call.nil())?;
    call.set(private, "classes", classes)?;
    call.set(private, "metatables", metatables)?;
    call.set(private, "debug", call.anchored("debug"))?;
    call.set(call.registry(), "private", private)?;
    for script in SCRIPTS {
        call.scope(|call| call.invoke(call.compile(CHUNK_NAME, script)?, private, |_| Ok(())))?;
    }
    Ok(())
}

/// A constant gives its value.
impl Give for &Binding {
    fn give(self, call: &Call) -> Outcome {
        self.run.map_or(Ok(0), |run| run(call, &Cell::new(0))).map(drop)
    }
}

fn name_of(class: &CStr) -> &str {
    class.to_str().unwrap_or_default()
}

fn add_functions(
    call: &Call,
    classes: Value,
    metatables: Value,
    class: &'static CStr,
    group: &'static Group,
) -> Outcome {
    let name = name_of(class);
    if call.field(classes, name).type_of() != Type::Table {
        let (members, metatable) = (call.table(), call.table());
        call.set(metatable, "__index", members)?;
        call.set(metatable, "__name", name)?;
        if !RECORDS.contains(&class) {
            call.set(metatable, "__gc", call.finalizer())?;
            call.set(metatable, "__metatable", name)?;
        }
        call.set(classes, name, members)?;
        call.set(metatables, name, metatable)?;
        if name != "private" {
            call.set(call.registry(), name, metatable)?;
        }
    }

    let (members, metatable) = (call.field(classes, name), call.field(metatables, name));
    // The compiler must not know what an export may change.
    for binding in std::hint::black_box(group.functions).iter().filter(|one| one.run.is_some()) {
        let table = if binding.name.starts_with("__") { metatable } else { members };
        call.scope(|call| call.set(table, binding.name, call.function(class, binding)))?;
    }
    Ok(())
}

fn add_constants(call: &Call, classes: Value, group: &Group) -> Outcome {
    for class in group.classes {
        let members = call.field(classes, name_of(class));
        for constant in group.constants {
            call.set(members, constant.name, constant)?;
        }
    }
    Ok(())
}
