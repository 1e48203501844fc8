//! GIF frames, which are patches on the frame before.

use super::{Visit, area, damaged};
use crate::Error;
use gif::{ColorOutput, DecodeOptions, DisposalMethod};
use glyphic_core::{Image, Rect, Size};

pub(super) fn decode(bytes: &[u8], visit: Visit) -> Result<(), Error> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).map_err(damaged("GIF"))?;
    let size = Size::new(decoder.width().into(), decoder.height().into());
    let mut canvas = vec![[0; 4]; area(size)?];

    while let Some(frame) = decoder.read_next_frame().map_err(damaged("GIF"))? {
        let [x, y, width, height] =
            [frame.left, frame.top, frame.width, frame.height].map(i32::from);
        let shown = Rect::new(x, y, width, height).intersect(size);
        let patch = frame.buffer.as_chunks::<4>().0;
        let mut pixels = canvas.clone();
        for at in shown.points() {
            let index = (at.y * size.width + at.x) as usize;
            let pixel = patch[(at.y - y) as usize * width as usize + (at.x - x) as usize];
            if pixel[3] != 0 {
                pixels[index] = pixel;
            }
            match frame.dispose {
                DisposalMethod::Previous => {}
                DisposalMethod::Background => canvas[index] = [0; 4],
                DisposalMethod::Any | DisposalMethod::Keep => canvas[index] = pixels[index],
            }
        }
        if !visit(Image::from_vec(size, pixels.into_flattened())?, u32::from(frame.delay) * 10)? {
            break;
        }
    }
    Ok(())
}
