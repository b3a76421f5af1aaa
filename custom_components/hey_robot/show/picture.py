"""Draws the board for a display across the room. Importing this loads Pillow."""

from ..const import NAME
from ..game import GRID_WIDTH, State, Team
from .canvas import Box, Canvas
from .scene import Scene

WIDTH, HEIGHT = 1280, 720
# Wide enough for a TV that crops its edges.
_MARGIN = 24
_GAP = 12
_HEADER = 100
_PLATE_WIDTH = 410
_RADIUS = 18
CARD = Box(_MARGIN, _MARGIN + _HEADER + _GAP, 299, 131)
WORD_SIZE = 62

_NIGHT, _DUSK, _WHITE, _GOLD, _BRONZE = (
    "#201a3c",
    "#38305f",
    "#ffffff",
    "#ffc933",
    "#8a5a00",
)
_TEAMS = {1: "#d42a46", 2: "#1c62e0"}
# A card's face and the tab that holds its value, for 1, 2 and more points.
_VALUES = (("#c9f2dd", "#0d7f5b"), ("#fff0cf", "#a85c00"), ("#e4d8ff", "#6a3fdc"))


def draw(scene: Scene) -> bytes:
    """Return a scene as a PNG."""
    canvas = Canvas((WIDTH, HEIGHT), _NIGHT)
    if (state := scene.state) is None:
        canvas.text(Box(0, 200, WIDTH, 200), NAME, 170, _GOLD)
        canvas.text(
            Box(_MARGIN, 400, WIDTH - 2 * _MARGIN, 90), scene.caption, 56, _WHITE
        )
        return canvas.png()

    for team in state.scores:
        _plate(canvas, state, team, scene.teams[team - 1])
    left = _MARGIN + _PLATE_WIDTH
    room = WIDTH - left - (left if len(state.scores) > 1 else _MARGIN)
    caption = Box(left, _MARGIN, room, _HEADER).inset(_GAP, 4)
    canvas.text(caption, scene.caption, 52, _GOLD)
    for place in range(len(state.slots)):
        _card(canvas, state, place, scene.target)
    return canvas.png()


def word_box(card: Box) -> Box:
    """Return the part of a card that its word may fill."""
    return Box(card.x + 12, card.y + 42, card.width - 24, card.height - 48)


def _plate(canvas: Canvas, state: State, team: Team, name: str) -> None:
    x = _MARGIN if team == 1 else WIDTH - _MARGIN - _PLATE_WIDTH
    box = Box(x, _MARGIN, _PLATE_WIDTH, _HEADER)
    lit = team == (state.to_play or state.winner)
    canvas.rounded(box, _RADIUS, _TEAMS[team] if lit else _DUSK)
    middle = box.y + _HEADER // 2
    _piece(canvas, team, x + 36, middle, _WHITE if lit else _TEAMS[team])
    canvas.text(Box(x + 64, box.y + 6, 226, _HEADER - 12), name, 52, _WHITE)
    canvas.text(Box(x + 296, box.y, 104, _HEADER), str(state.scores[team]), 90, _WHITE)


def _card(canvas: Canvas, state: State, place: int, target: str | None) -> None:
    slot, (row, column) = state.slots[place], divmod(place, GRID_WIDTH)
    box = CARD._replace(
        x=CARD.x + column * (CARD.width + _GAP), y=CARD.y + row * (CARD.height + _GAP)
    )
    top = box.y + 26
    if slot.captured_by:
        canvas.rounded(box, _RADIUS, _TEAMS[slot.captured_by])
        _piece(canvas, slot.captured_by, box.x + 28, top, _WHITE)
        canvas.text(word_box(box), slot.card.word, WORD_SIZE * 2 // 3, _WHITE)
        return

    face, tab = _VALUES[min(slot.points, len(_VALUES)) - 1]
    if slot.card.word == target or place in state.bonus_choices:
        canvas.rounded(box.inset(-8, -8), _RADIUS + 8, _WHITE)
        face = _GOLD
    canvas.rounded(box, _RADIUS, face)
    value = Box(box.x + box.width - 54, box.y + 5, 48, 42)
    canvas.rounded(value, _RADIUS - 4, tab)
    canvas.text(value, str(slot.points), 40, _WHITE)
    for token in range(slot.bonus):
        canvas.disc(box.x + 28 + 40 * token, top, 17, _BRONZE)
        canvas.disc(box.x + 28 + 40 * token, top, 13, _GOLD)
    canvas.text(word_box(box), slot.card.word, WORD_SIZE, _NIGHT)


def _piece(canvas: Canvas, team: Team, x: int, y: int, color: str) -> None:
    """Draw a team's shape, so that color is never the only sign."""
    if team == 1:
        canvas.disc(x, y, 16, color)
    else:
        canvas.diamond(x, y, 19, color)
