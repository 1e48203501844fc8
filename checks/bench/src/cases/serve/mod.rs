//! `glyphic serve` under load, on loopback. The clients share the machine with the server.

mod client;

use super::convert::build_glyphic;
use crate::bench::Bench;
use client::Player;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep};

const RACE: Duration = Duration::from_secs(20);
const WALK: Duration = Duration::from_secs(6);
/// Long enough for games to start, or to end.
const SETTLE: Duration = Duration::from_secs(1);
const ANSWER_AIM_US: f64 = 50_000.0;
const IDLE_AIM_BYTES: u64 = 1_000_000;
const WALKERS: [usize; 9] = [10, 20, 30, 40, 60, 80, 100, 140, 200];
/// A walker who gets fewer frames a second than this is not served.
const SMOOTH_FRAMES: f64 = 55.0;
const DROPS: usize = 1000;
const DROPS_AT_ONCE: usize = 20;

pub(super) fn run(bench: &mut Bench) {
    let cases = ["serve/cycles-20", "serve/cycles-200", "serve/city", "serve/drops"];
    if !cases.iter().any(|case| bench.wants(case)) {
        return;
    }
    let glyphic = build_glyphic();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    LocalSet::new().block_on(&runtime.expect("a runtime"), async {
        race(bench, &glyphic, 20).await;
        race(bench, &glyphic, 200).await;
        walk(bench, &glyphic).await;
        drop_in(bench, &glyphic).await;
    });
}

async fn race(bench: &mut Bench, glyphic: &Path, count: usize) {
    let case = format!("serve/cycles-{count}");
    if !bench.wants(&case) {
        return;
    }
    let server = Server::start(glyphic, "cycles");
    let empty = server.resident_bytes();
    let players = server.fill(count).await;
    let idle_bytes = (server.resident_bytes() - empty) / count as u64;

    let end = Instant::now() + RACE;
    let races: JoinSet<_> = players.into_iter().map(|player| player.race(end)).collect();
    let mut answers = races.join_all().await.concat();
    answers.sort_by(f64::total_cmp);

    bench.report(&case, "the aim, 99% of keys", answers[answers.len() * 99 / 100], ANSWER_AIM_US);
    bench.count("keys", answers.len() as u64, answers.len() as u64);
    bench.count("idle_bytes", idle_bytes, IDLE_AIM_BYTES);
    bench.count("ticks_a_minute", (server.slowest_ticks().await * 60.0).round() as u64, 3600);
}

/// Reports the time between two frames for the most walkers who all got them smoothly.
async fn walk(bench: &mut Bench, glyphic: &Path) {
    if !bench.wants("serve/city") {
        return;
    }
    let mut most = (0, 0.0);
    for count in WALKERS {
        let server = Server::start(glyphic, "city");
        let players = server.fill(count).await;
        let end = Instant::now() + WALK;
        let walks: JoinSet<_> = players.into_iter().map(|player| player.walk(end)).collect();
        let fewest = walks.join_all().await.into_iter().min().unwrap_or(0);

        let frames_a_second = fewest as f64 / WALK.as_secs_f64();
        eprintln!("{count} walkers: the slowest got {frames_a_second:.1} frames a second");
        if frames_a_second < SMOOTH_FRAMES {
            break;
        }
        most = (count, frames_a_second);
    }
    bench.report("serve/city", "one tick", 1e6 / most.1, f64::from(glyphic::DT) * 1e6);
    bench.count("walkers", most.0 as u64, most.0 as u64);
}

/// Memory as thousands join and drop. A leak grows with each thousand, and the allocator's slack
/// only with the first.
async fn drop_in(bench: &mut Bench, glyphic: &Path) {
    if !bench.wants("serve/drops") {
        return;
    }
    let server = Server::start(glyphic, "cycles");
    let visits = async |count: usize| {
        let start = Instant::now();
        for _ in 0..count / DROPS_AT_ONCE {
            let joins: JoinSet<_> = (0..DROPS_AT_ONCE).map(|_| Player::join(server.port)).collect();
            drop(joins.join_all().await);
        }
        let each_us = start.elapsed().as_secs_f64() * 1e6 / count as f64;
        sleep(SETTLE).await;
        (each_us, server.resident_bytes())
    };

    let (_, at_first) = visits(DROPS / 10).await;
    let (first_us, after_one) = visits(DROPS).await;
    let (second_us, after_two) = visits(DROPS).await;
    bench.report("serve/drops", "the first thousand", second_us, first_us);
    bench.count("bytes_after_1100", after_one, at_first);
    bench.count("bytes_after_2100", after_two, after_one);
}

struct Server {
    process: Child,
    port: u16,
    log: PathBuf,
    _data: TempDir,
}

impl Server {
    fn start(glyphic: &Path, game: &str) -> Self {
        let data = tempfile::tempdir().expect("a temporary folder");
        let log = data.path().join("log");
        let mut serve = Command::new(glyphic);
        serve.args(["serve", game, "--ssh", "127.0.0.1:0"]).env("XDG_DATA_HOME", data.path());
        serve.stdout(Stdio::piped()).stderr(File::create(&log).expect("a log"));
        let mut process = serve.spawn().expect("the server starts");

        let news = BufReader::new(process.stdout.take().expect("a pipe"));
        let port = news
            .lines()
            .map_while(Result::ok)
            .find_map(|line| line.trim().strip_prefix("ssh -p ")?.split(' ').next()?.parse().ok());
        Self { process, port: port.expect("the server names its port"), log, _data: data }
    }

    async fn fill(&self, count: usize) -> Vec<Player> {
        let joins: JoinSet<_> = (0..count).map(|_| Player::join(self.port)).collect();
        let players = joins.join_all().await;
        sleep(SETTLE).await;
        players
    }

    fn resident_bytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()));
        let kibibytes = status.ok().and_then(|status| {
            status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        });
        kibibytes.expect("Linux tells a process's memory") * 1024
    }

    /// The ticks a second of the slowest game, by the log's lines for those that have ended.
    async fn slowest_ticks(&self) -> f64 {
        sleep(SETTLE).await;
        let log = fs::read_to_string(&self.log).expect("the log is there");
        let rates = log.lines().filter_map(|line| {
            let (ticks, seconds) = line.split_once("ended: ")?.1.split_once(" ticks in ")?;
            Some(ticks.parse::<f64>().ok()? / seconds.strip_suffix(" s")?.parse::<f64>().ok()?)
        });
        rates.min_by(f64::total_cmp).expect("a game has ended")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
