// Nothing that was typed or saved may be lost, unless it was thrown away by someone who could see it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { DESKTOP, Tab } from "./support.mjs";

const ICE = "ices/mine.lua";
const MOD = "opponents/mine.lua";
const TEXTS = { [ICE]: `return { base = "hammer" }\n`, [MOD]: `return require("club")\n` };

// HOGLINE_MONKEY=100 tries that many seeds, and HOGLINE_SEED says which is first.
const SEEDS = Number(process.env.HOGLINE_MONKEY ?? 1);
const FIRST_SEED = Number(process.env.HOGLINE_SEED ?? 1);
const STEPS = 30;

async function twoTabs(t, path) {
  const one = await Tab.fresh(t, DESKTOP);
  await one.addZip(TEXTS);
  await one.button("Close");
  const other = await one.another();
  for (const tab of [one, other]) await tab.edit(path);
  return [one, other];
}

const isStored = async (tab, text) =>
  Object.values(await tab.stored()).some((each) => each.includes(text));

/** Moves a slider of a game on the ice, and saves over the ice's file. */
async function tune(tab) {
  const before = (await tab.stored())[ICE];
  await tab.page.locator("#game").focus();
  if (!(await tab.text()).includes("Tune the ice")) await tab.press("Tune");
  await tab.page.keyboard.press("ArrowRight");
  await tab.press("Save", "Save");
  return tab.until(async () => {
    const now = (await tab.stored())[ICE];
    return now !== before && now;
  });
}

test("unsaved text that outlasts a reload keeps what was saved meanwhile, by a tab or by Tune", async (t) => {
  const [one, other] = await twoTabs(t, ICE);
  await other.button("Play it");
  await one.write("-- typed");
  const tuned = await tune(other);
  await one.reload();
  await one.edit(ICE);
  await one.button("Save");
  await one.prints(/that version is now ices\/mine-2.lua/);

  await other.write("-- typed later");
  await one.save("-- saved later");
  await other.reload();
  await other.edit(ICE);
  await other.button("Save");
  const all = await other.downloadAll();
  assert.deepEqual(
    [all[ICE], all["ices/mine-2.lua"], all["ices/mine-3.lua"]],
    ["-- typed later", tuned, "-- saved later"],
  );
});

test("each tab keeps its own unsaved text, which is downloaded too, and deleted with its file", async (t) => {
  const [one, other] = await twoTabs(t, MOD);
  await one.write("-- one's");
  await other.reload();
  await other.edit(MOD);
  await other.prints(/open in another tab/);
  assert.equal(await other.code(), TEXTS[MOD]);
  await other.write("-- the other's");
  await other.button("Revert");
  await other.write("-- the other's second");
  await one.reload();
  await one.edit(MOD);
  assert.equal(await one.code(), "-- one's");
  assert.deepEqual(await one.downloadAll(), {
    ...TEXTS,
    "opponents/mine-unsaved.lua": "-- one's",
    "opponents/mine-unsaved-2.lua": "-- the other's second",
  });

  await one.delete(MOD);
  for (const tab of [one, other]) await tab.until(async () => (await tab.code()) === TEXTS[ICE]);
  assert.deepEqual(await other.stored(), { [ICE]: TEXTS[ICE] });
});

/** Two tabs, and every piece of text that they have been given and have not been told to drop. */
class Walk {
  owed = new Set();
  #made = 0;

  constructor(seed, tabs) {
    this.seed = seed;
    this.tabs = tabs;
  }

  pick(list) {
    const hash = createHash("sha256").update(`${this.seed} ${this.#made++}`).digest();
    return list[hash.readUInt32LE() % list.length];
  }

  newLine() {
    const line = `-- line ${this.#made++}.`;
    this.owed.add(line);
    return line;
  }

  forgive(dropped, kept = "") {
    for (const piece of this.owed)
      if (dropped.includes(piece) && !kept.includes(piece)) this.owed.delete(piece);
  }

  lost(files) {
    return [...this.owed].filter((piece) => !Object.values(files).join().includes(piece));
  }

  async files(tab) {
    return Object.keys(await tab.stored()).filter((path) => /^(ices|opponents)\//.test(path));
  }

  /** Opens one of the two files, or else adds them again. */
  async open(tab, path = this.pick([ICE, MOD])) {
    if (!(await this.files(tab)).includes(path)) await this.zip(tab);
    await tab.edit(path);
  }

  async edit(tab) {
    if (await tab.page.locator("#mods").isHidden()) await this.open(tab);
    await tab.page.locator(".cm-content").focus();
    await tab.page.keyboard.press("ControlOrMeta+End");
    const line = this.newLine();
    await tab.page.keyboard.insertText(`\n${line}`);
    await tab.until(() => isStored(tab, line));
  }

  async save(tab) {
    if (await tab.page.locator("#save").isVisible()) await tab.button("Save");
  }

  async revert(tab) {
    if (await tab.page.locator("#revert").isHidden()) return;
    const stored = await tab.stored();
    const saved = (await this.files(tab)).map((path) => stored[path]);
    const other = this.tabs.find((each) => each !== tab);
    this.forgive(await tab.code(), [...saved, await other.code()].join());
    await tab.button("Revert");
  }

  async delete(tab) {
    const path = this.pick(await this.files(tab));
    if (!path) return;
    const its = async () =>
      Object.entries(await tab.stored()).filter(([each]) => each.includes(path));
    this.forgive((await its()).join());
    await tab.delete(path);
    await tab.until(async () => (await its()).length === 0, `${path} go`);
  }

  async tune(tab) {
    if (!tab.isOnIce || !(await this.files(tab)).includes(ICE)) {
      await this.open(tab, ICE);
      await tab.button("Play it");
      await tab.frames();
      tab.isOnIce = true;
    }
    this.forgive((await tab.stored())[ICE]);
    this.owed.add(await tune(tab));
  }

  async zip(tab) {
    await tab.addZip({ [ICE]: TEXTS[ICE] + this.newLine(), [MOD]: TEXTS[MOD] + this.newLine() });
    await tab.button("Close");
  }

  async reload(tab) {
    tab.isOnIce = false;
    await tab.reload();
  }

  async close(tab) {
    tab.isOnIce = false;
    await tab.page.close();
    this.tabs[this.tabs.indexOf(tab)] = await tab.another();
  }
}

const MOVES = "edit edit edit edit open open save save revert delete tune zip reload close".split(
  " ",
);

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  test(`random steps in two tabs lose nothing, with seed ${seed}`, async (t) => {
    const walk = new Walk(seed, await twoTabs(t, ICE));
    const taken = [];
    for (let step = 0; step < STEPS; step++) {
      const tab = walk.pick(walk.tabs);
      const move = walk.pick(MOVES);
      taken.push(`${move} in ${walk.tabs.indexOf(tab)}`);
      await walk[move](tab);
      assert.deepEqual(walk.lost(await walk.tabs[0].stored()), [], taken.join(", "));
    }
    for (const tab of walk.tabs) await tab.page.close();
    const later = await walk.tabs[0].another();
    assert.deepEqual(walk.lost(await later.downloadAll()), [], taken.join(", "));
  });
}
