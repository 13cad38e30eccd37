// One process and one browser for all of them.
import "./javascript.mjs";
import "./python.mjs";
import "./compiled.mjs";
import "./keeping.mjs";
