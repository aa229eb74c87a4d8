// Bringing to life the parts of a page that play.
import { all } from "./dom.js";
import { recent, tools } from "./later.js";
import { isSavingData } from "./site.js";

const FORMS = ".rb-tool, [data-tool]";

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
    if (selector === FORMS && isSavingData()) whenNear(elements, start);
    else if (elements.length) start();
  }
}

/**
 * @param {Element[]} elements
 * @param {() => unknown} act once, when any of them is about to come into view
 */
function whenNear(elements, act) {
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      act();
    },
    { rootMargin: "200px" },
  );
  for (const element of elements) watcher.observe(element);
}
