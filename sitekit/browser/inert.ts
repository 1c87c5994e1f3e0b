// The one gate for HTML from the worker. Code that has run there can forge any later answer, and
// may have come from a stranger's link, so from then on no answer may carry a script.
let clean: Promise<(html: string) => string> | undefined;

/** Call before sending any code but ours. It lasts, since a new worker inherits downloads. */
export function distrustWorker(): void {
  clean ??= import("./purify.ts").then(({ purify }) => purify, () => asText);
}

/** The answer, with every `html` in it made safe to show. */
export async function madeInert<Answer>(answer: Answer): Promise<Answer> {
  if (clean) cleanWithin(answer, await clean);
  return answer;
}

function cleanWithin(value: unknown, clean: (html: string) => string): void {
  if (typeof value !== "object" || !value) return;
  for (const [key, part] of Object.entries(value)) {
    if (key === "html") Object.assign(value, { html: clean(String(part)) });
    else cleanWithin(part, clean);
  }
}

/** What is left if the purifier can't be downloaded. */
function asText(html: string): string {
  const box = document.createElement("pre");
  box.textContent = new DOMParser().parseFromString(html, "text/html").body.textContent;
  return box.outerHTML;
}
