//! From a drawn frame to its pixels: diff and paint.

use crate::bench::{Bench, medians, memcpy, memcpy_of_frames, time};
use crate::frames;
use glyphic::{Draw, Font, Grid, Palette, Point};
use glyphic_present::{Picture, PixelOrder, Rasterizer, Target};

pub(super) fn run(bench: &mut Bench) {
    let noise = frames::noise();
    if bench.wants("pixels/noise") {
        #[cfg(feature = "peers")]
        soft::compare(bench, &noise);
        let mut copy = memcpy();
        let (ours, theirs) = medians(Painter::new(&noise[0]).cycling(&noise), || time(&mut copy));
        bench.report("pixels/noise", "memcpy", ours, theirs);
    }
    if bench.wants("pixels/tenfold") {
        let large = frames::tenfold_noise();
        let (large, usual) = medians(
            Painter::new(&large[0]).cycling(&large),
            Painter::new(&noise[0]).cycling(&noise),
        );
        bench.report("pixels/tenfold", "a tenth of the cells", large, usual);

        let (mut large, mut usual) = (memcpy_of_frames(10), memcpy());
        let (large, usual) = medians(|| time(&mut large), || time(&mut usual));
        bench.report("pixels/tenfold-memcpy", "a tenth of the pixels", large, usual);
    }
}

struct Painter {
    rasterizer: Rasterizer,
    font: Font,
    grid: Grid,
    memory: Vec<u32>,
}

impl Painter {
    fn new(like: &Grid) -> Self {
        let memory = vec![0; like.size().area() * 128 + crate::bench::ALIGNMENT];
        Self { rasterizer: Rasterizer::default(), font: Font::vga(), grid: like.clone(), memory }
    }

    fn paint(&mut self, frame: &Grid) -> f64 {
        self.grid.cells_mut().copy_from_slice(frame.cells());
        let picture = Picture {
            grid: &self.grid,
            palette: Palette::VGA,
            finish: &Default::default(),
            blink_lit: true,
        };
        let pixels = crate::bench::aligned(&mut self.memory);
        let target = Target {
            pixels,
            width: frame.width() as usize * 8,
            origin: Point::ZERO,
            order: PixelOrder::Xrgb,
        };
        time(|| {
            self.rasterizer.update(&picture);
            self.rasterizer.paint(&picture, &self.font, target);
        })
    }

    fn cycling(mut self, frames: &[Grid]) -> impl FnMut() -> f64 {
        let mut frames = frames.iter().cycle();
        move || self.paint(frames.next().unwrap())
    }
}

#[cfg(feature = "peers")]
mod soft {
    use super::*;
    use glyphic::cp437;
    use ratatui::Terminal;
    use soft_ratatui::{Bdf, SoftBackend};

    pub(super) fn compare(bench: &mut Bench, noise: &[Grid]) {
        let (columns, rows) = (frames::SIZE.width as u16, frames::SIZE.height as u16);
        let mut terminal = Terminal::new(SoftBackend::<Bdf>::new(
            columns,
            rows,
            (8, 16),
            &vga_as_bdf(),
            None,
            None,
        ))
        .unwrap();
        let buffers: Vec<_> =
            noise.iter().map(|frame| frames::to_ratatui(frame, frames::rgb)).collect();
        let mut buffers = buffers.iter().cycle();
        let mut paint = |terminal: &mut Terminal<_>| {
            terminal.current_buffer_mut().content.clone_from(&buffers.next().unwrap().content);
            let took = time(|| terminal.flush().unwrap());
            terminal.swap_buffers();
            took
        };

        let mut painter = Painter::new(&noise[0]);
        for frame in noise {
            painter.paint(frame);
            paint(&mut terminal);
            let theirs = terminal.backend().get_pixmap_data().as_chunks().0.iter();
            let theirs =
                theirs.map(|&[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
            assert!(
                theirs.eq(crate::bench::aligned(&mut painter.memory).iter().copied()),
                "the two sides drew different pictures"
            );
        }
        let (ours, theirs) = medians(painter.cycling(noise), || paint(&mut terminal));
        bench.report("pixels/noise", "soft_ratatui", ours, theirs);
    }

    fn vga_as_bdf() -> String {
        let font = Font::vga();
        let glyph = |glyph: char| {
            let rows: String =
                font.mask(glyph).unwrap().iter().map(|row| format!("{row:02X}\n")).collect();
            let code = glyph as u32;
            format!(
                "STARTCHAR u{code}\nENCODING {code}\nSWIDTH 500 0\nDWIDTH 8 0\nBBX 8 16 0 -4\nBITMAP\n{rows}ENDCHAR\n"
            )
        };
        // The peer finds a glyph by binary search, in the file's order.
        let sorted: std::collections::BTreeSet<_> = (0..=255).map(cp437::to_char).collect();
        let glyphs: String = sorted.into_iter().map(glyph).collect();
        let properties = "STARTPROPERTIES 2\nFONT_ASCENT 12\nFONT_DESCENT 4\nENDPROPERTIES";
        format!(
            "STARTFONT 2.1\nFONT vga\nSIZE 16 75 75\nFONTBOUNDINGBOX 8 16 0 -4\n{properties}\nCHARS 256\n{glyphs}ENDFONT\n"
        )
    }
}
