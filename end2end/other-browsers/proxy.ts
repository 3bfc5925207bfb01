// Stands between the browser and the server, as WebKit's WebDriver reports neither requests nor errors.
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

export interface Site {
  url: string;
  /** Every request but those that open a socket. */
  requests: IncomingMessage[];
  /** All that the server has sent on sockets. */
  pushed(): string;
}

/** A file, as the page's policy refuses an inline script. */
const WATCHER = "/watch-for-problems.js";

/** Runs in each page before the app. Session storage keeps what it finds through a reload. */
function watchForProblems(): void {
  const note = (problem: unknown): void => {
    sessionStorage.problems = `${sessionStorage.problems ?? ""}${problem}\n`;
  };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`The policy blocked ${event.blockedURI}`));
  // A Rust panic gives its message only here.
  console.error = (...parts) => note(parts.join(" "));
}

async function relay(answer: IncomingMessage, response: ServerResponse): Promise<void> {
  const { statusCode = 502, headers } = answer;
  if (!headers["content-type"]?.startsWith("text/html")) {
    pipeline(answer, response.writeHead(statusCode, headers), () => {});
    return;
  }
  const page = (await text(answer)).replace("<head>", `<head><script src="${WATCHER}"></script>`);
  delete headers["content-length"];
  response.writeHead(statusCode, headers).end(page);
}

export async function withProxy(serverUrl: string, use: (site: Site) => Promise<void>): Promise<void> {
  const { hostname: host, port } = new URL(serverUrl);
  const requests: IncomingMessage[] = [];
  let pushed = "";

  const proxy = createServer((asked, response) => {
    const { method, url: path, headers } = asked;
    requests.push(asked);
    if (path === WATCHER) {
      response.writeHead(200, { "content-type": "text/javascript" }).end(`(${watchForProblems})()`);
      return;
    }
    // A page has to come uncompressed for the watcher to be added.
    if (!path?.endsWith(".wasm")) delete headers["accept-encoding"];
    const hangUp = (): unknown => response.destroy();
    const onward = request({ host, port, method, path, headers, agent: false }, (answer) =>
      relay(answer, response).catch(hangUp),
    );
    asked.pipe(onward.on("error", hangUp));
  });

  proxy.on("upgrade", ({ url, headers }, client) => {
    const server = connect(Number(port), host);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(client, server, client, () => client.destroy());
    server.on("data", (bytes) => (pushed += bytes));
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  try {
    const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    await use({ url, requests, pushed: () => pushed });
  } finally {
    proxy.close().closeAllConnections();
  }
}
