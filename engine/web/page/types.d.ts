// The types that the page's files share.

type Bytes = Uint8Array<ArrayBuffer>;

/** `time` is in milliseconds. A draft has a `base`: the text of its file when it was begun. */
type StoredFile = { bytes: Bytes; time: number; base?: string };

/** As in scripts/base/errors.lua. */
type Problem = { cause: string; file?: string; line?: number };

/** A host.Event, as in scripts/base/host/window.d.lua. */
type GameEvent = { type: string; [field: string]: unknown };

/** What any machine is made from. */
type Runtime = { module: WebAssembly.Module; bundled: Record<string, Bytes>; workerUrl: string };

/** A line of standard output or error, a table from `page.tell`, word that a worker has loaded, or the exit status. */
type News = { line?: string; error?: string; told?: any; hasLoaded?: boolean; status?: number };

/** Emscripten's module, with the C functions that CMakeLists.txt exports. */
type Wasm = { [name: `_${string}`]: (...given: number[]) => number } & {
  HEAPU8: Bytes;
  HEAPU32: Uint32Array;
  HEAPF64: Float64Array;
  callPageWith: (...given: [number, number, number, number, number]) => void;
  callPage: (state: number, index: number) => number;
  FS: {
    chdir(folder: string): void;
    lookupPath(path: string): { node: { contents: object } };
    mkdirTree(folder: string): void;
    readdir(folder: string): string[];
    stat(path: string): { mode: number; size: number; ino: number; mtime: Date };
    isDir(mode: number): boolean;
    isFile(mode: number): boolean;
    readFile(path: string): Bytes;
    writeFile(path: string, bytes: Bytes): void;
    utime(path: string, accessed: number, modified: number): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
  };
};

/** The files that are fetched, filled in by bundle.js. */
declare const PARTS: Record<string, { url: string; size: number }>;

/** All the files of one build, filled in by bundle.js. Each page holds its mark. */
declare const BUILD: { mark: string; files: { url: string; integrity?: string }[] };

/** Only WebKit has this. */
interface Navigator {
  audioSession?: { type: string };
}

declare module "emscripten-glue" {
  export default function instantiate(settings: object): Promise<Wasm>;
}
