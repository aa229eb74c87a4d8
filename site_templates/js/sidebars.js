// A wide screen's sidebars: the game's contents, lifted from its front page, and this page's outline.
// They float in margins that the style sheet keeps, so nothing moves when they arrive.
import { all, el, fill, one } from "./dom.js";
import { fetchPage } from "./navigation.js";
import { currentGame, siteUrl, t } from "./site.js";

const contents = el("nav", { class: "rb-side rb-side-contents md-typeset", "aria-label": t("Contents") });
const outline = el("nav", { class: "rb-side rb-side-outline md-typeset", "aria-label": t("Outline") });
let gameShown = "";
/** @type {[HTMLElement, HTMLElement][]} each heading, and its link in the outline */
let sections = [];

one(".md-main").after(contents, outline);
addEventListener("scroll", markSection);

export async function show() {
  showOutline();
  const game = currentGame();
  contents.hidden = !game || Boolean(document.querySelector(".rb-cover"));
  if (contents.hidden) return;
  if (game !== gameShown) {
    gameShown = "";
    fill(contents);
    const parts = await contentsOf(game).catch(() => null);
    if (!parts || game !== currentGame()) return;
    gameShown = game;
    fill(contents, parts);
  }
  markPage();
}

/** @param {string} game */
async function contentsOf(game) {
  const url = siteUrl(`${game}/`);
  const page = await fetchPage(url);
  const title = el("a", { class: "rb-side-title", href: url }, one("h1", page).textContent);
  const parts = all("[data-contents-part]", page);
  for (const part of parts) {
    const heading = one("h2", part);
    (heading.closest(".rb-section-head") ?? heading).replaceWith(label(heading.textContent));
    for (const link of all("a", part))
      link.setAttribute("href", new URL(link.getAttribute("href") ?? "", url).href);
    for (const list of all("ul", part)) list.className = "rb-rows";
  }
  return [title, ...parts];
}

/** @param {string | null} words */
const label = (words) => el("p", { class: "rb-group" }, words);

/** An entry is marked by its list. */
function markPage() {
  const links = /** @type {HTMLAnchorElement[]} */ (all("li a", contents));
  const current =
    links.find(({ pathname }) => pathname === location.pathname) ??
    links.find(({ pathname }) => location.pathname.startsWith(pathname));
  for (const link of links) link.ariaCurrent = link === current ? "true" : null;
  if (!current) return;
  current.closest("details")?.setAttribute("open", "");
  const { top, bottom } = current.getBoundingClientRect();
  const frame = contents.getBoundingClientRect();
  if (top < frame.top || bottom > frame.bottom) contents.scrollTop += top - innerHeight / 2;
}

function showOutline() {
  sections = all("#rb-main :is(h2, h3)[id]").map((heading) => [
    heading,
    el("a", { href: `#${encodeURIComponent(heading.id)}` }, heading.textContent),
  ]);
  const rows = sections.map(([heading, link]) =>
    el("li", { class: heading.matches("h3") && "rb-under" }, link),
  );
  outline.hidden = rows.length < 2;
  fill(outline, label(t("On this page")), el("ul", { class: "rb-rows" }, rows));
  markSection();
}

function markSection() {
  const passed = sections.filter(([heading]) => heading.getBoundingClientRect().top < 120);
  for (const [, link] of sections) link.ariaCurrent = link === passed.at(-1)?.[1] ? "true" : null;
}
