//! The packing that a browser undoes by itself.

use glyphic::Result;
use libdeflater::{CompressionLvl, Compressor};

/// Of 12. It is the quickest that searches for the best matches.
const GZIP_LEVEL: i32 = 10;

pub(super) fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::new(GZIP_LEVEL).unwrap_or_default());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}
