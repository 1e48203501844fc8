//! A box of labelled fields and choices.

use super::{CHOOSE, Outcome, arrow, centered, is_dismissed, is_roomy, press};
use glyphic::prelude::*;
use glyphic::ui::{Button, TextField, measure, window};
use glyphic::{Error, Result};
use std::fmt::Display;

const WIDTH: i32 = 58;
const PREVIEW_WIDTH: i32 = 78;
const PREVIEW_ROWS: i32 = 9;
const LABEL_WIDTH: i32 = 14;
const BUTTON_WIDTH: i32 = 12;
/// As long as a path, or all of a credit's comments, can be.
const LONGEST_TEXT: usize = 20_000;

pub(crate) struct Form {
    title: &'static str,
    rows: Vec<(&'static str, Value)>,
    focus: usize,
    /// Whether typing replaces all the text that has the focus.
    is_fresh: bool,
    note: String,
    is_refused: bool,
    preview: Option<Grid>,
    /// OK and Cancel.
    buttons: [Button; 2],
}

enum Value {
    Text(TextField),
    Choice(Vec<String>, usize),
}

struct Layout {
    window: Rect,
    /// The first row's field, and how far it is to the next.
    field: Rect,
    pitch: i32,
    preview: Rect,
    note: Rect,
    buttons: [Rect; 2],
}

impl Form {
    pub(crate) fn new(title: &'static str) -> Self {
        let mut buttons = [Button::new("OK"), Button::new("Cancel")];
        buttons[0].set_lit(true);
        let (rows, note) = Default::default();
        Self {
            title,
            rows,
            focus: 0,
            is_fresh: true,
            note,
            is_refused: false,
            preview: None,
            buttons,
        }
    }

    pub(crate) fn with_text(mut self, label: &'static str, text: impl Display) -> Self {
        let mut field = TextField::new().with_limit(LONGEST_TEXT).with_text(&text.to_string());
        field.set_focused(self.rows.is_empty());
        self.rows.push((label, Value::Text(field)));
        self
    }

    /// A field whose text is typed on from, and not replaced.
    pub(crate) fn with_start(self, label: &'static str, text: &str) -> Self {
        Self { is_fresh: false, ..self.with_text(label, text) }
    }

    pub(crate) fn with_choice(
        mut self,
        label: &'static str,
        options: impl IntoIterator<Item: Display>,
    ) -> Self {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        self.rows.push((label, Value::Choice(options, 0)));
        self
    }

    pub(crate) fn with_note(self, note: &str) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Makes room for what [`show`](Self::show) is given.
    pub(crate) fn with_preview(self) -> Self {
        Self { preview: Some(Grid::default()), ..self }
    }

    pub(crate) fn show(&mut self, preview: Option<Grid>) {
        self.preview = Some(preview.unwrap_or_default());
    }

    /// Says why the answers won't do.
    pub(crate) fn refuse(&mut self, error: Error) {
        (self.note, self.is_refused) = (error.to_string(), true);
    }

    pub(crate) fn text(&self, row: usize) -> &str {
        match &self.rows[row].1 {
            Value::Text(field) => field.text(),
            Value::Choice(options, chosen) => &options[*chosen],
        }
    }

    /// A text that may not be empty.
    pub(crate) fn needed(&self, row: usize) -> Result<&str> {
        let text = Some(self.text(row).trim()).filter(|text| !text.is_empty());
        text.ok_or_else(|| Error::new(format_args!("{} is empty", self.rows[row].0)))
    }

    pub(crate) fn number(&self, row: usize, most: i32) -> Result<i32> {
        let number =
            self.text(row).trim().parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| {
            Error::new(format_args!("{} must be from 1 to {most}", self.rows[row].0))
        })
    }

    pub(crate) fn choice(&self, row: usize) -> usize {
        match self.rows[row].1 {
            Value::Choice(_, chosen) => chosen,
            Value::Text(_) => 0,
        }
    }

    fn layout(&self, screen: Size, device: Device) -> Layout {
        let (height, pitch) = if is_roomy(screen, device) { (3, 3) } else { (1, 2) };
        let width = if self.preview.is_some() { PREVIEW_WIDTH } else { WIDTH }.min(screen.width);
        let note_rows =
            if self.note.is_empty() { 0 } else { measure(&self.note, width - 6).height + 1 };
        let rows = self.rows.len() as i32 * pitch;
        let needed = rows + note_rows + height + 4;
        let preview_rows = if self.preview.is_some() {
            (screen.height - needed).clamp(0, PREVIEW_ROWS)
        } else {
            0
        };

        let window = centered(screen, width, needed + preview_rows);
        let (fields, rest) = window.inset(3, 2).split_top(rows);
        let (preview, rest) = rest.split_top(preview_rows);
        let (note, buttons) = rest.split_top(note_rows);
        let (cancel, rest) = buttons.split_right(BUTTON_WIDTH);
        let ok = rest.split_right(2).1.split_right(BUTTON_WIDTH).0;
        let field = fields.split_top(height).0.split_left(LABEL_WIDTH).1;
        Layout { window, field, pitch, preview, note, buttons: [ok, cancel] }
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) -> Outcome<()> {
        let layout = self.layout(ctx.size(), ctx.input().device());
        if is_dismissed(ctx.input(), layout.window)
            || self.buttons[1].update(ctx, layout.buttons[1])
        {
            return Outcome::Cancelled;
        }
        let is_done = ctx.input().pressed(CHOOSE) || self.buttons[0].update(ctx, layout.buttons[0]);
        self.move_focus(ctx.input(), &layout);

        let (input, area) = (ctx.input(), layout.field_at(self.focus));
        match &mut self.rows[self.focus].1 {
            Value::Text(field) => {
                if self.is_fresh && !input.text().is_empty() {
                    field.set_text("");
                }
                let edits =
                    [Key::Left, Key::Right, Key::Home, Key::End, Key::Backspace, Key::Delete];
                self.is_fresh &=
                    input.text().is_empty() && !input.pressed(edits) && press(input).is_none();
                field.update(ctx, area);
            }
            Value::Choice(options, chosen) => {
                let tap = press(input)
                    .filter(|&at| area.contains(at))
                    .map(|at| if at.x < area.x + 4 { -1 } else { 1 });
                let step = tap.unwrap_or(arrow(input).x + i32::from(input.pressed(Key::Space)));
                *chosen = (*chosen as i32 + step).rem_euclid(options.len() as i32) as usize;
            }
        }
        if is_done { Outcome::Done(()) } else { Outcome::Open }
    }

    fn move_focus(&mut self, input: &Input, layout: &Layout) {
        let count = self.rows.len();
        let is_back = input.repeated([Key::Up, Key::PadBumperLeft])
            || (input.pressed(Key::Tab) && input.held(Key::Shift));
        if let Some(row) =
            press(input).and_then(|at| (0..count).find(|&row| layout.field_at(row).contains(at)))
        {
            self.focus = row;
        } else if is_back || input.repeated([Key::Down, Key::Tab, Key::PadBumperRight]) {
            self.focus = (self.focus + if is_back { count - 1 } else { 1 }) % count;
            self.is_fresh = true;
        }
        for (row, (_, value)) in self.rows.iter_mut().enumerate() {
            if let Value::Text(field) = value {
                field.set_focused(row == self.focus);
            }
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let (layout, theme) = (self.layout(frame.size(), frame.device()), frame.theme());
        window(frame, layout.window, self.title);
        for (row, (label, value)) in self.rows.iter().enumerate() {
            let area = layout.field_at(row);
            let line = Rect::new(area.x, area.y + area.height / 2, area.width, 1);
            let color = if row == self.focus { theme.accent() } else { theme.text() };
            frame.print(line.origin() - (LABEL_WIDTH, 0), label, color);
            match value {
                Value::Text(field) => field.draw(frame, area),
                Value::Choice(options, chosen) => {
                    frame.fill(line, theme.raised());
                    frame.view(line).print((1, 0), format_args!("◄  {}", options[*chosen]), color);
                    frame.put((line.right() - 2, line.y), ('►', color));
                }
            }
            if let (Value::Text(field), true) = (value, self.is_fresh && row == self.focus) {
                let text = line.inset(1, 0).split_left(measure(field.text(), i32::MAX).width).0;
                frame.shade(text, |_, cell| cell.with_bg(theme.accent().mix(theme.paper(), 0.65)));
            }
        }

        if let Some(preview) = &self.preview {
            let area = layout.preview.split_bottom(1).1;
            frame.fill(area, Color::hex(0));
            let at = Rect::from(area.size()).centered(preview.size());
            frame.view(area).blit((at.x.min(area.width - at.width), at.y.max(0)), preview);
        }
        let color = if self.is_refused { crate::theme::ALARM } else { theme.dim() };
        frame.print_wrapped(layout.note, &self.note, Align::Left, color);
        for (button, area) in self.buttons.iter().zip(layout.buttons) {
            button.draw(frame, area);
        }
    }
}

impl Layout {
    fn field_at(&self, row: usize) -> Rect {
        self.field.offset((0, row as i32 * self.pitch))
    }
}
