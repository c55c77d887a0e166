"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];
const search = document.getElementById("search");
// An item is found by its gate's name too, so that "pinning block" narrows as one expects.
const items = all("[data-item]").map((element) => ({
  element,
  text: `${element.closest("section")?.id.replace("gate-", "") ?? ""} ${element.textContent}`.toLowerCase(),
}));
const MAX_OPENED = 5;

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const searching = words.length > 0;
  for (const { element, text } of items) element.hidden = !words.every((word) => text.includes(word));
  for (const group of all("[data-group]")) group.hidden = !group.querySelector("[data-item]:not([hidden])");
  for (const link of all("nav a")) link.hidden = document.getElementById(link.hash.slice(1)).hidden;

  const sources = all("details[data-item]:not([hidden])");
  for (const source of sources) source.open = searching && sources.length <= MAX_OPENED;
  for (const list of all("td details")) list.open = searching && words.some((word) => list.textContent.toLowerCase().includes(word));
  const found = all("[data-item]:not([hidden])").length;
  document.body.classList.toggle("searching", searching);
  document.getElementById("matches").textContent = searching ? `${found} ${found === 1 ? "match" : "matches"}` : "";
}

function clear() {
  search.value = "";
  filter();
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target?.matches("[data-item]")) return;
  if (target.hidden) clear();
  target.open = true;
  target.scrollIntoView();
}

search.addEventListener("input", filter);
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
  } else if (event.key === "Escape" && search.value) {
    clear();
  }
});
addEventListener("click", (event) => reveal(event.target.closest("a")?.getAttribute("href") ?? ""));
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("beforeprint", () => all("details").forEach((source) => (source.open = true)));
document.getElementById("finder").hidden = false;
reveal(location.hash);
