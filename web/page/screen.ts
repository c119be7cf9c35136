// Keeps the canvas as large as the page, in device pixels, and its context alive.

import { textOf } from "./language.ts";
import type { Loop } from "./loop.ts";
import { watchVisibility } from "./visibility.ts";

export function showNotice(key: string): void {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  notice.textContent = textOf(key);
  document.body.prepend(notice);
}

export class Screen {
  #context: "unopened" | "alive" | "lost" | "unavailable" = "unopened";
  #restorer: WEBGL_lose_context | null | undefined;
  /** Once for each sign of interest, or too many frames in sight would evict each other for ever. */
  #mayRestore = false;

  constructor(
    readonly loop: Loop,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.#fit();
    addEventListener("resize", () => this.refit());
    this.#watchPixelRatio();
    this.#watchContext();
    // A browser keeps about 16 contexts, so a frame asks for one only when it comes into sight.
    watchVisibility((visible) => {
      loop.visible = visible;
      if (!visible) return;
      if (this.#context === "unopened") this.#open();
      this.#showInterest();
      loop.wake();
    });
  }

  refit(): void {
    this.#fit();
    this.loop.draw();
  }

  #fit(): void {
    const { core } = this.loop;
    if (this.#context === "unavailable") {
      // The plain page flows, but the core still lays it out: wide, so that it has every panel.
      core.resize(1400, 1200, 1);
      return;
    }
    // A frame on a slide that is not shown has no size.
    const width = this.canvas.clientWidth || 640;
    const height = this.canvas.clientHeight || 420;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    core.resize(width, height, devicePixelRatio);
  }

  #open(): void {
    if (this.loop.core.openCanvas()) {
      this.#context = "alive";
      this.#restorer = this.canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    } else {
      this.#context = "unavailable";
      this.canvas.remove();
      this.loop.mirror.root.className = "plain";
      showNotice("page.no-webgl");
    }
    this.#fit();
  }

  #watchPixelRatio(): void {
    const onChange = () => {
      this.refit();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
    });
  }

  #watchContext(): void {
    const setAlive = (alive: boolean) => {
      this.#context = alive ? "alive" : "lost";
      this.loop.core.setContextAlive(alive);
    };
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser does not restore it, and it does not before this event is over.
      event.preventDefault();
      setAlive(false);
      setTimeout(() => this.#restore());
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      setAlive(true);
      this.loop.wake();
    });
    for (const name of ["pointerover", "focusin"]) {
      addEventListener(name, () => this.#showInterest());
    }
  }

  #showInterest(): void {
    this.#mayRestore = true;
    this.#restore();
  }

  #restore(): void {
    if (this.#context !== "lost" || !this.loop.visible || !this.#mayRestore) return;
    this.#mayRestore = false;
    this.#restorer?.restoreContext();
  }
}
