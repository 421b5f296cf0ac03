"""Headless Chromium, driven by the DevTools protocol over a pipe. It opens only files."""
import base64
import json
import os
import re
import select
import shutil
import subprocess
import tempfile

PROGRAM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--hide-scrollbars",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND",
         "--remote-debugging-pipe"]
PATIENCE_SECONDS = 120
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
KEY_CODES = {"Tab": 9, "Enter": 13}
# Width and height of the part of the window that shows the page, and whether it is touched.
DESKTOP = {"width": 1920, "height": 960}
LAPTOP = {"width": 1366, "height": 640}
TABLET = {"width": 1024, "height": 700, "touch": True}
PHONE = {"width": 360, "height": 660, "touch": True}
PHONE_SIDEWAYS = {"width": 740, "height": 330, "touch": True}


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
        # Chromium reads descriptor 3 and writes descriptor 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", PROGRAM, *flags,
             f"--user-data-dir={self.profile.name}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread = b""
        self.calls = 0
        self.events = []
        self.session = None
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        self.process.stdin.close()
        self.process.wait()
        self.process.stdout.close()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            if not select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]:
                self.process.kill()
            chunk = self.process.stdout.read(1 << 20)
            if not chunk:
                raise RuntimeError("Chromium stopped answering")
            self.unread += chunk
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params}
        if self.session:
            request["sessionId"] = self.session
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.calls:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def seen(self, method):
        """The events of one kind since the page was opened."""
        return [event["params"] for event in self.events if event["method"] == method]

    def complaints(self):
        """Exceptions, and whatever the browser refused or could not load."""
        return self.seen("Runtime.exceptionThrown") + [
            log for log in self.seen("Log.entryAdded") if log["entry"]["level"] == "error"]

    def wait_for(self, method, test=lambda params: True):
        while not any(map(test, self.seen(method))):
            self.receive()

    def leave(self, action):
        """Does ACTION, and waits for the page that it leads to."""
        self.events = []
        action()
        self.wait_for("Page.frameNavigated")
        if self.seen("Page.frameNavigated")[0]["type"] != "BackForwardCacheRestore":
            self.wait_for("Page.loadEventFired")
        self.settle()

    def navigate(self, url):
        self.leave(lambda: self.call("Page.navigate", url=url))

    def back(self):
        history = self.call("Page.getNavigationHistory")
        entry = history["entries"][history["currentIndex"] - 1]
        self.leave(lambda: self.call("Page.navigateToHistoryEntry", entryId=entry["id"]))

    def reload(self):
        self.leave(lambda: self.call("Page.reload"))

    def resize(self, width=1200, height=900, touch=False):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.settle()

    def open(self, path, suffix="", dark=False, **screen):
        self.navigate("about:blank")
        self.resize(**screen)
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])
        self.navigate(path.as_uri() + suffix)

    def settle(self):
        self.run(TWO_FRAMES)

    def until(self, condition):
        """Waits for a condition that the page reaches by itself."""
        self.run(f"""new Promise((done, fail) => {{
            const look = () => ({condition}) ? done() : requestAnimationFrame(look);
            setTimeout(() => fail(new Error("it never held")), {PATIENCE_SECONDS * 500});
            look();
        }})""")

    def run(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                           awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{script}: {answer['result'].get('description')}")
        return answer["result"].get("value")

    def each(self, selector, value="textContent"):
        """A property of every element that matches."""
        return self.run(f"[...document.querySelectorAll({json.dumps(selector)})]"
                        f".map(element => element.{value})")

    def text(self, selector):
        return self.each(selector)[0]

    def click(self, selector):
        self.run(f"document.querySelector({json.dumps(selector)}).click()")

    def enter(self, selector, value):
        self.run(f"""{{
            const field = document.querySelector({json.dumps(selector)});
            field.value = {json.dumps(value)};
            for (const kind of ["input", "change"])
                field.dispatchEvent(new Event(kind, {{ bubbles: true }}));
        }}""")

    def press(self, *keys):
        for key in keys:
            for kind in ("keyDown", "keyUp"):
                self.call("Input.dispatchKeyEvent", type=kind, key=key,
                          windowsVirtualKeyCode=KEY_CODES.get(key, 0),
                          text="\r" * (key == "Enter" and kind == "keyDown"))

    def box(self, selector):
        return self.each(selector, "getBoundingClientRect().toJSON()")[0]

    def is_in_sight(self, selector):
        """Whether all of it is on the screen, with nothing over its middle."""
        return self.run(f"""{{
            const element = document.querySelector({json.dumps(selector)});
            const {{ left, top, right, bottom }} = element.getBoundingClientRect();
            left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1 &&
                element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        }}""")

    def tap(self, selector):
        """Clicks as a reader does, after scrolling no further than it takes."""
        self.each(selector, "scrollIntoView({ block: 'nearest' })")
        box = self.box(selector)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      x=box["x"] + box["width"] / 2, y=box["y"] + box["height"] / 2)

    def download(self, selector, folder):
        """Taps a button that saves a file, and gives the file's path."""
        self.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
        self.tap(selector)
        self.wait_for("Page.downloadProgress", lambda params: params["state"] != "inProgress")
        return folder / self.seen("Page.downloadWillBegin")[-1]["suggestedFilename"]

    def printed_pages(self):
        return len(re.findall(rb"/Type /Page\b",
                              base64.b64decode(self.call("Page.printToPDF")["data"])))

    def screenshot(self, path):
        self.settle()
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
