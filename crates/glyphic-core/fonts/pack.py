"""Packs the built-in fonts. See README.md for the sources and the layout."""

import base64
import hashlib
import pathlib
import struct
import subprocess
import sys

CP437 = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
BOXES = range(0x2500, 0x2580)
BASIC = set(map(ord, CP437))

LETTERS = {
    *range(0xA0, 0xAD), *range(0xAE, 0x180), *range(0x218, 0x21C),
    *(code for code in range(0x384, 0x3CF) if chr(code).isprintable()), *range(0x400, 0x460),
    *map(ord, "ƏəƷʒǤǥǦǧǨǩǮǯȞȟʹʼẀẁẂẃẄẅỲỳẞ\u037EҐґҒғҖҗҘҙҚқҠҡҢңҤҥҪҫҮүҰұҺһӀӏӐӑӔӕӖӗӘәӢӣӦӧӨөӮӯӰӱӲӳӸӹ"),
    *map(ord, "‐‑‒–—―‘’‚“”„…‾€◆●▶◀✓✗†‡‰′″‹›№™−≠"),
}
# Taken where the source has them.
SYMBOLS = {*map(ord, "ˆˇ˘˙˛˜˝‖‗‛‟₮ℓ℮↵⇐⇑⇒⇓⇔⇕∀∂∃∅∆∇∈∉∏∑∧∨∪≪≫⊂⊃▮◊✔✘↖↗↘↙□△▽◇★☆◢◣◤◥")}
WANTED = {*BASIC, *BOXES, *LETTERS, *SYMBOLS}


def x11_font(name):
    path = f"/usr/share/fonts/X11/misc/{name}.pcf.gz"
    bdf = subprocess.check_output(["pcf2bdf", path], encoding="latin-1")
    glyphs = {}
    for block in bdf.split("\nENCODING ")[1:]:
        rows = block.split("BITMAP")[1].split("ENDCHAR")[0]
        glyphs[int(block.split()[0])] = bytes.fromhex(rows)
    return {code: rows for code, rows in glyphs.items() if code in WANTED and code}


def stretched(rows, old, new):
    """A glyph at another width and height, by the nearest pixel."""
    old_bytes, new_bytes = (old[0] + 7) // 8, (new[0] + 7) // 8
    out = b""
    for y in range(new[1]):
        row = int.from_bytes(rows[y * old[1] // new[1] * old_bytes :][:old_bytes], "big")
        lit = [x for x in range(new[0]) if row >> (old_bytes * 8 - 1 - x * old[0] // new[0]) & 1]
        out += sum(1 << (new_bytes * 8 - 1 - x) for x in lit).to_bytes(new_bytes, "big")
    return out


def stand_ins(size):
    """For the few letters that a source lacks."""
    glyphs = {}
    for name, old in [("9x18", (9, 18)), ("10x20", (10, 20)), ("8x13", (8, 13)), ("6x12", (6, 12))]:
        if not glyphs or old[0] == size[0]:
            glyphs |= {code: stretched(rows, old, size) for code, rows in x11_font(name).items() if code in LETTERS}
    return glyphs


def vga_font(path, height):
    data = base64.b64decode(path.read_text())
    assert height != 16 or hashlib.sha256(data).hexdigest().startswith("ff3640ffffdd774e")
    return {ord(ch): data[i * height : (i + 1) * height] for i, ch in enumerate(CP437)}


def write(name, width, height, glyphs):
    codes = sorted(glyphs)
    assert all(len(glyphs[code]) == (width + 7) // 8 * height for code in codes)
    steps = [code - before for before, code in zip([0, *codes], codes)]
    head = struct.pack(f"<BBH{len(codes)}H", width, height, len(codes), *steps)
    pathlib.Path(__file__).with_name(f"{name}.bin").write_bytes(head + b"".join(glyphs[c] for c in codes))


def pack(name, width, height, glyphs):
    glyphs = {0: bytes((width + 7) // 8 * height), ord("ӏ"): glyphs[ord("l")]} | stand_ins((width, height)) | glyphs
    assert LETTERS <= glyphs.keys()
    write(name, width, height, {code: rows for code, rows in glyphs.items() if code in BASIC or code in BOXES})
    write(f"{name}-more", width, height, {code: rows for code, rows in glyphs.items() if code not in BASIC and code not in BOXES})


bbcat = pathlib.Path(sys.argv[1]) / "src"
# Its first part takes nothing from Terminus, so that a page may do without that licence.
letters = {code: rows for code, rows in x11_font("ter-u16b_unicode").items() if code not in BOXES}
pack("vga", 8, 16, letters | vga_font(bbcat / "font_data.b64", 16))
centred = {code: bytes(row >> 1 for row in rows) for code, rows in x11_font("5x8").items() if code not in BOXES}
pack("vga50", 8, 8, centred | vga_font(bbcat / "bgi_fonts/cp437_f08.b64", 8))
for height, weight in [(12, "n"), (20, "b"), (24, "b"), (28, "b"), (32, "b")]:
    pack(f"{height // 2}x{height}", height // 2, height, x11_font(f"ter-u{height}{weight}_unicode"))
