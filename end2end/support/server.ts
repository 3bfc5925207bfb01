import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

export const BINARY: string = resolve(process.env.LIARS_DICE_BIN ?? "../target/release/liars-dice");

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** Runs the binary on a free loopback port, away from the checkout. */
export async function startServer(): Promise<Server> {
  const child = spawn(BINARY, ["--addr", "127.0.0.1:0"], {
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [greeting] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /http:\S+/.exec(String(greeting))?.[0];
  if (!url) throw new Error(`${BINARY} printed no address`);
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
