//! Rust values that scripts hold, borrowed by Rust's rules as they run.

use super::call::set_class;
use super::{Call, Fault, MEMORY_BYTES, Machine, Outcome, Type, Value};
use mlua_sys as ffi;
use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::marker::PhantomData;
use std::ptr;

const MOST_LOANS: usize = 8;
const EXCLUSIVE: i32 = -1;
/// Lua counts the collector's work in these.
const KIBIBYTE: usize = 1024;

/// A type that scripts can hold.
///
/// # Safety
///
/// No other type may give the same [`Info`], and its functions must be for this type. A type with
/// a lifetime is only ever lent, and no binding may move a value between two of them.
pub(crate) unsafe trait Kind {
    fn info() -> &'static Info;
}

pub(crate) struct Info {
    /// The class that has its methods.
    pub(crate) class: &'static CStr,
    /// The bytes that a value takes.
    pub(crate) weigh: unsafe fn(*const ()) -> usize,
    pub(crate) free: unsafe fn(*mut ()),
}

impl Info {
    pub(crate) fn name(&self) -> &'static str {
        self.class.to_str().unwrap_or_default()
    }

    pub(crate) fn described(&self) -> String {
        let article = if self.name().starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" };
        format!("{article} {}", self.name())
    }
}

/// Makes a type a [`Kind`] of some class. A closure may give the bytes that it has on the heap.
macro_rules! kind {
    ($type:ty, $class:literal $(, $heap:expr)?) => {
        #[allow(unsafe_code, clippy::redundant_closure_call, reason = "it is written once, here")]
        // SAFETY: The static is this type's alone, and its functions cast to this type.
        unsafe impl $crate::vm::Kind for $type {
            fn info() -> &'static $crate::vm::Info {
                static INFO: $crate::vm::Info = $crate::vm::Info {
                    class: $class,
                    weigh: |value| {
                        // SAFETY: An object's value is of its kind.
                        let value: &$type = unsafe { &*value.cast() };
                        size_of_val(value) $(+ ($heap as fn(&$type) -> usize)(value))?
                    },
                    // SAFETY: An object that owns its value has it from a `Box`.
                    free: |value| drop(unsafe { Box::<$type>::from_raw(value.cast()) }),
                };
                &INFO
            }
        }
    };
}
pub(crate) use kind;

/// All of a userdata.
struct Header {
    info: &'static Info,
    /// Null once a loan to the script has ended.
    value: Cell<*mut ()>,
    is_owned: bool,
    /// The number of shared borrows, or [`EXCLUSIVE`].
    borrows: Cell<i32>,
    /// What the budget has been charged.
    weight: Cell<usize>,
    /// Text that the value keeps, where its kind can't tell.
    kept_bytes: Cell<usize>,
    /// A hash of the calls that made it, if that was while a game was set up for live reload.
    stamp: Cell<u64>,
    /// Whether the game has changed it since.
    is_touched: Cell<bool>,
}

/// The objects that a call has borrowed.
#[derive(Default)]
pub(super) struct Loans {
    headers: [Cell<Option<&'static Header>>; MOST_LOANS],
    count: Cell<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Object<'a> {
    value: Value<'a>,
    header: &'a Header,
}

/// An object that stands for one lent value after another.
pub(crate) struct Lender<'a, T> {
    object: Object<'a>,
    kind: PhantomData<fn(T)>,
}

impl<'a> Value<'a> {
    #[inline]
    pub(crate) fn object(self) -> Option<Object<'a>> {
        if self.type_of() != Type::Object {
            return None;
        }
        // SAFETY: The only other userdata are string buffers, which no script can reach. A header
        // never moves, and the stack keeps this one alive.
        let header = unsafe { &*ffi::lua_touserdata(self.call.state, self.index).cast() };
        Some(Object { value: self, header })
    }

    #[inline]
    pub(crate) fn holds<T: Kind>(self) -> bool {
        self.object().is_some_and(|object| ptr::eq(object.header.info, T::info()))
    }
}

impl<'a> Object<'a> {
    pub(crate) fn value(self) -> Value<'a> {
        self.value
    }

    pub(crate) fn info(self) -> &'static Info {
        self.header.info
    }

    pub(crate) fn stamp(self) -> u64 {
        self.header.stamp.get()
    }

    #[cfg(feature = "everything")]
    pub(crate) fn is_touched(self) -> bool {
        self.header.is_touched.get()
    }

    /// Counts text that the value has taken in against the limit on memory.
    pub(crate) fn charge(self, change: impl FnOnce(usize) -> usize) {
        self.header.kept_bytes.set(change(self.header.kept_bytes.get()));
        self.header.reweigh(self.value.call.machine());
    }

    pub(crate) fn set_stamp(self, stamp: u64) {
        self.header.stamp.set(stamp);
    }
}

impl Header {
    fn reweigh(&self, machine: &Machine) {
        if self.is_owned && !self.value.get().is_null() && self.borrows.get() != EXCLUSIVE {
            // SAFETY: The value is of its kind, and nothing is changing it.
            let weight = unsafe { (self.info.weigh)(self.value.get()) } + self.kept_bytes.get();
            machine.budget.reweigh(self.weight.replace(weight), weight);
        }
    }

    fn note_change(&self, machine: &Machine) {
        match machine.recipe.get() {
            Some(recipe) if self.is_owned => self.stamp.set(recipe),
            _ => self.is_touched.set(true),
        }
    }
}

impl Call {
    /// Hands a value over to Lua.
    pub(crate) fn object<T: Kind + 'static>(&self, value: T) -> Object<'_> {
        self.new_object(T::info(), Box::into_raw(Box::new(value)).cast())
    }

    /// An object that is yet to be lent a value.
    pub(crate) fn lender<T: Kind>(&self) -> Lender<'_, T> {
        Lender { object: self.new_object(T::info(), ptr::null_mut()), kind: PhantomData }
    }

    #[inline]
    pub(crate) fn borrow<'a, T: Kind>(&'a self, value: Value<'a>) -> Outcome<&'a T> {
        // SAFETY: It is a `T` that nothing changes until this call is dropped.
        Ok(unsafe { &*self.loan(value, T::info(), false)?.cast() })
    }

    #[inline]
    pub(crate) fn borrow_mut<'a, T: Kind>(&'a self, value: Value<'a>) -> Outcome<&'a mut T> {
        // SAFETY: It is a `T` that nothing else reaches until this call is dropped.
        Ok(unsafe { &mut *self.loan(value, T::info(), true)?.cast() })
    }

    /// Puts an object's value through a function that consumes it, as a builder's calls do.
    pub(crate) fn remake<T: Kind + 'static>(
        &self,
        value: Value,
        change: impl FnOnce(T) -> Outcome<T>,
    ) -> Outcome {
        let header = checked(value, T::info(), true)?;
        assert!(header.is_owned);
        // SAFETY: The box is a `T`'s, and is not borrowed. Meanwhile the object has no value.
        let old = unsafe { Box::<T>::from_raw(header.value.replace(ptr::null_mut()).cast()) };
        header.value.set(Box::into_raw(Box::new(change(*old)?)).cast());
        header.note_change(self.machine());
        header.reweigh(self.machine());
        Ok(())
    }

    /// The table in which an object keeps the Lua values that it refers to.
    pub(crate) fn held(&self, value: Value) -> Value<'_> {
        if value.object().is_none() {
            return self.nil();
        }
        let index = self.index_of(value);
        // SAFETY: Each object has one user value, and one value is left.
        self.pushed(|state| unsafe {
            if ffi::lua_getiuservalue(state, index, 1) != ffi::LUA_TTABLE {
                ffi::lua_pop(state, 1);
                ffi::lua_newtable(state);
                ffi::lua_pushvalue(state, -1);
                ffi::lua_setiuservalue(state, index, 1);
            }
        })
    }

    /// Fails if scripts hold more than they may, even once the garbage is collected.
    #[inline]
    pub(crate) fn check_memory(&self) -> Outcome {
        if self.machine().budget.is_overdrawn() { self.collect_or_fail() } else { Ok(()) }
    }

    #[cold]
    fn collect_or_fail(&self) -> Outcome {
        // SAFETY: No script has a finalizer. Objects are freed in the second round.
        unsafe {
            ffi::lua_gc(self.state, ffi::LUA_GCCOLLECT);
            ffi::lua_gc(self.state, ffi::LUA_GCCOLLECT);
        }
        if self.machine().budget.is_overdrawn() { Err(out_of_memory()) } else { Ok(()) }
    }

    fn new_object(&self, info: &'static Info, value: *mut ()) -> Object<'_> {
        let header = Header {
            info,
            value: Cell::new(value),
            is_owned: !value.is_null(),
            borrows: 0.into(),
            weight: 0.into(),
            kept_bytes: 0.into(),
            stamp: self.machine().recipe.get().filter(|_| !value.is_null()).unwrap_or(0).into(),
            is_touched: false.into(),
        };
        header.reweigh(self.machine());
        let kibibytes = (header.weight.get() / KIBIBYTE) as c_int;

        // SAFETY: Lua aligns a userdata for a header, and one value is left.
        let value = self.pushed(|state| unsafe {
            ffi::lua_newuserdatauv(state, size_of::<Header>(), 1).cast::<Header>().write(header);
            set_class(state, info.class);
            // The collector paces itself by Lua's own memory, and must hear of the rest.
            if kibibytes > 0 {
                ffi::lua_gc(state, ffi::LUA_GCSTEP, kibibytes);
            }
        });
        value.object().expect("it was just made")
    }

    #[inline]
    fn loan(&self, value: Value, info: &'static Info, exclusive: bool) -> Outcome<*mut ()> {
        let header = checked(value, info, exclusive)?;
        let count = self.loans.count.get();
        // SAFETY: The stack keeps the header alive until this call has been dropped.
        self.loans.headers[count].set(Some(unsafe { &*ptr::from_ref(header) }));
        self.loans.count.set(count + 1);

        header.borrows.set(if exclusive { EXCLUSIVE } else { header.borrows.get() + 1 });
        if exclusive && header.is_owned {
            header.note_change(self.machine());
        }
        Ok(header.value.get())
    }
}

impl Drop for Call {
    #[inline]
    fn drop(&mut self) {
        for header in self.loans.headers[..self.loans.count.get()].iter().filter_map(Cell::get) {
            let was_exclusive = header.borrows.get() == EXCLUSIVE;
            header.borrows.set(if was_exclusive { 0 } else { header.borrows.get() - 1 });
            if was_exclusive && header.is_owned {
                header.reweigh(self.machine());
            }
        }
    }
}

impl<'a, T: Kind> Lender<'a, T> {
    /// An object of this kind that owns no value, such as the one `frame`.
    pub(crate) fn of(value: Value<'a>) -> Option<Self> {
        let object =
            value.object().filter(|object| value.holds::<T>() && !object.header.is_owned)?;
        Some(Self { object, kind: PhantomData })
    }

    pub(crate) fn value(&self) -> Value<'a> {
        self.object.value
    }

    /// Has the object stand for a value while `work` runs. `U` is `T` with any lifetime.
    pub(crate) fn lend<U: Kind, R>(&self, value: &mut U, work: impl FnOnce() -> R) -> R {
        /// It ends the loan in a panic too.
        struct Restore<'a>(&'a Header, *mut (), i32);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                self.0.value.set(self.1);
                self.0.borrows.set(self.2);
            }
        }

        let header = self.object.header;
        assert!(ptr::eq(header.info, U::info()));
        let earlier = header.value.replace(ptr::from_mut(value).cast());
        let _restore = Restore(header, earlier, header.borrows.replace(0));
        work()
    }
}

#[inline]
fn checked<'a>(value: Value<'a>, info: &'static Info, exclusive: bool) -> Outcome<&'a Header> {
    let header = value.object().map(|object| object.header);
    let Some(header) = header.filter(|header| ptr::eq(header.info, info)) else {
        return Err(Fault::wanted(&info.described(), value));
    };
    let borrows = header.borrows.get();
    if header.value.get().is_null() || borrows == EXCLUSIVE || (exclusive && borrows > 0) {
        return Err(unavailable(header));
    }
    Ok(header)
}

#[cold]
fn unavailable(header: &Header) -> Fault {
    let name = header.info.name();
    if header.value.get().is_null() {
        Fault::new(format_args!("a {name} works only inside the function that was given it"))
    } else {
        Fault::new(format_args!("this {name} is in use by a call that hasn't ended"))
    }
}

pub(super) fn out_of_memory() -> Fault {
    Fault::new(format_args!("the game needs more than {} MiB of memory", MEMORY_BYTES >> 20))
}

/// Every class's `__gc`.
pub(super) unsafe extern "C-unwind" fn finalize(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Only the collector calls this, as no script can reach an object's metatable. Nothing
    // refers to the object any more.
    unsafe {
        let header = &*ffi::lua_touserdata(state, 1).cast::<Header>();
        let value = header.value.replace(ptr::null_mut());
        if header.is_owned && !value.is_null() {
            (header.info.free)(value);
        }
        Machine::of(state).budget.reweigh(header.weight.take(), 0);
    }
    0
}
