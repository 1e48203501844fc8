use crate::write;
use glyphic_art::{Art, ErrorKind, Format, Sauce, png};
use glyphic_core::{Cell, Color, Draw, Font, Grid, Rect, Rng, Size};

#[test]
fn a_png_has_the_fonts_pixels_at_every_depth() {
    let mut rng = Rng::new(1);
    for font in ["vga", "6x12", "16x32"].map(|name| Font::named(name).unwrap()) {
        for colors in [16, 200, 5000] {
            let mut grid = Grid::new((21, 12)).unwrap();
            grid.shade(grid.bounds(), |_, _| {
                let [fg, bg] = [0; 2].map(|_| Color::hex(rng.range(0..colors) as u32 * 997));
                Cell::from_cp437(rng.range(0..256) as u8, 0).with_fg(fg).with_bg(bg)
            });
            let art = Art::from(grid.clone()).with_font(font.clone());
            let image = png::read(&write("a.png", &art).0).unwrap();
            let Size { width, height } = font.size();
            assert_eq!(image.size(), Size::new(21 * width, 12 * height));
            for (at, pixel) in Rect::from(image.size()).points().zip(image.rgba().chunks(4)) {
                let cell = grid.get((at.x / width, at.y / height)).unwrap();
                let lit = font.glyph(cell.glyph()).unwrap().is_lit((at.x % width, at.y % height));
                assert_eq!(pixel[..3], if lit { cell.fg() } else { cell.bg() }.to_rgb());
            }
        }
    }
}

#[test]
fn a_png_keeps_transparency_and_shouts_about_missing_glyphs() {
    let cells = vec![Cell::TRANSPARENT, Cell::BLANK, Cell::BLANK.with_glyph('漢')];
    let (file, losses) = write("a.png", &Grid::from_cells((3, 1), cells).unwrap().into());
    let image = png::read(&file).unwrap();
    let corners = [0, 8, 16].map(|x| image.rgba().as_chunks().0[x]);
    assert_eq!(corners, [[0; 4], [0, 0, 0, 255], [0xAA, 0, 0, 255]]);
    assert!(losses[0].contains("the font lacks"));
}

#[test]
fn a_full_output_is_an_error() {
    let art = Art::from(Grid::filled((80, 25), ('x', Color::RED)).unwrap());
    for name in ["a.png", "a.xp", "a.ans", "a.html"] {
        let mut disk = vec![0; write(name, &art).0.len() - 1];
        let error = Format::for_writing(name).unwrap().write(&mut disk[..], &art).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::Io(_)), "{name}");
    }
}

#[test]
fn text_stays_text_in_a_page() {
    let art =
        glyphic_art::read("a.txt", b"<b>&").unwrap().with_sauce(Sauce::new("</title>", "", ""));
    let page = String::from_utf8(write("a.html", &art).0).unwrap();
    assert!(
        page.contains(
            "<pre><span style=\"color:#aaaaaa;background:#000000\">&lt;b&gt;&amp;</span>"
        )
    );
    assert_eq!(page.matches("</title>").count(), 1);
}
