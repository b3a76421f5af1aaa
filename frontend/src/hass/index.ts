/** The game with everything that a logged-in user can do. */
import "../game/game";
import "./hass-screen";
import "./new-game";
