"""Drawing boards quickly: one small palette, flat shapes, and text pasted from cached tiles.

Pictures are opaque, so they look the same in light and dark themes, and twice as wide as a phone
shows them, so scaling smooths their edges.

Pillow is imported only where it is used. Workers do the drawing, so the bot's own process never loads it.
"""

from __future__ import annotations

import re
import struct
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL import Image, ImageFont

try:
    from isal import isal_zlib as zlib
except ImportError:  # It is faster, but is not built for every platform.
    import zlib  # type: ignore[no-redef]

WIDTH = 720
_SHADES = 8
FONT = Path(__file__).with_name("data") / "mplus1-bold.otf"

Box = tuple[float, float, float, float]


class Colour(IntEnum):
    """Palette indices. The entries after each colour fade it to ink, for the edges of letters."""

    PAPER = 0
    INK = _SHADES - 1
    WHITE = 1 * _SHADES
    GREY = 2 * _SHADES
    GOLD = 3 * _SHADES
    ORANGE = 4 * _SHADES
    ROSE = 5 * _SHADES
    VIOLET = 6 * _SHADES
    BLUE = 7 * _SHADES
    GREEN = 8 * _SHADES
    SLATE = 9 * _SHADES


_INK = bytes.fromhex("1f2433")
_HUES = "f6f2e8 ffffff d6d3cb ffd45e ffa866 ff9aa8 c9aef5 8ec9f7 a6e0ae 5b6478"
_PALETTE = bytes(
    round(channel + (ink - channel) * shade / (_SHADES - 1))
    for hue in _HUES.split()
    for shade in range(_SHADES)
    for channel, ink in zip(bytes.fromhex(hue), _INK)
)


def can_write(text: str) -> bool:
    """Whether the bundled font has every character."""
    return re.fullmatch("[ -~À-ÿぁ-ゔァ-ヶー]*", text) is not None


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    from PIL import ImageFont

    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _tile(text: str, size: int, on: Colour, anchor: str) -> tuple[Image.Image, Image.Image, int, int]:
    """Text as palette indices, with its mask and its offset from the anchor point."""
    from PIL import Image, ImageDraw

    font = _font(size)
    # Centre on capitals and digits rather than on the font's tall line box.
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor + "s"))
    cover = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(cover).text((-left, -top), text, 255, font, anchor=anchor + "s")
    shades = [round(value * (_SHADES - 1) / 255) for value in range(256)]
    indices = cover.point([on - shade if on is Colour.INK else on + shade for shade in shades])
    mask = cover.point([255 * bool(shade) for shade in shades], "1")
    return Image.frombytes("P", cover.size, indices.tobytes()), mask, left, top + round(size * 0.37)


def _outline(edge: int) -> int | None:
    return int(Colour.INK) if edge else None


@lru_cache(maxsize=512)
def _rounded_box(
    right: int, bottom: int, fill: Colour, radius: int, edge: int
) -> tuple[Image.Image, Image.Image]:
    """A box at the origin, with its mask. Round corners are slow to draw, and boards repeat the same few."""
    from PIL import Image, ImageDraw

    unused = 255
    tile = Image.new("L", (right + 1, bottom + 1), unused)
    ImageDraw.Draw(tile).rounded_rectangle((0, 0, right, bottom), radius, int(fill), _outline(edge), edge)
    mask = tile.point([0 if index == unused else 255 for index in range(256)], "1")
    return Image.frombytes("P", tile.size, tile.tobytes()), mask


class Canvas:
    def __init__(self, height: int, width: int = WIDTH, ground: Colour = Colour.PAPER) -> None:
        from PIL import Image, ImageDraw

        # The image is a window on rows laid out as a PNG wants them, each after a 0, so saving copies nothing.
        self._rows = bytearray(b"\0" + bytes([ground]) * width) * (height + 1)
        pixels: Any = memoryview(self._rows)[1:]
        self.image = Image.frombuffer("P", (width, height), pixels, "raw", "P", width + 1, 1)
        self.image.readonly = False
        self.image.putpalette(_PALETTE)
        self._draw = ImageDraw.Draw(self.image)

    def box(self, box: Box, fill: Colour, radius: int = 0, edge: int = 3) -> None:
        left, top, right, bottom = map(round, box)
        if radius:
            tile, mask = _rounded_box(right - left, bottom - top, fill, radius, edge)
            self._paste(tile, left, top, mask)
        else:
            self._draw.rectangle((left, top, right, bottom), int(fill), _outline(edge), edge)

    def circle(self, x: float, y: float, radius: float, fill: Colour, edge: int = 3) -> None:
        self._draw.circle((round(x), round(y)), round(radius), int(fill), int(Colour.INK), edge)

    def line(self, *points: tuple[float, float], width: int = 3, colour: Colour = Colour.INK) -> None:
        self._draw.line(points, int(colour), width)

    def polygon(self, *points: tuple[float, float], fill: Colour = Colour.INK) -> None:
        self._draw.polygon(points, int(fill))

    def text(
        self, x: float, y: float, text: str, size: float, on: Colour = Colour.PAPER, anchor: str = "m"
    ) -> None:
        """Write in ink (in paper, on ink), centred on y. `anchor` puts x at the l(eft), m(iddle) or r(ight)."""
        tile, mask, left, top = _tile(text, round(size), on, anchor)
        self._paste(tile, round(x) + left, round(y) + top, mask)

    def stamp(self, tile: Canvas, x: float, y: float) -> None:
        self._paste(tile.image, round(x), round(y))

    def _paste(self, tile: Image.Image, x: int, y: int, *mask: Image.Image) -> None:
        """Straight to Pillow's core, because `Image.paste` spends longer on its checks than on a small tile."""
        width, height = tile.size
        core: Any = self.image.im
        core.paste(tile.im, (x, y, x + width, y + height), *[each.im for each in mask])

    def png(self) -> bytes:
        """Written by hand so that ISA-L can compress it, which Pillow cannot use.

        Every move draws a picture, and Pillow's fastest setting takes several times as long to save one.
        `python -m benchmarks.png` measures that.
        """
        width, height = self.image.size
        rows = memoryview(self._rows)[: (width + 1) * height]
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),  # 8 bits, with a palette.
            b"PLTE": _PALETTE,
            b"IDAT": zlib.compress(rows, 1),
            b"IEND": b"",
        }
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
            for name, data in chunks.items()
        )
