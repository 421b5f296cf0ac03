// The reader's choices live in the address, as in "#step-42&player=1", so that Back, a reload and
// a bookmark all return to them. Menus only show what it says.

const ADDRESS_PAUSE_MS = 300;

const address = {
  // What this file opens with: a copy that was saved as an exercise has its own.
  start: Object.fromEntries(new URLSearchParams(document.documentElement.dataset.start)),
  defaults: {},
  values: {},

  given: () => new URLSearchParams(location.hash.slice(1).replace(/^step-/, "step=")),

  // Calls SHOW now, and whenever the browser brings the page back or is given another address.
  follow(defaults, show) {
    const read = () => {
      const given = this.given();

      clearTimeout(this.timer);
      for (const [name, value] of Object.entries(this.defaults))
        this.values[name] = given.get(name) ?? value;
      if (given.has("theme")) {
        theme.choose(given.get("theme"));
        this.write();
      }
      show();
    };

    this.defaults = { ...defaults, ...this.start };
    addEventListener("hashchange", read);
    addEventListener("pageshow", (event) => event.persisted && read());
    read();
  },

  changes() {
    const changed = ([name, value]) => value !== this.defaults[name];
    return new URLSearchParams(Object.entries(this.values).filter(changed));
  },

  write() {
    const hash = String(this.changes()).replace(/^step=/, "step-");

    clearTimeout(this.timer);
    history.replaceState(null, "", hash ? `#${hash}` : location.href.split("#")[0]);
  },

  // Browsers refuse to change the address as fast as a held key repeats, so steps come SOON.
  set(changes, { soon = false } = {}) {
    for (const [name, value] of Object.entries(changes)) this.values[name] = String(value);
    clearTimeout(this.timer);
    if (soon) this.timer = setTimeout(() => this.write(), ADDRESS_PAUSE_MS);
    else this.write();
  },

  isOn(name) {
    return this.values[name] === "1";
  },

  toggle(name) {
    this.set({ [name]: this.isOn(name) ? 0 : 1 });
  },

  // A menu has the ID of its value. One that it does not offer gives way to its first.
  showInMenu(menu) {
    menu.value = this.values[menu.id];
    if (menu.selectedIndex < 0) menu.selectedIndex = 0;
    this.values[menu.id] = menu.value;
  },
};

// "light", "dark", or "system" once the reader has gone back to that. It is kept in the browser's
// storage; links carry it too, since Firefox gives each file a storage of its own.
const theme = {
  KEY: "tabla-theme",
  system: matchMedia("(prefers-color-scheme: dark)"),
  choice: null,

  show() {
    const dark = this.choice === "dark" || (this.choice !== "light" && this.system.matches);
    document.documentElement.classList.toggle("night", dark);
  },

  recall() {
    try {
      this.choice = localStorage.getItem(this.KEY) ?? this.choice;
    } catch {
      // The browser forbids storage, so only links carry the choice.
    }
    this.show();
  },

  choose(choice) {
    this.choice = choice;
    try {
      localStorage.setItem(this.KEY, choice);
    } catch {
      // As above.
    }
    this.show();
  },

  flip() {
    const dark = !document.documentElement.classList.contains("night");
    this.choose(dark === this.system.matches ? "system" : dark ? "dark" : "light");
  },
};

// A link to another page of the same folder. TARGET gives its address at the moment of leaving.
function pageLink(target, ...children) {
  const link = html("a", { href: target() }, children);

  function prepare() {
    const url = new URL(target(), location.href);

    if (theme.choice) url.hash += `${url.hash ? "&" : ""}theme=${encodeURIComponent(theme.choice)}`;
    link.href = url;
    address.write();
  }

  return fill(link, { click: prepare, auxclick: prepare, contextmenu: prepare }, []);
}

theme.recall();
theme.system.addEventListener("change", () => theme.show());
for (const event of ["pageshow", "storage"]) addEventListener(event, () => theme.recall());
byId("theme").addEventListener("click", () => theme.flip());
byId("theme").hidden = false;
