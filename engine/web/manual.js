// The manual as web pages, since someone who mods in a browser has no checkout to read it in.
import fs from "node:fs";
import path from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const marked = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if ((token.type !== "link" && token.type !== "image") || URL.canParse(token.href)) return;
    token.href = token.href.replace(/^docs\//, "").replace(/\.(md|scd)(?=#|$)/, ".html");
  },
});

/** @param {string} markdown */
function pageOf(markdown) {
  const body = marked.parse(markdown, { async: false });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="build" content="BUILD-MARK">
<title>${body.match(/<h1.*?>(.*?)<\/h1>/)?.[1]}</title>
<link rel="icon" href="../hogline.svg">
<link rel="stylesheet" href="manual.css">
<nav><a href="../">The game</a> <a href="index.html#manual">Contents</a></nav>
${body}</html>
`;
}

/**
 * The manual page is nearly Markdown already. What it indents is set as a quotation.
 * @param {string} source
 */
function fromScdoc(source) {
  return `# ${source.replace(/^# /gm, "## ").replace(/^\t/gm, "> ").replaceAll("*", "**")}`;
}

/**
 * @param {string} root the project's
 * @returns {[string, string | Uint8Array][]} names and contents
 */
export function manualFiles(root) {
  const docs = path.join(root, "docs");
  /** @type {(name: string) => [string, string | Uint8Array]} */
  const convert = (name) => {
    const contents = fs.readFileSync(path.join(docs, name));
    if (name.endsWith(".png")) return [name, contents];
    const markdown = name.endsWith(".scd") ? fromScdoc(String(contents)) : String(contents);
    return [name.replace(/\w+$/, "html"), pageOf(markdown)];
  };
  const names = fs.readdirSync(docs).filter((name) => /\.(md|scd|png)$/.test(name));
  const readme = fs.readFileSync(path.join(root, "README.md"), "utf8");
  return [["index.html", pageOf(readme)], ...names.map(convert)];
}
