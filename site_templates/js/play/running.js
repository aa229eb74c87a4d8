// Asking the core about a tool, with this device's answers to gaps.
import { signal } from "@preact/signals-core";
import { ask, RulesError } from "../python/client.js";
import { config, house, siteJson } from "../site.js";
import { ready } from "../state/device.js";
import { rememberedAnswers } from "../state/remembered.js";
import { FormValues } from "./form-values.js";

/** @import {Form, Input, Ops, Request, Result, ToolMessage} from "../wire.js" */

/** In milliseconds. A shorter wait isn't shown, since drawing it would only flicker and delay the result. */
export const BLINK = 50;

/** The latest result of a table, wherever it was rolled. */
export const lastDrawn = signal(/** @type {Result | null} */ (null));

/** @type {WeakMap<object, () => unknown>} the view of what a result left its tool remembering */
export const afterwords = new WeakMap();

/** @type {(target: string) => Promise<Form>} */
export const formOf = (target) => siteJson(`${target}/forms.json`);

/** @param {unknown} error */
export const faultOf = (error) => (error instanceof RulesError ? error.fault : undefined);

/**
 * Only the answers that a run needs are sent, so that its link holds no others.
 * @template {"run" | "odds"} Op
 * @param {Op} op
 * @param {ToolMessage} message
 * @param {(gap: Input, answer: string) => unknown} [recalled] told of each answer that is added
 * @returns {Promise<Ops[Op]["answer"]>}
 */
export async function run(op, message, recalled) {
  const names = config.games[message.target.split("/")[0]]?.remembers?.[message.target];
  if (!names) return answered(op, message, recalled);
  const { runAndShow } = await import("../views/result/remembered.js");
  const { answer, view } = await runAndShow(op, message, names, (full) => answered(op, full, recalled));
  if (view) afterwords.set(answer, view);
  return /** @type {never} */ (answer);
}

/** @type {typeof run} */
async function answered(op, message, recalled) {
  const { target, query = {}, request = {} } = message;
  try {
    const early = op === "run" && takeAhead(message);
    return await /** @type {never} */ (early || ask({ op, ...message }));
  } catch (error) {
    const gap = faultOf(error)?.needs;
    if (!gap || gap.name in { ...query, ...request.answers }) throw error;
    await ready;
    const answer = rememberedAnswers(target)[gap.name];
    if (!answer) throw error;
    recalled?.(gap, answer);
    const answers = { ...request.answers, [gap.name]: answer };
    return answered(op, { ...message, request: { ...request, answers } }, recalled).catch((later) => {
      // A remembered answer that doesn't fit is asked for again.
      const fault = faultOf(later);
      if (fault?.input === gap.name) fault.needs = gap;
      throw later;
    });
  }
}

/** @type {{asked: string, answer: Promise<Result>} | null} */
let ahead = null;

/**
 * Ask for a run before the tap that will want it. A message decides its answer, unless house rules
 * change in between, so with those nothing is asked.
 * @param {ToolMessage} message
 */
export function runAhead(message) {
  if (house.rules) return;
  const own = (ahead = { asked: JSON.stringify(message), answer: ask({ op: "run", ...message }) });
  own.answer.catch(() => ahead === own && (ahead = null)); // the tap asks again, and tells of the fault
}

/** @param {ToolMessage} message */
function takeAhead(message) {
  if (!ahead || house.rules || ahead.asked !== JSON.stringify(message)) return;
  const { answer } = ahead;
  ahead = null;
  return answer;
}

/**
 * A form's values, which the core keeps up to date.
 * @param {string} target
 * @param {Input[]} inputs
 * @param {() => Request} extra what else each of its rolls sends
 * @param {() => Partial<ToolMessage>} [fromSheets]
 */
export function formValues(target, inputs, extra, fromSheets) {
  const unreached = () => undefined;
  return new FormValues(inputs, {
    workOut(inputs) {
      const { answers, ...rest } = extra();
      const request = { ...rest, inputs, answers: { ...rememberedAnswers(target), ...answers } };
      return ask({ op: "form", target, request, ...fromSheets?.() }).catch(unreached);
    },
    read: (inputs) =>
      ask({ op: "link", target, request: { inputs } }).then(({ request }) => request.inputs, unreached),
  });
}
