//! How many colours a terminal shows, going by its environment. Asking it could hang.

use glyphic_core::ColorDepth;

/// Terminals that are known by `TERM` alone, which survives ssh and sudo.
const TRUE_COLOR_TERMS: [&str; 7] =
    ["direct", "truecolor", "kitty", "alacritty", "foot", "ghostty", "wezterm"];

pub(super) fn detect(variable: impl Fn(&str) -> Option<String>) -> ColorDepth {
    let value = |name| variable(name).unwrap_or_default().to_ascii_lowercase();
    let term = value("TERM");
    if !value("NO_COLOR").is_empty() || term.starts_with("vt") || term == "dumb" {
        ColorDepth::None
    } else if ["truecolor", "24bit"].contains(&value("COLORTERM").as_str())
        || TRUE_COLOR_TERMS.iter().any(|name| term.contains(name))
        || (cfg!(windows) && term.is_empty())
    {
        ColorDepth::True
    } else if term.contains("256") {
        ColorDepth::Ansi256
    } else {
        ColorDepth::Ansi16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides() {
        let depth = |pairs: &[(&str, &str)]| {
            detect(|name| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
        };
        assert_eq!(
            depth(&[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]),
            ColorDepth::True
        );
        assert_eq!(depth(&[("TERM", "xterm-kitty")]), ColorDepth::True);
        assert_eq!(depth(&[("TERM", "tmux-256color"), ("NO_COLOR", "")]), ColorDepth::Ansi256);
        assert_eq!(depth(&[("TERM", "linux")]), ColorDepth::Ansi16);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "0")]), ColorDepth::None);
    }
}
