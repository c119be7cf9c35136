import type { Core, News, PageEvent, Request } from "#page";
import { markLanguage } from "./language.ts";
import type { Mirror } from "./mirror.ts";

const workMilliseconds = 4;

/** Asks for frames, and lets the jobs work between them, for as long as anything is changing. */
export class Loop {
  onRequest: (request: Request) => void = () => {};
  /** Out of sight there are no frames, and jobs work only until the step asked for is known. */
  visible = false;

  #frame = 0;
  #scale = 1;
  #working = false;
  #announced = 0;
  #waiting: (() => void)[] = [];
  readonly #listeners = new Set<() => void>();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  // Unlike a timer, a message is not delayed, not even in a hidden tab.
  readonly #channel = new MessageChannel();

  constructor(
    readonly core: Core,
    readonly mirror: Mirror,
  ) {
    this.#announced = core.revision();
    this.#channel.port1.onmessage = () => this.#work();
  }

  /** True if the event was used up. */
  send(event: PageEvent): boolean {
    const used = this.core.handle(event);
    this.#passRequests();
    this.wake();
    return used;
  }

  tell(news: News): void {
    for (const [topic, text] of Object.entries(news))
      this.core.handle({ type: "news", topic, text });
    this.wake();
  }

  /** Call it after anything that may have changed the core. */
  wake(): void {
    this.#requestFrame();
    this.#requestWork();
  }

  /** The listener is called when the scene has changed and its step has been computed. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once the step asked for is computed, and on the page. */
  async settled(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#waiting.push(resolve);
      this.#requestWork();
    });
    this.draw();
  }

  draw(now = performance.now()): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const output = this.core.frame(now, this.#reducedMotion.matches);
    markLanguage(output.language);
    if (output.scale !== this.#scale)
      this.mirror.root.style.setProperty("--scale", `${output.scale}`);
    this.#scale = output.scale;
    this.mirror.apply(output);
    this.#passRequests();
    if (output.again) this.#requestFrame();
    if (output.working) this.#requestWork();
    this.#announce();
  }

  #passRequests(): void {
    for (const request of this.core.takeRequests()) this.onRequest(request);
  }

  #requestFrame(): void {
    if (this.visible) this.#frame ||= requestAnimationFrame((now) => this.draw(now));
  }

  #requestWork(): void {
    if (!this.#working) this.#channel.port2.postMessage(null);
    this.#working = true;
  }

  #work(): void {
    this.#working = false;
    const wanted = this.visible || !this.core.settled();
    if (wanted && this.core.work(workMilliseconds)) this.wake();
    this.#announce();
  }

  #announce(): void {
    if (!this.core.settled()) return;
    for (const resolve of this.#waiting.splice(0)) resolve();
    if (this.#announced === this.core.revision()) return;
    this.#announced = this.core.revision();
    for (const listener of this.#listeners) queueMicrotask(listener);
  }
}
