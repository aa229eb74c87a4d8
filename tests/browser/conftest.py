import pytest
from hosting import NO_EARLY_PYTHON

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def browse(chromium, host, record_property):
    """Opens a page on a phone. A script error, or a request to another host, fails the test.

    It takes `host` so that pages close first: a server that stops would fail their late imports.
    """
    record_property("engine", f"Chromium {chromium.version}")
    contexts, faults = [], []

    def opened(**options):
        contexts.append(chromium.new_context(**PHONE | options))
        contexts[-1].on("weberror", lambda error: faults.append(error.error))
        contexts[-1].on("dialog", lambda dialog: faults.append(dialog.message))
        # No other host can be reached, and hearing of every request would slow each page.
        contexts[-1].on(
            "requestfailed", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url)
        )
        return contexts[-1].new_page()

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(browse):
    return browse(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def reader(phone):
    """A phone that starts Python only for a roll, and so not on every page that has dice."""
    phone.add_init_script(NO_EARLY_PYTHON)
    return phone


@pytest.fixture
def restart(playwright, launch_options, tmp_path):
    """Closes the browser, if it is open, and starts it again on the same profile."""
    running = []

    def restarted():
        if running:
            running.pop().close()
        profile = tmp_path / "profile"
        running.append(
            playwright.chromium.launch_persistent_context(profile, **launch_options, **PHONE)
        )
        return running[0].new_page()

    yield restarted
    for context in running:
        context.close()


@pytest.fixture
def marsh_url(host, marsh_site):
    return host.publish(marsh_site)
