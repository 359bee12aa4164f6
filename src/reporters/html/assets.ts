// The page's inline stylesheet and script.

export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --text: light-dark(#1f2328, #e6edf3); --muted: light-dark(#59636e, #9ea7b3); --page: light-dark(#fff, #0d1117);
  --panel: light-dark(#f6f8fa, #161b22); --border: light-dark(#d1d9e0, #363d47); --link: light-dark(#0860ca, #58a6ff);
  --error: light-dark(#c21c2c, #ff7b72); --warning: light-dark(#875a00, #e3b341); --notice: var(--link); --ok: light-dark(#1a7335, #56d364);
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 84rem; margin: auto; padding: 1.5rem 1rem 3rem; font: 15px/1.45 system-ui, sans-serif; color: var(--text); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
h3 { margin: .8rem 0 .2rem; font-size: .9rem; }
p { margin: .3rem 0; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
ul { margin: 0; padding: 0; list-style: none; }
pre { margin: .3rem 0; padding: .5rem; white-space: pre-wrap; font-size: .85em; background: var(--panel); border-radius: 6px; }
.muted { color: var(--muted); }
.error { --status: var(--error); } .warning { --status: var(--warning); } .notice { --status: var(--notice); } .ok { --status: var(--ok); }
.badge { padding: 0 .5em; font-size: .8rem; font-weight: 600; white-space: nowrap; color: var(--status); border: 1px solid; border-radius: 1em; }
.tag { padding: 0 .4em; font-size: .85em; background: var(--panel); border: 1px solid var(--border); border-radius: 4px; }
.totals { display: grid; grid-template-columns: repeat(4, 1fr); gap: .75rem; margin-top: 1rem; }
.totals li { padding: .6rem .9rem; background: var(--panel); border-left: 4px solid var(--status); border-radius: 6px; }
.totals strong { display: block; font-size: 1.6rem; line-height: 1.2; }
.list > li { padding: .45rem 0; border-top: 1px solid var(--border); }
form { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin-bottom: .6rem; }
input, select { padding: .35rem .5rem; font: inherit; color: inherit; background: var(--page); border: 1px solid var(--muted); border-radius: 6px; }
table, thead, tbody { display: block; font-size: .9rem; }
tr { display: grid; grid-template-columns: 8fr 9fr 16fr 10fr 10fr 5fr 7fr 27fr 9fr; }
th, td { min-width: 0; padding: .4rem .5rem 0; text-align: left; }
thead th { padding-bottom: .4rem; background: var(--panel); overflow-wrap: normal; }
thead button { padding: 0; font: inherit; text-align: left; color: inherit; background: none; border: 0; cursor: pointer; }
[aria-sort=ascending] button::after { content: " ▲"; } [aria-sort=descending] button::after { content: " ▼"; }
/* Entries outside the viewport are not laid out, which keeps sorting and filtering fast. */
tbody { border-top: 1px solid var(--border); content-visibility: auto; contain-intrinsic-size: auto 4rem; }
tbody:target { background: var(--panel); }
td[colspan] { grid-column: 1 / -1; padding: .1rem .5rem .45rem; }
summary { width: fit-content; color: var(--muted); cursor: pointer; }
details li { margin: .25rem 0; }
@media (max-width: 62rem) {
  .totals { grid-template-columns: 1fr 1fr; }
  tr { display: flex; flex-wrap: wrap; }
  thead tr { background: var(--panel); }
  tbody th { flex: 1 0 65%; order: -1; font-size: 1rem; }
  tbody td:first-child { order: -1; }
  td:empty { display: none; }
  td[data-label]::before { content: attr(data-label) " "; color: var(--muted); }
  td[colspan] { width: 100%; }
}
`;

/** Adds the filter and the sort buttons. The page is complete without it. */
export const SCRIPT = `
const form = document.querySelector("form");
const table = document.querySelector("table");
const entries = [...table.tBodies].map((element) => ({ element, text: element.textContent.toLowerCase() }));
function filterEntries() {
  const words = form.elements.query.value.toLowerCase().split(" ");
  const status = form.elements.status.value;
  for (const { element, text } of entries)
    element.hidden = !words.every((word) => text.includes(word)) || (status !== "" && element.dataset.status !== status);
  form.elements.count.value = entries.filter(({ element }) => !element.hidden).length + " of " + entries.length + " shown";
}
function sortEntries(header) {
  const direction = header.ariaSort === "ascending" ? -1 : 1;
  for (const cell of header.parentElement.cells) cell.ariaSort = null;
  header.ariaSort = direction > 0 ? "ascending" : "descending";
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const getKey = (element) => (header.cellIndex === 0 ? element.dataset.rank : element.rows[0].cells[header.cellIndex].textContent);
  const keyed = entries.map(({ element }) => [getKey(element), element]).sort(([a], [b]) => direction * compare(a, b));
  table.append(...keyed.map(([, element]) => element));
}
for (const header of table.tHead.rows[0].cells) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: header.textContent });
  button.addEventListener("click", () => sortEntries(header));
  header.replaceChildren(button);
}
form.addEventListener("input", filterEntries);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const entry = target.hash && document.getElementById(target.hash.slice(1));
  if (!entry) return;
  form.reset();
  filterEntries();
  entry.querySelector("details")?.setAttribute("open", "");
});
form.hidden = false;
filterEntries();
`;
