// One process, so that these share a browser.
import "./phone.mjs";
import "./walls.mjs";
import "./figures.mjs";
