//! Games in a pseudo-terminal, and in tmux.

use crate::pty::Terminal;
use crate::{PROBE, eventually, glyphic, isolated};
use rustix::process::Signal;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

const CTRL_C: &str = "\x03";
const END: &str = "\x1b[F";

fn probe(args: &str) -> Terminal {
    let mut terminal = Terminal::run(PROBE, args);
    terminal.expect("presses 0");
    terminal
}

#[test]
fn the_command_alone_is_a_city_to_walk_in() {
    let mut terminal = Terminal::run(glyphic(), "--record walk.replay");
    eventually(|| {
        (terminal.screen().split_whitespace().count() > 100).then_some(()).ok_or("no city".into())
    });
    assert!(terminal.send("w").send(CTRL_C).exit_status().success());
    terminal.assert_restored(1);
    assert!(terminal.file("walk.replay").contains(" down w\n"));
}

#[test]
fn quitting_restores_the_terminal_and_leaves_stdout_to_the_game() {
    for key in [END, CTRL_C] {
        let mut terminal = probe("--seed 5");
        assert!(!terminal.is_cooked());
        assert!(terminal.send(key).exit_status().success());
        terminal.assert_restored(1);
        assert!(terminal.file("stdout.txt").starts_with("size 80x24 seed 5\n"));
        assert_eq!(
            terminal.screen().trim(),
            "",
            "nothing is left behind, not even by the missing sound device"
        );
    }
}

#[test]
fn a_game_can_refuse_to_quit() {
    let mut terminal = probe("");
    terminal.send("\x1b[2~").expect("presses 1").send(CTRL_C).expect("asked to quit");
    assert!(terminal.send(CTRL_C).exit_status().success());
}

#[test]
fn signals_let_the_game_save_and_restore_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = probe("");
        terminal.send("draft").expect("[draft]").process.signal(signal);
        assert_eq!(terminal.exit_status().signal(), Some(signal.as_raw()));
        terminal.assert_restored(1);
        assert_eq!(terminal.file("interrupted.txt"), "draft");
    }
}

#[test]
fn a_panic_is_printed_on_the_restored_screen_and_its_run_is_recorded() {
    let mut terminal = probe("--record crash.replay");
    assert_eq!(terminal.send("\x1b[17~").exit_status().code(), Some(101));
    terminal.assert_restored(1);
    assert!(terminal.screen().contains("the probe <b>broke</b>"));
    assert!(terminal.file("crash.replay").contains(" down f6\n"));
}

#[test]
fn ctrl_z_stops_on_a_restored_terminal_and_comes_back_whole() {
    let with_job_control = |command: &mut std::process::Command| {
        command.args(["-m", "-c", &format!("'{PROBE}'; echo stopped by $? >&2; read _; fg")]);
    };
    let mut terminal = Terminal::run_with("bash", "", with_job_control);
    terminal.expect("presses 0").send("\x1a");
    terminal.expect(&format!("stopped by {}", 128 + Signal::TSTP.as_raw())).assert_restored(1);
    terminal.send("\n").expect("size 80x24").send("x").expect("typed [x]");
    assert!(terminal.send(END).exit_status().success());
    terminal.assert_restored(2);
}

#[test]
fn ctrl_z_does_not_hang_where_no_shell_could_continue_the_game() {
    let mut terminal = probe("");
    terminal.send("\x1a").expect("blurs 1").send("x").expect("typed [x]");
    assert!(terminal.send(CTRL_C).exit_status().success());
    terminal.assert_restored(2);
}

#[test]
fn ctrl_c_quits_on_a_cyrillic_layout_and_after_a_paste_that_never_ends() {
    for keys in ["\x1b[1089::99;5u", "\x1b[200~lost\x03"] {
        assert!(probe("").send(keys).exit_status().success());
    }
}

#[test]
fn keys_arrive_when_standard_input_is_redirected() {
    let redirected = |command: &mut std::process::Command| {
        command.args(["-c", &format!("echo unread | '{PROBE}'")]);
    };
    Terminal::run_with("sh", "", redirected).expect("presses 0").send("x").expect("typed [x]");
}

#[test]
fn a_terminal_that_cannot_be_read_ends_the_game_in_words() {
    // With no controlling terminal the game takes standard input, which is open only for writing.
    let unreadable = |command: &mut std::process::Command| {
        command.args(["-c", &format!("setsid --wait '{PROBE}' 0>\"$(tty)\"")]);
    };
    let mut terminal = Terminal::run_with("sh", "", unreadable);
    assert_eq!(terminal.exit_status().code(), Some(1));
    terminal.expect("can't read the terminal").assert_restored(1);
}

#[test]
fn the_process_ends_when_the_terminal_goes_away() {
    // The second isn't the leader of its session, whose shell ignores the hang-up: no signal comes.
    let no_signal = |command: &mut std::process::Command| {
        command.args(["-c", &format!("trap '' HUP; '{PROBE}'; true")]);
    };
    for mut terminal in [Terminal::run(PROBE, ""), Terminal::run_with("sh", "", no_signal)] {
        terminal.expect("presses 0").send("draft").expect("[draft]").hang_up();
        terminal.exit_status();
        assert_eq!(terminal.file("interrupted.txt"), "draft");
    }
}

#[test]
fn the_mouse_text_and_focus_arrive() {
    let mut terminal = probe("");
    terminal.resize(300, 30).expect("size 300x30");
    terminal.send("\x1b[<35;251;6M").expect("pointer 250,5");
    terminal.send("\x1b[<0;11;6M").expect("held [mouse-left]");
    terminal.send("\x1b[<65;11;6M\x1b[<65;11;6M").expect("wheel 2");
    terminal.send("\x1b[O").expect("held []").expect("blurs 1");
    terminal.send("ñA\x1b[200~pa\nste\x1b[201~").expect("typed [ñApaste]");
}

#[test]
fn a_fixed_grid_is_centred_and_picked_where_it_is() {
    probe("--size 60x10").send("\x1b[<35;11;8M").expect("          pointer 0,0");
}

#[test]
fn keys_are_held_with_and_without_releases() {
    let mut terminal = probe("");
    terminal.send("w").expect("held [w]").expect("held []");
    terminal.send("\x1b[113u\x1b[113;1:3u").expect("presses 2").expect("held []");
    terminal.send("\x1b[119u\x1b[100u").expect("held [d w]");
    std::thread::sleep(Duration::from_secs(1));
    terminal
        .send("\x1b[100;1:2u\x1b[100;1:3u")
        .expect("held [w]")
        .expect("presses 4")
        .expect("[wqwdd]");
}

#[test]
fn colours_follow_the_environment_and_then_the_flag() {
    let cases = [
        ("COLORTERM", "", "38;2;255;255;85"),
        ("X", "", "38;5;227"),
        ("NO_COLOR", "--colors 16", "[93;44m"),
        ("NO_COLOR", "", "1Hsize"),
    ];
    for (variable, args, expected) in cases {
        let mut terminal =
            Terminal::run_with(PROBE, args, |command| _ = command.env(variable, "truecolor"));
        assert!(
            String::from_utf8_lossy(&terminal.expect("presses").received).contains(expected),
            "{expected}"
        );
    }
}

#[test]
fn a_still_screen_sends_nothing_and_f3_and_f2_work() {
    let mut terminal = probe("");
    std::thread::sleep(Duration::from_millis(200));
    let sent = terminal.expect("presses").received.len();
    std::thread::sleep(Duration::from_millis(200));
    assert_eq!(terminal.expect("presses").received.len(), sent);
    terminal.send("\x1bOR").expect("changed cells").expect("probes          7");
    terminal
        .send("\x1bOQ")
        .expect("Saved screenshot-1.png")
        .send("\x1bOQ")
        .expect("Saved screenshot-2.png");
    assert!(
        std::fs::read(terminal.folder.path().join("screenshot-1.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn a_slow_link_skips_frames_rather_than_queue_them() {
    let mut terminal = probe("--noise --colors true");
    // About 50 KB a second, where 60 frames would be 4 MB.
    terminal.appetite = 256;
    let before = terminal.received.len();
    terminal.send("x").expect("typed [x]");
    assert!(terminal.received.len() - before < 250_000, "the key showed within three frames");
    assert!(terminal.send(CTRL_C).exit_status().success());
    terminal.appetite = 1 << 20;
    terminal.assert_restored(1);
}

#[test]
fn a_terminal_that_stops_reading_holds_up_neither_the_game_nor_its_end() {
    let mut terminal = probe("--noise --colors true");
    terminal.appetite = 0;
    std::thread::sleep(Duration::from_millis(300));
    assert!(terminal.send("abc").send(END).exit_status().success());
    assert!(terminal.is_cooked());
    assert!(terminal.file("stdout.txt").contains("typed [abc]"));
}

#[test]
fn a_storm_of_resizes_ends_in_the_right_picture() {
    let (mut terminal, mut rng) = (probe(""), glyphic::Rng::new(1));
    for _ in 0..200 {
        terminal.resize(rng.range(1..200) as u16, rng.range(1..60) as u16).screen();
        std::thread::sleep(Duration::from_millis(2));
    }
    terminal.resize(222, 11).expect("size 222x11").expect("presses 0");
}

#[test]
fn a_terminal_that_crops_a_fixed_grid_is_told_so() {
    let mut terminal = probe("--size 80x24");
    assert!(!terminal.screen().contains("Enlarge"));
    terminal.resize(40, 24).expect("Enlarge the terminal to 80x24");
}

#[test]
fn saves_last_from_run_to_run_and_a_replay_holds_them() {
    let home = tempfile::tempdir().unwrap();
    let run = |args: &str, count: &str| {
        let mut terminal = Terminal::run_with(PROBE, args, |command| {
            command.env("XDG_DATA_HOME", home.path());
        });
        terminal.expect("presses 0").send("\x1b[18~").expect(count).send(END).exit_status();
        terminal
    };
    run("", "count 1");
    let terminal = run("--record run.replay", "count 2");
    let replayed =
        isolated("", PROBE, "--replay run.replay --out last.txt", terminal.folder.path())
            .output()
            .unwrap();
    assert_eq!(String::from_utf8(replayed.stdout).unwrap(), terminal.file("stdout.txt"));
    assert!(terminal.file("last.txt").contains("count 2"));
    let stored = home.path().join("glyphic/game-_probe+%3c%2fscript%3e%3cb%3e/key-count");
    assert_eq!(std::fs::read_to_string(stored).unwrap(), "2");
}

#[test]
fn a_save_that_fails_is_told_to_the_game() {
    let mut terminal =
        Terminal::run_with(PROBE, "", |command| _ = command.env("XDG_DATA_HOME", "/dev/null"));
    terminal.resize(120, 24).expect("presses 0").send("\x1b[18~").expect("Not a directory");
}

#[test]
fn a_dumb_terminal_is_refused_in_words() {
    let mut terminal = Terminal::run_with(PROBE, "", |command| _ = command.env("TERM", "dumb"));
    assert_eq!(terminal.exit_status().code(), Some(1));
    assert!(terminal.screen().contains("TERM=dumb") && !terminal.received.contains(&0x1b));
}

#[test]
fn it_plays_in_tmux() {
    let folder = tempfile::tempdir().unwrap();
    let tmux = |args: &str| {
        let output = isolated("", "tmux", &format!("-u -S socket {args}"), folder.path())
            .output()
            .expect("tmux is installed");
        String::from_utf8(output.stdout).unwrap()
    };
    let expect = |text: &str| {
        eventually(|| {
            Some(tmux("capture-pane -p")).filter(|screen| screen.contains(text)).ok_or(text.into())
        })
    };
    tmux(&format!("new-session -d -x 90 -y 20 timeout --foreground 60 {PROBE}"));
    expect("size 90x");
    tmux("send-keys Down Down Down a");
    expect("presses 4 blurs 0 typed [a]");
    tmux("send-keys C-c");
    eventually(|| tmux("list-sessions").is_empty().then_some(()).ok_or("it didn't quit".into()));
}
