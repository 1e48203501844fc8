//! A shop made of ratatui's list and gauge.

use glyphic::prelude::*;
use glyphic_ratatui::DrawWidget;
use ratatui::widgets::{Block, Gauge, List, ListState};

const WARES: [(&str, u16); 3] = [("Bread", 5), ("Lantern", 20), ("Map", 35)];

struct Shop {
    selected: usize,
    gold: u16,
}

impl Game for Shop {
    fn update(&mut self, ctx: &mut Context) {
        let step = usize::from(ctx.input().repeated(Action::DOWN))
            + usize::from(ctx.input().repeated(Action::UP)) * (WARES.len() - 1);
        self.selected = (self.selected + step) % WARES.len();
        if ctx.input().pressed(Action::CONFIRM) && self.gold >= WARES[self.selected].1 {
            self.gold -= WARES[self.selected].1;
            ctx.play(Sound::COIN);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let list = List::new(WARES.map(|(name, price)| format!("{name:<20}{price:>4}")))
            .block(Block::bordered().title(" Shop: Enter buys "))
            .highlight_symbol("► ");
        let mut state = ListState::default().with_selected(Some(self.selected));
        frame.stateful_widget((2, 1, 30, 5), list, &mut state);
        let purse = Gauge::default().percent(self.gold).label(format!("{} gold", self.gold));
        frame.widget((2, 7, 30, 1), purse.gauge_style(ratatui::style::Color::Yellow));
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Shop", |_| Ok(Shop { selected: 0, gold: 100 }))
}
