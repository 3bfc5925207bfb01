// For `./run dev` only: swaps the style sheet when it changes, and reloads when the server has restarted.

const POLL_MS = 300;
const run = new URL(import.meta.url).search.slice(1);

async function follow() {
  const latest = await (await fetch("/dev/versions")).json();
  if (latest.run !== run) return location.reload();
  const sheet = document.querySelector("link[href^='/dev/style.css']");
  const href = `/dev/style.css?${latest.style}`;
  if (latest.style && sheet?.getAttribute("href") !== href) sheet?.setAttribute("href", href);
}

for (;;) {
  // It fails while the server is being rebuilt.
  await follow().catch(() => {});
  await new Promise((done) => setTimeout(done, POLL_MS));
}
