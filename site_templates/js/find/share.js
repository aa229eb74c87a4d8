// Copying an entry or a section: its address, or a quotation for a forum.
import { all, button, el, one } from "../dom.js";
import { toast } from "../notices.js";
import { closeDialog, openDialog } from "../dialog.js";
import { t } from "../site.js";
import { sectionUnder } from "./excerpt.js";
import { quoted, wordsIn } from "./quotation.js";

/** How each format writes text, bold and a link. Text never turns into a forum's markup. */
export const FORMATS = {
  plain: {
    /** @type {(text: string) => string} */
    text: (text) => text,
    /** @type {(written: string) => string} */
    bold: (written) => written,
    /** @type {(written: string, url: string) => string} */
    link: (written, url) => `${written} ${url}`,
  },
  markdown: {
    /** @type {(text: string) => string} */
    text: (text) => text.replace(/[\\`*_[\]<>|~#]/g, "\\$&"),
    /** @type {(written: string) => string} */
    bold: (written) => `**${written}**`,
    /** @type {(written: string, url: string) => string} */
    link: (written, url) => `[${written}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})`,
  },
  bbcode: {
    /** @type {(text: string) => string} */
    text: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
    /** @type {(written: string) => string} */
    bold: (written) => `[b]${written}[/b]`,
    /** @type {(written: string, url: string) => string} */
    link: (written, url) => `[url=${url.replaceAll("[", "%5B").replaceAll("]", "%5D")}]${written}[/url]`,
  },
};

/**
 * @param {string} title
 * @param {string} url
 * @param {[string, string][]} versions each one's label and text
 */
export function offerCopies(title, url, versions) {
  const choices = el("div", { class: "rb-choices" });
  /** @param {string} text */
  const copy = async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      closeDialog();
      toast(t("Copied"));
    } catch {
      // Without permission, or without https, it is left for the reader to copy.
      const box = el("textarea", { rows: 5, readonly: true, "aria-label": t("Text to copy") }, text);
      choices.querySelector("textarea")?.remove();
      choices.appendChild(box).select();
    }
  };
  if ("share" in navigator)
    choices.append(button(t("Share…"), () => navigator.share({ title, url }).catch(() => {})));
  for (const [label, text] of [[t("Copy link"), url], ...versions])
    choices.append(button(label, () => copy(text)));
  openDialog(title, [choices]);
}

/** @param {HTMLElement} control an entry's Copy button, or a heading's anchor */
export function shareEntry(control) {
  const heading = control.closest("h2, h3, h4, h5, h6");
  const url = location.origin + location.pathname + (heading ? `#${encodeURIComponent(heading.id)}` : "");
  const title = (heading ?? one("h1")).textContent ?? "";
  const cite = control.closest("[data-cite]")?.getAttribute("data-cite") ?? "";
  const parts = heading ? sectionUnder(heading) : [one(".rb-body")];
  const lines = [...quoted(parts, MARK), ...marksOn(parts)];
  const { markdown, bbcode } = FORMATS;
  const [asMarkdown, asBbcode] = [markdown, bbcode].map(({ text, bold, link }) => [
    bold(link(text(title), url)),
    ...lines.map(text),
    `— ${text(cite)}`,
  ]);
  offerCopies(title, url, [
    [t("Copy as Markdown"), asMarkdown.map((line) => `> ${line}`).join("\n>\n")],
    [t("Copy as BBCode"), `[quote]${asBbcode.join("\n")}[/quote]`],
  ]);
}

const MARK = ".rb-mark[data-mark], .rb-overlay";

/**
 * The page's own marks, and those of what the parts embed. They go whole, however long the quotation.
 * @param {Element[]} parts
 */
function marksOn(parts) {
  const lines = all(MARK, one(".rb-entry"))
    .filter((mark) => !mark.closest(".rb-original"))
    .filter((mark) => !mark.closest(".rb-embed") || parts.some((part) => part.contains(mark)))
    .map((mark) => {
      const embedded = mark.closest(".rb-embed")?.querySelector(".rb-caption a");
      const [label, ...why] = (mark.children.length ? [...mark.children] : [mark]).map(wordsIn);
      return [embedded ? `${wordsIn(embedded)} · ${label}` : label, why.join(" ")].filter(Boolean).join(": ");
    });
  return [...new Set(lines)];
}
