//! Reading Ogg Vorbis files.

use super::{MOST_VALUES, Sample, SampleError, check_format};
use lewton::VorbisError;
use lewton::header::HeaderReadError;
use lewton::inside_ogg::OggStreamReader;
use std::io::Cursor;

/// In a page's header: its flags, and the frames up to its end.
const FLAGS_AT: usize = 5;
const POSITION_AT: usize = 6;
const LAST_PAGE: u8 = 4;

impl Sample {
    /// Reads an Ogg Vorbis file, in mono or stereo.
    pub fn from_ogg(file: impl AsRef<[u8]>) -> Result<Self, SampleError> {
        read(file.as_ref())
    }
}

fn read(file: &[u8]) -> Result<Sample, SampleError> {
    if !file.starts_with(b"OggS") {
        return Err(SampleError::foreign(file, "an Ogg Vorbis file"));
    }
    let frames = length(file).ok_or_else(|| SampleError::new("the Ogg file is cut short"))?;
    let mut reader = OggStreamReader::new(Cursor::new(file)).map_err(explain)?;
    let format = |reader: &OggStreamReader<_>| {
        (reader.ident_hdr.audio_sample_rate, usize::from(reader.ident_hdr.audio_channels))
    };
    let (rate, channels) = format(&reader);
    check_format(rate, channels)?;

    let length = usize::try_from(frames).ok().and_then(|frames| frames.checked_mul(channels));
    let length =
        length.filter(|&length| length <= MOST_VALUES).ok_or_else(SampleError::too_long)?;

    let (mut values, stream) = (Vec::new(), reader.stream_serial());
    while let Some(packet) = reader.read_dec_packet_itl().map_err(explain)? {
        if reader.stream_serial() != stream || format(&reader) != (rate, channels) {
            return Err(SampleError::new("the Ogg file holds several sounds: save them as one"));
        }
        if values.len() + packet.len() > MOST_VALUES {
            return Err(SampleError::too_long());
        }
        values.extend(packet);
    }
    // The decoder leaves the padding on a sound of one page, which would be a gap in a loop.
    values.truncate(length);
    Sample::new(rate, channels, values)
}

/// The frames in the file, by its last page. To the decoder, a file that is cut short just ends.
fn length(file: &[u8]) -> Option<u64> {
    let starts = (0..file.len()).rev().map(|start| &file[start..]);
    let page = starts
        .filter(|page| page.starts_with(b"OggS\0"))
        .find(|page| page.get(FLAGS_AT).is_some_and(|flags| flags & LAST_PAGE != 0))?;
    Some(u64::from_le_bytes(*page.get(POSITION_AT..)?.first_chunk()?))
}

fn explain(error: VorbisError) -> SampleError {
    SampleError::new(match error {
        VorbisError::BadHeader(
            HeaderReadError::NotVorbisHeader | HeaderReadError::HeaderIsAudio,
        ) => "this Ogg file holds something other than Vorbis, such as Opus: save it as Vorbis",
        VorbisError::OggError(lewton::OggReadError::ReadError(_)) => "the Ogg file is cut short",
        _ => "the Ogg file is damaged",
    })
}
