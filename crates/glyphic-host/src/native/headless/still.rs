//! One frame as a file.

use crate::native::session::Session;
use glyphic_core::{Draw, Finish, Font, Grid, Palette, Point, Screen, Size};
use glyphic_game::Result;
use glyphic_present::{ColorMap, Picture, PixelOrder, Rasterizer, Target};
use std::io::Write;

/// The frame's cells as the player would see them, under the default palette.
pub(super) fn shown_cells(screen: &Screen, colors: &mut ColorMap) -> Grid {
    let mut grid = screen.grid().clone();
    colors.reduce(&mut grid, screen.palette());
    grid
}

pub(super) fn write_utf8ans(screen: &Screen, out: &mut impl Write) -> Result {
    let grid = shown_cells(screen, &mut ColorMap::new(screen.colors()));
    Ok(out.write_all(glyphic_art::ansi::write_utf8(&grid, Palette::VGA).as_bytes())?)
}

/// Writes the last frame drawn. It holds one row of cells as pixels at a time, whatever the size.
pub(in crate::native) fn write_png(session: &Session, out: &mut impl Write) -> Result {
    let (screen, mut font) = (session.runner.screen(), session.font());
    let grid = shown_cells(screen, &mut ColorMap::new(screen.colors()));
    font.add_spares(grid.cells());
    let (width, cell_height) = (grid.width() * font.size().width, font.size().height);
    let mut strip = Grid::new((grid.width(), 1))?;
    let mut pixels = vec![0; (width * cell_height) as usize];
    let (mut rows, mut finish) = (grid.rows(), screen.finish().clone());
    glyphic_art::png::write(out, Size::new(width, grid.height() * cell_height), |y, rgb| {
        if y % cell_height == 0
            && let Some(row) = rows.next()
        {
            strip.cells_mut().copy_from_slice(row);
            paint(&strip, &finish, &font, &mut pixels);
            for overlay in finish.overlays.iter_mut() {
                overlay.position.y -= 1.0;
            }
        }
        let line = &pixels[(y % cell_height * width) as usize..];
        for (rgb, pixel) in rgb.as_chunks_mut::<3>().0.iter_mut().zip(line) {
            rgb.copy_from_slice(&pixel.to_be_bytes()[1..]);
        }
    })?;
    Ok(())
}

fn paint(grid: &Grid, finish: &Finish, font: &Font, pixels: &mut [u32]) {
    let picture = Picture { grid, palette: Palette::VGA, finish, blink_lit: true };
    let width = (grid.width() * font.size().width) as usize;
    let mut rasterizer = Rasterizer::default();
    rasterizer.update(&picture);
    rasterizer.paint(
        &picture,
        font,
        Target { pixels, width, origin: Point::ZERO, order: PixelOrder::Xrgb },
    );
}
