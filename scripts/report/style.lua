-- The look of a report's page, which has it inline so that it fetches nothing.
local sheet = [[
@page { margin: 14mm; }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body {
  max-width: 780px; margin: 0 auto; padding: 24px 16px; color: #15202e; background: #fff;
  font: 14px/1.4 Inter, system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 2px 0 4px; font-size: 26px; line-height: 1.2; }
h2 { margin: 26px 0 8px; padding-bottom: 4px; font-size: 17px; border-bottom: 2px solid #15202e; break-after: avoid; }
h3 { margin: 0; font-size: 15px; }
p { margin: 4px 0; }
.brand { font-size: 12px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; color: #0b6fb0; }
.faint, small, figcaption { font-size: 12px; color: #55677d; }
section.short, tbody.team, tr, article { break-inside: avoid; }

.wide { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 4px 6px; text-align: left; border-bottom: 1px solid #dbe3ec; }
th { font-size: 12px; color: #55677d; vertical-align: bottom; }
.figure { text-align: right; }
th:first-child:not(.figure) ~ th.figure { width: 13%; }
td.figure { white-space: nowrap; }
td small { display: inline-block; min-width: 2.2em; padding-left: 4px; text-align: left; }
tr.total ~ tr:not(.total) td:first-child { padding-left: 18px; }
tr.total { font-weight: 700; background: #f1f5f9; break-after: avoid; }
.score th, .score td { padding: 6px 2px; text-align: center; }
.score th:first-child:not(.figure) ~ th.figure { width: 6%; }
.score td { font-size: 16px; }
.score th:first-child, .score td:first-child { text-align: left; }
.score td:first-child, .score td:last-child { font-weight: 700; }
.score .hammer { background: #e3edf7; text-decoration: underline; text-underline-offset: 4px; }
.mark { display: inline-block; width: 11px; height: 11px; margin-right: 6px; border-radius: 50%; }
.red { fill: #d9362e; background: #d9362e; }
.yellow { fill: #f6c02d; background: #f6c02d; }

.graph { margin: 14px 10px 0 38px; }
.graph > svg { display: block; width: 100%; height: 190px; margin-bottom: 24px; }
.graph svg { overflow: visible; }
.graph svg svg svg { overflow: hidden; }
.graph text { font-size: 12px; fill: #55677d; text-anchor: middle; }
.graph .axis { text-anchor: end; }
.graph .name { text-anchor: start; font-weight: 700; fill: #15202e; }
.graph .pin { fill: #fff; font-weight: 700; }
.graph line { stroke: #c9d4e0; }
.graph .area { opacity: 0.25; }
.graph .chance { fill: none; stroke: #15202e; stroke-width: 2; stroke-linecap: round; vector-effect: non-scaling-stroke; }
.graph .gap { stroke-width: 1.5; stroke-dasharray: 2 5; }

article { display: grid; grid-template-columns: 150px 150px 1fr; gap: 4px 12px; padding: 10px 0; border-bottom: 1px solid #dbe3ec; }
article header { grid-column: 1 / -1; }
article .story { padding-left: 4px; }
.verdict { font-weight: 700; }
figure { margin: 0; }
figcaption { text-align: center; }
.house { display: block; width: 100%; border: 1px solid #bfd0e0; border-radius: 8px; background: #f7fbfe; }
.house text { font-size: 0.4px; font-weight: 700; fill: #fff; text-anchor: middle; }
.unknown { display: flex; align-items: center; padding: 12px; text-align: center; border: 1px dashed #bfd0e0; border-radius: 8px; }
.call { display: grid; grid-template-columns: auto 1fr auto; gap: 0 6px; margin: 8px 0; }
.call > b { white-space: nowrap; }
.call .faint { grid-column: 2 / -1; }
.badge {
  display: inline-block; width: 20px; height: 20px; margin-right: 2px; border-radius: 50%; background: #15202e;
  color: #fff; font-size: 12px; font-weight: 700; line-height: 20px; text-align: center;
}
.A { color: #1273b5; } .badge.A { background: #1273b5; color: #fff; }
.B { color: #8a45c0; } .badge.B { background: #8a45c0; color: #fff; }
.C { color: #0b7d5d; } .badge.C { background: #0b7d5d; color: #fff; }

@media screen and (max-width: 560px) {
  article { grid-template-columns: 1fr 1fr; }
  article .story { grid-column: 1 / -1; padding: 0; }
  table { font-size: 13px; }
  th, td { padding: 4px 3px; }
  td small { display: block; padding: 0; text-align: right; }
  .score td { font-size: 14px; }
}
@media print {
  body { max-width: none; padding: 0; font-size: 13px; }
  article { grid-template-columns: 126px 126px 1fr; }
  th, td { padding-top: 3px; padding-bottom: 3px; }
  .wide { overflow: visible; }
}
]]

return { sheet = sheet }
