"""Home Assistant's REST and websocket APIs, as one logged-in user."""

from contextlib import contextmanager
import json

import requests
from websockets.sync.client import connect

from . import wait_for

TIMEOUT = 90


class RefusedError(Exception):
    """Home Assistant answered a command with an error."""

    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]
        self.key = error.get("translation_key")


def exchange_code(url, code):
    """Trade a login's one-time code for tokens."""
    form = {"grant_type": "authorization_code", "code": code, "client_id": f"{url}/"}
    response = requests.post(f"{url}/auth/token", form, timeout=TIMEOUT)
    response.raise_for_status()
    return response.json()


class Client:
    """Connects anew for each command, so it outlives restarts and suits threads."""

    def __init__(self, url, tokens=None):
        self.url = url
        self.tokens = tokens

    def rest(self, method, path, body=None):
        token = self.tokens and self.tokens["access_token"]
        response = requests.request(
            method,
            self.url + path,
            json=body,
            headers={"Authorization": f"Bearer {token}"} if token else None,
            timeout=TIMEOUT,
        )
        if not response.ok:
            raise RefusedError({"code": response.status_code, "message": response.text})
        return response.json()

    @contextmanager
    def _command(self, kind, fields):
        with connect(f"ws{self.url.removeprefix('http')}/api/websocket") as socket:

            def receive():
                return json.loads(socket.recv(TIMEOUT))

            receive()
            token = self.tokens["access_token"]
            socket.send(json.dumps({"type": "auth", "access_token": token}))
            assert receive()["type"] == "auth_ok"
            socket.send(json.dumps({"id": 1, "type": kind, **fields}))
            reply = receive()
            if not reply["success"]:
                raise RefusedError(reply["error"])
            yield reply["result"], receive

    def send(self, kind, /, **fields):
        """Send a websocket command and return its result."""
        with self._command(kind, fields) as (result, _):
            return result

    @contextmanager
    def subscribe(self, kind, /, **fields):
        """Give an iterator over a subscription's events."""
        with self._command(kind, fields) as (_, receive):
            yield (message["event"] for message in iter(receive, None))

    def call(self, action, /, *, response=False, **data):
        """Call an action, such as `light.turn_on`, and wait for it."""
        domain, service = action.split(".")
        return self.send(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=response,
        ).get("response")

    def game(self, action, /, **data):
        """Call one of the game's actions and return its response."""
        return self.call(f"hey_robot.{action}", response=True, **data)

    def state(self, entity_id):
        """Return an entity's state, or None if there is no such entity."""
        states = {each["entity_id"]: each["state"] for each in self.send("get_states")}
        return states.get(entity_id)

    def flow(self, kind, start, *answers):
        """Fill in a flow's forms in turn, and return the step that follows them."""
        path = f"/api/config/config_entries/{kind}"
        step = self.rest("POST", path, start)
        for answer in answers:
            assert "flow_id" in step, step
            step = self.rest("POST", f"{path}/{step['flow_id']}", answer)
            assert not step.get("errors"), step
        return step

    def add_integration(self, domain, **answer):
        """Submit an integration's form, and return the id of the new entry."""
        step = self.flow("flow", {"handler": domain}, answer)
        assert step["type"] == "create_entry", step
        return step["result"]["entry_id"]

    def entry(self, domain):
        """Return an integration's only config entry."""
        [entry] = self.send("config_entries/get", domain=domain)
        return entry

    def configure(self, page, **options):
        """Submit a page of the game's options, and wait for any reload."""
        start = {"handler": self.entry("hey_robot")["entry_id"]}
        step = self.flow("options/flow", start, {"next_step_id": page}, options)
        assert step["type"] == "create_entry", step
        wait_for(lambda: self.entry("hey_robot")["state"] == "loaded")

    def add_pipeline(
        self, name, agent, *, stt=None, tts=None, voice=None, language="en_US"
    ):
        """Create an Assist pipeline, prefer it, and return its id."""
        pipeline = self.send(
            "assist_pipeline/pipeline/create",
            name=name,
            language=language[:2],
            conversation_engine=agent,
            conversation_language="*",
            stt_engine=stt,
            stt_language=stt and language[:2],
            tts_engine=tts,
            tts_language=tts and language,
            tts_voice=voice,
            wake_word_entity=None,
            wake_word_id=None,
        )
        self.send("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])
        return pipeline["id"]

    def add_user(self, name, group="system-users"):
        """Return a new user's client. Other groups: system-admin, system-read-only."""
        user = self.send("config/auth/create", name=name, group_ids=[group])["user"]
        login = {"username": name.lower(), "password": name}
        self.send(
            "config/auth_provider/homeassistant/create", user_id=user["id"], **login
        )

        visitor, app = Client(self.url), f"{self.url}/"
        start = {
            "client_id": app,
            "redirect_uri": app,
            "handler": ["homeassistant", None],
        }
        step = visitor.rest("POST", "/auth/login_flow", start)
        path = f"/auth/login_flow/{step['flow_id']}"
        code = visitor.rest("POST", path, {"client_id": app, **login})["result"]
        return Client(self.url, exchange_code(self.url, code))
