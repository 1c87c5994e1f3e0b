// Turns the reader's moves into control values. Python draws each frame: see runner/figure.py.
// Until it has arrived, the page's first figure shows frames that the build recorded.
import { part } from "./dom.ts";
import { patch } from "./patch.ts";
import { isPythonReady, pythonReady } from "./python.ts";
import { loadRecording, nearestFrame, type Value, type Values } from "./recording.ts";
import { savesData } from "./settings.ts";

type Pair = [number, number];

interface Point {
  value: Pair;
  x: Pair;
  y: Pair;
  /** 0 if it moves freely. */
  step: number;
  /** The data coordinates of the panel's left, right, top and bottom edges. */
  extent: [number, number, number, number];
}

const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const KEY_STEPS = 40;
const PLAY_MS = 6000;
const SLOWEST_STEP_MS = 350;

export class Figure {
  values: Values = {};
  #output: HTMLElement;
  #draw: () => Promise<void>;
  #drawing?: Promise<void>;
  #outdated = false;
  #playing?: object;
  /** The cell, until Python is here or is asked to run it. */
  #recorded: HTMLElement | null;
  #byKey = false;

  constructor(output: HTMLElement, draw: () => Promise<void>) {
    this.#output = output;
    this.#draw = draw;
    this.#recorded = isPythonReady() ? null : output.closest("[data-frames]");
    void pythonReady.then(() => this.#recorded = null);
    output.addEventListener("input", ({ target }) => this.#slide(target as HTMLInputElement));
    output.addEventListener("click", (event) => this.#click(event));
    output.addEventListener("pointerdown", (event) => this.#drag(event));
    output.addEventListener("keydown", (event) => this.#nudge(event));
    this.#autoplay();
    queueMicrotask(() => this.#catchUp()); // once the cell is whole
  }

  reset(): void {
    this.values = {};
    this.#recorded = null;
    this.#outdated = false;
    this.#setPlaying(undefined);
  }

  /** Draw the latest values. Those that come and go while a frame is being drawn are dropped. */
  redraw(): Promise<void> {
    this.#outdated = true;
    return this.#drawing ??= (async () => {
      while (this.#outdated) {
        this.#outdated = false;
        await this.#draw();
      }
      this.#drawing = undefined;
    })();
  }

  /** A frame must not pull back a slider that has moved on since, nor relabel Pause. */
  mayUpdate(old: Element): boolean {
    return !old.matches(this.#outdated ? "input, [data-action=play]" : "[data-action=play]");
  }

  /** `onward` is for a small push, which a coarse recording would otherwise swallow. */
  async #set(control: HTMLElement, value: Value, onward = false): Promise<void> {
    const label = control.dataset.control!;
    const recording = this.#showsRecording && await loadRecording(this.#recorded);
    const frame = recording && this.#showsRecording &&
      nearestFrame(recording, this.values, label, value, onward);
    if (!frame) {
      this.values[label] = value;
      return this.redraw();
    }
    if (!recording.players.includes(label)) this.#setPlaying(undefined);
    // The controls snap to the frame, so Python goes on from exactly what is shown.
    this.values = frame.values;
    patch(this.#output, frame.html, (old) => this.mayUpdate(old));
    if (control instanceof HTMLInputElement) control.value = control.defaultValue;
  }

  get #showsRecording(): boolean {
    return Boolean(this.#recorded) && !this.#drawing;
  }

  #slide(slider: HTMLInputElement): void {
    if (slider.closest(".figure-player")) this.#setPlaying(undefined);
    const position = slider.valueAsNumber;
    this.#set(slider, "log" in slider.dataset ? 10 ** position : position, this.#byKey);
  }

  /** A slider can be moved before this script has arrived. */
  #catchUp(): void {
    for (const slider of this.#output.querySelectorAll<HTMLInputElement>("input[data-control]")) {
      const untouched = slider.cloneNode() as HTMLInputElement;
      untouched.value = slider.defaultValue; // which it rounds to a step
      if (slider.value !== untouched.value) this.#slide(slider);
    }
  }

  #click(event: MouseEvent): void {
    const target = event.target as Element;
    const button = target.closest("button");
    const action = button?.dataset.action;
    if (action === "choose") this.#set(button!, Number(button!.value));
    else if (action === "play") this.#playing ? this.#setPlaying(undefined) : this.#play();
    else if (action === "back" || action === "forward") {
      this.#setPlaying(undefined);
      this.#showStep(this.#scrubber.valueAsNumber + (action === "back" ? -1 : 1), true);
    } else if (!button) {
      // A tap brings the nearest handle, for those who can't drag.
      const distance = (handle: Element) => Math.hypot(...offsetFrom(handle, event));
      const handles = target.closest(".figure-panel")?.querySelectorAll<HTMLElement>(
        "[data-point]",
      );
      const [nearest] = [...handles ?? []].sort((a, b) => distance(a) - distance(b));
      if (nearest) this.#moveTo(nearest, event.clientX, event.clientY);
    }
  }

  #drag(down: PointerEvent): void {
    this.#byKey = false;
    const handle = (down.target as Element).closest<HTMLElement>("[data-point]");
    if (!handle) return;
    const [right, below] = offsetFrom(handle, down); // so that the point does not jump
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) =>
      this.#moveTo(handle, move.clientX - right, move.clientY - below);
    handle.onpointerup = handle.onpointercancel = () => handle.onpointermove = null;
  }

  #moveTo(handle: HTMLElement, clientX: number, clientY: number): void {
    const [left, right, top, bottom] = pointOf(handle).extent;
    const box = handle.parentElement!.getBoundingClientRect();
    this.#set(handle, [
      left + (right - left) * (clientX - box.left) / box.width,
      top + (bottom - top) * (clientY - box.top) / box.height,
    ]);
  }

  #nudge(event: KeyboardEvent): void {
    this.#byKey = true;
    const handle = (event.target as Element).closest<HTMLElement>("[data-point]");
    const direction = ARROWS[event.key];
    if (!handle || !direction) return;
    event.preventDefault();
    const point = pointOf(handle);
    const from = this.values[handle.dataset.control!] as Pair ?? point.value;
    const moved = [point.x, point.y].map(([low, high], axis) => {
      const start = Math.min(high, Math.max(low, from[axis]));
      // A move of less than the point's own step would be rounded away.
      return start + direction[axis] * (point.step || (high - low) / KEY_STEPS);
    });
    this.#set(handle, moved as Pair, true);
  }

  get #scrubber(): HTMLInputElement {
    return part(this.#output, ".figure-player input");
  }

  #showStep(step: number, onward = false): Promise<void> {
    this.#scrubber.valueAsNumber = step;
    return this.#set(this.#scrubber, this.#scrubber.valueAsNumber, onward);
  }

  async #play(): Promise<void> {
    const turn = {};
    this.#setPlaying(turn);
    const last = Number(this.#scrubber.max);
    const pause = Math.min(SLOWEST_STEP_MS, PLAY_MS / last);
    const first = this.#scrubber.valueAsNumber < last ? this.#scrubber.valueAsNumber + 1 : 0;
    for (let step = first; step <= last && this.#playing === turn; step++) {
      if (!this.#scrubber?.isConnected) break;
      await Promise.all([this.#showStep(step), new Promise((wake) => setTimeout(wake, pause))]);
    }
    if (this.#playing === turn) this.#setPlaying(undefined);
  }

  #setPlaying(turn: object | undefined): void {
    this.#playing = turn;
    const button = this.#output.querySelector<HTMLElement>("[data-action=play]");
    if (button) button.textContent = (turn ? button.dataset.playing : button.dataset.paused)!;
  }

  /** Once there are frames, unless the reader has taken over or prefers stillness. */
  #autoplay(): void {
    if (!this.#output.querySelector("[data-autoplay]")) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const untouched = this.values;
    const recording = savesData ? pythonReady : loadRecording(this.#recorded);
    void Promise.race([pythonReady, recording.then((found) => found ? undefined : pythonReady)])
      .then(() => {
        if (this.values === untouched && !Object.keys(untouched).length) void this.#play();
      });
  }
}

function pointOf(handle: HTMLElement): Point {
  return JSON.parse(handle.dataset.point!);
}

function offsetFrom(handle: Element, { clientX, clientY }: MouseEvent): Pair {
  const box = handle.getBoundingClientRect();
  return [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
}
