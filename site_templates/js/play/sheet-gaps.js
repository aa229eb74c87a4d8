// A gap is asked once. A sheet keeps its own answers, so that they travel with it.

/** @import {Change, Living, SheetView} from "../wire.js" */

/** @param {Change} change */
export const isAnswer = ({ path }) => path[0]?.includes("/");

/**
 * The changes that answer what a sheet still asks.
 * @param {string} sheet its id
 * @param {SheetView | undefined} view
 * @param {Record<string, unknown>} answers by each gap's path
 * @returns {Change[]}
 */
export const answersFor = (sheet, view, answers) =>
  (view?.needs ?? [])
    .filter(({ name }) => answers[name])
    .map(({ name }) => ({ sheet, verb: "set", path: [name], value: answers[name] }));

/**
 * The sheet with those answers in it. If one doesn't fit, the sheet goes on asking.
 * @param {Living} living
 * @param {Record<string, unknown>} answers
 * @param {(living: Living, changes: Change[]) => Promise<Living | undefined>} change
 * @returns {Promise<Living>}
 */
export async function withAnswers(living, answers, change) {
  const changes = answersFor(living.sheet.id, living.view, answers);
  const answered = changes.length && (await change(living, changes).catch(() => undefined));
  // One answer can lead a formula on to another gap.
  return answered ? withAnswers(answered, answers, change) : living;
}
