#!/usr/bin/env python3
"""Rebuilds Kunitori Sans in resources/fonts, from the Noto Sans of Debian 12's fonts-noto-core (20201225-1).

It holds Greek and Cyrillic, which BIZ UDPGothic sets at the width of a kanji, and the Latin letters that
BIZ UDPGothic lacks. It has nothing else, so it can be tried first for every letter.

Needs `pip install -r scripts/requirements.txt`. The output is the same bytes on every run.
"""

import argparse
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "resources" / "fonts"
FAMILY = "Kunitori Sans"

GREEK_AND_CYRILLIC = {*range(0x370, 0x530), *range(0x1F00, 0x2000)}
LATIN = {*range(0xA0, 0x370), *range(0x1E00, 0x1F00)}
# Noto Sans is set this much larger, which brings its letters between BIZ UDPGothic's x-height and its capitals.
ENLARGEMENT = 1.035
# Latin letters share words with those of BIZ UDPGothic, which are this much wider.
WIDENING = 1.09


def cut(font: TTFont, letters: set[int]) -> None:
    """Keeps only these letters, with their kerning and the places of their accents."""
    # egui draws a letter that no font has with the box of its first font.
    options = subset.Options(hinting=False, notdef_outline=True, layout_features=["kern", "mark"], name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)


def widen(font: TTFont, letters: set[int]) -> None:
    """Widens these letters, and leaves alone any that are built from them."""
    widened = {
        name
        for code, name in font.getBestCmap().items()
        if code in letters and unicodedata.category(chr(code)).startswith("L")
    }
    glyphs = font.getGlyphSet()
    outlines = {name: DecomposingRecordingPen(glyphs) for name in font.getGlyphOrder()}
    for name, outline in outlines.items():
        glyphs[name].draw(outline)
    for name, outline in outlines.items():
        scale = WIDENING if name in widened else 1
        pen = TTGlyphPen(None)
        outline.replay(TransformPen(pen, (scale, 0, 0, 1, 0, 0)))
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = tuple(round(length * scale) for length in font["hmtx"][name])


def match_lines(font: TTFont, japanese: TTFont) -> None:
    """Gives the font the other's baseline and line height, since egui takes both from a family's first font."""
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / ENLARGEMENT)
    scale = font["head"].unitsPerEm / japanese["head"].unitsPerEm
    metrics = {"hhea": ["ascent", "descent", "lineGap"], "OS/2": ["sTypoAscender", "sTypoDescender", "sTypoLineGap"]}
    for table, fields in metrics.items():
        for field in fields:
            setattr(font[table], field, round(getattr(japanese[table], field) * scale))


def rename(font: TTFont) -> None:
    """A changed font must not pass for Noto Sans. Its copyright, trademark and licence stay as they are."""
    for record in font["name"].names:
        if record.nameID in {1, 3, 4, 6, 16}:
            record.string = str(record).replace("Noto Sans", FAMILY).replace("NotoSans", FAMILY.replace(" ", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("noto", nargs="?", type=Path, default=Path("/usr/share/fonts/truetype/noto"))
    noto = parser.parse_args().noto
    for weight in ["Regular", "Bold"]:
        japanese = TTFont(FONTS / f"BIZUDPGothic-{weight}.ttf")
        font = TTFont(noto / f"NotoSans-{weight}.ttf", recalcTimestamp=False)
        latin = LATIN - set(japanese.getBestCmap())
        cut(font, GREEK_AND_CYRILLIC | latin)
        widen(font, latin)
        match_lines(font, japanese)
        rename(font)
        font.save(FONTS / f"KunitoriSans-{weight}.ttf")


if __name__ == "__main__":
    main()
