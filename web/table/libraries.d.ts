// Types for what these packages do not declare.

declare module "chardetng-wasm/dist/chardetng_wasm_bg.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "saxen" {
  type Decode = (text: string) => string;
  type Attributes = Record<string, string | undefined>;

  export class Parser {
    on(event: "openTag", hook: (tag: string, get: () => Attributes, decode: Decode) => void): void;
    on(event: "closeTag" | "text", hook: (text: string, decode: Decode) => void): void;
    write(xml: string): void;
    end(): void;
  }
}
