//! The rest of the UI.

use super::table::bindings;
use crate::convert::{Builder, Few, Index, Label, Name, Words, objects, values};
use crate::vm::Call;
use glyphic::ui::{
    Bar, Button, Hint, Hints, List, Log, PauseMenu, Text, TextField, Theme, Tooltip, banner,
    notice, window,
};
use glyphic::{Action, Align, Border, Color, Context, Device, Frame, Point, Rect, Size, Style};

/// A hint's label and its names, at most.
const HINT_BYTES: usize = 2048;
const MOST_TYPED: usize = 1 << 16;

values! {
    Theme, c"Theme";
    Bar, c"Bar";
    Hint, c"Hint", |_| HINT_BYTES;
}
objects! {
    Button, c"Button";
    TextField, c"TextField", |field| field.text().len();
    Hints, c"Hints";
    PauseMenu, c"PauseMenu";
    List, c"List";
    Log, c"Log", |log| log.messages().map(|text| size_of::<Text>() + text.as_str().len()).sum();
    Tooltip, c"Tooltip";
}

/// Counts hints as text that their line keeps.
fn kept(call: &Call, hints: Vec<Hint>) -> Vec<Hint> {
    call.surroundings().label_bytes.set(hints.len() * HINT_BYTES);
    hints
}

bindings! {
    GLOBALS: ui => c"";

    fn window(frame: &mut Frame, area: Rect, title: Option<Words>) -> Rect {
        window(frame, area, title.unwrap_or(Words::Plain("".into())))
    }
    fn banner(frame: &mut Frame, area: Rect, text: Words, align: Align, style: Style) {
        banner(frame, area, text, align, style)
    }
    fn notice(frame: &mut Frame, area: Rect, title: Words, text: Words) -> Rect {
        notice(frame, area, title, text)
    }
}

bindings! {
    THEME: Theme => c"Theme";

    const DEFAULT: Theme = Theme::DEFAULT;

    fn new(text: Color, paper: Color, accent: Color) -> Theme;
    fn with_border(this: Theme, border: Border) -> Theme;
    fn text(this: Theme) -> Color;
    fn paper(this: Theme) -> Color;
    fn accent(this: Theme) -> Color;
    fn dim(this: Theme) -> Color;
    fn raised(this: Theme) -> Color;
    fn border(this: Theme) -> Border;
}

bindings! {
    BAR: Bar => c"Bar";

    fn new(value: f64, most: f64) -> Bar;
    fn with_color(this: Bar, color: Color) -> Bar;
    fn draw(this: &Bar, frame: &mut Frame, area: Rect, label: Option<Words>) {
        this.draw(frame, area, label.unwrap_or(Words::Plain("".into())))
    }
}

bindings! {
    BUTTON: Button => c"Button";

    fn new(label: Label) -> Button;
    fn with_key(this: Builder<Button>, key: Action) -> Builder<Button> {
        this.add(|button| button.with_key(key))?
    }
    fn set_label(this: Builder<Button>, label: Label) { this.set(|button| button.set_label(label))? }
    fn set_lit(this: &mut Button, lit: bool);
    fn update(this: &mut Button, ctx: &mut Context, area: Rect) -> bool;
    fn draw(this: &Button, frame: &mut Frame, area: Rect);
}

bindings! {
    TEXT_FIELD: TextField => c"TextField";

    fn new() -> TextField;
    fn with_text(this: Builder<TextField>, text: &str) -> Builder<TextField> {
        this.add(|field| field.with_text(text))?
    }
    fn with_limit(this: Builder<TextField>, characters: usize) -> Builder<TextField> {
        this.add(|field| field.with_limit(characters.min(MOST_TYPED)))?
    }
    fn with_placeholder(this: Builder<TextField>, placeholder: Label) -> Builder<TextField> {
        this.add(|field| field.with_placeholder(placeholder))?
    }
    fn text(this: &TextField) -> &str;
    fn set_text(this: &mut TextField, text: &str);
    fn is_focused(this: &TextField) -> bool;
    fn set_focused(this: &mut TextField, focused: bool);
    fn update(this: &mut TextField, ctx: &mut Context, area: Rect) -> bool;
    fn draw(this: &TextField, frame: &mut Frame, area: Rect);
}

bindings! {
    HINT: Hint => c"Hint";

    fn new(action: Action, label: Name) -> Hint { Hint::new(action, label.0) }
    fn ctrl(action: Action, label: Name) -> Hint { Hint::ctrl(action, label.0) }
    fn note(label: Name) -> Hint { Hint::note(label.0) }
    fn direction(label: Name) -> Hint { Hint::direction(label.0) }
    fn drag(label: Name) -> Hint { Hint::drag(label.0) }
    fn with_name(this: Hint, device: Device, name: Name) -> Hint { this.with_name(device, name.0) }
    fn caption(words: Name) -> Hint { Hint::caption(words.0) }
    fn sound() -> Hint;
    fn when(this: Hint, applies: bool) -> Hint;
    fn in_menu(this: Hint) -> Hint;
}

bindings! {
    HINTS: Hints => c"Hints";

    fn new(hints: Few<Hint>, call: &Call) -> Hints { Hints::new(kept(call, hints.0)) }
    fn with_menu_key(this: Builder<Hints>, action: Action) -> Builder<Hints> {
        this.add(|hints| hints.with_menu_key(action))?
    }
    /// Has the line run a copy of a pause menu too, and show its hint.
    fn with_pause(this: Builder<Hints>, pause: &PauseMenu) -> Builder<Hints> {
        this.add(|hints| hints.with_pause(pause.clone()))?
    }
    fn floating(this: Builder<Hints>) -> Builder<Hints> { this.add(Hints::floating)? }
    fn set(this: Builder<Hints>, hints: Few<Hint>, call: &Call) {
        this.set(|line| line.set(kept(call, hints.0)))?
    }
    fn rows(screen: Size, device: Device) -> i32;
    fn update(this: &mut Hints, ctx: &mut Context) -> bool;
    fn draw(this: &Hints, frame: &mut Frame);
}

bindings! {
    PAUSE_MENU: PauseMenu => c"PauseMenu";

    fn new() -> PauseMenu;
    fn with(this: Builder<PauseMenu>, hint: Hint, call: &Call) -> Builder<PauseMenu> {
        call.surroundings().label_bytes.set(HINT_BYTES);
        this.add(|menu| menu.with(hint))?
    }
    fn with_key(this: Builder<PauseMenu>, action: Action) -> Builder<PauseMenu> {
        this.add(|menu| menu.with_key(action))?
    }
    fn with_resume_key(this: Builder<PauseMenu>, action: Action) -> Builder<PauseMenu> {
        this.add(|menu| menu.with_resume_key(action))?
    }
    fn hint(this: &PauseMenu) -> Hint;
    fn is_open(this: &PauseMenu) -> bool;
    fn update(this: &mut PauseMenu, ctx: &mut Context) -> bool;
    fn draw(this: &PauseMenu, frame: &mut Frame);
}

bindings! {
    LIST: List => c"List";

    fn new(items: Vec<Label>) -> List;
    fn set_items(this: Builder<List>, items: Vec<Label>) { this.set(|list| list.set_items(items))? }
    fn selected(this: &List) -> Option<Index> { this.selected().map(Index) }
    fn select(this: &mut List, index: Index) { this.select(index.0) }
    fn update(this: &mut List, ctx: &mut Context, area: Rect) -> Option<Index> {
        this.update(ctx, area).map(Index)
    }
    fn draw(this: &List, frame: &mut Frame, area: Rect);
}

bindings! {
    LOG: Log => c"Log";

    fn new() -> Log;
    fn push(this: &mut Log, message: Label, call: &Call) {
        // A log is weighed by what it still has.
        call.surroundings().label_bytes.set(0);
        this.push(message)
    }
    fn mark_read(this: &mut Log);
    fn messages(this: &Log) -> Vec<Text> { this.messages().cloned().collect() }
    fn update(this: &mut Log, ctx: &mut Context, area: Rect);
    fn draw(this: &Log, frame: &mut Frame, area: Rect);
}

bindings! {
    TOOLTIP: Tooltip => c"Tooltip";

    fn new() -> Tooltip;
    fn update(this: &mut Tooltip, ctx: &mut Context);
    fn point_at(this: &mut Tooltip, at: Point);
    fn target(this: &Tooltip) -> Option<Point>;
    fn draw(this: &Tooltip, frame: &mut Frame, text: Words);
}
