/** The game with everything that a logged-in user can do. */
import "../game/game";
import "./hass-screen";
import "./invite";
import "./new-game";
import "./robots";
