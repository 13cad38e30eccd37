// One process, so that these share a browser.
import "./loading.mjs";
import "./attributes.mjs";
import "./frameworks.mjs";
import "./authoring.mjs";
import "./controls.mjs";
import "./colors.mjs";
import "./lifetime.mjs";
import "./guest.mjs";
import "./iframe.mjs";
import "./examples.mjs";
import "./guide.mjs";
