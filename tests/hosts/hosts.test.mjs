// One process, so that these share a browser.
import "./loading.mjs";
import "./attributes.mjs";
import "./lifetime.mjs";
import "./guest.mjs";
import "./iframe.mjs";
import "./examples.mjs";
import "./guide.mjs";
