//! Every SIMD level against a plain loop over pixels.

mod common;

use common::{Frames, seeded};
use glyphic_core::math::hash;
use glyphic_core::*;
use glyphic_present::{Level, Picture, PixelOrder, Rasterizer, Target};
use proptest::prelude::*;

const UNTOUCHED: u32 = 0xDEAD_BEEF;

fn random_font(size: Size) -> Font {
    let mut font = Font::new(size).unwrap();
    for glyph in " ?a#ñ█⣿☺\0漢".chars() {
        let ink = |at: Point| hash(at.x + glyph as i32 * 64, at.y).is_multiple_of(2);
        font.set_glyph(glyph, &Glyph::from_fn(size, ink).unwrap());
    }
    font
}

fn reference_pixel(picture: &Picture, font: &Font, at: Point) -> Option<u32> {
    let Size { width, height } = font.size();
    picture.grid.get((at.x.div_euclid(width), at.y.div_euclid(height)))?;
    let row = picture.grid.rows().nth((at.y / height) as usize)?;
    let cell =
        glyphic_core::look::shown(row, (at.x / width) as usize, |it| font.mask_of(it).is_some());
    let (x, y) = ((at.x % width) as usize, (at.y % height) as usize);
    let byte = font.mask_of(cell)?[y * (width as usize).div_ceil(8) + x / 8];
    let underline = cell.is_underlined() && y as i32 >= height - (height + 15) / 16;
    let shows = !cell.fg().is_transparent() && (picture.blink_lit || !cell.blinks());
    let lit = shows && (underline || byte >> (7 - x % 8) & 1 == 1);
    Some(picture.palette.hex(if lit { cell.fg() } else { cell.bg() }))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_level_matches_the_plain_loop(
        seed: u64, columns in 1..40, rows in 1..6,
        cell in prop_oneof![Just((8, 16)), (1..27, 1..20)],
    ) {
        let (font, origin) = (random_font(cell.into()), Point::new(3, 2));
        let surface = Rect::new(0, 0, columns * cell.0 + 5, rows * cell.1 + 3);
        for level in Level::available() {
            let (mut frames, mut rasterizer) = (Frames::new(seed, columns, rows), Rasterizer::with_level(level));
            let mut pixels = vec![UNTOUCHED; surface.size().area()];
            for blink_lit in [true, true, false, true] {
                frames.advance();
                let picture = Picture { grid: &frames.grid, palette: &frames.palette, finish: &Finish::default(), blink_lit };
                let before = pixels.clone();
                rasterizer.update(&picture);
                let target = Target { pixels: &mut pixels, width: surface.width as usize, origin, order: PixelOrder::Xrgb };
                let painted = rasterizer.paint(&picture, &font, target);
                for (index, at) in surface.points().enumerate() {
                    let expected = reference_pixel(&picture, &font, at - origin).unwrap_or(UNTOUCHED);
                    assert_eq!(pixels[index], expected, "{level:?} at {at:?}");
                    assert!(painted.contains(at) || pixels[index] == before[index]);
                }
            }
        }
    }
}

#[test]
fn bands_of_rows_make_up_the_picture() {
    const WIDTH: usize = 50 * 8;
    let (mut frames, font, finish) = (Frames::new(1, 50, 7), Font::vga(), Finish::default());
    for _ in 0..8 {
        frames.advance();
    }
    let picture =
        Picture { grid: &frames.grid, palette: &frames.palette, finish: &finish, blink_lit: true };
    let mut rasterizer = Rasterizer::default();
    rasterizer.update(&picture);
    let paint_from = |row: usize, pixels: &mut [u32]| {
        let target = Target { pixels, width: WIDTH, origin: Point::ZERO, order: PixelOrder::Xrgb };
        rasterizer.paint_from(row, &picture, &font, target).height
    };

    let mut whole = vec![UNTOUCHED; WIDTH * 16 * 7];
    paint_from(0, &mut whole);
    let mut band = vec![UNTOUCHED; WIDTH * 16 * 2];
    for (number, expected) in whole.chunks(band.len()).enumerate() {
        let height = paint_from(number * 2, &mut band);
        assert!(band[..height as usize * WIDTH] == *expected, "band {number}");
    }
}

fn paint(screen: &Screen, rasterizer: &mut Rasterizer, pixels: &mut [u32]) -> usize {
    let picture = Picture {
        grid: screen.grid(),
        palette: screen.palette(),
        finish: screen.finish(),
        blink_lit: true,
    };
    let changed = rasterizer.update(&picture);
    rasterizer.paint(
        &picture,
        &Font::vga(),
        Target { pixels, width: 16, origin: Point::ZERO, order: PixelOrder::Rgba },
    );
    changed
}

#[test]
fn the_last_pass_is_applied_once_and_can_be_taken_off() {
    let (mut screen, mut rasterizer) = (Screen::new((2, 1)).unwrap(), Rasterizer::default());
    let mut pixels = [0; 16 * 16];
    let red = Image::from_rgba((1, 1), &[255, 0, 0, 255]).unwrap();
    for changed in [2, 0] {
        let mut frame = screen.frame();
        frame.clear(Color::WHITE);
        frame.scanlines(0.5);
        frame.overlay((0.5, 0.0), (1.0, 1e30), &red);
        assert_eq!(paint(&screen, &mut rasterizer, &mut pixels), changed);
        let at = |x: usize, y: usize| pixels[y * 16 + x].to_ne_bytes();
        assert_eq!([at(3, 0), at(4, 0), at(12, 0)], [[255; 4], [255, 0, 0, 255], [255; 4]]);
        assert_eq!([at(3, 1), at(11, 1)], [[127, 127, 127, 255], [127, 0, 0, 255]]);
    }
    screen.frame().clear(Color::WHITE);
    paint(&screen, &mut rasterizer, &mut pixels);
    assert_eq!(pixels, [u32::MAX; 256]);
}
