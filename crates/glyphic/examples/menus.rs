//! A menu, a dialog and a hint line with a pause, on a stack of screens. Each works by any device.

use glyphic::prelude::*;
use glyphic::ui::*;

const DIG: Action = Action::new(&[Key::Space, Key::PadSouth]);

enum Place {
    Title(Menu<bool>),
    Mine { gold: u32, hints: Hints },
    Rich(Dialog<()>),
}

fn title() -> Place {
    Place::Title(Menu::new("Gold Rush").with("Play", true).with("Quit", false))
}

fn mine() -> Place {
    let hints = Hints::new([Hint::new(DIG, "dig")]).with_pause(PauseMenu::new());
    Place::Mine { gold: 0, hints }
}

struct GoldRush(Screens<Place>);

impl Game for GoldRush {
    fn update(&mut self, ctx: &mut Context) {
        if self.0.update(ctx) {
            return;
        }
        match self.0.top_mut() {
            Place::Title(menu) => match menu.update(ctx) {
                Some(true) => self.0.replace(mine()),
                Some(false) => ctx.quit(),
                None => {}
            },
            Place::Mine { gold, hints } => {
                if !hints.update(ctx) && ctx.input().pressed(DIG) {
                    *gold += ctx.rng().range(1..=6);
                }
                if *gold >= 20 {
                    let news =
                        Dialog::message("Rich!", markup!("You dug [yellow]{}[/] gold.", gold));
                    self.0.push_over(Place::Rich(news));
                }
            }
            Place::Rich(dialog) => {
                if dialog.update(ctx).is_some() {
                    self.0.reset(title());
                }
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame, |frame, place| match place {
            Place::Title(menu) => menu.draw(frame),
            Place::Mine { gold, hints } => {
                Bar::new(*gold, 20).draw(frame, (2, 1, 30, 1), format_args!("{gold} gold"));
                hints.draw(frame);
            }
            Place::Rich(dialog) => dialog.draw(frame),
        });
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Menus", |_| Ok(GoldRush(Screens::new(title()))))
}
