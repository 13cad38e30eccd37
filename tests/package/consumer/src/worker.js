import { Maze } from "mazewalk";

postMessage(new Maze("S##G\n....").solve(null, "shortest"));
