// The plainest load balancer: each connection goes to the next node that accepts it.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";

export async function withBalancer(nodes: string[], use: (url: string) => Promise<void>): Promise<void> {
  let turn = 0;
  const forward = (client: Socket, tries: number): void => {
    const node = connect(Number(new URL(nodes[turn++ % nodes.length] ?? "").port), "127.0.0.1");
    const refused = (): unknown => (tries > 1 ? forward(client, tries - 1) : client.destroy());
    node.once("error", refused);
    node.once("connect", () => pipeline(client, node.off("error", refused), client, () => client.destroy()));
  };
  const balancer = createServer((client) =>
    forward(
      client.on("error", () => client.destroy()),
      nodes.length,
    ),
  );
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  await use(`http://127.0.0.1:${(balancer.address() as AddressInfo).port}`);
  balancer.close();
}
