"""A page as its user sees and works it."""

from contextlib import contextmanager

from playwright.sync_api import expect

PROJECTOR, OLD_PROJECTOR, PHONE = (1366, 768), (1024, 768), (360, 740)

expect.set_options(timeout=20_000)

HOLD = """name => { const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    if (!String(data).includes(`"${name}"`)) return send.call(this, data);
    WebSocket.prototype.send = send;
    const id = data.match(/^42(\\d+)/)[1];
    window.release = () => new Promise((resolve) => {
      this.addEventListener("message", (got) =>
        got.data.startsWith(`43${id}[`) && setTimeout(resolve, 200));
      send.call(this, data);
    });
  } }"""


class Screen:
    def __init__(self, page, origin):
        self.page, self.origin = page, origin
        self.narration = page.locator("#narration")
        self.alert = page.get_by_role("alert")

    def open(self, path):
        self.page.goto(self.origin + path)
        return self

    def lagging(self, ms):
        """From the next load on, whatever it sends to the server leaves late."""
        late = f"function (data) {{ setTimeout(() => send.call(this, data), {ms}) }}"
        self.page.add_init_script(
            f"{{ const {{ send }} = WebSocket.prototype; WebSocket.prototype.send = {late} }}"
        )
        return self

    @contextmanager
    def answered_late(self, request, button):
        """Press a button whose request is answered only after the block."""
        self.page.evaluate(HOLD, request)
        self.click(button)
        self.page.wait_for_function("() => !!window.release")
        yield
        self.page.evaluate("release()")

    def start_class(self):
        self.click("Start a class")
        code = self["#class-code"].inner_text()
        self.click("Close")
        return code

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def press(self, key, times=1):
        for _ in range(times):
            self.page.keyboard.press(key)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def choose(self, label, value):
        self.page.get_by_label(label, exact=True).select_option(value)

    def tap(self, *squares):
        for col, row in squares:
            self[f'#board [data-col="{col}"][data-row="{row}"]'].click()

    def download(self, button):
        with self.page.expect_download() as download:
            self.click(button)
        return download.value.path()

    def shows(self, step):
        expect(self["#board"]).to_have_attribute("data-step", str(step))

    def says(self, text):
        expect(self["#app"]).to_contain_text(text)

    @property
    def step(self):
        return int(self["#board"].get_attribute("data-step"))

    def squares(self, selector):
        read = "all => all.map(({dataset}) => [+dataset.col, +dataset.row])"
        return sorted(map(tuple, self[f"#board {selector}"].evaluate_all(read)))

    @property
    def rows(self):
        return [row for _, row in self.squares('[data-state="queen"]')]

    def copied_link(self):
        self.click("Copy link")
        return self.pasted()

    def pasted(self):
        """What is really on the clipboard."""
        self.page.evaluate("document.body.append(document.createElement('textarea'))")
        self["textarea"].press("ControlOrMeta+v")
        return self["textarea"].evaluate("field => (field.remove(), field.value)")
