//! Where samples go natively: a device or a WAV file.
