// Whether data that was stored or imported is safe to draw. Properties not named here are kept.

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/** @param {unknown} value */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(list: unknown, fits: (item: any) => boolean) => boolean} */
export const isListOf = (list, fits) => Array.isArray(list) && list.every(fits);

/** @param {unknown} spans */
const isSpans = (spans) =>
  isListOf(spans, (span) => isText(span?.text) && isText(span.url ?? "") && isText(span.dice ?? ""));

/** @param {any} tap */
const isTap = ({ target, input = "", inputs }) =>
  isText(target) && isText(input) && isObject(inputs) && Object.values(inputs).every(isText);

/** @param {any} part a field or a line */
const isPart = ({ id, value = [], number = 0, unit = "", tap, unread }) =>
  isText(id) &&
  isSpans(value) &&
  typeof number === "number" &&
  isText(unit) &&
  (!tap || isTap(tap)) &&
  (!unread || (isText(unread.text) && Number.isSafeInteger(unread.step)));

/** @param {any} field */
const isField = (field) =>
  isText(field?.label) &&
  isText(field.group) &&
  isText(field.name ?? "") &&
  isPart(field) &&
  isListOf(field.lines ?? [], (line) => isSpans(line?.label) && isSpans(line.note) && isPart(line));

/** @param {any} card */
const isKept = ({ type, link, headline, marks = [], fields }) =>
  type === "result" && isText(link) && isSpans(headline) && isSpans(marks) && isListOf(fields, isField);

/** @param {any} card */
export const isCard = (card) =>
  isText(card?.title) &&
  isText(card.campaign ?? "") &&
  (card.type === "pin" ? isText(card.url) : isKept(card));

/** @param {any} roll */
export const isLogged = (roll) =>
  isText(roll?.title) &&
  isText(roll.text) &&
  isText(roll.campaign ?? "") &&
  (isText(roll.again?.notation) || (isText(roll.again?.target) && isObject(roll.again.query)));

/** @param {unknown} writes */
export const isWrites = (writes) => isListOf(writes, (write) => isText(write?.key));

/** @param {any} entry */
export const isJournalEntry = (entry) => isText(entry?.words) && isWrites(entry.writes);

/** @param {any} campaign */
export const isCampaign = ({ game, name, notes = "", read }) =>
  [game, name, notes].every(isText) && (!read || isSpans(read.spans));

/**
 * Only the core knows what its values mean.
 * @param {any} sheet
 */
const isSheetFile = (sheet) =>
  isObject(sheet) && [sheet.id, sheet.game, sheet.kind, sheet.name].every(isText) && isObject(sheet.values);

/** @param {any} kept */
export const isKeptSheet = ({ campaign, sheet }) => isText(campaign) && isSheetFile(sheet);

/** @param {any} tap */
export const isWaitingTap = ({ changes }) => isListOf(changes, (change) => isText(change?.sheet));

/** @param {any} entry */
export const isHistoryEntry = ({ sheet, change, words, said, time, changed }) =>
  [sheet, change, words, said].every(isText) &&
  Number.isFinite(time) &&
  isListOf(changed, (one) => isText(one?.words));

/**
 * The core checks the rest of it at each action.
 * @param {any} kept
 */
export const isFight = ({ fight, view, news }) =>
  isListOf(fight.fighters, (one) => isText(one?.id) && isText(one.name)) &&
  isListOf(view.fighters, (one) => isText(one?.id) && [one.left, one.actions].every(Number.isInteger)) &&
  [view.rules, view.rule.options].every((pairs) => isListOf(pairs, (pair) => isListOf(pair, isText))) &&
  [fight.options, view.rule.surprises, view.rule.declares, news].every((list) => isListOf(list, isText));

/** @param {any} made */
export const isFightChange = ({ campaign, words, after, sheets }) =>
  [campaign, words, after].every(isText) && isListOf(sheets, isText);
