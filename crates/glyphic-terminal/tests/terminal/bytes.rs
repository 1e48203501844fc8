//! Sequences, whole and cut at every place.

use crate::Player;
use glyphic_core::{Key, Rng};

#[rustfmt::skip]
const CASES: &[(&[u8], &str)] = &[
    // Any terminal.
    (b"a", r#"a "a""#),
    (b"A?", r#"shift+a slash "A?""#),
    ("ñ€😀".as_bytes(), r#""ñ€😀""#),
    ("цФ".as_bytes(), r#"w shift+a "цФ""#),
    (b"\r\t\x7f\x08 ", r#"enter tab backspace backspace space " ""#),
    (b"\x03\x13\x1a\0", "ctrl+c ctrl+s ctrl+z ctrl+space"),
    (b"\x1b", "escape"),
    (b"\x1b\x1b", "escape escape"),
    (b"\x1b\x03", "escape ctrl+c"),
    (b"\x1b\r\x1bx\x1bPa", r#"alt+enter alt+x alt+shift+p a "a""#),
    (b"\x1b[", "alt+bracket-left"),
    (b"\x1bO", "alt+shift+o"),
    // xterm, VTE and tmux.
    (b"\x1b[A\x1bOB\x1b[1;5C\x1b[1;2D", "up down ctrl+right shift+left"),
    (b"\x1b[H\x1bOF\x1b[1~\x1b[4~", "home end home end"),
    (b"\x1b[2~\x1b[3;5~\x1b[5~\x1b[6~\x1b[Z", "insert ctrl+delete page-up page-down shift+tab"),
    (b"\x1bOP\x1b[1;2Q\x1bO5R\x1bOS", "f1 shift+f2 ctrl+f3 f4"),
    (b"\x1b[15~\x1b[17~\x1b[21~\x1b[23~\x1b[24~", "f5 f6 f10 f11 f12"),
    (b"\x1b[27;5;99~", "ctrl+c"),
    (b"\x1b[I\x1b[O", "blur"),
    // rxvt, PuTTY and the Linux console.
    (b"\x1b[7~\x1b[8^\x1b[3$\x1b[a\x1bOd", "home ctrl+end shift+delete shift+up ctrl+left"),
    (b"\x1b[11~\x1b[14~\x1b[[A\x1b[[E", "f1 f4 f1 f5"),
    // The kitty protocol.
    (b"\x1b[97;;97u\x1b[97;1:2;97u\x1b[97;1:3u", r#"a "aa""#),
    (b"\x1b[57441;2u\x1b[49:33;2;33u", r#"shift+1 "!""#),
    (b"\x1b[97:65;2u\x1b[98;65u\x1b[99;129u", r#"shift+a b c "ABc""#),
    (b"\x1b[27u\x1b[13;3u\x1b[127u\x1b[13~", "escape alt+enter backspace f3"),
    (b"\x1b[57400;129;49u\x1b[57414u\x1b[57419u\x1b[57358u", r#"1 enter up "1""#),
    (b"\x1b[101;;233u\x1b[0;;26085:26412:128512u", r#"e "é日本😀""#),
    // Cyrillic, AZERTY, QWERTZ, and Cmd.
    (b"\x1b[1089::99;5u", "ctrl+c"),
    (b"\x1b[1094::119;;1094u", r#"w "ц""#),
    (b"\x1b[122::119;;122u\x1b[122::119;5u", r#"w ctrl+z "z""#),
    (b"\x1b[44::109;5u\x1b[109::59;5u\x1b[38::49;5u", "ctrl+comma ctrl+m ctrl+1"),
    (b"\x1b[122::121;5u", "ctrl+z"),
    (b"\x1b[115;9u", "ctrl+s"),
    // The mouse.
    (b"\x1b[<0;300;6M\x1b[<32;301;7M\x1b[<0;301;7m", "mouse-left @300,6"),
    (b"\x1b[<18;1;1M\x1b[<1;1;1M", "ctrl+mouse-right mouse-middle @0,0"),
    (b"\x1b[<64;2;2M\x1b[<66;2;2M\x1b[<128;2;2M", "wheel-1 @1,1"),
    (b"\x1b[M \xa1&\x1b[M#\xa1&", "mouse-left @128,5"),
    // Pastes.
    ("\x1b[200~pá\r\x1b[Aste\x1b[201~x".as_bytes(), r#"x "pástex""#),
    (b"\x1b[200~a\x03b\x1b[201~", r#""ab""#),
    (b"\x1b[200~lost\x03", r#"ctrl+c "lost""#),
    (b"\x1b[200~lost\x1b[1089::99;5u", r#"ctrl+c "lost""#),
    (b"\x1b[200~Dvorak\x1b[99::105;5u", r#"ctrl+c "Dvorak""#),
    // Rubbish, and answers meant for another program.
    (b"\xff\xc3a\x1b[?62;4c\x1b[?31u\x1b[99999999999u", r#"a "a""#),
    (b"\x1b[<35;1\x03\x1b[M \x03\xe2\x82\x03", "ctrl+c ctrl+c ctrl+c"),
];

#[test]
fn every_sequence_reads_the_same_wherever_it_is_cut() {
    for &(bytes, expected) in CASES {
        let shown = bytes.escape_ascii();
        for cut in 0..=bytes.len() {
            let mut player = Player::default();
            player.feed(&bytes[..cut]).run(1).feed(&bytes[cut..]).run(30);
            assert_eq!(player.summary(), expected, "{shown}, cut at {cut}");
        }

        let mut player = Player::default();
        for byte in bytes {
            player.feed([*byte]);
        }
        assert_eq!(player.run(30).summary(), expected, "{shown}, a byte at a time");
    }
}

#[test]
fn a_shortcut_comes_up_as_it_went_down() {
    let mut player = Player::default();
    player.feed("\x1b[57442;5u\x1b[122::119;5u").run(5);
    assert!(player.input.held(Key::Z));
    player.feed("\x1b[57442;1:3u\x1b[122::119;1:3u").run(2);
    assert!(!player.input.held([Key::Z, Key::W, Key::Ctrl]));
}

#[test]
fn keys_work_again_after_a_paste_or_a_sequence_that_never_ends() {
    for start in ["\x1b[200~", "\x1b[200~\x1b[20", "\x1b[<35;1"] {
        let mut player = Player::default();
        assert_eq!(player.feed(start).run(150).feed("\r").run(1).summary(), "enter");
    }
}

#[test]
fn ctrl_c_works_after_any_bytes() {
    const LIKELY: &[u8] = b"\x1b\x1b\x1b[[[OM<;;:0012359~um$\xe2\x82\xf0\0 a";
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let mut bytes = if rng.range(0..4) == 0 { b"\x1b[200~".to_vec() } else { Vec::new() };
        for _ in 0..rng.range(0..24) {
            bytes.push(LIKELY[rng.range(0..LIKELY.len() as i32) as usize]);
        }
        let mut player = Player::default();
        player.feed(&bytes).feed("\x03").run(50);
        assert!(player.seen.contains(&"ctrl+c".into()), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_flood_holds_up_no_key_for_long() {
    let mut player = Player::default();
    player.feed("\x1b[").feed("1".repeat(100_000)).feed("x".repeat(100_000)).feed("\x03").run(65);
    assert_eq!(player.seen.last().unwrap(), "ctrl+c");
}
