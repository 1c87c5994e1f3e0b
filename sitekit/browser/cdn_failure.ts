// A tab waits for a blocked CDN once, and not again at each reload or change of language.
const KEY = "linreg:cdn-failed";

export function hasCdnFailed(): boolean {
  try {
    return KEY in sessionStorage;
  } catch {
    return false;
  }
}

export function noteCdnFailure(): void {
  try {
    sessionStorage.setItem(KEY, "true");
  } catch {
    // With storage blocked, the next load only has to wait again.
  }
}
