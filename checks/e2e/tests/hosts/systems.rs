//! Other systems. On each, the city must show the very pixels that a replay gives here.

use crate::desktop::Screen;
use crate::{PROBE, Process, eventually, eventually_within, glyphic, isolated};
use rustix::process::{Pid, Signal, kill_process_group};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

/// It ends in the pause, so that its last frame stays on the screen.
const WALK: &str = "glyphic-replay 1
seed 7
2 down w
40 down right
55 up right
70 stick left -0.4 -0.8
100 stick left 0 0
100 up w
110 down escape
110 up escape
111 end
";
const FLAGS: &str = "--size 100x30 --replay walk.replay";
/// A first start makes a browser's profile, or a whole Windows folder.
const SLOW_START: Duration = Duration::from_secs(180);
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// No first-run page covers the game, and nothing calls home.
const FIREFOX_SETTINGS: &str = r#"
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("network.dns.disabled", true);
"#;

/// Something that `cargo xtask ci systems` has built.
fn built(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("GLYPHIC_BUILDS").expect("xtask names the folder")).join(path)
}

fn screen() -> Screen {
    let screen = Screen::start();
    fs::write(screen.folder.path().join("walk.replay"), WALK).unwrap();
    screen.tool("xdotool", &format!("mousemove {} 0", Screen::WIDTH - 1));
    screen
}

/// A program whose helper processes end with it.
struct Group(Process);

impl Group {
    fn spawn(command: &mut Command) -> Self {
        Self(Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0.0), Signal::KILL);
    }
}

/// Waits for the replay's last frame, and then takes over with a real key.
fn play(screen: &Screen, window: &str) {
    let picture = screen.picture(glyphic(), &format!("play city {FLAGS}"));
    let expect_pause = |wanted: bool, complaint: &str| {
        eventually_within(SLOW_START, || {
            std::thread::sleep(LOOK_EVERY);
            (screen.find(&picture, 1).is_some() == wanted).then_some(()).ok_or(complaint.into())
        });
    };
    eventually_within(SLOW_START, || {
        std::thread::sleep(LOOK_EVERY);
        screen.window(window)
    });
    screen.focus(window);

    expect_pause(true, "the replay's last frame never showed");
    screen.tool("xdotool", "key Escape");
    expect_pause(false, "the key didn't end the pause");
}

fn quit(screen: &Screen, mut game: Process) {
    screen.tool("xdotool", "key ctrl+c");
    assert!(eventually(|| game.status()).success());
}

/// A page that leads to the game's, since MiniBrowser drops the flags from a file's address.
fn start_page(screen: &Screen) -> PathBuf {
    let folder = screen.folder.path();
    fs::copy(built("city.html"), folder.join("city.html")).unwrap();
    let address = format!("city.html#size=100x30&replay={}", WALK.replace('\n', "%0A"));
    let page = folder.join("start.html");
    fs::write(&page, format!("<script>location = '{address}'</script>")).unwrap();
    page
}

#[test]
#[ignore = "`cargo xtask ci systems` runs it"]
fn the_city_plays_under_wayland() {
    let screen = screen();
    let folder = screen.folder.path();
    let flags = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=wayland";
    // Weston's pointer starts at 100,100, which this width leaves beside the picture.
    let mut weston = screen.command("weston", &format!("{flags} --width=1200 --height=600"));
    let _weston = Group::spawn(weston.env("XDG_RUNTIME_DIR", folder));
    eventually(|| folder.join("wayland").metadata().map_err(|_| "weston didn't start".into()));

    // It is not told of the X11 screen.
    let mut game = isolated("", glyphic(), &format!("play city --window {FLAGS}"), folder);
    game.env("XDG_RUNTIME_DIR", folder).env("WAYLAND_DISPLAY", "wayland");
    let game = Process(game.spawn().unwrap());
    play(&screen, "--class weston");
    quit(&screen, game);
}

#[test]
#[ignore = "`cargo xtask ci systems` runs it"]
fn the_city_plays_in_firefox() {
    let screen = screen();
    fs::write(screen.folder.path().join("user.js"), FIREFOX_SETTINGS).unwrap();
    let mut firefox =
        screen.command("firefox-esr", "--offline --profile . --width 1000 --height 800");
    let _firefox = Group::spawn(firefox.arg(start_page(&screen)));
    play(&screen, "--name Glyphic.City");
}

#[test]
#[ignore = "`cargo xtask ci systems` runs it"]
fn the_city_plays_in_webkit() {
    let screen = screen();
    let mut webkit = screen.command("sh", "-c");
    webkit.arg(
        r#"for browser in /usr/lib/*/webkit2gtk-*/MiniBrowser; do exec "$browser" "$@"; done"#,
    );
    webkit.arg("sh").arg(start_page(&screen));
    // There is no GPU to composite with.
    let _webkit = Group::spawn(webkit.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1"));
    play(&screen, "--name Glyphic.City");
}

#[test]
#[ignore = "`cargo xtask ci systems` runs it"]
fn a_real_input_method_types_into_a_window() {
    const KOREAN: &str = "LOCPATH=. LANG=ko_KR.UTF-8 XMODIFIERS=@im=uim";
    let screen = Screen::start();
    screen.tool("localedef", "-i ko_KR -f UTF-8 ./ko_KR.UTF-8");
    let _uim =
        Group::spawn(&mut screen.command("env", &format!("{KOREAN} uim-xim --engine=byeoru")));
    eventually(|| {
        let servers = screen.tool("xprop", "-root XIM_SERVERS");
        servers.contains("uim").then_some(()).ok_or(servers)
    });

    let mut desktop = screen.open("env", &format!("{KOREAN} {PROBE}"), "1");
    // Shift+Space turns it on and off.
    desktop.xdotool("key --delay 100 a shift+space g k s r m f space shift+space b");
    let report = desktop.report();
    assert!(report.contains("typed [a한글 b]"), "{report}");
}

/// Ends the Windows that Wine runs for one folder.
struct Wine<'a>(&'a Screen);

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        self.0.tool("wineserver", "--kill");
    }
}

#[test]
#[ignore = "`cargo xtask ci systems` runs it"]
fn the_city_plays_in_wine() {
    let screen = screen();
    let program = built("x86_64-pc-windows-gnu/debug/glyphic-city.exe");
    fs::copy(program, screen.folder.path().join("city.exe")).unwrap();
    fs::write(screen.folder.path().join("prng.c"), include_str!("process_prng.c")).unwrap();
    screen.tool("x86_64-w64-mingw32-gcc", "-shared prng.c -o bcryptprimitives.dll");

    let _wine = Wine(&screen);
    let mut game = screen.command("wine", &format!("city.exe --window {FLAGS}"));
    // Without these Wine offers to download .NET and a browser.
    game.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("ALSA_CONFIG_PATH", "/dev/null");
    game.stderr(Stdio::null());
    let game = Process(game.spawn().unwrap());
    play(&screen, "--name Glyphic.City");
    quit(&screen, game);
}

#[test]
#[ignore = "`cargo xtask ci systems` runs it"]
fn other_processors_and_musl_give_the_same_cells_and_sound() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("walk.replay"), WALK).unwrap();
    let outputs = |launcher: &str, program: PathBuf| {
        ["run.utf8ans", "run.wav"].map(|out| {
            let mut game =
                isolated(launcher, &program, &format!("{FLAGS} --out {out}"), folder.path());
            assert!(game.status().unwrap().success(), "{}", program.display());
            fs::read(folder.path().join(out)).unwrap()
        })
    };

    let native = outputs("", glyphic());
    for (target, launcher) in [
        ("x86_64-unknown-linux-musl", ""),
        ("armv7-unknown-linux-gnueabihf", "qemu-arm -L /usr/arm-linux-gnueabihf"),
        ("riscv64gc-unknown-linux-gnu", "qemu-riscv64 -L /usr/riscv64-linux-gnu"),
    ] {
        let theirs = outputs(launcher, built(&format!("{target}/debug/glyphic-city")));
        assert!(theirs[0] == native[0], "{target} draws other cells");
        assert!(theirs[1] == native[1], "{target} makes other sound");
    }
}
