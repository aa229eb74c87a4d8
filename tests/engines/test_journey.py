"""The main journey in real Firefox and WebKit, which Playwright can't drive."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from support import RARE_ANSWER, play

# A start that can't use the snapshot replaces it, and so loses a mark put on it.
MARK_THE_SNAPSHOT = """(async () => {
    const name = (await caches.keys()).find((name) => name.endsWith("snapshot"));
    const cache = name && (await caches.open(name));
    const [key] = cache ? await cache.keys() : [];
    if (!key) return "none";
    const saved = await cache.match(key);
    if (saved.headers.has("mark")) return "marked before";
    const headers = [...saved.headers, ["mark", "1"]];
    await cache.put(key, new Response(await saved.blob(), {headers}));
    return "marked";
})().then(arguments[0])"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.fail(f"{names[0]} isn't on PATH. See .ci/install.", pytrace=False)
    return found


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    options = webdriver.WebKitGTKOptions()
    installed = map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    options.binary_location = program("MiniBrowser", *installed)
    options.add_argument("--automation")
    options.add_argument("--features=+StorageAPI")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            display = f":{int(screen.stdout.readline())}"
            own = {"DISPLAY": display, "XDG_CACHE_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
            # Optimising WebAssembly, and imitating a graphics card, would be half of the work.
            own |= {"JSC_useOMGJIT": "0", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | own)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 90, 0.1, [WebDriverException]).until

    def sees(self, selector, words=""):
        def found(driver):
            elements = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in elements if one.text and words in one.text), None)

        return self.until(found, f'No {selector} says "{words}".')

    def taps(self, selector, words=""):
        def tapped(driver):
            element = self.sees(selector, words)
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True

        self.until(tapped)

    def searches(self, query, name):
        self.driver.find_element(By.CSS_SELECTOR, '[data-rb="search"]').send_keys(query)
        self.taps('[data-rb="search-result"]', name)
        self.sees("h1", name)

    def rolls_a_die(self):
        self.taps("#rb-main .rb-dice[data-dice]", "1d6")
        assert self.sees('[data-rb="result"] .rb-total').text.isdigit()

    def has_the_adventurer_of_cpython(self, url):
        self.driver.get(f"{url}raiders/tools/adventurer/?seed=ford&_v=1")
        values = play("raiders/adventurer", seed="ford")["values"]
        for name in ("name", "str", "pow", "hit_points"):
            self.sees(f'[data-field="{name}"] .rb-value', str(values[name]))


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_search_roll_generate_restart_save_and_play_offline(
    engine, host, full_site, rare_site, tmp_path, record_property
):
    url, rare = host.publish(full_site), host.publish(rare_site, "rare")
    with engine(tmp_path) as driver:
        name = {firefox: "Firefox", webkit: "WebKitGTK"}[engine]
        record_property("engine", f"{name} {driver.capabilities['browserVersion']}")
        player = Player(driver)
        driver.set_window_size(500, 900)
        driver.get(f"{url}raiders/")
        player.searches("ghoul", "Ghoul")
        player.rolls_a_die()
        player.until(lambda _: driver.execute_async_script(MARK_THE_SNAPSHOT) == "marked")
        player.has_the_adventurer_of_cpython(url)
        assert driver.execute_async_script(MARK_THE_SNAPSHOT) == "marked before"
        assert not [path for path in host.requests if path.endswith("rest.bin")]
        for game in (f"{url}raiders/", rare):
            driver.get(game)
            player.taps('[data-rb="save-offline"]')
            player.sees('[data-rb="offline-ready"]')
        host.stop()
        driver.get(f"{rare}test/tools/rare/")
        player.taps('[data-rb="roll"]')
        player.sees('[data-rb="result"]', RARE_ANSWER)
        driver.get(f"{url}raiders/chapters/quick-reference/")
        player.searches("ghoul", "Ghoul")
        player.rolls_a_die()
        player.has_the_adventurer_of_cpython(url)
