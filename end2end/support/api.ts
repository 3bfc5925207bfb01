// The rooms' API, as an outside program uses it.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";

/** A node, or a balancer. */
interface Server {
  url: string;
}

export interface GameRecord {
  seat: number | null;
  dice: number[];
  opener: number;
  rounds: { cups: (number[] | null)[]; moves: [number, string][] }[];
}

export interface RoomView {
  version: number;
  you: number;
  host: number;
  members: { id: number; name: string; presence: string }[];
  game_number: number;
  from_round: number;
  game: GameRecord | null;
  chairs: { member?: number }[];
  queue?: number[];
  table: { id: string; finished_rounds: number; over: boolean; ready: number[] } | null;
}

export interface Answer<T> {
  status: number;
  body: T & { error?: string; message?: string };
}

export interface Place {
  code: string;
  token: string;
  recovery: string;
}

export async function post<T = Place>(
  server: Server,
  endpoint: string,
  body: unknown,
  headers: Record<string, string> = {},
): Promise<Answer<T>> {
  const response = await fetch(`${server.url}/api/v1/${endpoint}`, {
    method: "POST",
    // A fresh connection each time, as the server may have been killed since the last.
    headers: { "content-type": "application/json", connection: "close", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, body: (await response.json()) as Answer<T>["body"] };
}

export class Member {
  /** Every view that the server has sent, by any way. */
  readonly seen: RoomView[] = [];
  readonly server: Server;
  readonly place: Place;
  /** With none, its requests are those of the first release. */
  readonly protocol?: number;

  constructor(server: Server, place: Place, protocol?: number) {
    this.protocol = protocol;
    this.server = server;
    this.place = place;
  }

  private async ask(endpoint: string, fields: object): Promise<Answer<RoomView>> {
    const { code, token } = this.place;
    const answer = await post<RoomView>(this.server, endpoint, {
      code,
      token,
      protocol: this.protocol,
      ...fields,
    });
    if (answer.status === 200) this.seen.push(answer.body);
    return answer;
  }

  async view(fields: object = {}): Promise<RoomView> {
    return (await this.ask("view", fields)).body;
  }

  act(command: object, id: string = randomUUID()): Promise<Answer<RoomView>> {
    return this.ask("act", { id, command });
  }

  /** Gives the socket once its first message has come. */
  async listen(options: WebSocket.ClientOptions = {}): Promise<WebSocket> {
    const socket = new WebSocket(`${this.server.url.replace("http", "ws")}/api/v1/socket`, options);
    await once(socket, "open");
    socket.on("error", () => socket.terminate());
    socket.on("message", (text) => {
      const { room } = JSON.parse(String(text)) as { room?: RoomView };
      if (room) this.seen.push(room);
    });
    socket.send(JSON.stringify({ code: this.place.code, token: this.place.token, protocol: this.protocol }));
    await once(socket, "message");
    return socket;
  }
}

/** Joins as today's app does, and stays connected. */
export async function arrive(server: Server, code: string, name: string): Promise<Member> {
  const member = new Member(server, (await post(server, "join", { code, name, protocol: 2 })).body, 2);
  await member.listen();
  return member;
}

/** The first of them is the host. */
export async function gather(server: Server, count: number, settings: object = {}): Promise<Member[]> {
  const host = (await post(server, "create", { name: "Host", settings })).body;
  const members = [new Member(server, host)];
  while (members.length < count) {
    const { body } = await post(server, "join", { code: host.code, name: `Guest ${members.length}` });
    members.push(new Member(server, body));
  }
  return members;
}

/** Something that moves the game on if this is the right member to send it: two bids, then a call. */
export function nextCommand({ game, table, game_number }: RoomView): object {
  if (!game || !table || table.over) return { type: "start" };
  const round = table.finished_rounds;
  const after = game.rounds[round]?.moves.length;
  if (after === undefined) return { type: "ready", round: round - 1, game_number };
  return { type: "move", round, after, move: ["1x5", "2x5"][after] ?? "liar", game_number };
}

/** Plays the room's game to its end through the API. */
export async function finishGame(members: Member[]): Promise<void> {
  for (;;)
    for (const member of members) {
      const view = await member.view();
      if (view.table?.over) return;
      await member.act(nextCommand(view));
    }
}
