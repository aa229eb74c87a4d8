// A page adds this when main.js fails, to say why. It is a classic script, which browsers run even
// where a host's wrong type stops modules, and so it can't import the site's translations.
(async () => {
  const { src } = /** @type {HTMLScriptElement} */ (document.querySelector('script[src*="rb/main.js"]'));
  const response = await fetch(src).catch(() => null);
  const type = response?.headers.get("Content-Type") ?? "no type";
  let why = "Check your connection and reload.";
  if (response && !response.ok) why = `The host answered ${response.status} for main.js.`;
  else if (response && !/(java|ecma)script/.test(type))
    why = `The host sends .js files as ${type}, and must send them as text/javascript.`;
  const notice = document.createElement("div");
  notice.className = "rb-banner";
  notice.setAttribute("role", "alert");
  notice.textContent = `Search and dice couldn't be loaded. ${why}`;
  document.querySelector(".rb-top")?.after(notice);
})();
