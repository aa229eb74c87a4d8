// Bringing to life the parts of a page that play.
import { all } from "./dom.js";
import { recent, tools } from "./later.js";
import { isSavingData } from "./site.js";

const FORMS = ".rb-tool, [data-tool]";
const NEAR = 200; // pixels
// For so many milliseconds after a page is opened, forms that are out of view leave it to Python.
const PYTHONS_TURN = 1000;

/** @type {Record<string, () => Promise<{mount: (element: any) => unknown}>>} */
const WIDGETS = {
  [FORMS]: tools,
  ".rb-list": () => import("./find/list.js"),
  ".rb-chart": () => import("./views/chart.js"),
  ".rb-screen": () => import("./views/screen/screen.js"),
  ".rb-house": () => import("./views/house/house.js"),
  ".rb-gaps": () => import("./views/house/walk.js"),
  ".rb-offline": () => import("./offline/panel.js"),
  ".rb-recent > div": recent,
  ".rb-qr": () => import("./find/qr.js"),
};

/** @param {ParentNode} scope */
export function mountWidgets(scope) {
  for (const [selector, load] of Object.entries(WIDGETS)) {
    const elements = all(selector, scope);
    const start = () => load().then(({ mount }) => elements.forEach(mount));
    if (!elements.length) continue;
    if (selector === FORMS && isSavingData()) whenNear(elements, start);
    else if (selector === FORMS && mayWait(elements)) whenNear(elements, start, PYTHONS_TURN);
    else start();
  }
}

/** @param {Element[]} forms */
const mayWait = (forms) =>
  performance.now() < PYTHONS_TURN &&
  !document.documentElement.matches(".rb-queried, .rb-returning") &&
  forms.every((form) => form.getBoundingClientRect().top > innerHeight + NEAR);

/**
 * @param {Element[]} elements
 * @param {() => unknown} act once, when any of them is about to come into view
 * @param {number} [latest] or after so many milliseconds
 */
function whenNear(elements, act, latest) {
  function go() {
    watcher.disconnect();
    clearTimeout(timer);
    act();
  }
  const timer = latest && setTimeout(() => elements[0].isConnected && go(), latest);
  const watcher = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && go(),
    { rootMargin: `${NEAR}px` },
  );
  for (const element of elements) watcher.observe(element);
}
