//! Unpacking a gzipped file, within the limit.

use crate::{Error, ErrorKind};
use flate2::bufread::GzDecoder;
use glyphic_core::limits;
use std::borrow::Cow;
use std::io::{self, Read};

/// A file's bytes, unpacked if they are gzipped.
pub(crate) fn unpack(file: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    if !file.starts_with(&[0x1F, 0x8B]) {
        return Ok(file.into());
    }
    let mut bytes = Vec::new();
    match GzDecoder::new(file).take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(length) if length > limits::FILE_BYTES => Err(ErrorKind::TooLarge.into()),
        Ok(_) => Ok(bytes.into()),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Err(ErrorKind::Truncated("its gzipped data").into())
        }
        Err(error) => Err(Error::invalid(format!("the file is damaged: {error}"))),
    }
}
