//! Physical keys by their W3C code names, which browsers and winit both use.

use glyphic_core::Key;

pub(crate) fn key(code: &str) -> Option<Key> {
    let prefixes = ["Key", "Digit", "Arrow", "Numpad"];
    match prefixes.iter().find_map(|prefix| code.strip_prefix(prefix)).unwrap_or(code) {
        "ShiftLeft" | "ShiftRight" => Some(Key::Shift),
        "ControlLeft" | "ControlRight" => Some(Key::Ctrl),
        _ if is_cmd(code) => Some(Key::Ctrl),
        "AltLeft" | "AltRight" => Some(Key::Alt),
        "Add" => Some(Key::Equal),
        "Subtract" => Some(Key::Minus),
        "PageUp" => Some(Key::PageUp),
        "PageDown" => Some(Key::PageDown),
        "BracketLeft" => Some(Key::BracketLeft),
        "BracketRight" => Some(Key::BracketRight),
        name => Key::from_name(name),
    }
}

/// Browsers call it Meta, and winit calls it Super.
pub(crate) fn is_cmd(code: &str) -> bool {
    matches!(code, "MetaLeft" | "MetaRight" | "SuperLeft" | "SuperRight")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_name_their_keys() {
        let codes = [
            "KeyW",
            "Digit7",
            "Numpad7",
            "ArrowUp",
            "NumpadEnter",
            "ControlRight",
            "F11",
            "Backquote",
        ];
        let keys = [
            Key::W,
            Key::Digit7,
            Key::Digit7,
            Key::Up,
            Key::Enter,
            Key::Ctrl,
            Key::F11,
            Key::Backquote,
        ];
        assert_eq!(codes.map(key), keys.map(Some));
        assert_eq!([key("MetaLeft"), key("CapsLock")], [Some(Key::Ctrl), None]);
    }
}
