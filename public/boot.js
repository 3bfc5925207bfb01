// Loads the client, and shows a way back if it fails.
import init, { start } from "./frontend.js";
import "./install.js";
import "./phone.js";

function showCrash() {
  const screen = document.getElementById("crash");
  if (!(screen instanceof HTMLDialogElement) || screen.open) return;
  document.getElementById("crash-reload")?.addEventListener("click", () => location.reload());
  document.getElementById("crash-home")?.addEventListener("click", () => location.assign("/"));
  // Behind it there is only a dead table.
  screen.addEventListener("close", () => location.reload());
  screen.showModal();
}

/**
 * An extension's error is no reason to stop the game.
 * @param {unknown} error
 */
function showCrashIfOurs(error) {
  const fromOurCode = error instanceof Error && error.stack?.includes(`${location.origin}/assets/`);
  if (fromOurCode || error instanceof WebAssembly.RuntimeError) showCrash();
}

addEventListener("error", (event) => showCrashIfOurs(event.error));
addEventListener("unhandledrejection", (event) => showCrashIfOurs(event.reason));

addEventListener("keydown", (event) => {
  if (event.key === "Tab") document.documentElement.dataset.tabbing = "";
});

try {
  await init({ module_or_path: "./frontend.wasm" });
  start();
} catch (error) {
  showCrash();
  throw error;
}
