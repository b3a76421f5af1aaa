/** The game with everything that a logged-in user can do. */
import "../game/game";
import "./invite";
import "./new-game";
