// The 404 page: the entries nearest to the address asked for.
import { el, fill, one } from "../dom.js";
import { preference } from "../preferences.js";
import { byName } from "../ranking/names.js";
import { config, root, sitePath, siteUrl, t } from "../site.js";
import { namesOf } from "./shelves.js";

const isHomebrew = async () => (await import("../house/following.js")).pageAt(location.href);

export async function suggest() {
  const path = new URLSearchParams(`path=${sitePath(location.origin + location.pathname)}`).get("path") ?? "";
  const parts = path.split("/").filter((part) => part && part !== "index.html");
  if (preference("house") && (await isHomebrew())) {
    return location.replace(`${siteUrl(`${parts[0]}/about/house-rules/`)}#page=${sitePath(location.href)}`);
  }
  const wanted = (parts.at(-1) ?? "").replace(/\.\w+$/, "");
  // Among equal names, those of the game in the address come first.
  const games = Object.keys(config.games).sort((a, b) => (a === parts[0] ? -1 : b === parts[0] ? 1 : 0));
  const names = (await Promise.all(games.map(namesOf))).flatMap((own) => own ?? []);
  const guesses = [
    wanted,
    ...wanted
      .split(/[-_ ]/)
      .filter((word) => word.length > 2)
      .slice(0, 6),
  ];
  const nearest = [
    ...new Set(guesses.flatMap((guess) => byName(guess, names)).map(({ named }) => named)),
  ].slice(0, 8);
  const unsaved = Object.hasOwn(config.games, parts[0]) && !names.some(({ game }) => game === parts[0]);
  fill(
    one("#rb-lost"),
    unsaved && el("p", {}, t("You seem to be offline, and this game isn't saved on this device.")),
    /[?&]_data=\w+\.h/.test(location.search) &&
      el("p", {}, t("This link rests on house rules that you don't have. Ask for them.")),
    nearest.length > 0 && el("p", {}, t("Did you mean one of these?")),
    el(
      "ul",
      {},
      nearest.map(({ url, name, where }) =>
        el("li", {}, el("a", { href: siteUrl(url) }, name, " ", el("small", {}, where))),
      ),
    ),
    el("a", { href: `${root}?q=${encodeURIComponent(wanted.replaceAll("-", " "))}` }, t("Search")),
    el("a", { href: root }, t("Front page")),
  );
}
