// The address is the state: every link and control changes it, and `follow` makes the page agree.

const hasTrials = byId("trials") !== null;
let appliedFilters = null;

/** An address that names a section keeps them. */
function follow() {
  const hash = location.hash.slice(1);
  view = new URLSearchParams(hash && !hash.includes("=") ? address({ trial: "" }).slice(1) : hash);
  const filters = address({ trial: "" });
  if (hasTrials && filters !== appliedFilters) applyFilters();
  appliedFilters = filters;
  if (view.has("trial")) showTrial(view.get("trial"));
  else byId("trial").close();
}

/** Changes the view without adding to the browser's history. */
function change(changes) {
  history.replaceState(null, "", address(changes));
  follow();
}

function step(by) {
  if (neighbour(by)) change({ trial: neighbour(by).id });
}

/** A link to a trial keeps the filters; a link to some trials replaces them and goes there. */
function followLink(event) {
  const href = event.target.closest("a")?.getAttribute("href");
  if (!href?.includes("=") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const trial = new URLSearchParams(href.slice(1)).get("trial");
  history.pushState(null, "", trial ? address({ trial }) : href);
  follow();
  if (!trial) goToTrials();
}

function goToTrials() {
  withProperties(byId("trials"), { tabIndex: -1 }).focus({ preventScroll: true });
  byId("trials").scrollIntoView();
}

function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const inTrial = { j: () => step(1), k: () => step(-1), b: goToBlamed };
  const keys = byId("trial").open ? inTrial : { "/": () => byId("search")?.focus() };
  if (!Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
}

byId("theme").onclick = switchTheme;
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("close").onclick = byId("trial").oncancel = () => change({ trial: "" });
byId("trial").onmousedown = (event) => event.target === byId("trial") && change({ trial: "" });
document.addEventListener("click", followLink);
document.addEventListener("keydown", shortcut);
addEventListener("hashchange", follow);

if (hasTrials) {
  buildGrid();
  buildFilters(change);
}
follow();
document.documentElement.dataset.ready = "";
if (hasTrials && view.size > 0 && !view.has("trial")) goToTrials();
