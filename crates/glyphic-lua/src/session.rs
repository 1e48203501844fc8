//! One Lua state, and the calls that a game's loop makes into it.

use crate::api::{self, Wishes, private_function};
use crate::home::Home;
use crate::report::Report;
use crate::surroundings::Surroundings;
use crate::vm::{Call, Fault, Function, Kind, Lender, Outcome, Type, Value, Vm};
use glyphic::{Context, Frame, Rng};
use std::rc::Rc;

/// For the top level and `setup`, which may generate a world.
const SETUP_SECONDS: f64 = 4.0;
const CALL_SECONDS: f64 = 3.0;
const KIBIBYTE: usize = 1024;

pub(crate) struct Session {
    vm: Vm,
    main: String,
    /// The random numbers as the game was set up with them.
    first_rng: Rng,
}

impl Session {
    /// A state with the engine in it, and no game yet.
    pub(crate) fn new(home: Rc<dyn Home>, main: &str, rng: Rng) -> Self {
        let vm = Vm::new(Surroundings::new(home));
        let installed = vm.enter(f64::INFINITY, |call| {
            api::install(call)?;
            let registry = call.registry();
            call.set(registry, "rng", rng.clone())?;
            call.set(registry, "ctx", call.lender::<Context>().value())?;
            call.set(registry, "frame", call.lender::<Frame>().value())
        });
        installed.unwrap_or_else(|fault| panic!("the engine's scripts: {}", fault.message()));
        vm.start_numbering();
        Self { vm, main: main.into(), first_rng: rng }
    }

    pub(crate) fn surroundings(&self) -> &Surroundings {
        &self.vm.machine().surroundings
    }

    /// Runs the top level alone, for the global `options`.
    pub(crate) fn read_options(&self) -> Option<Wishes> {
        self.surroundings().is_rehearsing.set(true);
        // The real run reports any error, and the options may have come before it.
        let _ = self.enter(CALL_SECONDS, |call| self.run_main(call));
        let wishes = self.enter(CALL_SECONDS, |call| call.read(global(call, "options")));
        wishes.ok()
    }

    /// Runs the top level and `setup`.
    pub(crate) fn set_up(&self, ctx: &mut Context) -> Result<(), Report> {
        let is_live = self.surroundings().home.is_live();
        self.surroundings().first_setup.borrow_mut().moment = (ctx.tick(), ctx.size());
        self.run_setup(ctx, is_live)?;
        if is_live && cfg!(feature = "everything") {
            self.vm
                .aside(|| self.enter(SETUP_SECONDS, |call| run_private(call, "take_snapshot")))?;
        }
        Ok(())
    }

    /// Sets the game up again from its files, and merges that into the one being played.
    #[cfg(feature = "everything")]
    pub(crate) fn reload(&self, ctx: &mut Context) -> Result<(), Report> {
        self.enter(CALL_SECONDS, |call| {
            let private = call.anchored("private");
            call.set(call.registry(), "live", call.field(private, "world"))?;
            call.set(call.registry(), "live_named", call.field(private, "named"))?;
            call.set(call.registry(), "live_names", call.field(private, "names"))
        })?;

        self.surroundings().is_rehearsing.set(true);
        let rehearsed = self.with_rng(self.first_rng.clone(), || self.run_setup(ctx, true));
        self.surroundings().is_rehearsing.set(false);

        let merged = rehearsed.and_then(|()| self.enter(SETUP_SECONDS, |call| merge(call, ctx)));
        if merged.is_err() {
            self.enter(CALL_SECONDS, |call| {
                let private = call.anchored("private");
                call.set(private, "world", call.anchored("live"))?;
                call.set(private, "named", call.anchored("live_named"))?;
                call.set(private, "names", call.anchored("live_names"))
            })?;
        }
        merged
    }

    /// Calls one of the script's functions that take `ctx`. Tells whether it returned `false`.
    pub(crate) fn call(&self, name: &str, ctx: &mut Context) -> Result<bool, Report> {
        self.enter(CALL_SECONDS, |call| call_global(call, name, "ctx", ctx))
    }

    /// A host may skip this, so it leaves the random numbers and the objects' numbers as they were.
    pub(crate) fn draw(&self, frame: &mut Frame) -> Result<(), Report> {
        let seed = u64::from(self.first_rng.clone().bits()) << 32 ^ frame.tick();
        let draw = || self.enter(CALL_SECONDS, |call| call_global(call, "draw", "frame", frame));
        self.with_rng(Rng::new(seed), || self.vm.aside(draw))?;
        frame.count("Lua KiB", (self.vm.bytes_in_use() / KIBIBYTE) as u64);
        Ok(())
    }

    fn run_main(&self, call: &Call) -> Outcome {
        call.invoke(private_function(call, "run_main")?, self.main.as_str(), |_| Ok(()))
    }

    fn run_setup(&self, ctx: &mut Context, is_live: bool) -> Result<(), Report> {
        self.set_watching(is_live);
        let outcome = self.enter(SETUP_SECONDS, |call| {
            if let Some(rng) = call.anchored("rng").object() {
                rng.set_stamp(0);
            }
            self.run_main(call)?;
            check_options(call)?;
            check_names(call)?;
            check_players(call, self.surroundings().is_room.get())?;
            self.note_names(call)?;
            call_global(call, "setup", "ctx", ctx)
        });
        self.set_watching(false);
        outcome.map(drop)
    }

    /// Turns on or off the noting of all that live reload needs to know of a set-up.
    fn set_watching(&self, on: bool) {
        self.vm.machine().set_stamping(on);
        self.surroundings().first_setup.borrow_mut().set_running(on);
    }

    /// A small page doesn't do this, so it must not shift the objects' numbers.
    fn note_names(&self, call: &Call) -> Outcome {
        if cfg!(feature = "everything") {
            self.vm.aside(|| run_private(call, "note_names"))?;
        }
        Ok(())
    }

    fn with_rng<T>(&self, mut rng: Rng, work: impl FnOnce() -> T) -> T {
        let mut swap = || {
            let _ = self.vm.enter(CALL_SECONDS, |call| {
                std::mem::swap(call.borrow_mut(call.anchored("rng"))?, &mut rng);
                Ok(())
            });
        };
        swap();
        let result = work();
        swap();
        result
    }

    fn enter<T>(&self, seconds: f64, work: impl FnOnce(&Call) -> Outcome<T>) -> Result<T, Report> {
        self.surroundings().requests.set(0);
        let outcome = self.vm.enter(seconds, work);
        outcome.map_err(|fault| {
            Report::new(
                &fault.message(),
                self.vm.take_trace(),
                &self.surroundings().sources.borrow(),
            )
        })
    }
}

fn global<'a>(call: &'a Call, name: &str) -> Value<'a> {
    let world = call.field(call.anchored("private"), "world");
    call.field(call.field(world, "globals"), name)
}

fn run_private(call: &Call, name: &str) -> Outcome {
    call.invoke(private_function(call, name)?, (), |_| Ok(()))
}

/// Lends a value to the script's function of some name, if it has one.
fn call_global<T: Kind>(call: &Call, name: &str, lender: &str, value: &mut T) -> Outcome<bool> {
    let function = global(call, name);
    if function.is_nil() {
        return Ok(false);
    }
    let not_a_function =
        || Fault::new(format_args!("`{name}` is {}, not a function", function.describe()));
    let function = Function::of(function).ok_or_else(not_a_function)?;
    let lender = Lender::<T>::of(call.anchored(lender)).expect("it is anchored at the start");

    lender.lend(value, || {
        call.invoke(function, lender.value(), |results| {
            let result = results.next();
            Ok(result.type_of() == Type::Boolean && !result.is_true())
        })
    })
}

/// A table would be passed over in silence, and a game may well have one of that name for a menu.
fn check_options(call: &Call) -> Outcome {
    let options = global(call, "options");
    if ["title", "size"].iter().any(|field| !call.field(options, field).is_nil()) {
        return Err(Fault::new(
            "set a game's options as in: options = Options.new(\"Title\"):with_size(80, 24)",
        ));
    }
    Ok(())
}

/// Other engines have other names, and a function of the wrong one would never be called.
fn check_names(call: &Call) -> Outcome {
    for (right, wrong) in [("draw", ["Draw", "_draw"]), ("update", ["Update", "_update"])] {
        let found = wrong.into_iter().find(|name| global(call, name).type_of() == Type::Function);
        if let Some(wrong) = found.filter(|_| global(call, right).is_nil()) {
            return Err(Fault::new(format_args!(
                "nothing calls `{wrong}`; did you mean `{right}`?"
            )));
        }
    }
    Ok(())
}

/// Only a room's players have turns.
fn check_players(call: &Call, is_room: bool) -> Outcome {
    let is_function = |name| global(call, name).type_of() == Type::Function;
    if !is_room && is_function("joined") && is_function("update_player") {
        return Err(Fault::new(
            "nothing calls `update_player`; add: options = Options.new(\"Title\"):with_players(8)",
        ));
    }
    Ok(())
}

#[cfg(feature = "everything")]
fn merge(call: &Call, ctx: &mut Context) -> Outcome {
    use glyphic::{Sample, Song};

    call.invoke(private_function(call, "merge_into")?, call.anchored("live"), |results| {
        let music = results.next();
        if music.holds::<Song>() {
            ctx.audio().play_song(results.borrow(music)?);
        } else if music.holds::<Sample>() {
            ctx.audio().play_music(results.borrow(music)?);
        }
        Ok(())
    })
}
