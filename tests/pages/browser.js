// Runs the debug binary (or $JUSAWI), and opens its pages from disk in the system's browsers.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "jusawi-pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function jusawi(args, input = "", expectedStatus = 0) {
  const binary = process.env.JUSAWI ?? join(root, "target/debug/jusawi");
  const env = { ...process.env, LC_ALL: "C", XDG_CACHE_HOME: join(scratch, "cache") };
  const run = spawnSync(binary, args, { input, env, cwd: scratch, encoding: "utf8" });
  if (run.status !== expectedStatus) throw new Error(`jusawi ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout.trim();
}

/** Writes a replay, and returns its path. */
export const replay = (args, input) => join(scratch, jusawi(["replay", ...args], input));

function findBrowser(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; install it, or set ${variable}`);
  return found;
}

const browsers = new Map();
const pages = new Map();

function cached(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}

const newPage = {
  async chromium(options) {
    const executablePath = findBrowser("CHROMIUM", "chromium");
    const args = ["--disable-gpu", "--disable-quic"];
    const browser = await cached(browsers, "chromium", () => chromium.launch({ executablePath, args }));
    return browser.newPage({ offline: true, reducedMotion: "reduce", ...options });
  },
  // Firefox ESR cannot emulate media features for one page, so each theme has its own browser.
  // Playwright is pinned for the same reason: 1.66 asks for that emulation on every page.
  async firefox({ colorScheme }) {
    const executablePath = findBrowser("FIREFOX", "firefox", "firefox-esr");
    const firefoxUserPrefs = {
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
      "ui.prefersReducedMotion": 1,
      "dom.events.testing.asyncClipboard": true,
    };
    const launch = () => firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
    const browser = await cached(browsers, `firefox ${colorScheme}`, launch);
    return browser.newPage({ colorScheme: null, reducedMotion: null });
  },
};

export const closeBrowsers = () => Promise.all([...browsers.values()].map(async (it) => (await it).close()));

/**
 * `faults` collects every console message, script error and request for anything but the file.
 * A new tab is slow to open, so one serves all who ask for the same options, unless `ownTab` is set.
 */
export async function open(engine, file, { viewport = { width: 1280, height: 800 }, ownTab, ...others } = {}) {
  const options = { colorScheme: "light", ...others };
  const make = () => newPage[engine](options);
  const page = await (ownTab ? make() : cached(pages, JSON.stringify([engine, options]), make));
  const address = pathToFileURL(file).href;
  const faults = [];
  const isOwn = (url) => url.startsWith(address) || url.startsWith("data:");
  const listeners = Object.entries({
    console: (message) => faults.push(`console: ${message.text()}`),
    pageerror: (error) => faults.push(`error: ${error.message}`),
    request: (request) => isOwn(request.url()) || faults.push(`request: ${request.url()}`),
  });
  for (const [event, listener] of listeners) page.on(event, listener);
  await page.setViewportSize(viewport);
  await page.goto(address);
  async function close() {
    for (const [event, listener] of listeners) page.off(event, listener);
    await (ownTab ? page.close() : page.goto("about:blank"));
  }
  return { page, faults, close };
}

/** Checks programs of which one at least is rejected; gives the page and the same run's JSON. */
export function check(name, puzzle, args) {
  const output = jusawi(["check", puzzle, ...args, "--no-deadline", "--json", "--report", name], "", 1);
  return { file: join(scratch, name), results: output.split("\n").map((line) => JSON.parse(line)) };
}
