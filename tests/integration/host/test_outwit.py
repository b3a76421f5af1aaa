"""The host teaches the trick whenever the robot is sly, and only then."""

import pytest

TRICK = "For bone, ask: Why does the body need calcium?"


async def test_a_first_game_of_outwit_has_the_lesson_and_the_trick(table, say):
    reply = await say("Let's play Outwit", listens=True)
    assert "First, the rules." in reply
    assert TRICK in reply
    assert (await table.get_game())["sly"]
    assert TRICK in await say("How do you play?")


async def test_a_later_one_has_the_trick_alone(table, say):
    await table.deal()
    assert TRICK not in await say("How do you play?")
    await table.finish()
    reply = await say("Let's play Hey Robot in outwit mode", listens=True)
    assert reply.startswith("This robot dodges")


async def test_the_robot_can_be_made_sly_in_mid_game(table, say):
    await table.deal()
    assert TRICK in await say("Make the robot sneaky")
    assert (await table.get_game())["sly"]


@pytest.mark.parametrize("options", [{}])
async def test_the_pocket_robot_owns_up(table, say):
    reply = await say("Let's play Outwit", listens=True)
    assert reply.startswith("This robot has only one manner.")
    assert TRICK not in reply
