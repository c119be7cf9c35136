// What src/platform/page.cpp exports. scripts/lib/bundle.mjs resolves the module names.

declare module "#page" {
  type Reply<T> = import("../bridge.ts").Reply<T>;
  type TableReader = import("../table/reader.ts").TableReader;
  type Place = { x: number; y: number };

  /** As src/ui/events.hpp has them. */
  export type PageEvent =
    | ({ type: "pointer"; kind: string; pointer: number; touch: boolean; pans: boolean } & Place)
    | { type: "control"; id: string; kind: ControlKind; value: string }
    | { type: "focus"; id: string; byKeyboard: boolean }
    | { type: "hover"; id: string }
    | ({ type: "scroll"; id: string } & Place)
    | ({ type: "zoom"; factor: number } & Place)
    | { type: "key"; key: string; command: boolean; shift: boolean }
    | { type: "news"; topic: string; text: string };
  export type ControlKind = "activate" | "input" | "commit" | "submit";

  /** What the browser tells the core, by topic. A flag is "1" or empty. */
  export interface News {
    /** Settings of the address. */
    hide?: string;
    projector?: string;
    /** The scene as text. Each is empty if the scene is too large for it. */
    code?: string;
    link?: string;
    qr?: string;
    /** The link works on this computer only. */
    local?: string;
    /** The key of a sentence about the last request. */
    status?: string;
    /** Never told where the browser does not allow it. */
    fullscreen?: "on" | "off";
    /** A finger on the plot scrolls the host page. */
    dormant?: string;
    /** Of a table that is being read: its name, the share that is done, and why it was refused. */
    "import-file"?: string;
    "import-progress"?: string;
    "import-problem"?: string;
  }

  /** As src/ui/mirror.hpp has it. */
  export interface MirrorNode {
    id: string;
    parent: string;
    role: string;
    name: string;
    value: string;
    /** x, y, width and height within the parent, then the size of what scrolls inside. */
    box: Float64Array;
    attributes: Record<string, string>;
    options: string[];
  }

  export interface MirrorPatch {
    changed: MirrorNode[];
    order?: string[];
  }

  export interface Request {
    name: string;
    text: string;
    subject: string;
    data: unknown;
  }

  export interface Core {
    openCanvas(): boolean;
    setContextAlive(alive: boolean): void;
    resize(width: number, height: number, pixelRatio: number): void;
    setLanguage(code: string): boolean;
    /** True if the event was used up. */
    handle(event: PageEvent): boolean;
    takeRequests(): Request[];
    /** False if there was nothing to do. */
    work(milliseconds: number): boolean;
    frame(
      now: number,
      reducedMotion: boolean,
    ): MirrorPatch & { again: boolean; working: boolean; language: string; scale: number };
    /** Draws the figure to be saved in place of the page. False without WebGL. */
    drawSheet(resizeCanvas: (width: number, height: number) => void): boolean;
    sheetAsSvg(imageAddress: (rgba: Uint8Array, width: number, height: number) => string): string;
    /** Rises whenever the scene changes. */
    revision(): number;
    /** The numbers that the scene holds. */
    sceneSize(): number;
    /** Whether the scene holds a table or a picture of the user's own. */
    holdsImport(): boolean;
    previewTable(reader: TableReader): void;
    longestPictureSide(): number;
    /** The last two are the size before it was scaled down. */
    openPicture(
      rgba: Uint8ClampedArray,
      width: number,
      height: number,
      fullWidth: number,
      fullHeight: number,
    ): void;
    settled(): boolean;
    stepBy(steps: number): void;
    seekEnd(): void;
    alert(key: string): void;
    state(): Reply<import("../page.d.ts").PageState>;
    getScene(helpers: object): Reply<object>;
    setScene(scene: unknown, undoable: boolean): Reply<null>;
  }

  export default function createModule(settings: {
    wasmBinary: Uint8Array;
    locateFile: (name: string) => string;
    canvas: HTMLCanvasElement;
  }): Promise<{
    Page: new (helpers: object, content: object) => Core;
    TableReader: new (helpers: object, texts: object) => TableReader;
  }>;
}

/** Written by scripts/lib/page-assets.mjs. The bytes are packed with xz and in Base64. */
declare module "#page-assets" {
  export const wasm: string;
  /** The WebAssembly that tells a text file's encoding. */
  export const detector: string;
  /** By id, in the order of the menu. */
  export const lessons: Record<string, object>;
  export const fonts: { regular: string; bold: string; icons: string };
  export const iconCharacters: Record<string, string>;
  /** index.html with its style inside. */
  export const shell: string;
  /** The files of web/templates, by name. */
  export const templates: Record<string, string>;
  /** Paragraphs, by library. */
  export const licences: Record<string, string[]>;
  /** By language, then by key. */
  export const texts: Record<string, Record<string, string>>;
}
