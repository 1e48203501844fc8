//! Reading WAV files.

use super::{MOST_VALUES, Sample, SampleError, check_format};
use hound::{SampleFormat, WavReader};

impl Sample {
    /// Reads a WAV file: mono or stereo, in whole numbers of 8 to 32 bits or in 32-bit floats.
    pub fn from_wav(file: impl AsRef<[u8]>) -> Result<Self, SampleError> {
        read(file.as_ref())
    }
}

fn read(file: &[u8]) -> Result<Sample, SampleError> {
    if !file.starts_with(b"RIFF") {
        return Err(SampleError::foreign(file, "a WAV file"));
    }
    let mut reader = WavReader::new(file).map_err(explain)?;
    let spec = reader.spec();
    check_format(spec.sample_rate, spec.channels.into())?;
    if reader.len() as usize > MOST_VALUES {
        return Err(SampleError::too_long());
    }

    let values: Result<_, _> = match spec.sample_format {
        SampleFormat::Float => {
            reader.samples().map(|value| value.map(|value: f32| (value * 32768.0) as i16)).collect()
        }
        SampleFormat::Int => {
            let spare_bits = i32::BITS.saturating_sub(spec.bits_per_sample.into());
            let narrow = |value: i32| (value.wrapping_shl(spare_bits) >> i16::BITS) as i16;
            reader.samples().map(|value| value.map(narrow)).collect()
        }
    };
    Sample::new(spec.sample_rate, spec.channels.into(), values.map_err(explain)?)
}

fn explain(error: hound::Error) -> SampleError {
    match error {
        hound::Error::IoError(_) => SampleError::new("the WAV file is cut short"),
        hound::Error::FormatError(cause) => SampleError::new(format_args!(
            "the WAV file can't be read ({cause}): save it as 16-bit PCM"
        )),
        _ => SampleError::new("the WAV file's encoding can't be read: save it as 16-bit PCM"),
    }
}
