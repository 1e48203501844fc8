//! Reads a replay's text.

use super::words::Words;
use super::{
    Answer, Event, MAGIC, MOST_THOUSANDTHS, MOST_WHOLE, Replay, ReplayError, Request, Timed,
    VERSION, from_thousandths,
};
use crate::FileError;
use crate::error::printable;
use crate::start::FIRST_PLAYER;
use glyphic_core::math::Vec2;
use glyphic_core::{ColorDepth, Device, InputEvent, Key, Point, Size, Stick, limits};

/// Nearly two days. A later tick is surely a slip, and would run for long.
pub const LAST_TICK: u64 = 10_000_000;

type Parsed<T> = Result<T, String>;

pub(super) fn replay(text: &str) -> Result<Replay, ReplayError> {
    let lines = glyphic_core::text::lines(text).map(|(line, text)| (Words(text), line));
    let mut lines =
        lines.filter_map(|(mut words, line)| (!words.is_done()).then_some((words, line)));
    let (mut first, line) = lines.next().unwrap_or((Words(""), 1));
    version(&mut first).map_err(|cause| ReplayError { line, cause })?;

    let (mut replay, mut latest) = (Replay::default(), None);
    for (mut words, line) in lines {
        let parsed = statement(&mut words, &mut replay, &mut latest);
        parsed.and_then(|()| finished(&mut words)).map_err(|cause| ReplayError { line, cause })?;
    }
    Ok(replay)
}

/// Reads `COLSxROWS`, within the limits of a grid.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| {
        Some(Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
    });
    let size = sides
        .filter(|size| size.area() > 0)
        .ok_or_else(|| expected("a size such as 120x40", text))?;
    limits::check(size).map_err(|error| error.to_string())?;
    Ok(size)
}

fn version(words: &mut Words) -> Parsed<()> {
    if !words.bare().is_some_and(|word| word.eq_ignore_ascii_case(MAGIC)) {
        return Err(format!("not a replay: it must start with `{MAGIC} {VERSION}`"));
    }
    match value(words, "a version number", |word| word.parse().ok())? {
        VERSION => finished(words),
        other => Err(format!(
            "this is a replay of version {other}, and this release reads version {VERSION}"
        )),
    }
}

fn statement(words: &mut Words, replay: &mut Replay, latest: &mut Option<u64>) -> Parsed<()> {
    let first = words.bare().unwrap_or_default();
    let Ok(tick) = first.parse::<u64>() else {
        return setting(first, words, replay, latest.is_some());
    };
    match latest.replace(tick) {
        Some(before) if before > tick => {
            Err(format!("tick {tick} comes after tick {before}; put the lines in order"))
        }
        _ if tick > LAST_TICK => Err(format!("tick {tick} is past the limit of {LAST_TICK}")),
        _ => timed(tick, words, replay),
    }
}

fn setting(name: &str, words: &mut Words, replay: &mut Replay, started: bool) -> Parsed<()> {
    match name.to_ascii_lowercase().as_str() {
        "seed" => {
            replay.seed = Some(value(words, "a whole number from 0", |word| word.parse().ok())?)
        }
        "size" => replay.size = Some(size(words)?),
        "cell" => replay.cell = Some(size(words)?),
        "colors" => replay.colors = Some(colors(words)?),
        "hints-from" => {
            replay.hints_from = Some(value(words, "a tick number", |word| word.parse().ok())?)
        }
        "name" => replay.name = Some(text(words, "a name")?),
        "arg" => {
            replay.args.push((text(words, "a name")?, optional_text(words)?.unwrap_or_default()))
        }
        _ => return Err(expected("a tick number, seed, size, cell, colors, name or arg", name)),
    }
    if started { Err(format!("`{name}` belongs before the first tick")) } else { Ok(()) }
}

fn timed(tick: u64, words: &mut Words, replay: &mut Replay) -> Parsed<()> {
    let key =
        |words: &mut Words| value(words, "a key such as w, space or mouse-left", Key::from_name);
    let (player, verb) = player_and_verb(words)?;
    let timed = |event| Timed { tick, player, event };
    if verb == "end" {
        replay.ticks = replay.ticks.max(tick);
        return Ok(());
    }
    if let Some(request) = Request::ALL.into_iter().find(|request| request.verb() == verb) {
        replay.answers.push(answer(tick, request, words)?);
        return Ok(());
    }
    replay.ticks = tick + 1;
    let event = match verb.as_str() {
        "down" => InputEvent::Down(key(words)?).into(),
        "up" => InputEvent::Up(key(words)?).into(),
        "unsure" => InputEvent::Unsure(key(words)?).into(),
        "move" => InputEvent::Move(Point::new(whole(words)?, whole(words)?)).into(),
        "motion" => InputEvent::Motion(vector(words)?).into(),
        "wheel" => InputEvent::Wheel(whole(words)?).into(),
        "stick" => InputEvent::Stick(value(words, "left or right", stick)?, vector(words)?).into(),
        "blur" => InputEvent::Blur.into(),
        "device" => {
            let device = value(words, "keyboard, mouse, touch or gamepad", Device::from_name)?;
            InputEvent::Device(device).into()
        }
        "resize" => Event::Resize(size(words)?),
        "cell" => Event::Cell(size(words)?),
        "colors" => Event::Colors(colors(words)?),
        "offer" => Event::Offer(text(words, "a file's name")?),
        "join" => Event::Join(text(words, "a player's name")?),
        "quit" => Event::Quit,
        "interrupt" => Event::Interrupt,
        "text" => {
            let mut typed = text(words, "some text")?;
            while let Some(word) = optional_text(words)? {
                typed.extend([" ", &word]);
            }
            replay.events.extend(typed.chars().map(|c| timed(InputEvent::Text(c).into())));
            return Ok(());
        }
        _ => return Err(expected("a verb such as down, up, move, text or resize", &verb)),
    };
    replay.events.push(timed(event));
    Ok(())
}

fn player_and_verb(words: &mut Words) -> Parsed<(u32, String)> {
    let verb = |words: &mut Words| {
        value(words, "a verb such as down or up", |word| Some(word.to_ascii_lowercase()))
    };
    let first = verb(words)?;
    if first != "player" {
        return Ok((FIRST_PLAYER, first));
    }
    let number = |word: &str| word.parse().ok().filter(|&player| player >= FIRST_PLAYER);
    Ok((value(words, "a player's number, from 1", number)?, verb(words)?))
}

fn answer(tick: u64, request: Request, words: &mut Words) -> Parsed<Answer> {
    let name = text(words, "a name")?;
    let outcome = value(words, "ok, missing or failed", |word| Some(word.to_ascii_lowercase()))?;
    let result = match outcome.as_str() {
        "ok" => Ok(words.bytes()?.unwrap_or_default().into_owned()),
        "missing" => Err(FileError::not_found(&name)),
        "failed" => Err(FileError::new(&name, text(words, "a cause")?)),
        other => return Err(expected("ok, missing or failed", other)),
    };
    Ok(Answer { tick, request, name, result })
}

fn value<T>(words: &mut Words, what: &str, read: impl FnOnce(&str) -> Option<T>) -> Parsed<T> {
    let word = words.bare();
    word.and_then(read).ok_or_else(|| expected(what, word.unwrap_or_default()))
}

fn size(words: &mut Words) -> Parsed<Size> {
    // Spaces may stand around the x, so the size is all that is left before a comment.
    let rest = std::mem::take(&mut words.0);
    parse_size(rest.split('#').next().unwrap_or(rest).trim())
}

fn colors(words: &mut Words) -> Parsed<ColorDepth> {
    value(words, "true, 256, 16 or none", ColorDepth::from_name)
}

fn stick(word: &str) -> Option<Stick> {
    let sticks = [("left", Stick::Left), ("right", Stick::Right)];
    sticks.into_iter().find(|stick| stick.0.eq_ignore_ascii_case(word)).map(|stick| stick.1)
}

fn whole(words: &mut Words) -> Parsed<i32> {
    let in_range = |number: &i32| (-MOST_WHOLE..=MOST_WHOLE).contains(number);
    value(words, "a whole number, up to 100000", |word| word.parse().ok().filter(in_range))
}

fn vector(words: &mut Words) -> Parsed<Vec2> {
    let mut part = || value(words, "a number such as -0.25, up to 4000", decimal);
    Ok(Vec2::new(part()?, part()?))
}

/// Reads a number to three places. The standard float parser would add 20 KB to every page.
fn decimal(word: &str) -> Option<f32> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_digit = |c: char| c.is_ascii_digit();
    let places = fraction.chars().chain(['0'; 3]).take(3);
    let thousandths: i32 = whole.chars().chain(places).collect::<String>().parse().ok()?;
    let in_range = (-MOST_THOUSANDTHS..=MOST_THOUSANDTHS).contains(&thousandths);
    (in_range && word.contains(is_digit) && fraction.chars().all(is_digit))
        .then(|| from_thousandths(thousandths))
}

fn optional_text(words: &mut Words) -> Parsed<Option<String>> {
    let text = words.bytes()?.map(|bytes| String::from_utf8(bytes.into_owned()));
    text.transpose().map_err(|_| "the text in quotes is not UTF-8".into())
}

fn text(words: &mut Words, what: &str) -> Parsed<String> {
    optional_text(words)?.ok_or_else(|| expected(what, ""))
}

fn finished(words: &mut Words) -> Parsed<()> {
    words.bare().map_or(Ok(()), |extra| Err(expected("the end of the line", extra)))
}

fn expected(what: &str, found: &str) -> String {
    match printable(&found.chars().take(40).collect::<String>()).as_str() {
        "" => format!("expected {what}"),
        found => format!("expected {what}, found `{found}`"),
    }
}
