// Sending any JSON to another phone: as a QR code, a link or a file.
import { signal } from "@preact/signals-core";
import { renderSVG } from "uqr";
import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { download } from "../../download.js";
import { toast } from "../../notices.js";
import { siteUrl, t } from "../../site.js";
import { html, show, when } from "../view.js";
import { pack } from "./packing.js";

/** What the largest QR code holds, with the least correction of errors. */
const MOST_IN_QR = 2953;
/** Longer addresses are cut by mail and chat programs, and refused by some browsers. */
const MOST_IN_LINK = 60000;

/**
 * @param {object} sent
 * @param {string} sent.title
 * @param {string} sent.fileName
 * @param {unknown} sent.thing
 * @param {string} sent.address from the site's root, up to where the packed thing goes
 */
export async function offerToSend({ title, fileName, thing, address }) {
  const url = siteUrl(address) + (await pack(thing));
  const text = `${JSON.stringify(thing, null, 2)}\n`;
  const file = new File([text], fileName, { type: "application/json" });
  const isLeftToCopy = signal(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      toast(t("Copied"));
    } catch {
      isLeftToCopy.value = true; // without permission, or without https
    }
  };
  const save = () => download(fileName, text);
  /**
   * Chrome offers to share any file, and then refuses JSON.
   * @type {(words: string, shared: ShareData, instead: () => unknown) => unknown}
   */
  const shareView = (words, shared, instead) => {
    const share = () => navigator.share(shared).catch(({ name }) => name === "AbortError" || instead());
    return when(
      navigator.canShare?.(shared),
      () => html`<button type="button" @click=${share}>${words}</button>`,
    );
  };
  const linkView = () => html`
    ${shareView(t("Share the link…"), { title, url }, copy)}
    <button type="button" @click=${copy}>${t("Copy link")}</button>
    ${when(isLeftToCopy.value, () => html`<textarea rows="3" readonly aria-label=${t("Text to copy")} .value=${url}></textarea>`)}
  `;
  const code = codeView(url, title);
  const content = el("div", { class: "rb-choices" });
  show(
    content,
    () => html`
      ${code} ${when(url.length <= MOST_IN_LINK, linkView)}
      <button type="button" @click=${save}>${t("Save as a file")}</button>
      ${shareView(t("Share the file…"), { title, files: [file] }, save)}
    `,
  );
  openDialog(title, [content]);
}

/** @type {(url: string, title: string) => unknown} */
function codeView(url, title) {
  if (url.length > MOST_IN_LINK)
    return html`<p>${t("This is too big for a QR code or a link. Send it as a file.")}</p>`;
  if (url.length > MOST_IN_QR)
    return html`<p>
      ${t("This is too big for a QR code: it takes {size} characters, and a code holds {most}. Send the link or the file.", { size: url.length, most: MOST_IN_QR })}
    </p>`;
  const drawing = renderSVG(url, { border: 4, ecc: "L" }).replace(
    "<svg ",
    '<svg shape-rendering="crispEdges" ',
  );
  return html`<img
      style="width: min(100%, 60vh); aspect-ratio: 1; justify-self: center"
      src=${`data:image/svg+xml,${encodeURIComponent(drawing)}`}
      alt=${t("QR code of {name}", { name: title })}
    />
    <small
      >${t("Point the other phone's camera at this. The code holds all of it, and no server sees it.")}</small
    >`;
}
