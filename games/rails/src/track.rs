//! The measures of the tracks.

/// The length of a section, and the distances between two rails and two tracks, in metres.
pub(crate) const SECTION: f32 = 8.0;
pub(crate) const GAUGE: f32 = 1.5;
const TRACK_SPACING: f32 = 3.4;
pub(crate) const TRACKS: i32 = 3;

/// How far to the right of the middle a track lies.
pub(crate) fn track_offset(track: i32) -> f32 {
    (track - TRACKS / 2) as f32 * TRACK_SPACING
}
