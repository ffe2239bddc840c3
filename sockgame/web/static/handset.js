// What a phone can do beside showing a page. A browser may offer none of it.

let screenLock;

// Call from a tap. Browsers offer this only on localhost or behind HTTPS.
export function keepAwake() {
  if (screenLock?.released === false) return;
  navigator.wakeLock?.request("screen").then((lock) => (screenLock = lock), () => {});
}

// Before the first tap, a browser refuses with an error.
export function buzz(patternMs) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(patternMs);
}
