import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { gather } from "../support/api.ts";
import { expect, test } from "../support/fixtures.ts";
import { BINARY, type Server } from "../support/server.ts";

const run = (...args: string[]) => spawnSync(BINARY, args, { encoding: "utf8", timeout: 10_000 });
const logged = (server: Server) =>
  server
    .log()
    .split("\n")
    .slice(0, -1)
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));

test("every option is a variable too, and is in the manual", () => {
  const options = run("--help")
    .stdout.split(/^ +(?=--)/m)
    .slice(1);
  expect(options.length).toBeGreaterThan(9);
  for (const option of options) {
    const flag = option.split(" ")[0];
    expect(option).toContain(`LIARS_DICE${flag.slice(1).replaceAll("-", "_").toUpperCase()}`);
    expect(readFileSync("../docs/serving.md", "utf8")).toContain(`| \`${flag}\` |`);
  }
});

test("a port in use or a bad database gets a one-line cause", ({ server }) => {
  const [taken, notes] = [new URL(server.url).host, `${server.database}.txt`];
  writeFileSync(notes, "These are somebody's notes, and no database.");
  const free = ["--addr", "127.0.0.1:0"];
  for (const [args, cause] of [
    [["--addr", taken], `cannot listen on ${taken}`],
    [["--addr", "3000"], "cannot listen on 3000"],
    [[...free, "--metrics-addr", taken], "Choose another with --metrics-addr"],
    [[...free, "--database", notes], "not a database"],
    [[...free, "--database", `${notes}/rooms.db`], "cannot open"],
  ] as const) {
    const { status, stderr } = run(...args);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^liars-dice: .*\n$/)]);
    expect(stderr).toContain(cause);
  }
  expect(readFileSync(notes, "utf8")).toBe("These are somebody's notes, and no database.");
});

test("SIGTERM finishes a command that has only begun to arrive", async ({ server }) => {
  const [host] = await gather(server, 1);
  await host.listen();
  const sending = request(`${server.url}/api/v1/act`, {
    method: "POST",
    headers: { expect: "100-continue" },
  });
  await once(sending, "continue");
  const stopped = server.stop("SIGTERM");
  await expect.poll(server.log).toContain("finishing the requests in flight");
  sending.end(JSON.stringify({ ...host.place, id: "1", command: { type: "add_ai" } }));
  expect((await once(sending, "response"))[0].resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);
  expect(server.log()).toContain("finished=true");

  await server.restart();
  expect(await host.view()).toMatchObject({ chairs: [{ member: 0 }, { ai: "nori" }] });
});

test("a backup of a running server restores its games", async ({ server }) => {
  const [host] = await gather(server, 2);
  const { game } = (await host.act({ type: "start" })).body;
  const backup = `${server.database}.backup`;
  execFileSync("sqlite3", [server.database, `.backup '${backup}'`]);
  await host.act({ type: "abandon" });

  await server.stop();
  execFileSync("sqlite3", [server.database, `.restore '${backup}'`]);
  await server.restart();
  expect((await host.view()).game).toEqual(game);
});

test("there are no metrics unless they are asked for", async ({ server }) => {
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
  await expect.poll(server.log).toContain("started");
  expect(server.log()).not.toContain("metrics");
});

test.describe("when watched", () => {
  test.use({ flags: "--metrics-addr 127.0.0.1:0 --log-format json --log-level debug" });

  test("metrics count what happens, and the log is JSON with no name or token", async ({ server }) => {
    const [host, guest] = await gather(server, 2);
    const socket = await host.listen();
    await guest.act({ type: "start" });
    await expect
      .poll(() => logged(server))
      .toContainEqual(expect.objectContaining({ level: "DEBUG", endpoint: "act", status: 403 }));
    const { addr } = logged(server).find((line) => line.message === "serving metrics");
    const metrics = async () => (await fetch(`http://${addr}/metrics`)).text();
    for (const line of [
      'requests_total{endpoint="act",status="403"} 1',
      "rooms_created_total 1",
      "save_seconds_count 1",
      "sockets 1",
      "database_up 1",
    ])
      expect(await metrics()).toContain(`liars_dice_${line}\n`);
    socket.close();
    await expect.poll(metrics).toContain("liars_dice_sockets 0\n");

    for (const secret of [host.place.token, host.place.recovery, "Guest"])
      expect(server.log()).not.toContain(secret);
  });
});
