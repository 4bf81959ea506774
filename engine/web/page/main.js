// The page's entry point: loads the game, and joins it to the panels around it.
import { Disk } from "./disk.js";
import { announce, download, find } from "./elements.js";
import { Game } from "./game.js";
import { followLinks, offerLink } from "./links.js";
import { load } from "./loading.js";
import { FilesPanel } from "./panels/files.js";
import { ModsPanel } from "./panels/mods.js";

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
  const disk = new Disk((trouble) => announce("storage", trouble && TROUBLES[trouble]));
  const [runtime] = await Promise.all([load(find("progress", HTMLProgressElement)), disk.open()]);
  const game = new Game(runtime, disk);
  const mods = new ModsPanel(game);
  new FilesPanel(game, mods);
  await game.start(({ told, error, status }) => {
    if (error !== undefined) mods.output.print(error);
    if (status !== undefined)
      announce("notice", `The game has stopped. Reload the page to go on. ${mods.output.last}`);
    if (told?.problem) mods.report(told.problem);
    if (told?.edit) mods.show(true);
    if (told?.share) offerLink(told.share);
    if (told?.download) download(told.download, told.bytes);
  });
  await game.ask("opponents");
  document.body.classList.remove("loading");
  game.canvas.focus();
  await followLinks(game);
}

main().catch((thrown) => {
  find("progress").hidden = true;
  find("state").textContent =
    `Hogline could not start: ${thrown.message}. It needs a connection, and a browser from 2023 or later.`;
});
