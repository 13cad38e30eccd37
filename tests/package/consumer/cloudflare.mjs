import { solve } from "mazewalk";

export default {
  test() {
    try {
      console.log(JSON.stringify({ steps: solve("S#G\n...", null, "shortest").paths[0].steps }));
    } catch ({ code, message }) {
      console.log(JSON.stringify({ code, message }));
    }
  },
};
