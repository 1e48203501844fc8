//! A letter and its accent as one character.
//!
//! Unicode's whole normalisation tables would outweigh a small page, so this has the part that
//! Europe's languages, Vietnamese, kana and Hangul need. A test holds it to the whole.

const FIRST_ACCENT: u32 = 0x300;

/// Runs of accented letters: the first one's code, then each one's letter, and its accent, with
/// `A` for [`FIRST_ACCENT`]. A space stands for a character that has no parts.
#[rustfmt::skip]
const ACCENTED: [(u16, &str, &str); 26] = [
    (0x00C0, "AAAAAA CEEEEIIII NOOOOO  UUUUY", "ABCDIK hABCIABCI DABCDI  ABCIB"),
    (0x00E0, "aaaaaa ceeeeiiii nooooo  uuuuy y", "ABCDIK hABCIABCI DABCDI  ABCIB I"),
    (0x0100, "AaAaAaCcCcCcCcDd  EeEeEeEeEeGgGg", "EEGGiiBBCCHHMMMM  EEGGHHiiMMCCGG"),
    (0x0120, "GgGgHh  IiIiIiIiI   JjKk LlLlLl", "HHhhCC  DDEEGGiiH   CChh BBhhMM"),
    (0x0140, "   NnNnNn   OoOoOo  RrRrRrSsSsSs", "   BBhhMM   EEGGLL  BBhhMMBBCChh"),
    (0x0160, "SsTtTt  UuUuUuUuUuUuWwYyYZzZzZz", "MMhhMM  DDEEGGKKLLiiCCCCIBBHHMM"),
    (0x01A0, "Oo             Uu", "\\\\             \\\\"),
    (0x01C0, "             AaIiOoUuÜüÜüÜüÜü Ää", "             MMMMMMMMEEBBMMAA EE"),
    (0x01E0, "ȦȧÆæ  GgKkOoǪǫƷʒj   Gg  NnÅåÆæØø", "EEEE  MMMMiiEEMMM   BB  AABBBBBB"),
    (0x0200, "AaAaEeEeIiIiOoOoRrRrUuUuSsTt  Hh", "PPRRPPRRPPRRPPRRPPRRPPRRgggg  MM"),
    (0x0386, "Α ΕΗΙ Ο ΥΩϊ", "B BBB B BBB"),
    (0x03A6, "    ΙΥαεηιϋ", "    IIBBBBB"),
    (0x03C6, "    ιυουω", "    IIBBB"),
    (0x0400, "ЕЕ Г   І    КИУ          И", "AI B   I    BAG          G"),
    (0x0420, "                         и", "                         G"),
    (0x0440, "                ее г   і    киу", "                AI B   I    BAG"),
    (0x04D0, "АаАа  Ее  ӘәЖжЗз  ИиИиОо  ӨөЭэУу", "GGII  GG  IIIIII  EEIIII  IIIIEE"),
    (0x04F0, "УуУуЧч  Ыы", "IILLII  II"),
    (0x1E00, "AaBbBbBbÇçDdDdDdDdDdĒēĒēEeEeȨȩFf", "ffHHddrrBBHHddrrhhnnAABBnnqqGGHH"),
    (0x1E20, "GgHhHhHhHhHhIiÏïKkKkKkLlḶḷLlLlMm", "EEHHddIIhhooqqBBBBddrrddEErrnnBB"),
    (0x1E40, "MmMmNnNnNnNnÕõÕõŌōŌōPpPpRrRrṚṛRr", "HHddHHddrrnnBBIIAABBBBHHHHddEErr"),
    (0x1E60, "SsSsŚśŠšṢṣTtTtTtTtUuUuUuŨũŪūVvVv", "HHddHHHHHHHHddrrnneeqqnnBBIIDDdd"),
    (0x1E80, "WwWwWwWwWwXxXxYyZzZzZzhtwy ſ", "AABBIIHHddHHIIHHCCddrrrIKK H"),
    (0x1EA0, "AaAaÂâÂâÂâÂâẠạĂăĂăĂăĂăẠạEeEeEeÊê", "ddJJBBAAJJDDCCBBAAJJDDGGddJJDDBB"),
    (0x1EC0, "ÊêÊêÊêẸẹIiIiOoOoÔôÔôÔôÔôỌọƠơƠơƠơ", "AAJJDDCCJJddddJJBBAAJJDDCCBBAAJJ"),
    (0x1EE0, "ƠơƠơUuUuƯưƯưƯưƯưƯưYyYyYyYy", "DDddddJJBBAAJJDDddAAddJJDD"),
];

/// The hiragana that take a voicing mark. Each is followed by its voiced form.
const VOICELESS: &str = "かきくけこさしすせそたちつてとはひふへほ";
const HIRAGANA_TO_KATAKANA: u32 = 0x60;

const FIRST_SYLLABLE: u32 = 0xAC00;
const VOWELS: u32 = 21;
/// The ways that a Hangul syllable can end, of which the first is with its vowel.
const ENDINGS: u32 = 28;

/// A letter with a combining accent on it, or the letter alone where no one character is both.
///
/// ```
/// assert_eq!(glyphic_core::compose('o', '\u{30B}'), 'ő');
/// assert_eq!(glyphic_core::compose('q', '\u{30B}'), 'q');
/// ```
pub fn compose(letter: char, accent: char) -> char {
    let (code, mark) = (u32::from(letter), u32::from(accent));
    let composed = match (letter, accent) {
        (_, '\u{300}'..='\u{331}') => accented(letter, (mark - FIRST_ACCENT) as u8 + b'A'),
        ('ウ', '\u{3099}') => Some('ヴ'.into()),
        ('か'..='ホ', '\u{3099}' | '\u{309A}') => voiced(code, mark - 0x3098),
        ('\u{1100}'..='\u{1112}', '\u{1161}'..='\u{1175}') => {
            Some(FIRST_SYLLABLE + ((code - 0x1100) * VOWELS + mark - 0x1161) * ENDINGS)
        }
        ('가'..='힣', '\u{11A8}'..='\u{11C2}') => {
            (code - FIRST_SYLLABLE).is_multiple_of(ENDINGS).then_some(code + mark - 0x11A7)
        }
        _ => None,
    };
    composed.and_then(char::from_u32).unwrap_or(letter)
}

fn accented(letter: char, accent: u8) -> Option<u32> {
    ACCENTED.iter().find_map(|&(first, letters, accents)| {
        let place = letters.chars().zip(accents.bytes()).position(|it| it == (letter, accent))?;
        Some(u32::from(first) + place as u32)
    })
}

/// `step` is 1 for the voicing mark, and 2 for the ring that only the は row takes.
fn voiced(code: u32, step: u32) -> Option<u32> {
    let is_it = |kana: char| code == kana as u32 || code == kana as u32 + HIRAGANA_TO_KATAKANA;
    let kana = VOICELESS.chars().find(|&kana| is_it(kana))?;
    (step == 1 || kana >= 'は').then_some(code + step)
}
