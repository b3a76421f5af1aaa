"""frontend/src/protocol.ts agrees with the server, as judged by TypeScript itself."""

import json
from pathlib import Path
import subprocess

import pytest
import voluptuous as vol

from custom_components.hey_robot import const
from custom_components.hey_robot.caller import Caller, Role
from custom_components.hey_robot.coordinator import Status
from custom_components.hey_robot.game import PRESETS, Mode
from custom_components.hey_robot.guests.session import JOIN
from custom_components.hey_robot.packs import MAX_PACK_BYTES
from custom_components.hey_robot.referee import FoulKind
from custom_components.hey_robot.runtime import ALL_COMMANDS

FRONTEND = Path(__file__).parents[2] / "frontend"
COMMANDS = ALL_COMMANDS | {"join": JOIN}
LIMITS = {
    "question": const.MAX_QUESTION_LENGTH,
    "answer": const.MAX_ANSWER_LENGTH,
    "name": const.MAX_NAME_LENGTH,
    "pack_bytes": MAX_PACK_BYTES,
    "audio_seconds": const.MAX_AUDIO_SECONDS,
}
PREAMBLE = """
import type * as p from "./protocol";
type Difference<A, B> = Exclude<A, B> | Exclude<B, A>;
type Needed<T> = { [K in keyof T]-?: object extends Pick<T, K> ? never : K }[keyof T];
declare function none<T extends never>(): void;
"""


def same(typescript, values):
    union = " | ".join(json.dumps(str(value)) for value in values) or "never"
    return f"none<Difference<{typescript}, {union}>>();"


def fits(typescript, value):
    return f"({json.dumps(value)}) satisfies {typescript};"


def declarations():
    yield same("keyof p.Commands", COMMANDS)
    for name, command in COMMANDS.items():
        fields, declared = command.schema.schema, f'p.Commands["{name}"][0]'
        yield same(f"keyof {declared}", fields)
        required = (key for key in fields if isinstance(key, vol.Required))
        yield same(f"Needed<{declared}>", required)
    yield same("p.Status", Status)
    yield same("p.Mode", Mode)
    yield same("p.PresetId", PRESETS)
    yield same("p.FoulKind", FoulKind)
    yield fits("typeof p.LIMITS", LIMITS)


@pytest.fixture
async def results(house, table):
    """Return what commands really give, in each state of a game."""
    found = []

    async def run(name, **data):
        result = await table.entry.runtime_data.async_run(
            name, Caller(Role.ADMIN), data
        )
        found.append(fits(f'p.Commands["{name}"][1]', result))

    await run("get_game")
    await table.deal(robot="room_speaker", turn_seconds=60)
    await run("ask", word="ship", question="What is a ship?")
    await run("ask", word="ship", question="What is a galleon?")
    await run("report_answer", answer="A ship.")
    await table.place_bonus(word="moon")
    await table.finish()
    for name in (
        "get_game",
        "get_setup",
        "get_recap",
        "get_history",
        "get_packs",
        "invite",
    ):
        await run(name)
    await run("get_pack", pack="grid-01")
    await run("judge", word="ship", answer="Ships.", question="What is a ship?")
    guests = table.entry.runtime_data.guest_list
    await guests.async_join("id", "Kid", 1)
    return [*found, fits("p.GuestList", guests.async_describe())]


@pytest.fixture
def complaints(tmp_path):
    def complaints(lines, protocol=lambda text: text):
        source = (FRONTEND / "src" / "protocol.ts").read_text()
        (tmp_path / "protocol.ts").write_text(protocol(source))
        (tmp_path / "check.ts").write_text("\n".join([PREAMBLE, *lines]))
        compiler = FRONTEND / "node_modules" / ".bin" / "tsc"
        command = [compiler, "--strict", "--noEmit", "check.ts"]
        done = subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, check=False
        )
        return done.stdout + done.stderr

    return complaints


def test_commands_fields_limits_and_results_agree(results, complaints):
    assert complaints([*declarations(), *results]) == ""


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("  get_game:", "  get_gone:", "get_game"),
        ("remote?:", "far?:", "far"),
        ("{ robot: string }", "{ robot?: string }", "robot"),
        ("question: 300", "question: 301", "301"),
    ],
    ids=["command", "field", "required", "limit"],
)
def test_a_disagreement_is_noticed(complaints, old, new, named):
    assert named in complaints(declarations(), lambda text: text.replace(old, new))
