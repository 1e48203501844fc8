"""Packs the built-in fonts. See README.md for the sources and the layout."""

import base64
import hashlib
import pathlib
import struct
import subprocess
import sys

CP437 = "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
LATIN1 = [*range(0xA0, 0xAD), *range(0xAE, 0x100)]
GREEK_AND_CYRILLIC = [*range(0x386, 0x3CF), *range(0x400, 0x460)]
BOXES = range(0x2500, 0x2580)
MARKS = map(ord, "–—‘’“”…€‾◆●▶◀✓✗")
WANTED = {*map(ord, CP437), *LATIN1, *GREEK_AND_CYRILLIC, *BOXES, *MARKS}


def x11_font(name):
    path = f"/usr/share/fonts/X11/misc/{name}.pcf.gz"
    bdf = subprocess.check_output(["pcf2bdf", path], encoding="latin-1")
    glyphs = {}
    for block in bdf.split("\nENCODING ")[1:]:
        rows = block.split("BITMAP")[1].split("ENDCHAR")[0]
        glyphs[int(block.split()[0])] = bytes.fromhex(rows)
    return {code: rows for code, rows in glyphs.items() if code in WANTED and code}


def vga_font(path, height):
    data = base64.b64decode(path.read_text())
    assert height != 16 or hashlib.sha256(data).hexdigest().startswith("ff3640ffffdd774e")
    return {ord(ch): data[i * height : (i + 1) * height] for i, ch in enumerate(CP437)}


def pack(name, width, height, glyphs):
    size = (width + 7) // 8 * height
    glyphs.setdefault(0, bytes(size))
    codes = sorted(glyphs)
    assert all(len(glyphs[code]) == size for code in codes)
    head = struct.pack(f"<BBH{len(codes)}H", width, height, len(codes), *codes)
    pathlib.Path(__file__).with_name(f"{name}.bin").write_bytes(head + b"".join(glyphs[c] for c in codes))


bbcat = pathlib.Path(sys.argv[1]) / "src"
pack("vga", 8, 16, x11_font("ter-u16b_unicode") | vga_font(bbcat / "font_data.b64", 16))
centred = {code: bytes(row >> 1 for row in rows) for code, rows in x11_font("5x8").items() if code in LATIN1}
pack("vga50", 8, 8, centred | vga_font(bbcat / "bgi_fonts/cp437_f08.b64", 8))
for height, weight in [(12, "n"), (20, "b"), (24, "b"), (28, "b"), (32, "b")]:
    pack(f"{height // 2}x{height}", height // 2, height, x11_font(f"ter-u{height}{weight}_unicode"))
