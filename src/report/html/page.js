// Filters and sorts the submissions. It moves and hides rows, and never writes markup.
"use strict";

const list = document.getElementById("submissions");
const rows = [...list.children];
const search = document.getElementById("search");
const filters = [...document.querySelectorAll("[data-show]")];
const sorters = [...document.querySelectorAll("[data-sort]")];
const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
// macOS stores Hangul file names decomposed, and nobody types them that way.
const fold = (text) => text.normalize().toLowerCase();

function filter() {
  const wanted = filters.filter(isPressed).map((button) => button.dataset.show);
  for (const row of rows) {
    const { name, verdict, findings } = row.dataset;
    const isWanted = wanted.includes(verdict) || (findings !== undefined && wanted.includes("findings"));
    row.hidden = (wanted.length > 0 && !isWanted) || !fold(name).includes(fold(search.value));
  }
  document.getElementById("nothing").hidden = rows.some((row) => !row.hidden);
}

function sort(button) {
  const key = button.dataset.sort;
  const isNumber = ["score", "time", "memory"].includes(key);
  const descending = button.dataset.order ? button.dataset.order === "up" : isNumber;
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = isNumber ? (a, b) => a - b : collator.compare;
  for (const other of sorters) delete other.dataset.order;
  button.dataset.order = descending ? "down" : "up";
  list.append(...[...rows].sort((a, b) => (descending ? -1 : 1) * compare(a.dataset[key], b.dataset[key])));
}

search.addEventListener("input", filter);
for (const button of filters) {
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isPressed(button));
    filter();
  });
}
for (const button of sorters) button.addEventListener("click", () => sort(button));
