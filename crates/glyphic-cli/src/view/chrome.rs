//! What the viewer shows around the art: the credit, the keys, errors and the SAUCE record.

use super::{
    FASTER, GLYPHS, INFO, LIST, MODEM, NEXT, PAUSE, PREVIOUS, Picture, QUIT, SLOWER, Viewer,
    is_matched,
};
use glyphic::prelude::*;
use glyphic::ui::{Dialog, Hint, Hints, Theme, banner, colored, measure};
use std::fmt::{self, Display};
use std::path::Path;

pub(super) const BACKDROP: Color = Color::hex(0x101014);
pub(super) const THEME: Theme = Theme::new(Color::WHITE, Color::hex(0x202838), Color::LIGHT_CYAN);
/// A screen with fewer rows has no bars.
const LEAST_ROWS: i32 = 5;

/// The part of the screen that is left for the art.
pub(super) fn window(screen: Size, device: Device) -> Rect {
    let bars = if screen.height < LEAST_ROWS { 0 } else { 1 + Hints::rows(screen, device) };
    Rect::from(screen).split_bottom(bars).1
}

impl Viewer {
    pub(super) fn choose_hints(&mut self) {
        if self.browser.is_some() {
            return self.hints.set([
                Hint::direction("choose").with_name(Device::Touch, "Tap"),
                Hint::new(LIST, "show"),
                Hint::new(Key::Q, "quit"),
            ]);
        }

        let is_receiving = self.is_receiving();
        let modem = if is_receiving { "skip" } else { "modem" };
        let (picture, has_others) = (self.picture.as_ref(), self.files.len() > 1);
        let is_animated = picture.is_some_and(Picture::is_animated);
        let pause = if picture.is_some_and(|picture| picture.paused) { "play" } else { "pause" };
        let scroll = Hint::direction("scroll").with_name(Device::Touch, "Drag");
        self.hints.set([
            Hint::new(NEXT, "next").when(has_others),
            Hint::new(PREVIOUS, "previous").when(has_others),
            Hint::new(LIST, "list").when(has_others),
            Hint::new(PAUSE, pause).when(is_animated || is_receiving),
            Hint::new(MODEM, modem).when(picture.is_some_and(|picture| picture.is_stream)),
            scroll.when(self.overflow() != Vec2::ZERO),
            Hint::new(FASTER, "faster").when(is_receiving),
            Hint::new(SLOWER, "slower").when(is_receiving),
            Hint::new(Key::Comma, "back").when(is_animated),
            Hint::new(Key::Period, "step").when(is_animated),
            Hint::new(Key::F, "font").when(picture.is_some_and(|picture| picture.font.is_some())),
            Hint::new(GLYPHS, "glyphs").when(is_matched(self.name())),
            Hint::new(INFO, "info").when(picture.is_some()),
            Hint::new(QUIT, "quit"),
        ]);
    }

    pub(super) fn draw_chrome(&self, frame: &mut Frame) {
        frame.set_theme(THEME);
        if let Some(browser) = &self.browser {
            browser.draw(frame, self.body);
        }
        if let Some(problem) = &self.problem {
            banner(frame, self.window, problem, Align::Left, (Color::WHITE, Color::RED));
        }
        if frame.height() >= LEAST_ROWS {
            self.draw_credit(frame, Rect::new(0, self.window.bottom(), frame.width(), 1));
            self.hints.draw(frame);
        }
        if let Some(info) = &self.info {
            info.draw(frame);
        }
    }

    fn draw_credit(&self, frame: &mut Frame, line: Rect) {
        frame.fill(line, THEME.paper());
        let mut at = line.origin() + (1, 0);
        let mut add = |text: &dyn Display, color: Color| {
            frame.print(at, text, color);
            at.x += measure(text, i32::MAX).width + 2;
        };

        if self.files.len() > 1 {
            add(&format_args!("{}/{}", self.current + 1, self.files.len()), THEME.accent());
        }
        add(&Path::new(self.name()).file_name().unwrap_or_default().display(), THEME.dim());
        let Some(picture) = &self.picture else { return };
        if let Some(sauce) = &picture.sauce {
            add(sauce, THEME.text());
        }
        add(&picture.sprite.size(), THEME.dim());
        if is_matched(self.name()) {
            add(&self.options.glyphs.name(), THEME.dim());
        }
        if self.is_receiving() {
            add(&format_args!("{} baud", self.baud), THEME.accent());
        }
        if picture.is_animated() {
            let frames = picture.sprite.frames().len();
            add(&format_args!("frame {}/{frames}", picture.frame + 1), THEME.dim());
        }
        if self.overflow().y > 0.0 {
            let share = (self.scroll.y / self.overflow().y).min(1.0);
            add(&format_args!("{:.0}%", share * 100.0), THEME.dim());
        }
        if let Some(warning) = &picture.warning {
            add(warning, Color::YELLOW);
        }
    }
}

pub(super) fn info(name: &str, picture: &Picture) -> Dialog<()> {
    Dialog::new("", Record { name, picture }).with("close", ()).with_key(INFO).with_cancel(())
}

/// A file's name, its SAUCE record and its size, as lines of text.
struct Record<'a> {
    name: &'a str,
    picture: &'a Picture,
}

impl Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sauce, sprite) =
            (self.picture.sauce.clone().unwrap_or_default(), &self.picture.sprite);
        let date = sauce.date().map(|(year, month, day)| format!("{year}-{month:02}-{day:02}"));
        let anchor = Some(sprite.anchor()).filter(|&anchor| anchor != Point::ZERO);
        let fields = [
            ("Title", sauce.title().into()),
            ("Author", sauce.author().into()),
            ("Group", sauce.group().into()),
            ("Date", date.unwrap_or_default()),
            ("Font", sauce.font_name().into()),
            ("Size", sprite.size().to_string()),
            ("Anchor", anchor.map(|Point { x, y }| format!("{x},{y}")).unwrap_or_default()),
        ];

        let label = |label: &str| colored(format!("{label:9}"), THEME.accent());
        write!(f, "{}{}", label("File"), self.name)?;
        for (name, value) in fields.iter().filter(|(_, value)| !value.is_empty()) {
            write!(f, "\n{}{value}", label(name))?;
        }
        if !sauce.comments().is_empty() {
            write!(f, "\n\n{}", sauce.comments().join("\n"))?;
        }
        Ok(())
    }
}
