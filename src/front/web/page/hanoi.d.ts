// The program, as Emscripten wraps it, and the JSON that it gives. src/front/web/*.h say what each function does.
export interface Module {
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAP16: Int16Array<ArrayBuffer>;
  HEAP32: Int32Array<ArrayBuffer>;
  FS: {
    chdir(path: string): void;
    mkdirTree(path: string): void;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array | string): void;
  };
  UTF8ToString(text: number): string;
  allocateUTF8(text: string): number;
  [exported: `_${string}`]: (...values: (number | boolean)[]) => number;
}

export default function load(settings: {
  stdin(): null;
  printErr(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void): object;
}): Promise<Module>;

export type Rect = [left: number, top: number, width: number, height: number];

// As in src/view/controls.h.
export interface Widget {
  id: number;
  kind: "button" | "stepper" | "opener";
  icon: "" | "back" | "on" | "play" | "pause" | "more";
  name: string;
  label: string;
  keys: string;
  isOn: boolean;
  isDim: boolean;
  isLessDim: boolean;
  startsGroup: boolean;
  repeats: boolean;
  width: number;
  fold: number;
}

export interface Controls {
  language: string;
  hasBar: boolean;
  isFaded: boolean;
  bar: Widget[];
  menu: Widget[];
  opener: number;
  track: Rect;
  notice: { text: string; tone: "plain" | "bad" | "good"; wayOut: "" | "close" | "cancel" | "undo" | "hurry" | "scene"; room: Rect };
  help: [keys: string, does: string][];
  asksForMove: boolean;
  task: string; // the goal and the rule
  needles: { words: string; place: Rect }[];
  chosenNeedle: number;
  colours: Record<string, string>;
  keepsAwake: boolean;
  hasNotes: boolean;
  showHasNotes: boolean;
  scene: number; // from 0
  readings: number; // changes when the Page may have
}

export interface Page {
  name: string; // empty if no page is on
  scenes: { title: string; line: number }[];
  isRefused: boolean; // the last page that was read, so an older one may be on
  isComing: boolean; // a page is still being prepared, so all this may be of the one before
  mistakes: { line: number; text: string }[];
  lessons: Record<string, string>;
}

export interface NamedFile {
  path: string;
  isVoice: boolean;
}
