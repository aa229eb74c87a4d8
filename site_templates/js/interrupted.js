// A page that reloads to catch up with a deploy keeps its search, and makes again the tap that it
// interrupted. It doesn't if a form was typed in, since the roll would then be another one.
import { one } from "./dom.js";
import { search, searchBox } from "./later.js";
import { root, t } from "./site.js";

let lastTap = { selector: "", at: 0 };
let hasTyped = false;
const TYPED = `rulebinder:${root.pathname}:typed`;
addEventListener("rb-arrive", () => (hasTyped = false));
addEventListener("input", () => (hasTyped = true));
addEventListener("click", ({ target, defaultPrevented }) => {
  if (defaultPrevented) return;
  const tapped = /** @type {Element} */ (target).closest?.('[data-rb="roll"], [data-do="tray"]');
  const selector = [tapped?.closest("form"), tapped].map((element) =>
    [...(element?.attributes ?? [])]
      .filter(({ name }) => name.startsWith("data-"))
      .map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`)
      .join(""),
  );
  lastTap = { selector: selector.join(" ").trim(), at: Date.now() };
});
addEventListener("rb-reload", () => {
  const tap = !hasTyped && Date.now() - lastTap.at < 3000 && lastTap.selector;
  history.replaceState({ ...history.state, interrupted: { tap } }, "");
  // The player goes on typing until the new page comes.
  addEventListener("pagehide", () => inThisTab((kept) => kept.setItem(TYPED, searchBox.value)));
});

/** @param {(kept: Storage) => string | null | void} use */
function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // where storage is blocked, only a half-typed search is lost
  }
}

const { interrupted, ...state } = history.state ?? {};
const typedEarly = searchBox.value || (interrupted && inThisTab((kept) => kept.getItem(TYPED)));

export function resume() {
  if (typedEarly) {
    searchBox.value = typedEarly;
    search().then(({ open }) => open());
  }
  if (interrupted) {
    history.replaceState(state, "");
    if (interrupted.tap) one(interrupted.tap)?.click();
    import("./notices.js").then(({ toast }) => toast(t("The site has been updated.")));
  }
}
