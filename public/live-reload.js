// For `./run dev` only: swaps the style sheet when it changes, and reloads when the server has restarted.

const POLL_MS = 300;
const run = new URL(import.meta.url).search.slice(1);

/** @param {string} hash */
function showStyle(hash) {
  const sheet = document.querySelector("link[href^='/dev/style.css']");
  const href = `/dev/style.css?${hash}`;
  if (sheet?.getAttribute("href") !== href) sheet?.setAttribute("href", href);
}

async function follow() {
  // It fails while the server is being rebuilt.
  const latest = await fetch("/dev/versions")
    .then((response) => response.json())
    .catch(() => undefined);
  // Polling stops here, as a second reload would cancel the first.
  if (latest && latest.run !== run) return location.reload();
  if (latest?.style) showStyle(latest.style);
  setTimeout(follow, POLL_MS);
}

follow();
