//! Served games, through the real ssh.

use crate::pty::Terminal;
use crate::{PROBE, Process, eventually, glyphic, isolated};
use rustix::process::Signal;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

/// Nothing of the user's own ssh is read or changed.
const SSH: &str = "-F /dev/null -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no \
                   -o IdentitiesOnly=yes -o IdentityAgent=none -o LogLevel=INFO";
const NO_KEY: &str = "-o PubkeyAuthentication=no";
const F6: &str = "\x1b[17~";
const F7: &str = "\x1b[18~";
const CTRL_C: &str = "\x03";
const DATA: &str = ".local/share/glyphic/server";

struct Server {
    process: Process,
    home: PathBuf,
    ssh_port: u16,
    http_port: u16,
}

impl Server {
    fn start(home: &TempDir, program: impl AsRef<Path>, args: &str) -> Self {
        let file = |name| File::create(home.path().join(name)).unwrap();
        let args = format!("serve --ssh 127.0.0.1:0 --http 127.0.0.1:0 {args}");
        let mut command = isolated("", program, &args, home.path());
        command.stdout(file("news")).stderr(file("log")).env("COLORTERM", "truecolor");
        let process = Process(command.spawn().unwrap());

        let mut server = Self { process, home: home.path().into(), ssh_port: 0, http_port: 0 };
        let port_after = |words: &str| {
            eventually(|| {
                let news = server.file("news");
                let port = news.split_once(words).and_then(|rest| rest.1.split([' ', '/']).next());
                port.and_then(|port| port.parse().ok()).ok_or_else(|| server.file("log"))
            })
        };
        (server.ssh_port, server.http_port) =
            (port_after("ssh -p "), port_after("http://127.0.0.1:"));
        server
    }

    fn script(home: &TempDir, script: &str, flags: &str) -> Self {
        fs::write(home.path().join("game.lua"), script).unwrap();
        Self::start(home, glyphic(), &format!("game.lua {flags}"))
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.join(name)).unwrap_or_default()
    }

    #[track_caller]
    fn expect_log(&self, words: &str) {
        eventually(|| {
            Some(self.file("log")).filter(|log| !log.contains(words)).map_or(Ok(()), Err)
        });
    }

    fn ssh_args(&self, flags: &str, user: &str) -> String {
        format!("{SSH} -p {} {flags} -l {user} 127.0.0.1", self.ssh_port)
    }

    fn visit(&self, flags: &str, user: &str) -> Terminal {
        Terminal::run("sh", &self.wrapper(flags, user))
    }

    /// ssh writes the game to its standard output, which a test's terminal keeps in a file.
    fn wrapper(&self, flags: &str, user: &str) -> String {
        let (mut file, path) = tempfile::NamedTempFile::new_in(&self.home).unwrap().keep().unwrap();
        writeln!(file, "exec ssh {} >&2", self.ssh_args(flags, user)).unwrap();
        path.display().to_string()
    }

    fn without_terminal(&self, flags: &str, command: &str) -> Output {
        let args = format!("{} {command}", self.ssh_args(flags, "guest"));
        isolated("--wait", "ssh", &args, &self.home).output().unwrap()
    }

    fn http(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.http_port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

fn new_key(home: &TempDir, kind: &str) -> String {
    let path = home.path().join(kind);
    let made =
        Command::new("ssh-keygen").args(["-q", "-N", "", "-t", kind, "-f"]).arg(&path).status();
    assert!(made.unwrap().success());
    format!("-i {}", path.display())
}

fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

#[test]
fn a_game_follows_its_players_terminal_and_leaves_it_as_it_was() {
    let home = home();
    let server = Server::start(&home, PROBE, "--seed 7");
    let mut player = server.visit(NO_KEY, "ada");
    player.expect("size 80x24 seed 7").resize(100, 30).expect("size 100x30");
    player.send("\x1b[<0;11;5M").expect("held [mouse-left]").expect("pointer 10,4");
    player.send("\x1b[<0;11;5m\x1b[119;1:1u").expect("held [w]");
    player.send("\x1b[119;1:3u").expect("held []");

    assert!(player.send(CTRL_C).exit_status().success());
    player.assert_restored(1);
    let received = String::from_utf8_lossy(&player.received).into_owned();
    assert!(received.contains("38;5;") && !received.contains("38;2;"), "the server's colours");
    server.expect_log("ssh \"ada\": game 1, player 1");
    server.expect_log("leave 127.0.0.1");
}

#[test]
fn saves_go_by_key_and_outlast_the_server_whose_own_key_is_private_and_stays() {
    let home = home();
    let keys = ["ed25519", "rsa", "ecdsa"].map(|kind| new_key(&home, kind));
    let mut fingerprints = Vec::new();
    for count in 1..=2 {
        let server = Server::start(&home, PROBE, "");
        for key in &keys {
            server.visit(key, "ada").expect("size").send(F7).expect(&format!("count {count}"));
        }
        let mut guest = server.visit(NO_KEY, "ada");
        guest.expect("size").send(F7).expect("count 1").send("x").send(F7).expect("count 2");
        fingerprints.extend(
            server.file("news").lines().find(|line| line.contains("SHA256:")).map(String::from),
        );
    }

    assert_eq!(fingerprints[0], fingerprints[1]);
    let key = fs::metadata(home.path().join(DATA).join("host-key")).unwrap();
    assert_eq!(key.permissions().mode() & 0o077, 0);
}

#[test]
fn a_visitor_gets_the_game_and_nothing_else() {
    let home = home();
    fs::write(home.path().join("probe.txt"), "the server's own").unwrap();
    let server = Server::start(&home, PROBE, "");
    let mut player = server.visit("", "guest");
    player.expect("size").send("\x1b[19~").expect("a server keeps no files");
    player.send("\x1b[20~").expect("probe.txt: not found");
    player.send("\x1bOQ").expect("no screenshots");
    assert_eq!(server.file("probe.txt"), "the server's own");
    assert!(!home.path().join("screenshot-1.png").exists());

    let own_page = format!("127.0.0.1:{}", server.http_port);
    for (flags, command, words) in [
        ("", "touch ran", "runs no commands"),
        ("-T", "", "needs a terminal"),
        ("-s", "sftp", "subsystem request failed"),
        (&*format!("-W {own_page}"), "", "administratively prohibited"),
        (&*format!("-N -o ExitOnForwardFailure=yes -R 0:{own_page}"), "", "forwarding failed"),
    ] {
        let refused = server.without_terminal(flags, command);
        let said = String::from_utf8_lossy(&refused.stderr);
        assert!(!refused.status.success() && said.contains(words), "{flags}: {said}");
    }
    assert!(!home.path().join("ran").exists());
    server.expect_log("It asked for a forwarded port");
}

#[test]
fn a_script_reads_only_the_files_that_are_its_own() {
    let home = home();
    fs::write(home.path().join("story.txt"), "once").unwrap();
    fs::write(home.path().join("diary"), "private").unwrap();
    let script = "local read = ''
        function update(ctx) read = ctx:read_file(ctx:player_name()) or 'nothing' end
        function draw(frame) frame:print(0, 0, read_text('story.txt') .. ' ' .. read, 'white') end";
    Server::script(&home, script, "").visit(NO_KEY, "diary").expect("once nothing");
}

#[test]
fn a_panic_ends_only_its_own_game() {
    let home = home();
    let server = Server::start(&home, PROBE, "");
    let (mut lucky, mut unlucky) = (server.visit("", "guest"), server.visit("", "guest"));
    lucky.expect("size");
    unlucky.expect("size").send(F6).expect("The game stopped with an error.");
    assert_eq!(unlucky.exit_status().code(), Some(1));
    unlucky.assert_restored(1);
    lucky.send("hi").expect("typed [hi]");
}

#[test]
fn an_error_or_an_endless_loop_in_a_script_ends_only_that_game_and_shows_no_source() {
    let script = "local key
        function update(ctx) key = ctx:text() if key == 'l' then while true do end end end
        function draw(frame) frame:print(0, 0, 'playing ' .. frame:tick() // 600, 'white')
          if key == 'e' then error('password') end end";
    let home = home();
    let server = Server::script(&home, script, "");
    let mut lucky = server.visit("", "guest");
    for key in ["l", "e"] {
        let mut unlucky = server.visit("", "guest");
        unlucky.expect("playing");
        eventually(|| {
            let screen = unlucky.send(key).screen();
            screen.contains("stopped with an error").then_some(()).ok_or(screen)
        });
        assert!(!String::from_utf8_lossy(&unlucky.received).contains("password"));
    }
    server.expect_log("password");
    assert!(lucky.expect("playing").send(CTRL_C).exit_status().success());
}

#[test]
fn a_room_has_several_players_whose_names_stay_text_and_it_replays() {
    let home = home();
    let server =
        Server::script(&home, include_str!("../../../../examples/14-room.lua"), "--record runs");
    let mut ada = server.visit(NO_KEY, "ada");
    ada.expect("visitor 1");
    let mut eve = server.visit(NO_KEY, "\u{9b}31m\u{202e}eve");
    eve.expect("visitor 2").expect("@ ada");
    ada.expect("@ 31meve").send(CTRL_C).exit_status();
    eve.send(CTRL_C).exit_status();
    server.expect_log("game 1 ended");

    let replay = fs::read_dir(home.path().join("runs")).unwrap().next().unwrap().unwrap().path();
    let args = format!("run game.lua --replay {} --out last.txt", replay.display());
    assert!(isolated("--wait", glyphic(), &args, home.path()).status().unwrap().success());
    assert!(server.file("last.txt").contains("visitor 2"));
}

#[test]
fn writers_at_once_lose_no_shared_value_and_sigterm_lets_each_game_save() {
    let script = "local function add(count) return (count or 0) + 1 end
        local seen
        function update(ctx)
          if ctx:tick() < 10 and ctx:player_name() == 'guest' then ctx:store_shared('count', add) end
          seen = ctx:tick() > 10 and ctx:load_shared('count')
        end
        function interrupted(ctx) ctx:store_shared('count', add) end
        function draw(frame) frame:print(0, 0, 'count ' .. tostring(seen), 'white') end";
    let home = home();
    let mut server = Server::script(&home, script, "");
    let mut players = [(); 4].map(|()| server.visit("", "guest"));
    for player in &mut players {
        player.expect("count 40");
    }

    server.process.signal(Signal::TERM);
    for player in &mut players {
        player.expect("The server is shutting down.").exit_status();
        player.assert_restored(1);
    }
    assert!(eventually(|| server.process.status()).success());
    Server::script(&home, script, "").visit(NO_KEY, "reader").expect("count 44");
}

#[test]
fn each_limit_has_its_refusal() {
    let home = home();
    let server = Server::start(&home, PROBE, "--max-players 1");
    let mut first = server.visit("", "guest");
    first.expect("size").resize(500, 100).expect("size 400x100").expect("limit of 400x150");
    server.visit("", "guest").expect("The server is full");
    let flood = "\x1b[<35;1;1M".repeat(50);
    eventually(|| {
        first.send(&flood).screen();
        first.process.status()
    });
    server.expect_log("faster than the limit");

    let server = Server::start(&home, PROBE, "--max-per-address 1");
    let mut first = server.visit("", "guest");
    first.expect("size");
    server.visit("", "guest").expect("Your address is at");
    assert!(server.http("GET / HTTP/1.1\r\n\r\n").contains("429"));

    let server = Server::start(&home, PROBE, "--idle-seconds 1 --login-seconds 2");
    server.visit("", "guest").expect("You were idle");
    assert!(server.http("GET /").contains("Logging in took longer"));
    assert!(server.http(&format!("GET /{}", "a".repeat(20_000))).contains("past the limit"));
    assert!(server.http("GET /../news HTTP/1.1\r\n\r\n").contains("404"));
}

#[test]
fn a_client_that_stops_reading_holds_little_and_slows_nobody() {
    let home = home();
    let server = Server::start(&home, PROBE, "-- --noise");
    let mut stalled = server.visit("", "guest");
    stalled.expect("size").process.signal(Signal::STOP);

    // Sixty frames of noise fill every buffer on the way, and then many more are drawn.
    let mut other = server.visit("", "guest");
    let mut resident_after = |bytes: usize| {
        eventually(|| {
            other.screen();
            (other.received.len() > bytes).then_some(()).ok_or("too few frames".into())
        });
        let status = fs::read_to_string(format!("/proc/{}/status", server.process.0.id())).unwrap();
        let kibibytes = status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap();
        kibibytes.parse::<usize>().unwrap() << 10
    };
    let (early, late) = (resident_after(3 << 20), resident_after(9 << 20));
    assert!(late < early + (2 << 20), "from {early} to {late} bytes");

    stalled.process.signal(Signal::CONT);
    stalled.send("back").expect("typed [back]");
}
