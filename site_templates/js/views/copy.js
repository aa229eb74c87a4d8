// A result as plain text, Markdown or BBCode.
import { FORMATS, offerCopies } from "../find/share.js";
import { siteUrl, t } from "../site.js";
import { wordsOf } from "./result/parts.js";
import { transcriptOf } from "../state/cards.js";

/** @import {Result, Transcript} from "../types.js" */

const MARKS = {
  stand_in: t("This rests on a stand-in ruling:"),
  gap: t("Gaps filled in by the player:"),
  erratum: t("Errata apply to:"),
  ruling: t("Rulings apply to:"),
  overlay: t("Changed by an overlay:"),
};

/** @param {Result} result */
export const copyResult = (result) => copyTranscript(transcriptOf(result));

/** @param {Transcript} transcript */
export function copyTranscript(transcript) {
  offerCopies(transcript.title, siteUrl(transcript.link), [
    [t("Copy as plain text"), written(transcript, FORMATS.plain).join("\n")],
    [t("Copy as Markdown"), written(transcript, FORMATS.markdown).join("  \n")],
    [t("Copy as BBCode"), written(transcript, FORMATS.bbcode).join("\n")],
  ]);
}

/**
 * @param {Transcript} transcript
 * @param {typeof FORMATS.plain} format
 */
function written({ title, link, headline, fields, marks = [] }, { text, bold, link: linked }) {
  const lines = headline.length ? [bold(text(wordsOf(headline)))] : [];
  fields.forEach((field, n) => {
    if (field.group && field.group !== fields[n - 1]?.group)
      lines.push("", bold(text(field.group.toUpperCase())));
    const items = field.lines?.map(({ label, value, note }) =>
      [wordsOf(label), wordsOf(value), note.length && `(${wordsOf(note)})`].filter(Boolean).join(" "),
    );
    const mark = field.stand_in ? ` (${t("stand-in")})` : "";
    lines.push(
      `${bold(text(`${field.label}:`))} ${text((items?.join(", ") ?? wordsOf(field.value)) + mark)}`,
    );
  });
  const notes = Object.entries(MARKS).flatMap(([type, label]) => {
    const names = marks.filter((mark) => mark.type === type).map((mark) => mark.text);
    return names.length ? [text(`${label} ${names.join("; ")}`)] : [];
  });
  return [...lines, "", ...notes, linked(text(title), siteUrl(link))];
}
