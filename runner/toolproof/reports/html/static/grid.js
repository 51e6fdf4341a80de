// The scenario-by-trial grid is one stop for Tab; the arrow keys move within it.

const trialOfMark = new Map();
let gridRows = [];
let gridStop = null;

function buildGrid() {
  gridRows = [...byId("grid").tBodies[0].rows].map((row) => ({ row, marks: [...row.querySelectorAll("a.mark")] }));
  for (const link of gridRows.flatMap(({ marks }) => marks)) {
    const trial = trialsById.get(new URLSearchParams(link.getAttribute("href").slice(1)).get("trial"));
    const outcome = [trial.outcome, trial.tag, spaced(trial.reason), trial.weak && "(weak evidence)", trial.flags.includes("severe") && "(severe)"];
    link.title = link.ariaLabel = `${trial.scenario} #${trial.trial}: ${present(outcome).join(" ")}`;
    trialOfMark.set(link, trial);
  }
  byId("grid").addEventListener("keydown", moveInGrid);
  byId("grid").addEventListener("focusin", ({ target }) => trialOfMark.has(target) && stopAt(target));
}

/** Dims the trials that aren't among `kept`, and hides the rows with none. Null keeps all. */
function narrowGrid(kept) {
  for (const entry of gridRows) {
    entry.lit = entry.marks.filter((link) => !link.classList.toggle("dim", !!kept && !kept.has(trialOfMark.get(link))));
    entry.row.hidden = !!kept && entry.lit.length === 0;
  }
  stopAt(gridRows.find(({ lit }) => lit.length)?.lit[0]);
}

function stopAt(link) {
  if (gridStop) gridStop.tabIndex = -1;
  gridStop = link;
  if (gridStop) gridStop.tabIndex = 0;
}

function moveInGrid(event) {
  const rows = gridRows.map(({ lit }) => lit).filter((lit) => lit.length);
  const y = rows.findIndex((lit) => lit.includes(event.target));
  if (y < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  const x = rows[y].indexOf(event.target);
  const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const step = { ...steps, Home: [-Infinity, 0], End: [Infinity, 0], PageUp: [0, -10], PageDown: [0, 10] }[event.key];
  if (!step) return;
  const nearest = (items, at) => items[Math.max(0, Math.min(at, items.length - 1))];
  nearest(nearest(rows, y + step[1]), x + step[0]).focus();
  event.preventDefault();
}
