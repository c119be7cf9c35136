// The page's API over postMessage, for the parent window alone. docs/embedding.md describes it.

import type { CallMessage, PageApi, PageMessage } from "../page.d.ts";

const methods = ["configure", "getScene", "setScene", "step", "back", "finish", "state"] as const;

/** Listens at once, so that a call which comes before the page is ready waits for it. */
export function serveParent(api: PageApi): void {
  let unsubscribe = () => {};

  async function call({ method, args }: CallMessage, send: (message: PageMessage) => void) {
    await api.ready;
    if (method === "subscribe") {
      unsubscribe();
      unsubscribe = api.on("change", (state) => send({ type: "clusterlab:change", state }));
      return undefined;
    }
    if (!methods.includes(method)) {
      throw new Error(`There is no method "${method}". Choose from: ${methods}, subscribe.`);
    }
    return Reflect.apply(api[method], api, args ?? []);
  }

  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== parent || data?.type !== "clusterlab:call") return;
    // A parent that is a file or in a sandbox has no origin to name.
    const send = (message: PageMessage) =>
      parent.postMessage(message, /^https?:/.test(origin) ? origin : "*");
    try {
      send({ type: "clusterlab:result", id: data.id, value: await call(data, send) });
    } catch (error) {
      const { code, message } = error as Error & { code?: string };
      send({ type: "clusterlab:result", id: data.id, error: { code, message } });
    }
  });
}
