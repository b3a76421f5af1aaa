/** The panel's pages other than the game. */
// Already loaded. Naming it keeps the shared code in one file, which compresses better.
import "../host";
import "./history";
import "./packs";
import "./print";
