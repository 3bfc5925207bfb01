// A minimal Liar's Dice on boardgame.io, in memory, for `dice-lab load` to measure.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/**
 * @typedef {object} State
 * @property {number[]} dice
 * @property {(number[] | null)[]} cups
 * @property {(number[] | null)[]} lifted The cups of the round before.
 * @property {{seat: number, count: number, face: number}[]} bids
 * @property {number} turn
 * @property {number[]} [ready]
 */

/** @type {(dice: number[], from: number) => number} */
function firstWithDice(dice, from) {
  const seat = from % dice.length;
  return dice[seat] > 0 ? seat : firstWithDice(dice, seat + 1);
}

/** @type {(dice: number[], random: {D6(count: number): number[]}) => number[][]} */
const roll = (dice, random) => dice.map((count) => (count > 0 ? random.D6(count) : []));

/** @type {import("boardgame.io").Game<State>} */
const game = {
  name: "dice",
  disableUndo: true,
  setup({ ctx, random }) {
    const dice = Array(ctx.numPlayers).fill(5);
    return { dice, cups: roll(dice, random), lifted: [], bids: [], turn: 0 };
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    cups: G.cups.map((cup, seat) => (String(seat) === playerID ? cup : null)),
  }),
  turn: { minMoves: 1, maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  moves: {
    bid({ G }, count, face) {
      const last = G.bids.at(-1);
      if (last && count * 10 + face <= last.count * 10 + last.face) return INVALID_MOVE;
      G.bids.push({ seat: G.turn, count, face });
      G.turn = firstWithDice(G.dice, G.turn + 1);
    },
    liar({ G, random }) {
      const last = G.bids.at(-1);
      if (!last) return INVALID_MOVE;
      const found = G.cups.flat().filter((face) => face === last.face || face === 1).length;
      const loser = found < last.count ? last.seat : G.turn;
      G.dice[loser]--;
      // A rematch in place, which spares it the cost of a new match.
      if (G.dice.filter(Boolean).length === 1) G.dice.fill(5);
      Object.assign(G, {
        lifted: G.cups,
        cups: roll(G.dice, random),
        bids: [],
        turn: firstWithDice(G.dice, loser),
      });
    },
  },
};

/**
 * The same, but each seat also says that it has read the reveal, as in our rooms.
 * @type {import("boardgame.io").Game<State>}
 */
const waiting = {
  ...game,
  turn: { ...game.turn, activePlayers: { currentPlayer: "playing", others: "watching" } },
  moves: {
    ...game.moves,
    ready: {
      ignoreStaleStateID: true,
      noLimit: true,
      move({ G, playerID }) {
        G.ready = [...(G.ready ?? []), Number(playerID)].slice(-G.dice.length);
      },
    },
  },
};

const { app } = Server({ games: [process.argv.includes("--waits") ? waiting : game], origins: [] });
const listener = app.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  console.log(`boardgame.io is at http://127.0.0.1:${port}`);
});
