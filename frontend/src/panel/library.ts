/** The panel's pages other than the game. */
import "./history";
import "./packs";
import "./print";
