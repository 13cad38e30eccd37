// One process, so that the tarball is packed and installed once. Each part also runs alone, with `node`.
import "./cases.mjs";
import "./inputs.mjs";
import "./maze.mjs";
import "./prepare.mjs";
import "./movement.mjs";
import "./graph.mjs";
import "./network.mjs";
import "./refusals.mjs";
import "./limits.mjs";
import "./surface.mjs";
import "./hosts.mjs";
import "./runtimes.mjs";
import "./bindings.mjs";
import "./docs.mjs";
import "./teach.mjs";
import "./game.mjs";
