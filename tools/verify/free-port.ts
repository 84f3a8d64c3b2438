import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";

const LOOPBACK = "127.0.0.1";
const ATTEMPTS = 20;

/** Free for both protocols: the NetherNet transport listens on TCP, and RakNet on UDP. */
export async function freePort(except?: number): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    const [tcp, udp] = [createServer(), createSocket("udp4")];
    try {
      await once(tcp.listen(0, LOOPBACK), "listening");
      const { port } = tcp.address() as AddressInfo;
      await once(udp.bind(port, LOOPBACK), "listening");
      if (port !== except) return port;
    } catch (error) {
      if (attempt >= ATTEMPTS) throw error;
    } finally {
      tcp.close();
      udp.close();
    }
  }
}
