//! The one source of the bindings, the editor's definitions and the reference page.

use crate::vm::{Binding, Call, Outcome, Take};
use std::cell::Cell;
use std::ffi::CStr;

/// The bindings of one Rust type.
pub(crate) struct Group {
    /// The classes that get them. The globals' name is empty, and `wire.Scene` is in `wire`.
    pub(crate) classes: &'static [&'static CStr],
    /// Each is run once, for its value.
    pub(crate) constants: &'static [Binding],
    pub(crate) functions: &'static [Binding],
    #[cfg(test)]
    pub(crate) mirrors: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) signatures: &'static [Signature],
}

/// A constant or a function, as its binding is typed.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) struct Signature {
    #[cfg(test)]
    pub(crate) name: &'static str,
    /// With none, the Rust call of that name gives them.
    #[cfg(test)]
    pub(crate) docs: &'static [&'static str],
    /// Names and types. A constant has `None`.
    pub(crate) parameters: Option<&'static [(&'static str, &'static str)]>,
    pub(crate) result: &'static str,
}

/// Declares a [`Group`].
///
/// - A function with no body calls the Rust function of its name.
/// - A first parameter called `this` makes it a method.
/// - `call: &Call` takes no argument, and comes last.
/// - `quick` marks one that is too quick to be worth a look at the clock.
macro_rules! bindings {
    (
        $group:ident: $rust:ty => $($class:literal),+;
        $(const $constant:ident: $constant_type:ty = $value:expr;)*
        $(
            $(#[doc = $doc:literal])*
            $([$quick:ident])? fn $name:ident($($parameter:ident: $type:ty),* $(,)?)
            $(-> $result:ty)? $(;)? $($body:block)?
        )*
    ) => {
        pub(super) static $group: $crate::api::table::Group = $crate::api::table::Group {
            classes: &[$($class),+],
            constants: &[$($crate::vm::Binding {
                id: 0,
                name: stringify!($constant),
                parameters: "",
                is_quick: true,
                run: Some(|call, _| {
                    let value: $constant_type = $value;
                    call.results(value)
                }),
            }),*],
            functions: &[$($crate::vm::Binding {
                id: $crate::api::table::id(concat!(module_path!(), stringify!($group $name))),
                name: stringify!($name),
                parameters: concat!($(stringify!($parameter), " "),*),
                is_quick: !stringify!($($quick)?).is_empty(),
                #[allow(unused, clippy::let_unit_value, reason = "bindings differ in what they need")]
                run: Some(|call, taken| {
                    $(let mut $parameter: $type = $crate::api::table::argument(call, taken)?;)*
                    let result: $crate::api::table::or_unit!($($result)?) =
                        $crate::api::table::body!($rust, $name($($parameter),*) $($body)?);
                    call.results(result)
                }),
            }),*],
            #[cfg(test)]
            mirrors: stringify!($rust),
            #[cfg(not(target_arch = "wasm32"))]
            signatures: &[
                $($crate::api::table::Signature {
                    #[cfg(test)]
                    name: stringify!($constant),
                    #[cfg(test)]
                    docs: &[],
                    parameters: None,
                    result: stringify!($constant_type),
                },)*
                $($crate::api::table::Signature {
                    #[cfg(test)]
                    name: stringify!($name),
                    #[cfg(test)]
                    docs: &[$($doc),*],
                    parameters: Some(&[$((stringify!($parameter), stringify!($type))),*]),
                    result: stringify!($($result)?),
                },)*
            ],
        };
    };
}

macro_rules! or_unit {
    () => {
        ()
    };
    ($type:ty) => {
        $type
    };
}

macro_rules! body {
    ($rust:ty, $name:ident($($argument:ident),*)) => { <$rust>::$name($($argument),*) };
    ($rust:ty, $name:ident($($argument:ident),*) $body:block) => { $body };
}

pub(crate) use {bindings, body, or_unit};

/// Hundreds of bindings call this, so a page has it once for each type.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline)]
pub(crate) fn argument<'a, T: Take<'a>>(call: &'a Call, taken: &Cell<usize>) -> Outcome<T> {
    let argument = call.take()?;
    taken.set(taken.get() + 1);
    Ok(argument)
}

/// FNV-1a, which the compiler can work out.
pub(crate) const fn id(path: &str) -> u64 {
    let (mut hash, mut index) = (0xCBF2_9CE4_8422_2325_u64, 0);
    while index < path.len() {
        hash = (hash ^ path.as_bytes()[index] as u64).wrapping_mul(0x0100_0000_01B3);
        index += 1;
    }
    hash
}
