//! The buttons and the tongs, on a stage above the drawing.

use crate::brush::{Brush, Tip};
use glyphic::prelude::*;
use glyphic::scene::stage::{Element, Event, FollowPointer, ShowOnFocus, Stage};

pub(crate) const BAR: Color = Color::hex(0x1C2030);
const BUTTON: (Color, Color) = (Color::WHITE, Color::BLUE);
const LIT: (Color, Color) = (Color::BLACK, Color::WHITE);
const GLYPHS: &str = "█▓▒░#@*o.~/\\|_♥♣";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Tip(Tip),
    Color(u8),
    NextColor,
    NextSize,
    Undo,
    Redo,
    Open,
    Save,
    Quit,
}

const BUTTONS: [(&str, Command); 8] = [
    (" Letters ", Command::Tip(Tip::Letters)),
    (" Erase ", Command::Tip(Tip::Eraser)),
    (" Size ", Command::NextSize),
    (" Undo ", Command::Undo),
    (" Redo ", Command::Redo),
    (" Open ", Command::Open),
    (" Save ", Command::Save),
    (" Quit ", Command::Quit),
];
const CTRL_KEYS: [(Key, Command); 6] = [
    (Key::L, Command::Tip(Tip::Letters)),
    (Key::B, Command::NextSize),
    (Key::Z, Command::Undo),
    (Key::Y, Command::Redo),
    (Key::O, Command::Open),
    (Key::S, Command::Save),
];
const KEYS: [(Action, Command); 4] = [
    (Action::new(&[Key::Delete, Key::Backspace]), Command::Tip(Tip::Eraser)),
    (Action::new(&[Key::Tab, Key::PadBumperRight]), Command::NextColor),
    (Action::new(&[Key::PadWest]), Command::Undo),
    (Action::new(&[Key::Escape]), Command::Quit),
];

pub(crate) struct Controls {
    pub(crate) stage: Stage<Option<Command>>,
}

/// The part of a screen that shows the drawing.
pub(crate) fn paper(screen: Size) -> Rect {
    Rect::new(0, 3, screen.width, (screen.height - 4).max(0))
}

impl Controls {
    pub(crate) fn new(screen: Size) -> glyphic::Result<Self> {
        let mut controls = Self { stage: Stage::new() };
        controls.add_buttons(Point::new(1, 0), &BUTTONS);
        for (glyph, x) in GLYPHS.chars().zip((1..).step_by(2)) {
            let command = Command::Tip(Tip::Glyph(glyph));
            controls.add_button((x, 1), &format!("{glyph} "), (Color::LIGHT_GREY, BAR), command);
        }
        for (color, x) in (0..16).zip((35..).step_by(2)) {
            let style = if color == 0 {
                (Color::YELLOW, Color::MAGENTA)
            } else {
                (Color::indexed(color), BAR)
            };
            let label = if color == 0 { "▀▄" } else { "██" };
            controls.add_button((x, 1), label, style, Command::Color(color));
        }
        let tongs =
            Element::new(art::sprite::read(include_str!("../art/tongs_open.sprite"))?, None)
                .with_display("shut", art::sprite::read(include_str!("../art/tongs_shut.sprite"))?)
                .with(FollowPointer::new().with_pressed_display("shut"));
        controls.stage.add(tongs);
        controls.stage.pointer_mut().set_position(screen.center());
        Ok(controls)
    }

    /// Runs the stage, and gives what the player asked for in this tick.
    pub(crate) fn update(&mut self, input: &Input, screen: Size) -> Option<Command> {
        self.stage.update(input, screen, DT);
        let clicked = self.stage.events().iter().find(|event| event.1 == Event::HoldStart);
        let clicked =
            clicked.and_then(|&(id, _)| self.stage.get(id)).and_then(|button| *button.data());
        if clicked.is_some() {
            // A button needs no second press of Space to be let go.
            self.stage.pointer_mut().let_go();
        }
        clicked.or_else(|| shortcut(input))
    }

    pub(crate) fn draw(&self, frame: &mut Frame, brush: Brush) {
        frame.fill((0, 0, frame.width(), 3), BAR);
        frame.print((68, 1), format_args!("Size {}", brush.size()), Color::LIGHT_GREY);
        for (_, button) in self.stage.iter() {
            let chosen = [Command::Tip(brush.tip), Command::Color(brush.color)];
            match (*button.data(), button.position()) {
                (Some(command), _) if !chosen.contains(&command) => {}
                (Some(_), Point { x, y: 1 }) => frame.put((x, 2), ('▲', Color::YELLOW)),
                _ => {}
            }
        }
        let tip = match brush.tip {
            Tip::Letters => "Letters",
            Tip::Glyph(_) => "Glyph",
            Tip::Eraser => "Eraser",
        };
        frame.print((68, 0), tip, Color::YELLOW);
        if let Tip::Glyph(glyph) = brush.tip {
            frame.put((74, 0), (glyph, brush.ink(Point::ZERO)));
        }
        self.stage.draw(frame);
    }

    fn add_buttons(&mut self, mut at: Point, buttons: &[(&str, Command)]) {
        for &(label, command) in buttons {
            self.add_button(at, label, BUTTON, command);
            at.x += label.len() as i32 + 1;
        }
    }

    fn add_button(
        &mut self,
        at: impl Into<Point>,
        label: &str,
        style: (Color, Color),
        command: Command,
    ) {
        let face = |style: (Color, Color)| {
            let mut grid = Grid::new((label.chars().count() as i32, 1)).unwrap_or_default();
            grid.print((0, 0), label, style);
            Sprite::new(grid)
        };
        let lit = if matches!(command, Command::Color(_)) { style } else { LIT };
        let button = Element::new(face(style), Some(command)).with_display("lit", face(lit));
        self.stage.add(button.at(at).with(ShowOnFocus::new("lit")));
    }
}

fn shortcut(input: &Input) -> Option<Command> {
    let with_ctrl = CTRL_KEYS.iter().find(|(key, _)| input.held(Key::Ctrl) && input.pressed(*key));
    let alone = KEYS.iter().find(|(keys, _)| input.pressed(*keys));
    let typed = input.text().chars().rfind(|&glyph| glyph != ' ' && glyphic::is_drawable(glyph));
    (with_ctrl.map(|entry| entry.1))
        .or(alone.map(|entry| entry.1))
        .or(typed.map(|glyph| Command::Tip(Tip::Glyph(glyph))))
}
