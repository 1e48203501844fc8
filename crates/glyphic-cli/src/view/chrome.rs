//! What the viewer shows around the art: the credit, the keys, errors and the SAUCE record.

use super::{Picture, Viewer};
use glyphic::View;
use glyphic::prelude::*;
use std::fmt::Display;
use std::path::Path;

pub(super) const BACKDROP: Color = Color::hex(0x101014);
const BAR: Color = Color::hex(0x202838);
const BRIGHT: (Color, Color) = (Color::WHITE, BAR);
const DIM: (Color, Color) = (Color::LIGHT_GREY, BAR);
const KEY: (Color, Color) = (Color::LIGHT_CYAN, BAR);
const WARNING: (Color, Color) = (Color::YELLOW, BAR);
const ERROR: (Color, Color) = (Color::WHITE, Color::RED);
const BAR_ROWS: i32 = 2;

/// The part of the screen that is left for the art. A tiny screen has no bars.
pub(super) fn window(screen: Size) -> Rect {
    let bars = if screen.height > BAR_ROWS * 2 { BAR_ROWS } else { 0 };
    Rect::new(0, 0, screen.width, screen.height - bars)
}

impl Viewer {
    pub(super) fn draw_chrome(&self, frame: &mut Frame) {
        let (screen, window) = (frame.size(), window(frame.size()));
        let row = |below| Rect::new(0, window.height + below, window.width, 1);
        self.draw_credit(Line::new(frame.view(row(0))));
        self.draw_keys(Line::new(frame.view(row(1))), screen);
        if let Some(picture) = self.picture.as_ref().filter(|_| self.showing_info) {
            draw_info(frame.view(window), self.name(), picture);
        }
        if let Some(problem) = &self.problem {
            let text = problem.to_string();
            let rows = glyphic::wrap(&text, window.width).count() as i32;
            let place = Rect::new(0, (window.height - rows).max(0), window.width, rows);
            frame.fill(place, ERROR.1);
            frame.print_wrapped(place, &text, Align::Left, ERROR);
        }
    }

    fn draw_credit(&self, mut line: Line) {
        if self.files.len() > 1 {
            line.add(format_args!("{}/{}", self.current + 1, self.files.len()), KEY);
        }
        line.add(Path::new(self.name()).file_name().unwrap_or_default().display(), DIM);
        let Some(picture) = &self.picture else { return };
        if let Some(sauce) = &picture.sauce {
            line.add(sauce, BRIGHT);
        }
        line.add(picture.sprite.size(), DIM);
        if picture.is_animated() {
            let frames = picture.sprite.frames().len();
            line.add(format_args!("frame {}/{frames}", picture.frame + 1), DIM);
        }
        if let Some(warning) = &picture.warning {
            line.add(warning, WARNING);
        }
    }

    fn draw_keys(&self, mut line: Line, screen: Size) {
        let (picture, overflow) = (self.picture.as_ref(), self.overflow(screen));
        let is_animated = picture.is_some_and(Picture::is_animated);
        let pause = if picture.is_some_and(|picture| picture.paused) { "play" } else { "pause" };
        let keys = [
            (overflow != Vec2::ZERO, if overflow.x > 0.0 { "←↑↓→" } else { "↑↓" }, "scroll"),
            (self.files.len() > 1, "N P", "file"),
            (is_animated, "Space", pause),
            (is_animated, ", .", "step"),
            (picture.is_some_and(|picture| picture.font.is_some()), "F", "font"),
            (picture.is_some(), "I", "info"),
            (true, "Q", "quit"),
        ];
        for (_, key, meaning) in keys.into_iter().filter(|key| key.0) {
            line.add(key, KEY);
            line.x -= 1;
            line.add(meaning, DIM);
        }
        if overflow.y > 0.0 {
            line.x = line.x.max(screen.width - 5);
            line.add(
                format_args!("{:3.0}%", self.scroll.y.min(overflow.y) / overflow.y * 100.0),
                DIM,
            );
        }
    }
}

/// A bar that is filled from the left.
struct Line<'a> {
    view: View<'a>,
    x: i32,
}

impl<'a> Line<'a> {
    fn new(mut view: View<'a>) -> Self {
        view.clear(BAR);
        Self { view, x: 1 }
    }

    fn add(&mut self, text: impl Display, style: (Color, Color)) {
        self.view.print((self.x, 0), text, style);
        // The bar's own blanks have its colour in front too, which marks where the text ends.
        let is_text = |x: &i32| self.view.get((*x, 0)).is_some_and(|cell| cell.fg() != BAR);
        self.x = (self.x..).take_while(is_text).last().map_or(self.x, |last| last + 3);
    }
}

fn draw_info(mut window: View, name: &str, picture: &Picture) {
    const LABEL_WIDTH: i32 = 9;
    let sauce = picture.sauce.clone().unwrap_or_default();
    let date = sauce.date().map(|(year, month, day)| format!("{year}-{month:02}-{day:02}"));
    let (size, anchor) = (picture.sprite.size(), picture.sprite.anchor());
    let fields = [
        ("File", name.into()),
        ("Title", sauce.title().into()),
        ("Author", sauce.author().into()),
        ("Group", sauce.group().into()),
        ("Date", date.unwrap_or_default()),
        ("Font", sauce.font_name().into()),
        ("Size", size.to_string()),
        (
            "Anchor",
            if anchor == Point::ZERO {
                String::new()
            } else {
                format!("{},{}", anchor.x, anchor.y)
            },
        ),
    ];
    let fields: Vec<_> = fields.iter().filter(|(_, value)| !value.is_empty()).collect();
    let comments = sauce.comments();

    let length = |text: &String| text.chars().count() as i32;
    let widths = fields.iter().map(|(_, value)| LABEL_WIDTH + length(value));
    let width = widths.chain(comments.iter().map(length)).max().unwrap_or(0) + 4;
    let height = (fields.len() + comments.len() + usize::from(!comments.is_empty())) as i32 + 2;
    let place = window.bounds().centered((width.min(window.width()), height.min(window.height())));
    window.drop_shadow(place);
    let mut panel = window.panel(place, Border::SINGLE, DIM);
    for ((label, value), y) in fields.iter().zip(0..) {
        panel.print((1, y), label, KEY);
        panel.print((1 + LABEL_WIDTH, y), value, BRIGHT);
    }
    for (comment, y) in comments.iter().zip(fields.len() as i32 + 1..) {
        panel.print((1, y), comment, DIM);
    }
}
