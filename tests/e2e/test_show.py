"""The picture, the lights, the blueprints and a cast dashboard, on a HACS install."""

from playwright.sync_api import expect
import pytest
import requests

from tests.rig import LOOPBACK, wait_for
from tests.rig.home import Home
from tests.rig.play import deal
from tests.rig.server import free_port

LAMP = "light.lamp"
CAST_SITE = "https://cast.home-assistant.io"
NOTHING = {"delay": 0}
CONFIG = {
    "input_boolean": {"lamp": {"initial": True}},
    "template": {
        "light": {
            "name": "Lamp",
            "state": "{{ is_state('input_boolean.lamp', 'on') }}",
            **dict.fromkeys(("turn_on", "turn_off", "set_level", "set_rgb"), NOTHING),
        }
    },
}
# What matters of Home Assistant's Cast receiver: it is a page of another site, its
# root is hc-main, and it loads the dashboards' resources and no other script.
RECEIVE = """async ([url, token]) => {
  customElements.define("hc-main", class extends HTMLElement {});
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/websocket`);
  const results = [], events = [];
  await new Promise((ready) => {
    socket.onmessage = ({ data }) => {
      const { type, id, result, event } = JSON.parse(data);
      if (type == "auth_ok") ready();
      else if (type == "auth_required")
        socket.send(JSON.stringify({ type: "auth", access_token: token }));
      else event ? events[id](event) : results[id](result);
    };
  });
  const send = (message, receive) => new Promise((resolve) => {
    const id = results.length + 1;
    [results[id], events[id]] = [resolve, receive];
    socket.send(JSON.stringify({ ...message, id }));
  });
  for (const resource of await send({ type: "lovelace/resources" }))
    await import(new URL(resource.url, url));
  await customElements.whenDefined("hey-robot-card");
  const card = document.createElement("hey-robot-card");
  card.setConfig({});
  const connection = Object.assign(new EventTarget(), {
    sendMessagePromise: send,
    subscribeMessage: (receive, message) => send(message, receive),
  });
  card.hass = { language: "de", connection };
  document.body.append(card);
}"""
# The color of the first card, as an image element shows it now.
FIRST_CARD = """() => {
  const pen = new OffscreenCanvas(1280, 720).getContext("2d");
  pen.drawImage(document.images[0], 0, 0);
  return [...pen.getImageData(220, 145, 1, 1).data.slice(0, 3)];
}"""


@pytest.fixture(scope="module")
def home(archived, tmp_path_factory):
    with Home(tmp_path_factory.mktemp("home"), config=CONFIG) as home:
        home.start_with_game(archived)
        yield home
        assert home.complaints() == []


def test_the_blueprints_are_there_beside_home_assistants_own(home):
    def listed():
        found = home.send("blueprint/list", domain="automation")
        return [path.split("/")[0] for path in found if "metadata" in found[path]]

    wait_for(lambda: listed().count("hey_robot") == 4)
    assert "homeassistant" in listed()


def test_the_picture_is_a_live_stream_in_a_browser(home, open_page):
    deal(home)
    picture = home.rest("GET", "/api/states/image.hey_robot_board")["attributes"]
    stream = picture["entity_picture"].replace("image_proxy", "image_proxy_stream")
    page = open_page(None, f"{home.url}/hey_robot/static/NOTICE.txt")
    page.set_content(f'<img src="{stream}">', wait_until="commit")
    page.wait_for_function("document.images[0]?.naturalWidth == 1280")
    home.game("report_answer", word="honey", captured=True)
    red = pytest.approx([0xD4, 0x2A, 0x46], abs=4)
    wait_for(lambda: page.evaluate(FIRST_CARD) == red)
    page.close()


def test_the_card_works_on_a_page_like_the_cast_receiver(home, open_page):
    def allow_site(route):
        """Home Assistant allows the real site alone, so ask as that."""
        response = requests.get(
            route.request.url, headers={"Origin": CAST_SITE}, timeout=30
        )
        assert response.headers["Access-Control-Allow-Origin"] == CAST_SITE
        route.fulfill(
            body=response.content,
            content_type=response.headers["Content-Type"],
            headers={"Access-Control-Allow-Origin": site},
        )

    deal(home)
    site = f"http://{LOOPBACK}:{free_port()}"
    page = open_page(None, "about:blank", permissions=["local-network-access"])
    page.route(f"{site}/", lambda route: route.fulfill(content_type="text/html"))
    page.route(f"{home.url}/hey_robot/**", allow_site)
    page.goto(site)
    page.evaluate(RECEIVE, [home.url, home.tokens["access_token"]])
    board = page.get_by_role("grid", name="Spielfeld")
    expect(board.get_by_role("button")).to_have_count(16)


def test_lights_come_back_after_a_kill(home):
    def look():
        facts = home.rest("GET", f"/api/states/{LAMP}")["attributes"]
        return facts.get("rgb_color"), facts.get("brightness")

    home.call("light.turn_on", entity_id=LAMP, rgb_color=[9, 99, 9], brightness=42)
    home.configure("show", lights=[LAMP])
    # Home Assistant saves options a moment later.
    entries = home.folder / ".storage" / "core.config_entries"
    wait_for(lambda: LAMP in entries.read_text())
    deal(home)
    wait_for(lambda: look() == ([255, 0, 0], 153))
    home.kill()
    home.start()
    wait_for(lambda: look() == ([255, 0, 0], 153))
    home.game("end_game")
    wait_for(lambda: look() == ([9, 99, 9], 42))
