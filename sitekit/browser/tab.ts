// What a tab remembers across reloads about starting Python.

/** With storage blocked, the flag is never up, and the next load only has to find out again. */
function flag(key: string) {
  return {
    get isUp(): boolean {
      try {
        return key in sessionStorage;
      } catch {
        return false;
      }
    },
    set isUp(up: boolean) {
      try {
        if (up) sessionStorage.setItem(key, "true");
        else sessionStorage.removeItem(key);
      } catch {
        return;
      }
    },
  };
}

/** A tab waits for a blocked CDN once, and not again at each reload or change of language. */
export const cdnFailed = flag("linreg:cdn-failed");

/** Up while Python starts. A page that loads and finds it up follows one that died of it. */
export const starting = flag("linreg:starting");
