// The controls, which keep the map, the key, the turning points and the charts at one frame.

import { Chart } from "./charts.js";
import { HexMap } from "./map.js";
import { LAST_FRAME, SECTORS, World, figureOf, find, story } from "./story.js";

/** A whole game plays in about this long, but no frame is shown for longer than the other. In milliseconds. */
const PLAYING_TIME = 25_000;
const LONGEST_FRAME = 400;
const FRAMES_PER_PAGE = 10;

const slider = find("#slider", HTMLInputElement);
const playButton = find("#play", HTMLButtonElement);
const tip = find("#tip", HTMLElement);
const pointList = find("#points", HTMLElement);
const points = [...pointList.querySelectorAll("button")];

const world = new World();
world.seek(LAST_FRAME);
const map = new HexMap(find("#map", HTMLCanvasElement), world);
const charts = [...document.querySelectorAll(".chart")].map((holder, figure) => new Chart(holder, figure, jump));

/** The animation that is waiting to run, or 0 while paused. */
let animation = 0;
/** @type {{left: number, top: number} | undefined} Where on the map the pointer is. */
let pointer;

/** @param {number} wanted */
function show(wanted) {
  const frame = Math.min(Math.max(wanted, 0), LAST_FRAME);
  world.seek(frame);
  map.draw();
  for (const chart of charts) chart.show(frame);
  const { label, date } = story.frames[frame];
  slider.valueAsNumber = frame;
  slider.ariaValueText = label;
  find("#label", HTMLElement).textContent = label;
  find("#date", HTMLElement).textContent = date;
  for (const [place, entry] of document.querySelectorAll("#key li").entries()) {
    const sectors = figureOf(story.countries[place], SECTORS, frame);
    entry.classList.toggle("absent", !sectors);
    find(".count", HTMLElement, entry).textContent = String(sectors ?? "–");
  }
  for (const point of points) {
    point.classList.toggle("ahead", Number(point.dataset.frame) > frame);
    point.ariaCurrent = Number(point.dataset.frame) === frame ? "step" : null;
  }
  describeSector();
}

function describeSector() {
  tip.hidden = !pointer;
  if (!pointer) return;
  const { index, x, y } = map.sectorAt(pointer.left, pointer.top);
  const [number, letter] = [world.owners[index], String.fromCharCode(world.letters[index])];
  const owner = document.createElement("strong");
  owner.textContent = story.countries[world.places.get(number) ?? -1]?.name ?? (number === 0 ? "Nobody" : `#${number}`);
  tip.replaceChildren(owner, `${story.types[letter] ?? letter} at ${x},${y}`);
  const { offsetLeft, clientWidth } = map.canvas;
  const above = pointer.top - tip.offsetHeight - 14;
  tip.style.left = `${offsetLeft + Math.max(Math.min(pointer.left - tip.offsetWidth / 2, clientWidth - tip.offsetWidth), 0)}px`;
  tip.style.top = `${above < 0 ? pointer.top + 22 : above}px`;
}

/** Scrolls the list, and not the page, to the latest turning point that has been reached. */
function followPoints() {
  const latest = points.findLast((point) => Number(point.dataset.frame) <= world.frame);
  pointList.scrollTop = latest ? latest.offsetTop - pointList.clientHeight / 2 : 0;
}

function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  playButton.textContent = "Play";
  playButton.classList.remove("playing");
}

function playOrPause() {
  if (animation) return pause();
  if (world.frame === LAST_FRAME) show(0);
  const [first, started] = [world.frame, performance.now()];
  const frameTime = Math.min(PLAYING_TIME / LAST_FRAME, LONGEST_FRAME);
  const advance = () => {
    const frame = first + Math.floor((performance.now() - started) / frameTime);
    if (frame > world.frame) show(frame);
    followPoints();
    animation = requestAnimationFrame(advance);
    if (world.frame === LAST_FRAME) pause();
  };
  playButton.textContent = "Pause";
  playButton.classList.add("playing");
  advance();
}

/** @param {number} frame */
function jump(frame) {
  pause();
  show(frame);
  followPoints();
}

function redraw() {
  for (const chart of charts) chart.draw();
  show(world.frame);
}

playButton.addEventListener("click", playOrPause);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
for (const point of points) {
  point.addEventListener("click", () => {
    pause();
    show(Number(point.dataset.frame));
    map.canvas.scrollIntoView({ block: "nearest" });
  });
}
for (const name of /** @type {const} */ (["pointermove", "pointerdown"])) {
  map.canvas.addEventListener(name, (event) => {
    pointer = { left: event.offsetX, top: event.offsetY };
    describeSector();
  });
}
map.canvas.addEventListener("pointerleave", (event) => {
  // A finger leaves as soon as it is lifted, which is when its owner can read.
  if (event.pointerType !== "touch") pointer = undefined;
  describeSector();
});
document.addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches(".scroller")) return;
  const step = event.shiftKey ? FRAMES_PER_PAGE : 1;
  if (event.key === " " && !target.matches("button")) playOrPause();
  else if (event.key === "ArrowLeft") jump(world.frame - step);
  else if (event.key === "ArrowRight") jump(world.frame + step);
  else return;
  event.preventDefault();
});
addEventListener("resize", redraw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
redraw();
