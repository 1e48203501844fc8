//! Documents and saves, through kills, failures and other programs.

use glyphic_core::*;
use glyphic_game::hosting::{
    Drafts, Launch, Memory, Orphan, Outside, Part, Runner, Saves, Start, settings,
};
use glyphic_game::*;
use std::cell::RefCell;
use std::rc::Rc;

const NAME: &str = "notes.txt";

struct Notes(Document<String>);

impl Game for Notes {
    fn update(&mut self, ctx: &mut Context) {
        if self.0.update(ctx) {
            return;
        }
        if !ctx.input().text().is_empty() {
            self.0.edit().push_str(ctx.input().text());
        }
        if ctx.input().pressed(Key::F5) {
            self.0.save(ctx);
        }
        if ctx.input().pressed(Key::F6) && self.quit_requested(ctx) {
            ctx.quit();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        self.0.quit_requested(ctx)
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.0.interrupted(ctx);
    }
}

fn named(ctx: &mut Context) -> Result<Notes> {
    Ok(Notes(Document::open(ctx, NAME, String::new())?))
}

fn unnamed(ctx: &mut Context) -> Result<Notes> {
    Ok(Notes(Document::unnamed(ctx, NAME, String::new())))
}

fn start(setup: fn(&mut Context) -> Result<Notes>) -> Harness<Notes> {
    Harness::new("", setup).unwrap()
}

fn content(notes: &Harness<Notes>) -> &str {
    notes.game().0.content()
}

fn offers(notes: &mut Harness<Notes>, setup: fn(&mut Context) -> Result<Notes>) -> bool {
    notes.restart(setup).unwrap().run(1).text().contains("Restore")
}

#[test]
fn a_kill_at_any_tick_loses_a_second_at_most() {
    for ticks in [2, 59, 61, 62, 150] {
        let mut notes = start(named);
        for _ in 0..ticks {
            notes.type_text("x");
        }
        assert!(offers(&mut notes, named));
        let kept = content(notes.tap(Key::Enter)).len();
        assert!(kept >= 1 && kept + 60 >= ticks, "{kept} of {ticks}");
    }
}

#[test]
fn losing_the_focus_keeps_all_at_once() {
    let mut notes = start(named);
    notes.type_text("a").type_text("b").type_text("c").send(InputEvent::Blur).run(1);
    assert!(offers(&mut notes, named));
    assert_eq!(content(notes.tap(Key::R)), "abc");
}

#[test]
fn work_is_offered_until_it_is_saved_or_discarded() {
    let mut notes = start(named);
    notes.type_text("milk").interrupt();
    assert!(offers(&mut notes, named));
    assert!(notes.tap(Key::Escape).tap(Key::F6).has_quit());
    assert!(offers(&mut notes, unnamed), "with no name given, too");
    assert!(notes.text().contains("on notes.txt"));
    notes.tap(Key::Enter);
    assert!(offers(&mut notes, named), "a second kill");
    notes.tap(Key::Enter).tap(Key::F5);
    assert_eq!(notes.file(NAME).unwrap(), b"milk");
    assert!(!offers(&mut notes, unnamed));

    notes.type_text("eggs").run(1);
    assert!(!offers(&mut notes, named), "it belongs to no file");
    assert!(offers(&mut notes, unnamed));
    notes.tap(Key::Right).tap(Key::Enter).tap(Key::Enter);
    assert!(offers(&mut notes, unnamed), "Discard asks again, and Enter keeps it");
    notes.tap(Key::Right).tap(Key::Enter).tap(Key::Right).tap(Key::Enter);
    assert!(!offers(&mut notes, unnamed));
}

#[test]
fn unnamed_documents_keep_apart() {
    let mut notes = start(unnamed);
    notes.type_text("first").run(1).restart(unnamed).unwrap().run(1).tap(Key::Escape);
    notes.type_text("second").run(1).restart(unnamed).unwrap().run(1);
    assert_eq!(content(notes.tap(Key::Enter).tap(Key::F5)), "second");
    assert!(offers(&mut notes, unnamed));
    notes.tap(Key::Enter).tap(Key::F5);
    assert_eq!(notes.file(NAME).unwrap(), b"second");
    assert_eq!(notes.file("notes-2.txt").unwrap(), b"first");
}

#[test]
fn what_another_program_wrote_is_replaced_only_on_request() {
    let mut notes = start(named);
    notes.type_text("mine").offer_file(NAME, "theirs").run(1);
    // It changed after the work set out, which a kill must not hide.
    notes.restart(named).unwrap().run(1).tap(Key::Enter);
    assert!(notes.tap(Key::F5).text().contains("changed by something else"));
    notes.offer_file(NAME, "theirs again").tap(Key::Right).tap(Key::Enter);
    assert_eq!(notes.file(NAME).unwrap(), b"theirs again");
    notes.tap(Key::Right).tap(Key::Enter);
    assert_eq!(notes.file(NAME).unwrap(), b"mine");

    notes.type_text("!").offer_file(NAME, "theirs").tap(Key::F6).tap(Key::Y).tap(Key::Enter);
    assert_eq!(notes.file(NAME).unwrap(), b"theirs");
    assert_eq!(notes.file("notes-2.txt").unwrap(), b"mine!");
    assert!(notes.has_quit() && notes.printed() == "Saved notes-2.txt\n");
}

#[test]
fn a_save_that_fails_offers_another_name_and_a_later_save_does_not_quit() {
    let replay = Replay::parse("glyphic-replay 1\n0 write notes.txt failed \"read-only\"").unwrap();
    let mut notes = Harness::from_replay("", named, &replay).unwrap();
    assert!(notes.type_text("a").tap(Key::F6).tap(Key::Y).text().contains("notes.txt: read-only"));
    notes.tap(Key::Enter).type_text(".bak").tap(Key::Enter);
    assert!(notes.has_quit() && notes.file("notes.txt.bak").unwrap() == b"a");

    let mut notes = Harness::from_replay("", named, &replay).unwrap();
    notes.type_text("a").tap(Key::F6).tap(Key::Y).tap(Key::Escape).tap(Key::F5);
    assert!(!notes.has_quit() && notes.file(NAME).unwrap() == b"a");
}

/// A host whose one draft a test can tear or refuse.
#[derive(Clone, Default)]
struct Host {
    files: Memory,
    draft: Rc<RefCell<Vec<u8>>>,
    is_full: bool,
}

impl Outside for Host {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.files.get(name)
    }
    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.files.set(name, bytes);
        Ok(())
    }
    fn saves(&mut self) -> &mut dyn Saves {
        &mut self.files
    }
    fn drafts(&mut self) -> Option<&mut dyn Drafts> {
        Some(self)
    }
}

impl Drafts for Host {
    fn orphans(&mut self, _: Option<&str>) -> Option<Vec<Orphan>> {
        let orphan = Orphan { id: "a".into(), file: NAME.into(), age: 7200 };
        Some(if self.draft.borrow().is_empty() { Vec::new() } else { vec![orphan] })
    }
    fn claim(&mut self, _: u32, _: &str) -> Result<Vec<u8>, FileError> {
        Ok(self.draft.borrow().clone())
    }
    fn write(&mut self, _: u32, _: &str, parts: &[Part]) {
        self.draft.replace(parts.concat());
    }
    fn remove(&mut self, _: u32) {
        self.draft.take();
    }
    fn trouble(&mut self, _: u32) -> Option<String> {
        self.is_full.then(|| "the disk is full".into())
    }
}

fn run(host: &Host, replay: Option<&str>, events: &[InputEvent]) -> Runner<Notes> {
    let replay = replay.map(|text| Replay::parse(text).unwrap());
    let launch = Launch { record: true, replay, ..Launch::default() };
    let outside = Box::new(host.clone());
    let mut runner =
        Runner::new(&settings("".into()), launch, Start::default(), outside, named).unwrap();
    runner.tick();
    while runner.is_replaying() {
        runner.tick();
    }
    for &event in events {
        runner.send(event);
        runner.tick();
    }
    runner.tick();
    runner
}

#[test]
fn a_full_disk_is_told_at_once_and_replays() {
    let host = Host { is_full: true, ..Host::default() };
    let mut runner = run(&host, None, &[InputEvent::Text('a')]);
    runner.tick();
    let screen = runner.draw().grid().to_string();
    assert!(screen.contains("can't be kept. Cause: the disk is full"), "{screen}");
    let replay = Replay::parse(runner.recording().unwrap()).unwrap();
    assert_eq!(Harness::from_replay("", named, &replay).unwrap().text(), screen);

    runner.interrupt();
    assert_eq!(host.files.get("notes-unsaved.txt").unwrap(), b"a");
}

#[test]
fn a_recording_holds_unsaved_work_only_if_it_was_brought_back() {
    let host = Host::default();
    run(&host, None, &[InputEvent::Text('§')]);
    assert!(!run(&host, None, &[]).recording().unwrap().contains('§'));

    let recording = run(&host, None, &[InputEvent::Down(Key::Enter)]).recording().unwrap();
    let notes = Harness::from_replay("", named, &Replay::parse(recording).unwrap()).unwrap();
    assert_eq!(content(&notes), "§");
}

#[test]
fn a_torn_draft_is_refused_and_left_alone() {
    let host = Host::default();
    run(&host, None, &[InputEvent::Text('a')]);
    let whole = host.draft.take();
    for length in 1..whole.len() {
        host.draft.replace(whole[..length].into());
        let mut runner = run(&host, None, &[InputEvent::Down(Key::Enter)]);
        assert!(runner.draw().grid().to_string().contains("damaged"));
        assert_eq!(host.draft.borrow().len(), length);
    }
}

#[test]
fn a_replay_touches_nothing_and_the_player_who_takes_over_does() {
    let host = Host::default();
    host.files.set(NAME, b"diary");
    let replay = "glyphic-replay 1\n0 text a\n1 down f5\n2 up f5\n3 text b\n4 down f5\n5 up f5\n\
                  5 write notes.txt ok\n5 read notes.txt ok diary\n6 text c";
    let mut runner =
        run(&host, Some(replay), &[InputEvent::Down(Key::Ctrl), InputEvent::Down(Key::C)]);
    assert_eq!(runner.game().0.content(), "abc", "it read its own save, and not the diary");
    assert!(!runner.recording().unwrap().contains("diary"));
    assert!(host.files.get(NAME).unwrap() == b"diary" && host.draft.borrow().is_empty());

    let mut runner = run(&host, Some(replay), &[InputEvent::Text('d'), InputEvent::Down(Key::F5)]);
    assert!(runner.draw().grid().to_string().contains("changed by something else"));
    let mut runner = run(&Host::default(), Some(replay), &[InputEvent::Down(Key::F5)]);
    assert!(runner.game().0.is_saved() && !runner.recording().unwrap().contains("diary"));

    let replay = replay.replace("\n0 text a", "\narg file notes.txt\n0 text a");
    let mut runner = run(&host, Some(&replay), &[InputEvent::Down(Key::F5)]);
    assert!(runner.draw().grid().to_string().contains("only the replay names this file"));
    assert_eq!(host.files.get(NAME).unwrap(), b"diary");
}

#[test]
fn a_best_score_is_never_lowered() {
    let mut game = start(named);
    let ctx = game.context();
    assert_eq!([3, 9, 4].map(|score| ctx.store_best("best", score)), [3, 9, 9]);
    assert_eq!(ctx.store_best("best", f32::NAN), 9.0);
    assert_eq!(ctx.store_with("best", |best: Option<u32>| best.unwrap() + 1), Ok(10));
    ctx.forget("best").unwrap();
    assert!(ctx.load::<u32>("best").unwrap_err().is_not_found());
}

#[test]
fn a_value_that_does_not_parse_is_set_aside() {
    let mut game = start(named);
    let ctx = game.context();
    ctx.store("best", "\u{FEFF} 12\r\n").unwrap();
    assert_eq!(ctx.load("best"), Ok(12));

    for (number, damaged) in [(1, "12 apples"), (2, "13 apples")] {
        ctx.store("best", damaged).unwrap();
        assert_eq!(ctx.store_best("best", 1), 1);
        assert_eq!(ctx.load(&format!("best-unread-{number}")), Ok(damaged.to_owned()));
    }
    ctx.store("best", "14 apples").unwrap();
    ctx.load::<u32>("best").unwrap_err();
    ctx.store("best", 0).unwrap();
    assert_eq!(ctx.load("best-unread-3"), Ok("14 apples".to_owned()));
}
