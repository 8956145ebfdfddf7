// What the browser keeps for the page. A browser may refuse to keep anything, and the page then only forgets.

/** @param {() => Storage} open */
function store(open) {
  return {
    /**
     * @param {string} key
     * @returns {any} Null if nothing is kept.
     */
    get(key) {
      try {
        return JSON.parse(open().getItem(`empire.${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value Null to forget it.
     */
    set(key, value) {
      try {
        // An old value must not outlive a new one that finds no room.
        open().removeItem(`empire.${key}`);
        if (value !== null) open().setItem(`empire.${key}`, JSON.stringify(value));
      } catch {}
    },
  };
}

/** Shared by all tabs, and kept when they close. */
export const browserStore = store(() => localStorage);
/** Kept across reloads of one tab, and copied when that is duplicated. */
export const tabStore = store(() => sessionStorage);

/**
 * What this tab left for itself before a reload. A duplicate of a tab that is still open gets nothing, so the two
 * never claim one seat.
 */
export function takeHandover() {
  const left = tabStore.get("handover");
  tabStore.set("handover", null);
  const wasDiscarded = "wasDiscarded" in document && document.wasDiscarded;
  return left && (left.hasClosed || wasDiscarded) ? left.state : null;
}

/**
 * Leaves a state for `takeHandover` when the page goes, and when it is hidden, since it may then be discarded unasked.
 * @param {() => object | null} describe
 */
export function leaveHandover(describe) {
  let hasClosed = false;
  const leave = () => tabStore.set("handover", { hasClosed, state: describe() });
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", () => {
    hasClosed = true;
    leave();
  });
  // A page that the Back button has brought out of the cache may have been succeeded by another.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    describe = takeHandover;
    location.reload();
  });
}
