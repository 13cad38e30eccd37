// One process and one browser for all of them.
import "./opening.mjs";
import "./arriving.mjs";
import "./editing.mjs";
import "./stepping.mjs";
import "./courses.mjs";
import "./access.mjs";
import "./exercises.mjs";
import "./importing.mjs";
import "./sharing.mjs";
import "./embedding.mjs";
import "./keeping.mjs";
import "./replacing.mjs";
import "./returning.mjs";
import "./graph-page.mjs";
import "./worksheets.mjs";
import "./monkey.mjs";
