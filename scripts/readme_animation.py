"""Film real play at phone width for the top of the README: python -m scripts.readme_animation"""

import asyncio
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from scripts.phone import HEIGHT, WIDTH, Box, Chat, Shot, open_phone

TARGET = Path(__file__).parents[1] / "docs" / "pictures" / "play.gif"
SCENES: list[tuple[str, dict[str, object], int]] = [  # With the number of touches to film.
    ("skeleton", {"level": "easy"}, 4),
    ("coins", {"level": "easy"}, 3),
    ("hanoi", {"disks": 3}, 7),
]
LOOKING, TAPPING, RESTING = 800, 350, 1800  # Milliseconds.
THUMB_RADIUS = 20
COLOURS = 128


@dataclass(frozen=True)
class Frame:
    image: Image.Image
    millis: int


def screen(shot: Shot, thumb_on: Box | None = None) -> Image.Image:
    """As in a chat, a message that is too tall loses its top."""
    message = Image.open(BytesIO(shot.png)).convert("RGB")
    if thumb_on:
        centre = ((thumb_on.left + thumb_on.right) / 2, (thumb_on.top + thumb_on.bottom) / 2)
        pen = ImageDraw.Draw(message, "RGBA")
        pen.circle(centre, THUMB_RADIUS, fill=(255, 255, 255, 90), outline="white", width=2)
    background = message.getpixel((0, message.height - 1))
    image = Image.new("RGB", (WIDTH, HEIGHT), background)
    image.paste(message, (0, min(0, HEIGHT - message.height)))
    return image


async def film(chat: Chat, touches: int) -> list[Frame]:
    frames = []
    for _touch in range(touches):
        touch = await chat.next_touch()
        assert touch
        shot = await chat.shoot()
        thumb_on = shot.controls[chat.controls.index(touch.control)]
        frames += [Frame(screen(shot), LOOKING), Frame(screen(shot, thumb_on), TAPPING)]
        await chat.use(touch)
    return [*frames, Frame(screen(await chat.shoot()), RESTING)]


def save(frames: list[Frame]) -> None:
    """With one palette for all, a frame need hold only what has changed."""
    strip = Image.new("RGB", (WIDTH, HEIGHT * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame.image, (0, HEIGHT * number))
    palette = strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.image.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(TARGET, save_all=True, append_images=rest, duration=[frame.millis for frame in frames], loop=0)


async def main() -> list[Frame]:
    frames = []
    async with open_phone(seed=1) as phone:
        for puzzle, options, touches in SCENES:
            frames += await film(await phone.chat(puzzle, **options), touches)
    return frames


if __name__ == "__main__":
    save(asyncio.run(main()))
    print(f"{TARGET.name}: {TARGET.stat().st_size // 1000} KB")
