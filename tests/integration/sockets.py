"""Speaks to the game as a card or a guest's page does."""

import asyncio
from itertools import count
import json


class Socket:
    """Sends commands on a websocket, and gives each one's error key or None."""

    def __init__(self, socket):
        self.socket, self._ids = socket, count(1)

    async def __call__(self, name, data):
        async with asyncio.timeout(10):
            sent = data | {"id": next(self._ids), "type": f"hey_robot/{name}"}
            await self.socket.send_str(json.dumps(sent))
            while (reply := await self.socket.receive_json())["type"] != "result":
                pass
        return None if reply["success"] else reply["error"]["translation_key"]
