// How the page asks for each type of field. A type that the core gains must be added here, or tsc fails.

/**
 * @typedef {object} Asking
 * @property {"checkbox" | "stepper" | "box"} control unless the input has options to choose from
 * @property {boolean} [isFigure] short enough to share a line
 * @property {boolean} [isProse] typed with capitals, as sentences are
 * @property {boolean} [mayBeEmpty]
 */

/** @type {Record<import("../wire.js").FieldType, Asking>} */
const BY_TYPE = {
  text: { control: "box", isProse: true },
  integer: { control: "stepper", isFigure: true },
  number: { control: "box", isFigure: true },
  dice: { control: "box", isFigure: true },
  flag: { control: "checkbox" },
  formula: { control: "box" },
  record: { control: "box" },
  choice: { control: "box" },
  link: { control: "box" },
  row: { control: "box" },
  list: { control: "box", mayBeEmpty: true },
  map: { control: "box", mayBeEmpty: true },
};

/** @typedef {Pick<import("../wire.js").Input, "type">} Typed */

/** @param {Typed} input */
export const askingFor = ({ type }) => BY_TYPE[type];

/** @param {Typed} input */
export const isCheckbox = (input) => askingFor(input).control === "checkbox";

/** @param {Typed} input */
export const hasStepper = (input) => askingFor(input).control === "stepper";
