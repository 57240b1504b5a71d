// Remakes the screenshots in docs/images/. Needs python3 and pngquant.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";

import { check, closeBrowsers, open, replay, root, scratch } from "./browser.js";

const [PUZZLE, PROGRAM] = ["roll", "my_roll.py"];
const viewport = { width: 1280, height: 1600 };

/** Saves the page from its top down to the player's controls. */
async function save(file, name) {
  const { page } = await open("chromium", file, { viewport, deviceScaleFactor: 1.25 });
  const controls = await page.locator(".controls").boundingBox();
  const clip = { x: 0, y: 0, width: viewport.width, height: controls.y + controls.height + 11 };
  const path = join(root, "docs/images", name);
  await page.screenshot({ path, clip, fullPage: true, style: ".keys p { visibility: hidden }" });
  execFileSync("pngquant", ["--force", "--nofs", "--strip", "--output", path, path]);
}

copyFileSync(join(root, "examples", PROGRAM), join(scratch, PROGRAM));
await save(check("en.html", PUZZLE, [PROGRAM, "--lang", "en"]).file, "report.png");
await save(check("ko.html", PUZZLE, [PROGRAM, "--lang", "ko"]).file, "report.ko.png");
await save(replay(["roll", join(root, "examples/roll.txt"), "--mistake", "north-south-swapped"]), "right-and-wrong.png");
await closeBrowsers();
