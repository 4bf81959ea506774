// The page's entry point: loads the game, and joins it to the panels around it.
import { Back } from "./back.js";
import { Disk } from "./disk.js";
import { announce, download, find } from "./elements.js";
import { Game } from "./game.js";
import { Layers } from "./layers.js";
import { followLinks, showGame } from "./links.js";
import { load } from "./loading.js";
import { FilesPanel } from "./panels/files.js";
import { ModsPanel } from "./panels/mods.js";
import { offerAddress, offerLink, offerText } from "./sharing.js";
import { keepUpToDate, startWithNewest } from "./updates.js";

const TROUBLES = {
  refused:
    "This browser is not letting Hogline save. You can play on, and download what you want to keep from Files.",
  full: "This browser’s storage is full, so nothing new is being saved. You can play on. Files can download or delete.",
  blocked:
    "Another Hogline tab is holding your files. Close it, and they will appear. Until then, nothing here is being saved.",
  outdated:
    "A later Hogline has taken over your files, so nothing here is being saved. Download anything new from Files, and reload.",
};

async function main() {
  await startWithNewest();
  const disk = new Disk((trouble) => announce("storage", trouble && TROUBLES[trouble]));
  const [runtime] = await Promise.all([load(find("progress", HTMLProgressElement)), disk.open()]);
  const game = new Game(runtime, disk);
  const mods = new ModsPanel(game);
  const files = new FilesPanel(game, mods);
  const layers = new Layers(game, mods);

  /** @param {News} news */
  function report({ told, error, status }) {
    if (error !== undefined) mods.output.print(error);
    if (status !== undefined) {
      announce("notice", `The game has stopped. Reload the page to go on. ${mods.output.last}`);
      // The notice would be behind the splash.
      document.body.classList.remove("loading");
      layers.followGame(true);
    }
    if (told?.problem) mods.report(told.problem);
    if (told?.edit) mods.show(true);
    if (told?.files) files.show();
    if (told?.share) offerLink(told.share);
    if (told?.shareLink) offerAddress(told.heading, told.shareLink);
    if (told?.game !== undefined) {
      showGame(told.game);
      layers.changed();
    }
    if (told?.shareText) offerText(told.shareText);
    if (told?.download) download(told.download, told.bytes);
    if (told?.isAtTitle !== undefined) layers.followGame(told.isAtTitle);
  }

  const closeTop = () => layers.closeTop();
  await game.start(report, closeTop);
  await game.ask("opponents");
  document.body.classList.remove("loading");
  game.canvas.focus();
  const back = new Back(() => !layers.isEmpty, closeTop);
  await followLinks(game, () => back.update());
  layers.watchers.push(() => back.update());
  back.update();
  keepUpToDate(() => layers.isEmpty && disk.isAllStored && !mods.arena.isRunning);
}

main().catch((thrown) => {
  find("progress").hidden = true;
  find("state").textContent =
    `Hogline could not start: ${thrown.message}. It needs a connection, and a browser from 2023 or later.`;
});
