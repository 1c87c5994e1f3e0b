// The page's side of the worker: one Python, which takes requests in turn and outlives each page.
import { banner } from "./banner.ts";
import { element } from "./dom.ts";
import { madeInert } from "./inert.ts";
import type { Attachment, Downloads, FromWorker, Report, Request, ToWorker } from "./protocol.ts";
import { settings, tr } from "./settings.ts";
import { cdnFailed, starting } from "./tab.ts";

/** "unavailable": Python failed to load, and the request waits for a retry. */
export type Phase = "queued" | "running" | "unavailable";

export interface Options {
  /** Code whose imports may need a package from the CDN. */
  imports?: string[];
  /** Sent once to each worker, however many requests in a row have it. */
  attachment?: Attachment;
  /** The page's latest such request to be answered is made again after a restart. */
  lasting?: boolean;
  /** Aborting a request that has begun restarts Python. */
  signal?: AbortSignal;
  onPhase?(phase: Phase): void;
  onReport?(report: Report): void;
}

interface Job extends Options {
  request: Request;
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

// A short request may finish after its page has gone, rather than cost the next page a restart.
const GRACE_MS = 1000;

const SCRIPT = new URL("worker.js", import.meta.url);
const isTooOld = "tooOld" in document.documentElement.dataset;

const waiting: Job[] = [];
let current: Job | undefined;
let worker: Worker | undefined;
let spare: Worker | undefined;
let ready = false;
let hasFailed = false;
let diedLastTime = starting.isUp;
let keptScript: string | undefined;
let kept: Downloads | undefined;
let attached: Attachment | undefined;
let lasting: Job | undefined;
let visit = 0;
let announceReady: () => void;
const progress = element("progress");

/** Settles the first time that Python is ready. It does not start Python. */
export const pythonReady = new Promise<void>((resolve) => announceReady = resolve);

export const isPythonReady = () => ready;

/** What to tell the reader of a request whose phase is "unavailable". */
export function whyUnavailable(): string {
  return isTooOld
    ? tr("This browser is too old to run Python.")
    : tr("Python could not be downloaded. Check your connection.");
}

export function ask<Answer>(request: Request, options: Options = {}): Promise<Answer> {
  const settled = new AbortController();
  return new Promise<Answer>((resolve, reject) => {
    const job: Job = { ...options, request: forThisPage(request), resolve, reject };
    options.signal?.addEventListener("abort", () => cancel(job), { signal: settled.signal });
    waiting.push(job);
    job.onPhase?.("queued");
    start();
    next();
  }).then(madeInert).finally(() => settled.abort());
}

/** Have a worker standing by, which downloads nothing until `start`. */
export function prepare(): void {
  if (isTooOld) return;
  // Some browsers would not let a worker made from a blob read the offline copy.
  const script = keptScript && !hasOfflineCopy() ? keptScript : SCRIPT;
  spare ??= new Worker(script, { type: "module" });
  spare.onerror = () => spare = undefined;
}

/** Start ahead of the reader's first run, unless that is what killed this tab. */
export function startUnasked(): void {
  if (!diedLastTime) return start();
  banner(
    "python",
    tr("Last time, this page closed while Python was starting. Closing other tabs may help."),
    element("button", { onclick: start }, tr("Start Python")),
  );
}

export function start(): void {
  if (worker) return;
  if (isTooOld) return waiting.forEach((job) => job.onPhase?.("unavailable"));
  if (diedLastTime && navigator.userActivation?.isActive === false) return startUnasked();
  diedLastTime = false;
  starting.isUp = true;
  prepare();
  [worker, spare] = [spare!, undefined];
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => ready || unavailable();
  const folder = new URL("..", import.meta.url).href;
  // Retry tries both hosts, and the offline copy answers for the CDN.
  const skipCdn = cdnFailed.isUp && !hasFailed && !hasOfflineCopy();
  send({ kind: "start", manifest: settings.manifest, folder, kept, pastCache: hasFailed, skipCdn });
  progress.value = 0;
  banner("python", element("label", {}, tr("Getting Python ready"), progress));
  for (const job of waiting) job.onPhase?.("queued");
}

/** Begin again with a new worker. Variables come back as cells need them. */
export function restart(): void {
  end();
  start();
}

/** Forget the last page's requests, and through `visit` its variables. */
export function turnPage(): void {
  visit += 1;
  attached = lasting = undefined;
  [...waiting].forEach(cancel);
  const left = current;
  if (left) setTimeout(cancel, GRACE_MS, left);
}

function hasOfflineCopy(): boolean {
  return Boolean(navigator.serviceWorker?.controller);
}

/** With the downloads, this is all that a restart needs. */
async function keepScript(): Promise<void> {
  const response = await fetch(SCRIPT, { cache: "force-cache" });
  if (response.ok) keptScript = URL.createObjectURL(await response.blob());
}

// Leaving the page is no death.
addEventListener("pagehide", () => starting.isUp = diedLastTime);

function forThisPage(request: Request): Request {
  return { ...request, language: document.documentElement.lang, visit };
}

function cancel(job: Job): void {
  if (job === current) restart();
  else if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  job.reject(new DOMException("Stopped", "AbortError"));
}

function end(): void {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = current = attached = undefined;
  ready = false;
}

function send(message: ToWorker): void {
  worker?.postMessage(message);
}

function next(): void {
  if (!ready || current) return;
  current = waiting.shift();
  if (!current) return;
  const { request, imports = [] } = current;
  const attachment = current.attachment === attached ? undefined : current.attachment;
  attached = attachment ?? attached;
  send({ kind: "ask", request, imports, attachment });
  current.onPhase?.("running");
}

function receive(message: FromWorker): void {
  switch (message.kind) {
    case "progress":
      progress.value = message.fraction;
      return;
    case "ready":
      [ready, kept] = [true, { ...kept, ...message.downloads }];
      starting.isUp = false;
      cdnFailed.isUp ||= message.cdnFailed;
      if (!keptScript) keepScript().catch(() => {});
      banner("python");
      announceReady();
      if (lasting) waiting.unshift({ ...lasting, onPhase: undefined });
      waiting.push({ request: forThisPage({ call: "warm_up" }), resolve() {}, reject() {} });
      lasting = undefined; // until it is answered again, in case it is what breaks Python
      return next();
    case "keep":
      kept = { ...kept, ...message.downloads };
      return;
    case "answer":
      if (current?.lasting && current.request.visit === visit) lasting = current;
      current?.resolve(message.answer);
      current = undefined;
      // After the answer has been handled, since that may restart Python.
      return void setTimeout(next);
    case "failed":
      if (!ready) return unavailable();
      current?.reject(new Error(message.reason));
      return restart();
    default:
      current?.onReport?.(message);
  }
}

function unavailable(): void {
  end();
  [hasFailed, kept] = [true, undefined];
  starting.isUp = false;
  banner(
    "python",
    whyUnavailable(),
    element("button", { onclick: retry }, tr("Retry")),
  );
  for (const job of waiting) job.onPhase?.("unavailable");
}

/** A newer deployment has none of this page's files, so there the way on is to load it. */
async function retry(): Promise<void> {
  const latest = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
  if (latest?.ok && !(await latest.text()).includes(settings.build)) location.reload();
  else start();
}
