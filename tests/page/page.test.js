// The page that the real program writes, in a real browser. KUNITORI is the program, and CHROMIUM may name the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [RED, BLUE] = ["#e5383b", "#2f6bff"];
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "kunitori-"));
const onPath = (name) => process.env.PATH.split(delimiter).map((place) => join(place, name));
const executablePath =
  process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function kunitori(...words) {
  const env = { ...process.env, KUNITORI_HOME: folder, LANGUAGE: "en" };
  return execFileSync(process.env.KUNITORI, words, {
    cwd: folder,
    env,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });
}

function render(name, ...words) {
  kunitori("render", ...words, "-o", name);
  return join(folder, name);
}

/** Opens a page offline. The test fails if it requests anything or has an error. */
async function open(t, file, hash = "", options = {}) {
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 800 }, ...options });
  const faults = [];
  page.on(
    "request",
    (request) => request.isNavigationRequest() || request.url().startsWith("data:") || faults.push(request.url()),
  );
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(file) + hash);
  await page.locator("#headline:not(:empty)").waitFor();
  return page;
}

const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const untilTurn = (page, turn) =>
  page.locator("#turn", { hasText: new RegExp(`^${turn.toLocaleString("en")}$`) }).waitFor();
const shot = (page) => page.evaluate(async () => ({ ...(await import("#camera")).camera.shot }));
const seek = (page, seconds) => page.evaluate(async (time) => (await import("#playback")).playback.seek(time), seconds);

/** For each region's id, the commonest colour on the screen among points that are in it. */
function coloursOnScreen(page) {
  return page.evaluate(async () => {
    const [{ camera }, { regionAt }, { replay }] = await Promise.all(
      ["#camera", "#outlines", "#replay"].map((name) => import(name)),
    );
    // It reads a copy, since Chromium warns of a canvas that is read often.
    const copy = new OffscreenCanvas(1000, 800).getContext("2d");
    copy.drawImage(document.querySelector("#map"), 0, 0);
    const { width, height, data } = copy.getImageData(0, 0, 1000, 800);
    const counts = {};
    for (let y = 0; y < height; y += 4) {
      for (let x = 0; x < width; x += 4) {
        const id = replay.outlines.regions[regionAt(camera.view.toMap([x + 0.5, y + 0.5]))]?.spellings[0];
        const colour = `#${[...data.subarray((y * width + x) * 4).subarray(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
        if (id) counts[id] = { ...counts[id], [colour]: (counts[id]?.[colour] ?? 0) + 1 };
      }
    }
    const commonest = Object.entries(counts).map(([id, own]) => [
      id,
      Object.entries(own).sort((a, b) => b[1] - a[1])[0],
    ]);
    return commonest
      .filter(([, [colour, count]]) => count > 4 && !["#0c1524", "#f2f5fa"].includes(colour))
      .map(([id, [colour]]) => [id, colour]);
  });
}

const hokkaido = render("hokkaido.html", "--seed", "5");

test("the map at sampled turns agrees with run --json", async (t) => {
  const lines = kunitori("run", "--seed", "5", "--json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const turns = lines.filter((line) => "changes" in line);
  const { regions } = JSON.parse(kunitori("inspect", "--json"));
  const page = await open(t, hokkaido);
  // An emblem may cover most of a small region, so each is wiped.
  await page.evaluate(async () => {
    const [{ emblemOf }, { replay }] = await Promise.all([import("#emblems"), import("#replay")]);
    for (const [, , look] of replay.territory.looks) emblemOf(look).getContext("2d").reset();
  });
  // Backwards too, which the page works out in another way.
  for (const number of [500, 40, turns.length - 9]) {
    const turn = turns.slice(number - 1).find((each) => each.won === false);
    const owners = Object.fromEntries(regions.map(({ id, realm }) => [id, realm]));
    for (const { changes } of turns.slice(0, turn.turn)) Object.assign(owners, changes);
    await page.evaluate((hash) => Object.assign(location, { hash }), `turn=${turn.turn}`);
    await untilTurn(page, turn.turn);
    await page.waitForFunction(async () => !(await import("#camera")).camera.isGliding);
    await painted(page);

    const held = await page.evaluate(async (at) => (await import("#changes")).stateAfter(at).owners, turn.turn);
    assert.deepEqual(
      held.map((realm) => regions[realm].id),
      Object.values(regions).map(({ id }) => owners[id]),
    );
    const colours = new Map([
      [turn.actor, RED],
      [turn.defender, BLUE],
    ]);
    const seen = await coloursOnScreen(page);
    assert(seen.length > 120, `${seen.length} regions were seen`);
    for (const [id, colour] of seen) {
      assert(colours.has(owners[id]) || ![RED, BLUE].includes(colour), `${id} is not fighting`);
      assert.equal(colour, colours.getOrInsert(owners[id], colour), `${id} on turn ${turn.turn}`);
    }
    const sizes = Map.groupBy(Object.values(owners), String)
      .values()
      .map((own) => own.length);
    assert.equal(
      await page.locator("#standings [aria-posinset='1'] span").nth(1).textContent(),
      String(Math.max(...sizes)),
    );
  }
});

test("it opens paused at a turn, and the keyboard alone steps, plays, zooms and follows a town", async (t) => {
  const page = await open(t, hokkaido, "#turn=500");
  await untilTurn(page, 500);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play (Enter)");
  await page.focus("#play");
  for (const [key, turn] of [
    ["Space", 501],
    ["ArrowRight", 502],
    ["ArrowLeft", 501],
  ]) {
    await page.keyboard.press(key);
    await untilTurn(page, turn);
  }
  await page.waitForURL(/#turn=501$/);

  const whole = await shot(page);
  for (const key of "zd") await page.keyboard.press(key);
  const close = await shot(page);
  assert(close.scale > whole.scale * 1.4 && close.x > whole.x);

  for (const typed of ["ＯＴＡＲＵ", "小樽"]) {
    await page.keyboard.press("f");
    await page.keyboard.insertText(typed);
    await page.keyboard.press("Enter");
    await page.locator("#fate", { hasText: "How Otaru fared" }).waitFor();
    await page.waitForURL(/town=01203/);
    assert.match(await page.textContent("#fortunes"), /^No\. \d+Peak: \d+ of 179 regions/);
    await page.keyboard.press("Escape");
    await page.locator("#town").waitFor({ state: "hidden" });
  }
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => Number(document.querySelector("#turn").textContent.replace(",", "")) > 501);
  await page.keyboard.press("End");
  await page.locator("#caption.closing").waitFor();
  const winner = await page.textContent("#standings [aria-posinset='1'] .name");
  assert.match(await page.textContent("#headline"), new RegExp(winner));
});

test("on a phone it fits, the map pans and pinches, a tap follows a town, and the timeline drags", async (t) => {
  const page = await open(t, hokkaido, "#turn=300", PHONE);
  assert.equal(await page.evaluate(() => Math.max(innerWidth, document.documentElement.scrollWidth)), 390);
  const device = await page.context().newCDPSession(page);
  const touch = async (...steps) => {
    for (const [step, points] of [...steps, []].entries()) {
      const type = step === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      await painted(page);
    }
  };
  const whole = await shot(page);
  await touch(
    [
      [170, 250],
      [220, 250],
    ],
    [
      [120, 250],
      [270, 250],
    ],
  );
  const pinched = await shot(page);
  assert(Math.abs(pinched.scale / whole.scale - 3) < 0.1, `${pinched.scale / whole.scale}`);
  await touch([[200, 250]], [[230, 250]]);
  assert(Math.abs((pinched.x - (await shot(page)).x) * pinched.scale - 30) < 1);
  await page.touchscreen.tap(200, 250);
  await page.locator("#town").waitFor();

  const { x, y, width } = await page.locator("#time").boundingBox();
  await touch(...[0.5, 0.7, 1].map((share) => [[x + width * share - 1, y + 20]]));
  await page.locator("#caption.closing").waitFor();
});

test("it plays by itself with a moving camera, unless motion is reduced", async (t) => {
  for (const [reducedMotion, moves] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await open(t, hokkaido, "", { reducedMotion });
    assert.equal(await page.textContent("#headline"), "Who will take Hokkaido?");
    assert.equal(await page.locator("#play.playing").count(), Number(moves));
    const start = await shot(page);
    await seek(page, 30);
    await page.keyboard.press("Shift");
    await painted(page);
    assert.equal((await shot(page)).scale > start.scale * 1.2, moves);
  }
});

test("names and titles stay text", async (t) => {
  const names = ["</script><img src=x onerror=alert(1)>", "{{data}} &amp; <b>"];
  const features = names.map((name, x) => {
    const ring = [
      [x, 0],
      [x + 1, 0],
      [x + 1, 1],
      [x, 1],
    ];
    return { properties: { name }, geometry: { type: "Polygon", coordinates: [ring] } };
  });
  writeFileSync(join(folder, "map.json"), JSON.stringify({ features }));
  const title = `"></title>{{style}}<script>alert(2)</script>`;
  const page = await open(t, render("names.html", "map.json", "--title", title), "#turn=0");
  assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
  assert.deepEqual((await page.locator("#standings .name").allTextContents()).sort(), names);
  await page.fill("#search", "<img");
  await page.click("#found button");
  await page.locator("#followed", { hasText: names[0] }).waitFor();
  assert.deepEqual(await page.evaluate(() => [document.images.length, document.scripts.length]), [0, 3]);
});

test("countries wear their flags, and a page can be in Japanese", async (t) => {
  const page = await open(t, render("europe.html", "europe", "--lang", "ja", "--turns", "0..20"), "#turn=0");
  await page.fill("#search", "berlin");
  assert.match(await page.textContent("#found"), /^ベルリン/);
  const seen = new Map(await coloursOnScreen(page));
  // Bavaria lies in the gold band of the German flag.
  assert.match(seen.get("DE-BY"), /^#e9c.2.$/);
});

test("Hokkaido is at most 1.5 MB, and Japan at most 5 MB", () => {
  assert(statSync(hokkaido).size <= 1_500_000);
  assert(statSync(render("japan.html", "japan", "--seed", "5", "--lang", "ja")).size <= 5_000_000);
});
