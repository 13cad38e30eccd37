// One process and one browser for all of them.
import "./showing.mjs";
import "./editing.mjs";
