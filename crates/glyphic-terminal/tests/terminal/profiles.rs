//! Colours, by the environment.

use glyphic_core::{Color, ColorDepth, Draw, Grid, Palette};
use glyphic_terminal::Profile;

/// From words such as `TERM=linux`.
fn profile(environment: &str) -> Profile {
    Profile::detect(|name| {
        let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
    })
}

#[test]
fn common_names_get_their_colours() {
    let names = [
        (
            ColorDepth::True,
            "alacritty contour foot foot-extra iTerm2.app konsole-direct mintty rio st-direct \
             tmux-direct vscode vte-direct wezterm xterm-direct xterm-direct256 xterm-ghostty \
             xterm-kitty",
        ),
        (
            ColorDepth::Ansi256,
            "Eterm-256color gnome-256color iTerm.app konsole-256color mlterm-256color ms-terminal \
             nsterm nsterm-build440 putty-256color rxvt-unicode-256color screen-256color \
             screen.vte-256color screen.xterm-256color st-256color terminator terminology termite \
             tmux-256color vte-256color xterm-256color",
        ),
        (
            ColorDepth::Ansi16,
            "ansi cons25 cygwin eterm-color gnome hurd konsole linux linux-16color mlterm \
             ms-vt100-color nsterm-16color putty putty-vt100 rxvt rxvt-unicode screen screen.linux st sun-color \
             tmux vt525 vte vte-2018 wsvt25 xterm xterm-88color xterm-color xterm-vt220",
        ),
        (
            ColorDepth::None,
            "ansi-m cons25-m dumb linux-m nsterm-m rxvt-basic vt52 vt100 vt102 vt220 vt320 \
             vt420 xterm-mono xterm-r6 xterm-vt52",
        ),
    ];
    for (colors, names) in names {
        for name in names.split(' ') {
            assert_eq!(profile(&format!("TERM={name}")).colors, colors, "{name}");
        }
    }
}

#[test]
fn the_rest_of_the_environment_has_its_say() {
    let cases = [
        ("TERM=xterm-256color COLORTERM=truecolor", ColorDepth::True),
        ("TERM=vte-256color COLORTERM=24BIT", ColorDepth::True),
        ("TERM=tmux-256color NO_COLOR=", ColorDepth::Ansi256),
        ("TERM=xterm-kitty COLORTERM=truecolor NO_COLOR=0", ColorDepth::None),
        ("TERM=xterm-256color COLORTERM=truecolor STY=7.pts-1.home", ColorDepth::Ansi256),
        ("TERM=xterm-kitty STY=7.pts-1.home", ColorDepth::Ansi256),
        ("TERM=screen COLORTERM=truecolor STY=7.pts-1.home", ColorDepth::Ansi16),
        ("TERM=screen.xterm-256color COLORTERM=truecolor", ColorDepth::Ansi256),
        ("TERM=screen-256color COLORTERM=truecolor TMUX=socket,1,0", ColorDepth::True),
        ("TERM=linux COLORTERM=truecolor", ColorDepth::Ansi16),
        ("", ColorDepth::Ansi16),
    ];
    for (environment, colors) in cases {
        assert_eq!(profile(environment).colors, colors, "{environment}");
    }
}

#[test]
fn the_linux_console_is_told_to_end_bold_after_a_bright_colour() {
    let mut grid = Grid::filled((4, 1), ('a', Color::YELLOW)).unwrap();
    grid.put((1, 0), ('b', Color::RED));
    grid.put((2, 0), ('c', Color::BLUE));
    let bytes = |environment| {
        let mut encoder = profile(environment).encoder();
        String::from_utf8(encoder.encode(&grid, Palette::VGA, grid.size()).into()).unwrap()
    };
    assert!(bytes("TERM=linux").contains("a\x1b[22m\x1b[31mb\x1b[34mc\x1b[93ma"));
    assert!(bytes("TERM=xterm").contains("a\x1b[31mb"));
}
