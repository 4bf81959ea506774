// A coach's phone may lose its tab at any moment of a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab } from "./support.mjs";

test("a chart survives a closed tab, and offers no link to an end", async (t) => {
  const tab = await Tab.fresh(t, PHONE);
  await tab.press("Study", "Chart a game", "Start charting");
  await tab.press({ x: 200, y: 220 }, "Score", "1 to Yellow", { x: 180, y: 300 }, "Guard");
  await tab.sees(/End 2 of 8.*where stone 2 stops/);
  await tab.page.close();

  const again = await tab.another();
  await again.press("Study", "Go on charting");
  await again.sees(/0 – 1 End 2 of 8.*where stone 2 stops/);
  await again.key("Escape");
  await again.press("Games", "Red 0–1 Yellow, in end 2");
  await again.sees(/Edit/);
  await again.key("End");
  await again.key("i");
  await again.sees(/Link to this position/);
  assert.doesNotMatch(await again.text(), /Link to end/);
});
