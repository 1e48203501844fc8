//! The words over the picture: the task, hints, speech and help.

use crate::errand::{STAGES, Speech};
use crate::hosts::name_in;
use crate::{City, MAP, TALK, TIME, VIEW};
use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, PauseMenu, Theme, measure, window};

const THEME: Theme = Theme::new(Color::hex(0xF8F0E0), Color::hex(0x201820), Color::hex(0xFFE060));
const ACCENT: Style = Style::new(THEME.accent(), THEME.paper());
const MORE: Action = Action::new(&[Key::F1, Key::PadBumperLeft]);
/// Seconds for which the keys are shown at the start, and the last words at the end.
const HINT_SECONDS: f32 = 12.0;
const SPEECH_WIDTH: i32 = 64;

fn walk() -> Hint {
    Hint::direction("walk").with_name(Device::Keyboard, "WASD")
}

fn look() -> Hint {
    Hint::drag("look")
        .with_name(Device::Keyboard, "←→ or drag")
        .with_name(Device::Gamepad, "Right stick")
}

pub(crate) fn hint_line() -> Hints {
    let run = Hint::note("run").with_name(Device::Keyboard, "Shift");
    let pause = PauseMenu::new()
        .with_key(Action::CANCEL)
        .with_resume_key(Key::E)
        .pausing_old_replays()
        .with(Hint::new(MAP, "map, split view"))
        .with(Hint::new(VIEW, "third person"))
        .with(Hint::new(TIME, "time of day"))
        .with(Hint::note("talk").with_name(Device::Keyboard, "E").with_name(Device::Gamepad, "(A)"))
        .with(walk())
        .with(run.with_name(Device::Gamepad, "RT"))
        .with(look())
        .with(Hint::note("look up and down").with_name(Device::Keyboard, "R F"));
    Hints::default().floating().with_menu_key(MORE).with_pause(pause)
}

impl City {
    /// The keys make way for the picture after a while, but a finger needs its buttons.
    pub(crate) fn choose_hints(&mut self, device: Device) {
        let is_speaking = self.speech.is_some();
        let talk = if is_speaking { Some("go on") } else { self.listener().map(|near| near.hint) };
        let is_new = self.time < HINT_SECONDS && talk.is_none();
        let shows_views = is_new || (device == Device::Touch && talk.is_none());
        self.hints.set([
            Hint::new(TALK, talk.unwrap_or_default()).when(talk.is_some()),
            walk().when(is_new),
            look().when(is_new),
            Hint::new(MAP, "map").when(shows_views),
            Hint::new(VIEW, "view").when(shows_views),
        ]);
    }

    pub(crate) fn draw_hud(&self, frame: &mut Frame) {
        let picture = frame.bounds().split_bottom(Hints::rows(frame.size(), frame.device())).1;
        frame.set_theme(THEME);
        self.draw_task(frame);

        if let Some(speech) = &self.speech {
            draw_speech(frame, picture, speech);
        } else if self.ended.is_some_and(|since| self.time - since < HINT_SECONDS) {
            let text = (THEME.text(), THEME.paper());
            frame.print_centered(picture.bottom() - 2, " ¡FIESTA! · THE END ", ACCENT);
            frame.print_centered(picture.bottom() - 1, " Stay as long as you like. ", text);
        }
        self.hints.draw(frame);
    }

    fn draw_task(&self, frame: &mut Frame) {
        let (Some(stage), Some((waypoint, metres))) = (STAGES.get(self.stage), self.way()) else {
            return;
        };
        let (to, ahead) = (waypoint - self.player.position(), self.player.camera().forward());
        let arrow = match (to.dot(ahead.perp()), to.dot(ahead)) {
            (right, ahead) if ahead > right.abs() => '↑',
            (right, ahead) if -ahead > right.abs() => '↓',
            (0.0.., _) => '→',
            _ => '←',
        };
        frame.print(
            Point::ZERO,
            format_args!(" {arrow} {}, {} m ", stage.task, metres as i32),
            ACCENT,
        );
    }
}

fn draw_speech(frame: &mut Frame, picture: Rect, speech: &Speech) {
    let width = picture.width.min(SPEECH_WIDTH);
    let height = measure(speech.lines[0], width - 4).height + 2;
    let area = picture.split_bottom(height).0.centered((width, height));
    let inside = window(frame, area, name_in(speech.hint));
    frame.print_wrapped(inside.inset(1, 0), speech.so_far(), Align::Left, THEME.text());
}
