//! The buttons and the tongs, on a stage above the drawing.

use crate::brush::{Brush, Tip};
use crate::layout::Layout;
use glyphic::prelude::*;
use glyphic::scene::stage::{Element, Event, FollowPointer, ShowOnFocus, Stage};
use glyphic::ui::Hint;
use std::rc::Rc;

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
const ERASE: Action = Action::new(&[Key::Delete, Key::Backspace]);
const NEXT_COLOR: Action = Action::new(&[Key::Tab, Key::PadBumperRight]);
const KEYS: [(Action, Command); 4] = [
    (ERASE, Command::Tip(Tip::Eraser)),
    (NEXT_COLOR, Command::NextColor),
    (Action::new(&[Key::PadWest]), Command::Undo),
    (Action::new(&[Key::Escape]), Command::Quit),
];

/// A finger has a button for every tool, so its line only scrolls.
pub(crate) fn hints(is_touch: bool) -> impl Iterator<Item = Hint> {
    let pen = Hint::drag("draw").with_name(Device::Keyboard, "Drag, Space");
    let tools = [
        pen.with_name(Device::Gamepad, "(A)"),
        Hint::note("glyph").with_name(Device::Keyboard, "Type"),
        Hint::new(NEXT_COLOR, "colour"),
        Hint::ctrl([Key::Z, Key::PadWest], "undo"),
        Hint::ctrl(Key::S, "save"),
        Hint::ctrl(Key::Y, "redo"),
        Hint::ctrl(Key::L, "letters"),
        Hint::ctrl(Key::B, "size"),
        Hint::new(ERASE, "erase"),
        Hint::ctrl(Key::O, "open"),
        Hint::new(Key::Escape, "quit"),
    ];
    let scrolling = [
        Hint::caption("Scroll").when(is_touch),
        Hint::new(Key::Home, "left"),
        Hint::new(Key::PageUp, "up"),
        Hint::new(Key::PageDown, "down"),
        Hint::new(Key::End, "right"),
    ];
    tools.into_iter().filter(move |_| !is_touch).chain(scrolling).chain([Hint::sound()])
}

pub(crate) struct Controls {
    pub(crate) stage: Stage<Option<Command>>,
    pub(crate) layout: Layout,
    /// Open, and shut.
    tongs: [Rc<Sprite>; 2],
}

impl Controls {
    pub(crate) fn new(screen: Size, device: Device) -> glyphic::Result<Self> {
        let open = art::sprite::read(include_str!("../art/tongs_open.sprite"))?;
        let shut = art::sprite::read(include_str!("../art/tongs_shut.sprite"))?;
        let layout = Layout::new(screen, device);
        let mut controls = Self { stage: Stage::new(), layout, tongs: [open.into(), shut.into()] };
        controls.arrange(layout);
        controls.stage.pointer_mut().set_position(screen.center());
        Ok(controls)
    }

    /// Sets the stage anew.
    pub(crate) fn arrange(&mut self, layout: Layout) {
        self.layout = layout;
        self.stage.retain(|_| false);

        let mut x = 1;
        for (label, command) in BUTTONS {
            let area = Rect::new(x, 0, label.len() as i32, layout.tool_rows);
            self.add_button(area, BUTTON, command, |face, style| {
                face.fill(area.size(), Style::from(style).cell(' '));
                face.print((0, area.height / 2), label, style);
            });
            x = area.right() + 1;
        }
        for (glyph, index) in GLYPHS.chars().zip(0..) {
            let area = layout.glyph.offset((index * layout.glyph.width, 0));
            let command = Command::Tip(Tip::Glyph(glyph));
            self.add_button(area, (Color::LIGHT_GREY, BAR), command, |face, style| {
                face.fill(area.size(), Style::from(style).cell(' '));
                face.put(mark_in(area.size().into()), Style::from(style).cell(glyph));
            });
        }
        for color in 0..16 {
            let area = layout.color.offset((i32::from(color) * layout.color.width, 0));
            self.add_button(area, BUTTON, Command::Color(color), |face, _| {
                face.shade(area.size(), |at, _| swatch(color, at));
            });
        }

        // Tongs would stay where a finger left them, on top of the buttons.
        if !layout.is_touch {
            let [open, shut] = self.tongs.clone();
            let tongs = Element::new(open, None).with_display("shut", shut);
            self.stage.add(tongs.with(FollowPointer::new().with_pressed_display("shut")));
        }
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

    pub(crate) fn draw(&self, frame: &mut Frame, brush: Brush, is_saved: bool) {
        let Layout { glyph, color, status: [tip_at, size_at, warning_at], paper, .. } = self.layout;
        frame.fill((0, 0, frame.width(), paper.y), BAR);
        let tip = match brush.tip {
            Tip::Letters => "Letters",
            Tip::Glyph(_) => "Glyph",
            Tip::Eraser => "Eraser",
        };
        frame.print(tip_at, tip, Color::YELLOW);
        frame.print(size_at, format_args!("Size {}", brush.size()), Color::LIGHT_GREY);

        let mark = |frame: &mut Frame, first: Rect, index: usize| {
            let at = mark_in(first.offset((index as i32 * first.width, 1)));
            frame.put(at, ('▲', Color::YELLOW));
        };
        mark(frame, color, brush.color.into());
        if let Tip::Glyph(chosen) = brush.tip {
            frame.put(tip_at + (6, 0), (chosen, brush.ink(Point::ZERO)));
            if let Some(index) = GLYPHS.chars().position(|glyph| glyph == chosen) {
                mark(frame, glyph, index);
            }
        }

        if !is_saved {
            frame.print(warning_at, "Not saved", Color::LIGHT_RED);
        }
        self.stage.draw(frame);
    }

    fn add_button(
        &mut self,
        area: Rect,
        colors: (Color, Color),
        command: Command,
        draw: impl Fn(&mut Grid, (Color, Color)),
    ) {
        let face = |colors| {
            let mut face = Grid::new(area.size()).unwrap_or_default();
            draw(&mut face, colors);
            Sprite::new(face)
        };
        let lit = if self.layout.is_touch { colors } else { LIT };
        let button = Element::new(face(colors), Some(command)).with_display("lit", face(lit));
        self.stage.add(button.at(area.origin()).with(ShowOnFocus::new("lit")));
    }
}

/// The middle of a button's last row.
fn mark_in(button: Rect) -> Point {
    Point::new(button.x + (button.width - 1) / 2, button.bottom() - 1)
}

/// A cell of a colour's button. The first colour is the rainbow.
fn swatch(color: u8, at: Point) -> Cell {
    if color == 0 {
        Cell::new(['▀', '▄'][at.x as usize % 2], Color::YELLOW, Color::MAGENTA)
    } else {
        Cell::new('█', Color::indexed(color), BAR)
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
