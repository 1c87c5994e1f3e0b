// My work: save everything to a file, load such a file, or erase everything.
import { element, part } from "../dom.ts";
import { showProgress } from "../progress.ts";
import { tr } from "../settings.ts";
import { isSaved, keys, save } from "../storage.ts";
import { erasesAfterAWeek } from "./keep.ts";
import { announceChange, download, onAction, onFile, Refusal, say } from "./page.ts";
import { fromFile, type Items, planMerge, toFile } from "./work_file.ts";

export function mount(root: HTMLElement): void {
  const offer = part(root, ".work-offer");
  const better = part<HTMLInputElement>(offer, "[type=checkbox]");
  let offered: Items = {};
  part(root, ".work-erasure").hidden = !erasesAfterAWeek;

  function close(): void {
    offer.hidden = true;
    part(root, "[data-do=open]").focus();
  }

  function changed(message: string): void {
    announceChange();
    showProgress();
    say(root, message);
  }

  onFile(root, (text) => {
    offer.hidden = true;
    const { saved, items } = fromFile(text);
    const { additions, betterAnswers, counts } = planMerge(offered = items);
    if (!Object.keys({ ...additions, ...betterAnswers }).length) {
      return say(root, tr("That file has nothing to add to the work here."));
    }
    const date = new Date(saved).toLocaleString(document.documentElement.lang);
    const lines = [
      items.name && tr("Name on it: {name}", { name: items.name }),
      tr("Saved: {date}", { date }),
      counts.answers && tr("New answers: {answers}", counts),
      counts.code && tr("New pieces of code: {code}", counts),
      counts.differing && tr("Differing code, to be kept beside yours: {differing}", counts),
    ];
    part(offer, "ul").replaceChildren(
      ...lines.filter(Boolean).map((line) => element("li", {}, line as string)),
    );
    better.parentElement!.hidden = !Object.keys(betterAnswers).length;
    better.checked = true;
    offer.hidden = false;
    offer.focus();
  });

  onAction(root, {
    save() {
      const today = new Date().toLocaleDateString("sv"); // Swedish dates are 2027-01-31
      download(`linreg-work-${today}.json`, toFile());
    },
    accept() {
      // Planned afresh, since another tab may have stored something while the offer stood.
      const { additions, betterAnswers } = planMerge(offered);
      const agreed = better.checked && !better.parentElement!.hidden;
      const items = Object.entries({ ...additions, ...(agreed && betterAnswers) });
      for (const [key, value] of items) save(key, value);
      close();
      changed(tr("Loaded. Code from the file runs only when you press its own Run."));
      if (!items.every(([key]) => isSaved(key))) {
        throw new Refusal(tr("The browser could not store all of it. Keep the file."));
      }
    },
    decline: close,
    erase() {
      if (
        !confirm(tr("Erase all your answers and code from this browser? This can't be undone."))
      ) return;
      for (const key of keys()) save(key, undefined);
      changed(tr("Erased."));
    },
  });
}
