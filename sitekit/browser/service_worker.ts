// The offline copy. The network is asked first for anything that can change, so the copy is never
// why a page is stale. A deployment is kept whole or not at all.

/** runtime/offline.py puts this before the script. Each hash is SHA-256. */
declare const DEPLOYMENT: {
  /** The hash of each path, under "shared" or its language. */
  files: Record<string, Record<string, string>>;
  /** By their address on the CDN. `copy` is the path of the site's own, which is gzipped. */
  interpreter: Record<string, { hash: string; copy: string }>;
};

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  navigator: { connection?: { saveData: boolean } };
};

const PATIENCE_MS = 3000;
const DOUBT_MS = 30_000; // how long a silent network is then not waited for
const AT_ONCE = 3;
const NAMED_BY_CONTENT = /^(assets|(en\/)?frames)\/.*[0-9a-f]{8}/;

const root = new URL(".", location.href).href;
const languages = new URL(location.href).searchParams.getAll("language");
const hashes = new Map(
  ["shared", ...languages].flatMap((group) => Object.entries(DEPLOYMENT.files[group] ?? {})),
);
const interpreter = new Map(Object.entries(DEPLOYMENT.interpreter));
let doubtUntil = 0;

// Files are stored by hash, so two deployments share what they have in common, and can't be mixed.
const store = () => caches.open(`linreg ${root}`);
const keyOf = (hash: string) => `${root}kept/${encodeURIComponent(hash)}`;

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const path = address.slice(root.length).replace(/index\.html$/, "");
  const hash = address.startsWith(root) && hashes.get(path);
  const fromCdn = interpreter.get(address);
  if (request.method !== "GET") return;
  if (fromCdn && request.cache !== "reload") {
    // download.ts checks these itself, while they are being compiled.
    event.respondWith(stored(fromCdn.hash).then((copy) => copy ?? fetch(request)));
  } else if (hash && NAMED_BY_CONTENT.test(path)) {
    event.respondWith(checked(hash).then((copy) => copy ?? fetch(request)));
  } else if (hash) {
    event.respondWith(latest(request, path, hash));
  }
});

async function latest(request: Request, path: string, hash: string): Promise<Response> {
  // A host may let pages sit in the browser's cache for minutes after a new deployment.
  const asked = fetch(request, path.startsWith("assets/") ? {} : { cache: "no-cache" });
  asked.then(() => doubtUntil = 0, () => {});
  const silence = new Promise<undefined>((wake) =>
    setTimeout(wake, Date.now() < doubtUntil ? 0 : PATIENCE_MS)
  );
  const response = await Promise.race([asked, silence]).catch(() => null);
  if (response && response.status < 500) return response;
  if (response === undefined) doubtUntil = Date.now() + DOUBT_MS;
  return await checked(hash) ?? asked;
}

async function stored(hash: string): Promise<Response | undefined> {
  return (await store()).match(keyOf(hash), { ignoreVary: true });
}

/** Any script of this origin can write to the store, so nothing in it is taken on trust. */
async function checked(hash: string): Promise<Response | undefined> {
  const copy = await stored(hash);
  if (!copy) return;
  const bytes = await copy.arrayBuffer();
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...found)) !== hash) return;
  return new Response(bytes, { headers: { "Content-Type": copy.headers.get("Content-Type")! } });
}

async function keepAll(): Promise<void> {
  if (self.navigator.connection?.saveData) throw new Error("The reader is saving data");
  const wanted = [
    ...[...interpreter].map(([address, { hash, copy }]) => () =>
      keep(hash, () => interpreterFile(address, hash, copy))
    ),
    ...[...hashes].map(([path, hash]) => () => keep(hash, () => siteFile(path, hash))),
  ].values();
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const keepOne of wanted) await keepOne();
  }));
  await self.skipWaiting();
}

async function keep(hash: string, download: () => Promise<Response>): Promise<void> {
  if (!await stored(hash)) await (await store()).put(keyOf(hash), await download());
}

/** What the page has just used is in the browser's cache, and so is not downloaded twice. */
function siteFile(path: string, hash: string): Promise<Response> {
  const get = (cache: RequestCache) =>
    fetch(root + path, { cache, integrity: `sha256-${hash}`, priority: "low" });
  return get("force-cache").catch(() => get("reload"));
}

async function interpreterFile(address: string, hash: string, copy: string): Promise<Response> {
  const slow = new AbortController();
  const timer = setTimeout(() => slow.abort(), PATIENCE_MS);
  try {
    const integrity = `sha256-${hash}`;
    return await fetch(address, { cache: "force-cache", integrity, signal: slow.signal });
  } catch {
    const { body } = await fetch(root + copy, { cache: "force-cache", priority: "low" });
    const type = address.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const content = body!.pipeThrough(new DecompressionStream("gzip"));
    return new Response(content, { headers: { "Content-Type": type } });
  } finally {
    clearTimeout(timer);
  }
}

async function dropOthers(): Promise<void> {
  const wanted = [...hashes.values(), ...[...interpreter.values()].map(({ hash }) => hash)];
  const keys = new Set(wanted.map(keyOf));
  const cache = await store();
  for (const request of await cache.keys()) {
    if (!keys.has(request.url)) await cache.delete(request);
  }
  await self.clients.claim();
}

export {};
