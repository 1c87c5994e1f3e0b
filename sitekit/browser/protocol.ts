// What passes between the page and the worker. runner/session.py answers the requests.

export interface Manifest {
  cdn: string;
  /** The site's archives, with their size once unpacked. */
  files: Record<string, { name: string; size: number }>;
  /** The files of the interpreter, which come from the CDN, with their hashes. */
  sha256: Record<string, string>;
}

export interface Request {
  call: string;
  [argument: string]: unknown;
}

/** Bytes that travel beside a request, and are put at `path` for Python to read. */
export interface Attachment {
  path: string;
  content: Blob;
}

export type Download = Uint8Array<ArrayBuffer> | WebAssembly.Module;
export type Downloads = Record<string, Download>;

export interface Start {
  kind: "start";
  manifest: Manifest;
  folder: string;
  kept?: Downloads;
  pastCache: boolean;
  skipCdn: boolean;
}

export type ToWorker =
  | Start
  | { kind: "ask"; request: Request; imports: string[]; attachment?: Attachment };

export type Report = { kind: "text" | "tail" | "cell"; text: string };

export type FromWorker =
  | Report
  | { kind: "progress"; fraction: number }
  | { kind: "ready"; downloads: Downloads; cdnFailed: boolean }
  | { kind: "keep"; downloads: Downloads }
  | { kind: "answer"; answer: unknown }
  | { kind: "failed"; reason: string };
