/** Keeps the front page's countdown ticking, and fetches the page's figures again when it has run out. */

/** How long after the countdown's end, and after each try, the page is fetched. */
const PATIENCE_SECONDS = 5;

/** @param {number} seconds */
function format(seconds) {
  const [days, hours] = [Math.floor(seconds / 86400), Math.floor(seconds / 3600) % 24];
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
  return `${days > 0 ? `${days}d ` : ""}${hours}:${rest.join(":")}`;
}

let fetched = Date.now();
let tried = 0;

async function refresh() {
  tried = Date.now();
  const response = await fetch("/").catch(() => null);
  if (!response?.ok) return;
  const main = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  if (main) document.querySelector("main")?.replaceWith(main);
  fetched = Date.now();
}

function tick() {
  const timer = document.querySelector("[data-seconds]");
  if (!timer) return;
  const left = Number(timer.getAttribute("data-seconds")) - Math.round((Date.now() - fetched) / 1000);
  timer.textContent = format(Math.max(left, 0));
  const isInUse = document.hidden || document.activeElement?.closest("main");
  if (left <= -PATIENCE_SECONDS && Date.now() - tried > PATIENCE_SECONDS * 1000 && !isInUse) void refresh();
}

setInterval(tick, 1000);
