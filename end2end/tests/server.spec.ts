import { once } from "node:events";
import { get, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "../support/fixtures.ts";

const OFFLINE_BUDGET_KB = 900;
/** The aim is 420. Until that is reached, this keeps the figure from growing. */
const FIRST_GAME_BUDGET_KB = 600;

/** The bytes as they cross the wire. */
async function fetchRaw(
  url: string,
  encoding: string,
): Promise<{ headers: IncomingHttpHeaders; body: Buffer }> {
  const [response] = (await once(get(url, { headers: { "accept-encoding": encoding } }), "response")) as [
    IncomingMessage,
  ];
  expect(response.statusCode, url).toBe(200);
  return { headers: response.headers, body: await buffer(response) };
}

const weigh = async (url: string) => (await fetchRaw(url, "gzip, deflate, br")).body.length / 1000;

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("what must arrive before a first solo game can start is within the budget", async ({ page }) => {
    const fetched = new Set<string>();
    page.on("request", (request) => fetched.add(request.url()));
    await page.goto("/play");
    await page.getByRole("button", { name: "Start" }).waitFor();
    await page.evaluate(() => document.fonts.ready);
    const total = (await Promise.all([...fetched].map(weigh))).reduce((sum, size) => sum + size);
    console.log(`Before a first game: ${total.toFixed(0)} KB of ${FIRST_GAME_BUDGET_KB} KB`);
    expect([...fetched].filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
    expect(total).toBeLessThanOrEqual(FIRST_GAME_BUDGET_KB);
  });
});

test("everything cached for offline play is within the budget", async ({ page, server }) => {
  await page.goto("/");
  await expect(page.getByText("Works offline")).toBeVisible();
  const cached = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name ?? "")).keys()).map((request) => request.url);
  });
  expect(cached.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);

  const sizes = await Promise.all([...cached, `${server.url}/sw.js`].map(weigh));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(
    `Offline weight: ${total.toFixed(0)} KB of ${OFFLINE_BUDGET_KB} KB, of which WASM ${Math.max(...sizes).toFixed(0)} KB`,
  );
  expect(total).toBeLessThanOrEqual(OFFLINE_BUDGET_KB);
});

test("assets are precompressed and cached for long, pages and the worker are not", async ({ server }) => {
  const home = await fetchRaw(server.url, "");
  const style = server.url + /\/assets\/style-\w+\.css/.exec(home.body.toString())?.[0];
  const plain = await fetchRaw(style, "br;q=0");
  expect(plain.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  expect(brotliDecompressSync((await fetchRaw(style, "gzip, br")).body)).toEqual(plain.body);
  expect(gunzipSync((await fetchRaw(style, "gzip")).body)).toEqual(plain.body);
  for (const path of ["/", "/sw.js", "/manifest.webmanifest"]) {
    expect((await fetchRaw(server.url + path, "")).headers["cache-control"]).toBe("no-cache");
  }
});

test("health, missing files and wrong methods", async ({ request }) => {
  expect(await (await request.get("/healthz")).text()).toBe("ok\n");
  const missing = await request.get("/assets/style-000000000000.css");
  expect([missing.status(), missing.headers()["cache-control"]]).toEqual([404, "no-cache"]);
  expect((await request.post("/")).status()).toBe(405);
});

test("the content security policy stops inline scripts, on a rendered page and in the shell", async ({
  page,
  problems,
}) => {
  for (const _ of ["rendered", "shell"]) {
    await page.goto("/");
    await expect(page.getByText("Works offline")).toBeVisible();
    await page.evaluate(() => {
      document.head.appendChild(document.createElement("script")).text = "document.title = 'ran'";
    });
    await expect.poll(() => problems).toEqual([expect.stringContaining("Content Security Policy")]);
    problems.length = 0;
    await expect(page).toHaveTitle("Liar’s Dice");
  }
  expect((await page.reload())?.fromServiceWorker()).toBe(true);
});
