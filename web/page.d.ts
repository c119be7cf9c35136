import type { ColumnKind, Options, Phase, Points } from "./clusterlab.d.ts";

export interface View {
  /** Left, bottom, right and top of what must be visible. By default all points. */
  window?: [number, number, number, number];
  regions?: boolean;
  trails?: boolean;
  links?: boolean;
  names?: boolean;
  snap?: boolean;
  /** Which two of more than two columns are shown. By default the principal components are. */
  axes?: [number, number];
  lab?:
    | "none"
    | "census"
    | "basins"
    | "order"
    | "compare"
    | "ward"
    | "profile"
    | "curve"
    | "validity"
    | "shapes"
    | "picture"
    | "rules"
    | "digits";
  census?: "minima" | "rules" | "partitions";
  starts?: number;
  restarts?: number;
  center?: number;
  rotations?: number;
  orderRule?: "first-rows" | "spss";
  cut?: number;
  escape?: boolean;
  profile?: "table" | "chart" | "typical" | "borderline" | "groups";
  line?: [number, number, number, number];
  /** The cluster whose memberships are shown in place of the repainted picture, from 1. */
  mask?: number;
  /** The test digit on the pad, from 1 to 597. */
  example?: number;
}

/** docs/applications.md describes the fields. With a synthetic `source` it has only `use`. */
export interface Picture {
  use?: "colors" | "contours";
  /** At most 256 each. */
  width?: number;
  height?: number;
  /** Eight hexadecimal digits a pixel, RRGGBBAA, in rows from the top. */
  pixels?: string;
  /** The size that it was scaled down from. */
  fullWidth?: number;
  fullHeight?: number;
}

/** docs/tables.md describes the fields. */
export interface Table {
  scaling?: "none" | "z-scores" | "range";
  columns: {
    name: string;
    values: (number | string | null)[];
    kind?: ColumnKind;
    unit?: string;
    role?: "variable" | "category" | "name" | "grouping" | "ignored";
    weight?: number;
  }[];
}

/** docs/scenes.md describes the fields. */
export interface Scene extends Options {
  version: 1;
  /** A scene has `points`, a `table`, a `picture`, a `source` or a `lesson`. */
  points?: Points;
  table?: Table;
  picture?: Picture;
  scaling?: Table["scaling"];
  /** The id of a lesson that comes with the page, or a lesson as docs/lessons.md describes it. */
  lesson?: string | object;
  /** Of the lesson, from 1. */
  page?: number;
  /** A second run, for the view "compare". */
  pinned?: Options;
  /** A point's row, from 0. */
  selected?: number;
  names?: string[];
  columns?: string[];
  /** The place on the timeline, in half-steps. Default 0. */
  step?: number | "end";
  view?: View;
  source?: { id: string; size?: number; groups?: number; seed?: number };
  /** Keeps the points out of the page's address. */
  imported?: boolean;
  /** Allows work in progress from which no run can start. */
  draft?: boolean;
}

export interface PageState {
  phase: Phase;
  iteration: number;
  /** Whether this is the run's last step. */
  done: boolean;
  /** Null if there is no run. */
  objective: number | null;
  centers: number[][];
  /** Indices into `centers`, or -1 for a point that has no cluster yet. */
  labels: Int32Array;
  /** Why there is no run. */
  problem?: string;
}

/** The keys of the URL fragment. An empty text removes a setting. */
export interface Settings {
  /** A scene's code, or its JSON. */
  scene?: string;
  lesson?: string;
  lang?: string;
  /** Names of parts of the page, between commas. */
  hide?: string;
  /** "1" for large text and marks. */
  projector?: string;
}

/** `window.clusterlab`. */
export interface PageApi {
  ready: Promise<void>;
  /** Changes some settings of the fragment, and leaves the rest of the page as it is. */
  configure(settings: Settings): Promise<void>;
  getScene(): Scene;
  /** Can be undone. A bad scene throws a ClusterlabError, and the page stays as it was. */
  setScene(scene: Scene): void;
  step(): void;
  back(): void;
  /** Goes to the last step. */
  finish(): Promise<PageState>;
  state(): PageState;
  /** Returns a function that removes the listener. */
  on(event: "change", listener: (state: PageState) => void): () => void;
}

/** From the parent window to the page. "subscribe" asks for change messages. */
export interface CallMessage {
  type: "clusterlab:call";
  method: Exclude<keyof PageApi, "ready" | "on"> | "subscribe";
  args?: unknown[];
  /** Comes back with the result. */
  id?: unknown;
}

/** From the page to its parent window. */
export type PageMessage =
  | {
      type: "clusterlab:result";
      id: unknown;
      value?: unknown;
      error?: { code?: string; message: string };
    }
  | { type: "clusterlab:change"; state: PageState };

declare global {
  interface Window {
    clusterlab: PageApi;
  }
}
