// Asks for the offline copy, which service_worker.ts keeps.
import { banner } from "./banner.ts";
import { tr } from "./settings.ts";

const NOTICE_MS = 5000;
const root = new URL("../../..", import.meta.url).href;

/** Keep this page's language, as well as any that is kept already. */
export async function keepOffline(): Promise<void> {
  const kept = (await registered())?.active;
  const languages = kept ? new URL(kept.scriptURL).searchParams.getAll("language") : [];
  const { lang } = document.documentElement;
  const query = [...new Set([...languages, lang])].map((code) => `language=${code}`).join("&");
  const registration = await navigator.serviceWorker?.register(`${root}sw.js?${query}`);
  const worker = registration?.installing;
  if (!worker || languages.includes(lang)) return;
  worker.onstatechange = () => {
    if (worker.state !== "activated") return;
    banner("offline", tr("The course now works without a network."));
    setTimeout(() => banner("offline"), NOTICE_MS);
  };
}

/** For a preview, at an address where a built site may once have been served. */
export async function forgetOffline(): Promise<void> {
  if (await (await registered())?.unregister()) location.reload();
}

/** Ours, and not that of another site further up the same host. */
async function registered(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration(root);
  return registration?.scope === root ? registration : undefined;
}
