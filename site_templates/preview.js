// Added to each page by `rulebinder serve`: reloads after a build, and shows problems.
(async (build) => {
  const panel = document.createElement("pre");
  panel.id = "rb-problems";
  panel.role = "alert";
  panel.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:99;max-height:50vh;margin:0;padding:12px;overflow:auto;" +
    "white-space:pre-wrap;font:14px monospace;background:#5c1109;color:#fff";
  for (let edition = ""; ;) {
    const news = await fetch(`/__rulebinder/news?${edition}`)
      .then((response) => response.json())
      .catch(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    if (!news) continue;
    if (`${news.build}` !== build) return location.reload();
    edition = news.edition;
    panel.textContent = news.problems.join("\n\n");
    if (news.problems.length) document.documentElement.append(panel);
    else panel.remove();
  }
})(document.currentScript?.dataset.build);
