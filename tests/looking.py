"""Looking over a page in a browser: what is hard to use, and what moves."""

from support import REPOSITORY

AXE = REPOSITORY / "node_modules" / "axe-core" / "axe.min.js"
# Links within a sentence are exempt, as WCAG has it.
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("button, input, select, summary, a:not(.rb-link)")]
    .filter((one) => one.checkVisibility() && !one.matches(".rb-skip, p:not(.rb-caption) a"))
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML.slice(0, 90))"""
CUT_OFF = """() => [
    document.documentElement,
    ...document.querySelectorAll(".md-content, .rb-scroll:not(.rb-matrix), .rb-block, .rb-embed"),
  ].filter((one) => one.scrollWidth > one.clientWidth + 1)
   .map((one) => `cut off: ${one.className} ${one.textContent.slice(0, 60)}`)"""
NOTE_SHIFTS = """window.shifts = [];
new PerformanceObserver((list) => list.getEntries().forEach(({ sources }) =>
  shifts.push(sources.map(({ node }) => (node?.textContent || node?.outerHTML)?.slice(0, 80)))
)).observe({ type: "layout-shift", buffered: true });"""
SHIFTS_ONCE_PAINTED = """() => new Promise((done) =>
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => done(shifts)))))"""


def faults(page):
    """What axe finds in the light scheme and the dark, what is cut off, and what is hard to tap."""
    page.wait_for_load_state("networkidle")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = []
    for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        page.evaluate("document.getAnimations().forEach((one) => one.cancel())")
        options = rules | {"resultTypes": ["violations"]}
        violations = page.evaluate("(o) => axe.run(o).then((all) => all.violations)", options)
        found += [(scheme, one["id"], one["nodes"][0]["html"]) for one in violations]
    is_phone = page.viewport_size["width"] < 600
    return found + page.evaluate(CUT_OFF) + (page.evaluate(SMALL_TARGETS) if is_phone else [])
