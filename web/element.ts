// dist/embed.js: the <cluster-lab> element. Each holds the page in an iframe of its own.

import type { ClusterLabElement } from "./embed.d.ts";
import type { CallMessage, PageMessage, PageState, Scene, Settings } from "./page.d.ts";
import { settingNames } from "./setting-names.ts";

const script = document.currentScript as HTMLScriptElement | null;
const defaultPage = new URL("clusterlab.html", script?.src || document.baseURI).href;

const style = new CSSStyleSheet();
style.replaceSync(`
  :host { display: block; height: var(--height, 480px); border: 1px solid #c3cad6; background: #fff }
  :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; border: 0 }`);

interface Pending {
  resolve(value: never): void;
  reject(error: Error): void;
}

class ClusterLab extends HTMLElement implements ClusterLabElement {
  static observedAttributes = [...settingNames, "height"];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
    { rootMargin: "200px" },
  );
  readonly #pending = new Map<unknown, Pending>();
  #nextId = 0;
  #frame: HTMLIFrameElement | undefined;
  #loaded = false;
  #queued: CallMessage[] = [];

  connectedCallback(): void {
    this.#shadow.adoptedStyleSheets = [style];
    addEventListener("message", this.#receive);
    this.#watcher.observe(this);
  }

  /** The browser unloads a frame that leaves the document. */
  disconnectedCallback(): void {
    removeEventListener("message", this.#receive);
    this.#watcher.disconnect();
    this.#frame?.remove();
    this.#frame = undefined;
    this.#loaded = false;
    this.#queued = [];
    for (const { reject } of this.#pending.values())
      reject(new Error("<cluster-lab> was removed."));
    this.#pending.clear();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "height") {
      this.style.setProperty("--height", /^\d+$/.test(value ?? "") ? `${value}px` : value);
    } else if (this.#frame && value !== before) {
      this.#post({ method: "configure", args: [{ [name]: value ?? "" }] });
    }
  }

  configure = (settings: Settings) => this.#call<void>("configure", settings);
  getScene = () => this.#call<Scene>("getScene");
  setScene = (scene: Scene) => this.#call<void>("setScene", scene);
  step = () => this.#call<void>("step");
  back = () => this.#call<void>("back");
  finish = () => this.#call<PageState>("finish");
  state = () => this.#call<PageState>("state");

  #address(): string {
    const address = new URL(this.getAttribute("src") ?? defaultPage, document.baseURI);
    const settings = new URLSearchParams(address.hash.slice(1));
    for (const name of settingNames) {
      const value = this.getAttribute(name);
      if (value) settings.set(name, value);
    }
    address.hash = `${settings}`;
    return address.href;
  }

  #load(): void {
    if (this.#frame) return;
    this.#watcher.disconnect();
    const frame = document.createElement("iframe");
    frame.title = this.getAttribute("label") ?? "Clusterlab";
    frame.allow = "fullscreen *; clipboard-write *";
    const sandbox = this.getAttribute("sandbox");
    if (sandbox !== null) frame.setAttribute("sandbox", sandbox);
    frame.src = this.#address();
    frame.addEventListener("load", () => {
      this.#loaded = true;
      this.#post({ method: "subscribe", id: "ready" });
      for (const message of this.#queued.splice(0)) this.#post(message);
    });
    this.#frame = frame;
    this.#shadow.append(frame);
  }

  #post(call: Omit<CallMessage, "type">): void {
    const message: CallMessage = { ...call, type: "clusterlab:call" };
    // A frame in a sandbox has no origin to name.
    if (this.#loaded) this.#frame?.contentWindow?.postMessage(message, "*");
    else this.#queued.push(message);
  }

  async #call<T>(method: CallMessage["method"], ...args: unknown[]): Promise<T> {
    if (!this.isConnected) throw new Error("Add <cluster-lab> to the document first.");
    this.#load();
    const id = this.#nextId++;
    this.#post({ method, args, id });
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  readonly #receive = ({ source, data }: MessageEvent<PageMessage>): void => {
    if (!source || source !== this.#frame?.contentWindow) return;
    if (data?.type === "clusterlab:change") {
      this.dispatchEvent(new CustomEvent("change", { detail: data.state, bubbles: true }));
    }
    if (data?.type !== "clusterlab:result") return;
    if (data.id === "ready" && !data.error) this.dispatchEvent(new Event("ready"));
    const pending = this.#pending.get(data.id);
    this.#pending.delete(data.id);
    if (data.error) pending?.reject(Object.assign(new Error(data.error.message), data.error));
    else pending?.resolve(data.value as never);
  };
}

if (!customElements.get("cluster-lab")) customElements.define("cluster-lab", ClusterLab);
