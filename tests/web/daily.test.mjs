// Today's shot is the same for everyone, though no server says what it is.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PHONE, Tab, address, native, scratch } from "./support.mjs";

const LISTING = `local function list(stones)
  local parts = {}
  for i, stone in ipairs(stones) do
    parts[i] = ("%s %.17g %.17g"):format(stone.team, stone.x, stone.y)
  end
  return "[" .. table.concat(parts, ", ") .. "]"
end
`;
const ON_DESKTOP = `${LISTING}local board = require("practice.daily").open("2027-03-14")
print(board.title) print(board.description) print(list(board.stones))`;
const OVERLAY = `${LISTING}return { onChange = function(view) print(list(view.stones)) end }`;

/** Runs in the page. */
function setDate() {
  const { now } = Date;
  const shift = new Date(2027, 2, 14, 12).getTime() - now();
  Date.now = () => now() + shift;
}

test("today's shot is the desktop's, to the bit, and its result is shared as a line", async (t) => {
  fs.writeFileSync(path.join(scratch, "daily.lua"), ON_DESKTOP);
  const [title, description, stones] = native("run", "daily.lua").trim().split("\n");
  const tab = await Tab.fresh(t, PHONE, { prepare: setDate });
  await tab.addZip({
    "overlays/listing.lua": OVERLAY,
    "settings.json": JSON.stringify({ hogline: "settings", format: 2, overlays: ["listing"] }),
  });
  await tab.page.getByText("Its settings are now in use").waitFor();
  await tab.button("Close");
  await tab.press("Today’s shot");
  await tab.sees(/try 1 of 3/);
  for (const words of [title, description]) assert.ok((await tab.text()).includes(words), words);
  assert.equal((await tab.prints(/\[(red|yellow) .*\]/))[0], stones);
  await tab.shoot("phone-daily");

  for (const onward of ["Try again", "Try again", "Share your result"]) {
    // So far off the line that it misses every stone.
    await tab.stroke({ slope: 0.5, frames: [] });
    await tab.haste(30);
    await tab.press(onward);
  }
  assert.equal(
    await tab.page.locator("#link").inputValue(),
    `Hogline, 14 Mar: ❌❌❌ not made. ${address()}`,
  );
});
