"""A browser's window, and what anyone does in one. Several can be open at once."""

import time

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

KEYS = {
    "Alt": Keys.ALT,
    "ArrowDown": Keys.DOWN,
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "ArrowUp": Keys.UP,
    "Backspace": Keys.BACKSPACE,
    "Control": Keys.CONTROL,
    "End": Keys.END,
    "Enter": Keys.RETURN,
    "Escape": Keys.ESCAPE,
    "Tab": Keys.TAB,
    **{f"F{number}": getattr(Keys, f"F{number}") for number in range(1, 13)},
}


class Window:
    def __init__(self, browser, address):
        self.browser = browser
        self.address = address
        browser.driver.switch_to.window(browser.home)
        browser.driver.switch_to.new_window("window")
        self.handle = browser.current = browser.driver.current_window_handle

    @property
    def driver(self):
        if self.browser.current != self.handle:
            self.browser.driver.switch_to.window(self.handle)
            self.browser.current = self.handle
        return self.browser.driver

    def close(self):
        """Gives all that probe.js has noted."""
        self.driver.switch_to.default_content()
        faults = self.ask("localStorage.faults ?? ''")
        self.do("delete localStorage.faults")
        self.driver.execute("clearActionState")
        self.driver.close()
        return faults.splitlines()

    def go(self, path):
        self.driver.get(self.address + path)

    def resize(self, width, height):
        """Gives the size that the page got, as a browser's window has a least width."""
        if self.browser.name == "chromium":
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        else:
            edges = self.ask("[outerWidth - innerWidth, outerHeight - innerHeight]")
            self.driver.set_window_size(width + edges[0], height + edges[1])
        return tuple(self.ask("[innerWidth, innerHeight]"))

    def do(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def ask(self, expression, *arguments):
        """A promise is waited for."""
        return self.do(f"return {expression}", *arguments)

    def until(self, condition, seconds=60):
        """Gives what `condition` does, once that is true."""
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, self.describe()
            time.sleep(0.03)
        return result

    def describe(self):
        return self.text("body")[:2000]

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def text(self, selector):
        return self.ask("document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def box(self, element):
        return self.ask("arguments[0].getBoundingClientRect().toJSON()", element)

    def shown_buttons(self, name):
        return self.do(
            """return [...document.querySelectorAll("button")]
              .filter((it) => [it.textContent.trim(), it.getAttribute("aria-label")].includes(arguments[0]))
              .filter((it) => it.offsetWidth > 0 && getComputedStyle(it).visibility === "visible");""",
            name,
        )

    def click(self, name):
        self.until(lambda: self.shown_buttons(name))[0].click()

    def fill(self, selector, text):
        self.do(
            "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', { bubbles: true }))",
            self.find(selector),
            text,
        )

    def key_down(self, key):
        ActionChains(self.driver).key_down(KEYS.get(key, key)).perform()

    def key_up(self, key):
        ActionChains(self.driver).key_up(KEYS.get(key, key)).perform()

    def press(self, *chords):
        """Such as "a", "Enter" or "Control+s"."""
        actions = ActionChains(self.driver)
        for chord in chords:
            keys = [KEYS.get(key, key) for key in chord.split("+")]
            for key in keys:
                actions.key_down(key)
            for key in reversed(keys):
                actions.key_up(key)
        actions.perform()
