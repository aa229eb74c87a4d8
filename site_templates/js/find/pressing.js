// Hits that moved or were redrawn under a finger would lose its tap, so changes wait for it to lift.

// A touch's click comes a moment after the finger has lifted, if it comes at all.
const UNTIL_CLICK = 300;
let release = () => {};
let pressed = Promise.resolve();

/** @param {HTMLElement} panel */
export function watchPresses(panel) {
  panel.addEventListener("pointerdown", () => {
    release();
    pressed = new Promise((go) => (release = go));
  });
  addEventListener("pointerup", () => setTimeout(release, UNTIL_CLICK));
  for (const type of ["click", "pointercancel", "contextmenu"]) addEventListener(type, () => release());
}

export const lifted = () => pressed;
