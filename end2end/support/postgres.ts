// A PostgreSQL for one test, which may stop it. `./run with-postgres` puts its programs on the PATH.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export interface Postgres {
  url: string;
  stop(): Promise<unknown>;
  resume(): Promise<unknown>;
}

export async function withPostgres(use: (postgres: Postgres) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "liars-dice-postgres-"));
  const control = async (verb: string): Promise<string> =>
    (await promisify(execFile)("../scripts/postgres", [verb, folder])).stdout.trim();
  try {
    await use({ url: await control("start"), stop: () => control("stop"), resume: () => control("resume") });
  } finally {
    await control("stop");
    rmSync(folder, { recursive: true });
  }
}
