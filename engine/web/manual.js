// The manual as web pages, since someone who mods in a browser has no checkout to read it in.
import fs from "node:fs";
import path from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const marked = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if ((token.type !== "link" && token.type !== "image") || URL.canParse(token.href)) return;
    token.href = token.href.replace(/^docs\//, "").replace(/\.md(?=#|$)/, ".html");
  },
});

/** @param {string} file of Markdown */
function pageOf(file) {
  const body = marked.parse(fs.readFileSync(file, "utf8"), { async: false });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${body.match(/<h1.*?>(.*?)<\/h1>/)?.[1]}</title>
<link rel="icon" href="../hogline.svg">
<link rel="stylesheet" href="manual.css">
<nav><a href="../">The game</a> · <a href="index.html#manual">Contents</a></nav>
${body}</html>
`;
}

/**
 * @param {string} root the project's
 * @returns {[string, string | Uint8Array][]} names and contents
 */
export function manualFiles(root) {
  const docs = path.join(root, "docs");
  /** @type {(name: string) => [string, string | Uint8Array]} */
  const convert = (name) =>
    name.endsWith(".md")
      ? [name.replace(/md$/, "html"), pageOf(path.join(docs, name))]
      : [name, fs.readFileSync(path.join(docs, name))];
  const names = fs.readdirSync(docs).filter((name) => /\.(md|png)$/.test(name));
  return [["index.html", pageOf(path.join(root, "README.md"))], ...names.map(convert)];
}
