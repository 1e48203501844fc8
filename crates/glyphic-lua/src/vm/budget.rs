//! The limits on a script's time and memory.

use super::Machine;
use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ffi::{c_int, c_void};

/// For Lua's values and the engine's objects together.
pub(crate) const MEMORY_BYTES: usize = 256 << 20;
const ALIGNMENT: usize = 2 * size_of::<usize>();
/// The most jumps and calls between two looks at the clock.
const MOST_FUEL: usize = 4096;
const LEAST_FUEL: usize = 4;
/// About the bytes that can be copied or compared between two looks.
const WORK_BETWEEN_LOOKS: usize = 1 << 27;
/// A table is worked through by entries, and a string by bytes.
const ENTRY_BYTES: usize = 32;
/// A longer gap between two looks is a computer asleep, or a debugger.
const LONGEST_GAP: f64 = 1.0;

/// `c/lua.c` has the same.
#[repr(C)]
struct Counters {
    fuel: Cell<c_int>,
    serial: Cell<u32>,
    serial_step: Cell<u32>,
}

#[repr(C)]
pub(super) struct Budget {
    counters: Counters,
    bytes: Cell<usize>,
    /// What one step of a script can cost at most, which is as much as its largest value.
    heaviest_step: Cell<usize>,
    last_look: Cell<f64>,
    seconds_left: Cell<f64>,
    /// Whether Lua is in charge, and so can take a refusal.
    pub(super) is_script_running: Cell<bool>,
}

impl Budget {
    pub(super) fn new() -> Self {
        Self {
            counters: Counters { fuel: 0.into(), serial: 1.into(), serial_step: 0.into() },
            bytes: 0.into(),
            heaviest_step: 1.into(),
            last_look: 0.0.into(),
            seconds_left: f64::INFINITY.into(),
            is_script_running: false.into(),
        }
    }

    pub(super) fn start(&self, seconds: f64, now: f64) {
        self.seconds_left.set(seconds);
        self.last_look.set(now);
    }

    /// Once it is late it stays so, and then every step fails. That is how `pcall` is left.
    pub(super) fn is_late(&self) -> bool {
        self.seconds_left.get() < 0.0
    }

    /// Gives the last number so far.
    pub(super) fn number_from(&self, serial: u32) -> u32 {
        self.counters.serial_step.set(1);
        self.counters.serial.replace(serial)
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.get()
    }

    pub(super) fn is_overdrawn(&self) -> bool {
        self.bytes.get() > MEMORY_BYTES
    }

    pub(super) fn reweigh(&self, old: usize, new: usize) {
        self.bytes.set((self.bytes.get() - old).saturating_add(new));
    }
}

impl Machine {
    /// Looks at the clock, and gives the script more fuel if there is time.
    pub(super) fn is_late(&self) -> bool {
        let budget = &self.budget;
        let now = self.surroundings.home.now();
        let gap = (now - budget.last_look.replace(now)).min(LONGEST_GAP);
        budget.seconds_left.set(budget.seconds_left.get() - gap);

        let fuel = (WORK_BETWEEN_LOOKS / budget.heaviest_step.get()).clamp(LEAST_FUEL, MOST_FUEL);
        budget.counters.fuel.set(if budget.is_late() { 0 } else { fuel as c_int });
        budget.is_late()
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glyphic_is_late(machine: *const Machine) -> c_int {
    // SAFETY: Lua passes the allocator's data.
    unsafe { &*machine }.is_late().into()
}

/// Lua's `lua_Alloc`. For a new block, `old_size` is the type of value that it is for.
pub(super) unsafe extern "C" fn allocate(
    machine: *mut c_void,
    block: *mut c_void,
    old_size: usize,
    new_size: usize,
) -> *mut c_void {
    // SAFETY: `Vm::new` made the machine the allocator's data.
    let budget = unsafe { &(*machine.cast::<Machine>()).budget };
    let is_string = block.is_null() && old_size == mlua_sys::LUA_TSTRING as usize;
    let old_size = if block.is_null() { 0 } else { old_size };

    if new_size > old_size {
        let room = MEMORY_BYTES.saturating_sub(budget.bytes.get());
        if new_size - old_size > room && budget.is_script_running.get() {
            // Lua now collects all garbage, which takes a while.
            budget.counters.fuel.set(0);
            return std::ptr::null_mut();
        }
        let step = if is_string { new_size } else { new_size / ENTRY_BYTES };
        if step > budget.heaviest_step.get() {
            budget.heaviest_step.set(step);
            budget.counters.fuel.set(0);
        }
    }
    budget.reweigh(old_size, new_size);

    let layout = |size| Layout::from_size_align(size, ALIGNMENT).expect("a size within the limit");
    // SAFETY: Lua gives back each block with the size that it has, and no size here is 0.
    let moved = unsafe {
        match (old_size, new_size) {
            (0, 0) => return std::ptr::null_mut(),
            (_, 0) => {
                alloc::dealloc(block.cast(), layout(old_size));
                return std::ptr::null_mut();
            }
            (0, _) => alloc::alloc(layout(new_size)),
            _ => alloc::realloc(block.cast(), layout(old_size), layout(new_size).size()),
        }
    };
    if moved.is_null() {
        alloc::handle_alloc_error(layout(new_size));
    }
    moved.cast()
}
