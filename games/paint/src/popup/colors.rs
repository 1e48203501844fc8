//! The picker for a colour: the 256 of the palette, and any other by its channels or its name.

use super::{CHOOSE, arrow, centered, is_dismissed, is_roomy, press};
use crate::theme::{contrast, swatch_cell};
use crate::tools::{Brush, Part};
use glyphic::Palette;
use glyphic::prelude::*;
use glyphic::ui::{Button, TextField, window};

const COLUMNS: i32 = 18;
/// The 16, none, the colour cube in two bands of three slices, and the greys.
const SWATCH_ROWS: i32 = 15;
const CHANNELS: i32 = 3;
/// What an arrow adds to a channel.
const CHANNEL_STEP: i32 = 5;

pub(crate) struct ColorPicker {
    part: Part,
    /// A swatch, or under them a channel.
    cursor: Point,
    /// The brush as it was, for Escape.
    before: Option<Brush>,
    /// The channel that is being dragged.
    held: Option<usize>,
    field: TextField,
    done: Button,
}

struct Layout {
    window: Rect,
    tabs: [Rect; 2],
    /// The first swatch's place.
    cell: Rect,
    field: Rect,
    done: Rect,
}

impl Layout {
    fn new(screen: Size, device: Device) -> Self {
        let (height, line) = if is_roomy(screen, device) { (2, 3) } else { (1, 1) };
        let cell = Size::new(((screen.width - 4) / COLUMNS).clamp(1, 3), height);
        let rows = (SWATCH_ROWS + CHANNELS) * height;
        let window = centered(screen, COLUMNS * cell.width + 4, rows + 2 * line + 4);
        let (tabs, rest) = window.inset(2, 1).split_top(line);
        let (done, field) = rest.split_bottom(line).0.split_right(10);
        let tabs = tabs.split_left(tabs.width / 2).into();
        Self {
            window,
            tabs,
            cell: Rect::at(rest.origin() + (0, 1), cell),
            field: field.split_right(2).1,
            done,
        }
    }

    fn area_of(&self, at: Point) -> Rect {
        self.cell.offset((at.x * self.cell.width, at.y * self.cell.height))
    }

    fn slider(&self, channel: usize) -> Rect {
        let first = self.area_of(Point::new(0, SWATCH_ROWS + channel as i32));
        Rect { width: COLUMNS * first.width, ..first }.split_left(6).1
    }
}

fn swatches() -> impl Iterator<Item = (Point, Color)> {
    Rect::new(0, 0, COLUMNS, SWATCH_ROWS).points().filter_map(|at| {
        let index = match (at.x, at.y) {
            (16, 0) => return Some((at, Color::TRANSPARENT)),
            (x @ ..16, 0) => x,
            (x, y @ 1..=12) => 16 + 36 * ((y - 1) / 6 * 3 + x / 6) + 6 * ((y - 1) % 6) + x % 6,
            (x @ ..12, y @ 13..) => 232 + 12 * (y - 13) + x,
            _ => return None,
        };
        Some((at, Color::indexed(index as u8)))
    })
}

impl ColorPicker {
    pub(crate) fn new(part: Part, color: Color) -> Self {
        let cursor = swatches()
            .find(|swatch| swatch.1 == color)
            .map_or(Point::new(0, SWATCH_ROWS), |swatch| swatch.0);
        let field =
            TextField::new().with_limit(16).with_placeholder("#rrggbb, 0 to 255, or a name");
        Self { part, cursor, before: None, held: None, field, done: Button::new("Done") }
    }

    /// Changes the brush as the artist tries colours, and tells whether they have finished.
    pub(crate) fn update(
        &mut self,
        ctx: &mut Context,
        brush: &mut Brush,
        palette: &Palette,
    ) -> bool {
        let input = ctx.input();
        let layout = Layout::new(ctx.size(), input.device());
        if self.before.is_none() {
            self.field.set_focused(matches!(input.device(), Device::Keyboard | Device::Mouse));
        }
        let before = *self.before.get_or_insert(*brush);
        if input.pressed(Action::CANCEL) {
            *brush = before;
        }
        if is_dismissed(input, layout.window) {
            return true;
        }

        let tab = press(input).and_then(|at| layout.tabs.iter().position(|tab| tab.contains(at)));
        let switches = input.pressed([Key::Tab, Key::PadBumperLeft, Key::PadBumperRight]);
        if let Some(is_bg) = tab.map(|tab| tab == 1).or(switches.then_some(self.part == Part::Fg)) {
            let part = if is_bg { Part::Bg } else { Part::Fg };
            (self.part, self.cursor) = (part, Self::new(part, brush.color(part)).cursor);
            self.field.set_text("");
        }

        let current = palette.resolve(brush.color(self.part));
        if let Some(color) = self
            .follow_pointer(input, &layout, current)
            .or_else(|| self.follow_arrows(input, current))
        {
            brush.set_color(self.part, color);
            self.field.set_text("");
        }

        let is_entered = input.pressed(CHOOSE);
        let is_done = self.done.update(ctx, layout.done) || is_entered;
        self.field.update(ctx, layout.field);
        let typed = parse(self.field.text());
        if let Some(color) = typed {
            brush.set_color(self.part, color);
        }
        is_done && (typed.is_some() || self.field.text().is_empty())
    }

    fn follow_pointer(&mut self, input: &Input, layout: &Layout, current: Color) -> Option<Color> {
        let at = input.pointer().filter(|_| input.held(Key::MouseLeft))?;
        if input.pressed(Key::MouseLeft) {
            self.held = (0..CHANNELS as usize).find(|&channel| layout.slider(channel).contains(at));
        }
        let Some(channel) = self.held else {
            let (cursor, color) = swatches()
                .find(|swatch| press(input).is_some() && layout.area_of(swatch.0).contains(at))?;
            self.cursor = cursor;
            return Some(color);
        };

        let slider = layout.slider(channel);
        self.cursor.y = SWATCH_ROWS + channel as i32;
        Some(with_channel(
            current,
            channel,
            (at.x - slider.x).saturating_mul(255) / (slider.width - 1).max(1),
        ))
    }

    fn follow_arrows(&mut self, input: &Input, current: Color) -> Option<Color> {
        let step = Some(arrow(input)).filter(|&step| step != Point::ZERO)?;
        self.cursor.y = (self.cursor.y + step.y).rem_euclid(SWATCH_ROWS + CHANNELS);
        if let Ok(channel) = usize::try_from(self.cursor.y - SWATCH_ROWS) {
            let value = i32::from(current.to_rgb()[channel]) + step.x * CHANNEL_STEP;
            return (step.x != 0).then(|| with_channel(current, channel, value));
        }

        let row: Vec<_> = swatches().filter(|swatch| swatch.0.y == self.cursor.y).collect();
        let count = row.len() as i32;
        self.cursor.x = (self.cursor.x.min(count - 1) + step.x).rem_euclid(count);
        Some(row[self.cursor.x as usize].1)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, brush: Brush) {
        let (layout, theme) = (Layout::new(frame.size(), frame.device()), frame.theme());
        let has_keys = matches!(frame.device(), Device::Keyboard | Device::Mouse);
        window(frame, layout.window, if has_keys { "Colour (Tab: the other)" } else { "Colour" });
        for ((part, name), area) in
            [(Part::Fg, "Foreground"), (Part::Bg, "Background")].into_iter().zip(layout.tabs)
        {
            let (color, at) = (brush.color(part), area.origin() + (0, area.height / 2));
            let style = if part == self.part {
                (theme.paper(), theme.accent())
            } else {
                (theme.text(), theme.raised())
            };
            frame.print(at, format_args!(" {name} "), style);
            frame.fill(Rect::at(at + (12, 0), (4, 1)), swatch_cell(color));
            frame.print(at + (17, 0), name_of(color), theme.dim());
        }

        for (at, color) in swatches() {
            let area = layout.area_of(at);
            frame.fill(area, swatch_cell(color));
            if color == brush.color(self.part) {
                let mark = Cell::new('♦', contrast(frame.palette().resolve(color)), color);
                frame.put(area.origin() + (area.width / 2, 0), mark);
            }
        }

        let current = frame.palette().resolve(brush.color(self.part));
        for (channel, (name, value)) in
            ['R', 'G', 'B'].into_iter().zip(current.to_rgb()).enumerate()
        {
            let slider = layout.slider(channel);
            let (last, has_cursor) =
                ((slider.width - 1).max(1), self.cursor.y == SWATCH_ROWS + channel as i32);
            let color = if has_cursor { theme.accent() } else { theme.dim() };
            frame.print(slider.origin() - (6, 0), format_args!("{name} {value:>3}"), color);
            frame.shade(slider, |at, _| {
                with_channel(current, channel, (at.x - slider.x) * 255 / last).into()
            });
            frame.put(
                slider.origin() + ((i32::from(value) * last + 127) / 255, 0),
                ('♦', contrast(current)),
            );
        }
        self.field.draw(frame, layout.field);
        self.done.draw(frame, layout.done);
    }
}

fn with_channel(color: Color, channel: usize, value: i32) -> Color {
    let mut channels = color.to_rgb();
    channels[channel] = value.clamp(0, 255) as u8;
    Color::rgb(channels[0], channels[1], channels[2])
}

fn parse(text: &str) -> Option<Color> {
    match text.trim() {
        "none" => Some(Color::TRANSPARENT),
        text => Color::from_name(text)
            .or_else(|| Color::from_name(&format!("#{text}")))
            .or_else(|| text.parse().ok().map(Color::indexed)),
    }
}

fn name_of(color: Color) -> String {
    match color.index() {
        Some(index) => index.to_string(),
        None if color.is_transparent() => "none".into(),
        None => format!("#{:06x}", Palette::VGA.hex(color)),
    }
}
