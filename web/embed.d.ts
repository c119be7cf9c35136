import type { PageState, Scene, Settings } from "./page.d.ts";

/**
 * `<cluster-lab>`: the calls of the page's API as promises. A call loads the frame if it has not
 * come into sight yet. docs/embedding.md lists the attributes.
 */
export interface ClusterLabElement extends HTMLElement {
  configure(settings: Settings): Promise<void>;
  getScene(): Promise<Scene>;
  setScene(scene: Scene): Promise<void>;
  step(): Promise<void>;
  back(): Promise<void>;
  finish(): Promise<PageState>;
  state(): Promise<PageState>;
}

/** The element's "change" event. */
export type ClusterLabChange = CustomEvent<PageState>;

declare global {
  interface HTMLElementTagNameMap {
    "cluster-lab": ClusterLabElement;
  }
}
