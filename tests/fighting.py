"""A GM's steps on a phone, for browser tests: make sheets, start a fight, attack."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect


def make_sheet(page, site, generator, query=""):
    """Keeps what a generator such as "raiders/adventurer" gives, and returns its name."""
    game, _, tool = generator.partition("/")
    page.goto(f"{site}{game}/tools/{tool}/?{query or 'seed=1'}")
    page.get_by_role("button", name="Keep as a sheet").click()
    return page.locator("[data-rb=sheet] h2").inner_text()


class Sheet:
    """A sheet of the campaign in play, opened by its name."""

    def __init__(self, page, site, name):
        page.goto(f"{site}screen/#campaign")
        page.get_by_role("link", name=re.compile(f"^{name}")).click()
        self.root, self.panel = page.locator("[data-rb=sheet]"), page.locator(".rb-run-panel")
        self.dialog = page.locator("dialog[open]")

    def field(self, path):
        return self.root.locator(f'[data-field="{path}"]')

    def shows(self, pool, left):
        expect(self.field(pool).locator(".rb-pool-figure > b")).to_have_text(str(left))

    def tool(self, name):
        self.root.get_by_role("button", name=re.compile(r"^All \d+ tools")).click()
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def roll(self, dice):
        box = self.panel.get_by_label("Dice I threw")
        self.panel.get_by_text("Real dice").wait_for()
        if not box.is_visible():
            self.panel.get_by_text("Real dice").click()
        box.fill(dice)
        self.panel.locator(".rb-run-button").click()
        expect(self.panel.locator("[data-rb=result]")).to_contain_text(dice.split()[0])

    def work_out(self):
        self.panel.get_by_role("button", name="Work it out").click()

    def apply(self):
        self.panel.locator("[data-rb=apply]").click()
        expect(self.panel.locator("[data-rb=undo]")).to_be_visible()
        self.panel.get_by_role("button", name="Close").click()


class Tracker:
    """The fight of the campaign in play. `taps` counts each tap made through it."""

    def __init__(self, page):
        self.page = page
        self.root = page.locator("[data-rb=fight]")
        self.turn = self.root.get_by_role("group", name="This turn")
        self.dialog = page.locator("dialog[open]")
        self.taps = 0

    def tap(self, within, name):
        """Taps the first button with this name, or that matches this pattern."""
        self.taps += 1
        within.get_by_role("button", name=name, exact=True).first.click()

    def start(self):
        """From the GM screen or a sheet: a new fight, with the campaign's sheets."""
        if not self.page.url.endswith("#fight"):
            self.page.get_by_role("link", name="Fight", exact=True).click()
        self.tap(self.root, "Start a fight")
        expect(self.turn).to_be_visible()
        return self

    def add(self, name, count=1, bare=False):
        """A creature, or what a generator makes, or with `bare` only a name."""
        before = self.rows.count()
        if not self.turn.get_by_role("button", name="Add fighters").count():
            self.tap(self.root, "This fight")
        self.tap(self.page, "Add fighters")
        self.dialog.get_by_label("Creature or name").fill(name)
        for _ in range(count - 1):
            self.tap(self.dialog, "Raise How many")
        self.tap(self.dialog, f'Add "{name}" with no sheet' if bare else name)
        expect(self.rows).to_have_count(before + count)

    def set_initiative(self, scores):
        """Types a score for each name."""
        self.tap(self.root, "This fight")
        self.tap(self.dialog, "Initiative")
        for name, score in scores.items():
            box = self.dialog.get_by_role("group", name=name, exact=True).get_by_label("Initiative")
            box.fill(str(score))
            box.blur()
            shown = str(score).replace("-", "−")
            expect(self.row(name).locator(".rb-score")).to_have_text(f"Initiative {shown}")
        self.tap(self.dialog, "Close")

    def begin(self):
        self.tap(self.turn, "Begin")
        expect(self.root.locator("[aria-current]")).to_be_visible()

    def next_turn(self):
        with self._changing():
            self.tap(self.turn, "Next turn")

    def undo(self):
        with self._changing():
            self.tap(self.root, "Undo")

    def attack(self, target, attack="", defense="", dice=""):
        """The current fighter's attack of that name, or their first. Returns the result's text."""
        self.aim(target, attack)
        result = self.roll(defense, dice)
        self.apply()
        return result

    def other_action(self, name, target="", dice="", under=""):
        """A tool, or a line such as a spell `under` a heading. Returns the result's text."""
        self.tap(self.turn, "Other action")
        if under:
            self.dialog.locator("summary", has_text=under).click()
        self.tap(self.dialog, _starting(name))
        if target:
            self.tap(self.dialog, _fighter(target))
        result = self.roll(dice=dice)
        self.apply()
        return result

    def aim(self, target, attack=""):
        self.tap(self.turn.locator(".rb-fight-attacks"), _starting(attack))
        self.tap(self.dialog, _fighter(target))
        expect(self.dialog.locator(".rb-defenses button").first).to_be_visible()

    def roll(self, defense="", dice=""):
        if dice:
            box = self.dialog.get_by_label("Dice I threw")
            self.dialog.get_by_text("Real dice").wait_for()
            if not box.is_visible():
                self.dialog.get_by_text("Real dice").click()
            box.fill(dice)
        self.tap(self.dialog.locator(".rb-defenses"), _starting(defense))
        return self.dialog.locator("[data-rb=result]").inner_text()

    def apply(self, button="Apply"):
        self.tap(self.dialog, button)
        expect(self.dialog).to_have_count(0)

    @property
    def rows(self):
        return self.root.locator(".rb-fighter")

    def row(self, name):
        return self.rows.filter(has=self.page.get_by_text(name, exact=True))

    def names(self, selector=""):
        """In the order of play. A selector such as ".rb-side-foes" narrows them."""
        return self.root.locator(f".rb-fighter{selector} .rb-who b").all_inner_texts()

    @property
    def current(self):
        return self.turn.locator(".rb-acting b").inner_text()

    @property
    def round(self):
        return int(self.root.locator("h2").inner_text().split()[-1])

    def actions_left(self, name):
        pips = self.row(name).locator(".rb-glance .rb-pips")
        return int(pips.get_attribute("aria-label").split()[-1]) if pips.count() else 0

    @contextmanager
    def _changing(self):
        before = self.root.inner_html()
        yield
        changed = "before => document.querySelector('[data-rb=fight]').innerHTML !== before"
        self.page.wait_for_function(changed, arg=before)


def _starting(words):
    return re.compile("^" + re.escape(words).replace("/", r"\/"))


def _fighter(name):
    return re.compile(_starting(name).pattern + " ?,")
