// Saved games with arranged dice, in the format that the app stores.
import type { Page } from "@playwright/test";

export const SOLO = "liars-dice.solo";
export const SETTINGS = "liars-dice.settings";

export type Moves = [number, string][];

export interface Round {
  cups: number[][];
  moves: Moves;
}

export interface Rules {
  ones?: string;
  calza?: boolean;
  spot_on?: boolean;
  palifico?: boolean;
}

export interface Save {
  format: number;
  players: unknown[];
  seed: number[];
  record: { format: number; rules: Rules; dice: number[]; opener: number; rounds: Round[] };
}

/** You, Nori and Mochi, as in the worked example. */
export const EXAMPLE: number[][] = [
  [1, 2, 4, 4, 6],
  [2, 3, 4, 4, 5],
  [2, 3, 3, 5, 6],
];

/** Reads moves written as `"0:3x4 1:liar"`. */
export function round(cups: number[][], moves = ""): Round {
  const pairs = moves
    .split(" ")
    .filter(Boolean)
    .map((move) => move.split(":"));
  return { cups, moves: pairs.map(([seat, move]) => [Number(seat), String(move)]) };
}

export function soloSave(rules: Rules, first: Round, ...later: Round[]): Save {
  const rivals = ["nori", "mochi", "yuzu", "taro", "miso"].map((character) => ({
    ai: { character, level: "balanced" },
  }));
  const dice = first.cups.map((cup) => cup.length);
  return {
    format: 1,
    players: ["you", ...rivals].slice(0, dice.length),
    seed: Array(32).fill(7),
    record: { format: 1, rules, dice, opener: first.moves[0]?.[0] ?? 0, rounds: [first, ...later] },
  };
}

/** Puts text in the app's storage before the app has loaded. */
export async function store(page: Page, key: string, value: unknown): Promise<void> {
  await page.goto("/healthz");
  const text = typeof value === "string" ? value : JSON.stringify(value);
  await page.evaluate(({ key, text }) => localStorage.setItem(key, text), { key, text });
}

export async function stored<T = Save>(page: Page, key: string = SOLO): Promise<T> {
  return JSON.parse(await page.evaluate((key) => localStorage.getItem(key) ?? "null", key));
}
