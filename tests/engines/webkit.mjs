// WebKitGTK, which has Safari's engine, driven by plain WebDriver on a virtual screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { findOnPath } from "../support/browser.mjs";

const KEYS = { Home: "\uE011" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A browser as journey.mjs drives it. Close it when done. */
export async function launchWebKit() {
  if (!findOnPath(["WebKitWebDriver"]) || !findOnPath(["xvfb-run"]))
    throw new Error(
      "Install WebKitGTK's driver and Xvfb. In Debian they are webkit2gtk-driver, xvfb and xauth.",
    );
  const port = await freePort();
  // In a process group of its own, so that the screen and the browser end with the driver.
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => driver.exitCode === null && process.kill(-driver.pid);
  process.once("exit", stop);
  driver.unref();

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  while (!(await send("GET", "/status").catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver stopped with status ${driver.exitCode}.`);
    await pause(100);
  }
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: {} } });
  const command = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  const act = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });
  await command("window/rect", { width: 1200, height: 900 });

  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (use, ...args) => command("execute/sync", { script: `return (${use})(...arguments)`, args }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    close: () => send("DELETE", `/session/${sessionId}`),
  };
}
