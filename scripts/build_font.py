"""Cut Roboto Condensed Bold down to what the board's picture needs.

Run it as `python -m scripts.build_font`, with Debian's fonts-roboto and
libharfbuzz-bin installed.
"""

import argparse
from pathlib import Path
import subprocess
import sys

from PIL import ImageFont

SOURCE = Path("/usr/share/fonts/truetype/roboto/unhinted/RobotoCondensed-Bold.ttf")
LICENCE = Path("/usr/share/common-licenses/Apache-2.0")
TARGET = Path(__file__).parent.parent / "custom_components/hey_robot/show/font"
FONT = TARGET / "board.ttf"
NOTICE = """\
board.ttf is Roboto Condensed Bold, copyright 2015 Google Inc., from
https://github.com/google/roboto. We have left out some glyphs and the layout tables.
"""
# The built-in packs are all Latin. The rest is for people's own packs and names.
BLOCKS = {
    "Latin": (0x20, 0x24F),
    "Greek": (0x384, 0x3CE),
    "Cyrillic": (0x400, 0x4FF),
    "Vietnamese": (0x1E9E, 0x1EF9),
    "Punctuation": (0x2010, 0x203A),
    "Euro": (0x20AC, 0x20AC),
    "Trade mark": (0x2122, 0x2122),
    "Minus": (0x2212, 0x2212),
}


def widths(path: Path) -> list[float]:
    """Return the width in a font of each character that is to be kept."""
    font = ImageFont.truetype(path, 2048, layout_engine=ImageFont.Layout.BASIC)
    return [
        font.getlength(chr(code))
        for first, last in BLOCKS.values()
        for code in range(first, last + 1)
    ]


def main() -> None:
    """Write the font and its notice, or with --check fail if the font is stale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if parser.parse_args().check:
        # Releases of hb-subset write the same glyphs as different bytes.
        if widths(FONT) != widths(SOURCE):
            sys.exit("The font is stale: run python -m scripts.build_font")
        return
    TARGET.mkdir(exist_ok=True)
    codes = ",".join(f"{first:X}-{last:X}" for first, last in BLOCKS.values())
    options = [f"--unicodes={codes}", "--drop-tables+=GSUB,GPOS", "--notdef-outline"]
    subprocess.run(["hb-subset", *options, f"--output-file={FONT}", SOURCE], check=True)
    (TARGET / "NOTICE.txt").write_text(NOTICE + LICENCE.read_text())


if __name__ == "__main__":
    main()
