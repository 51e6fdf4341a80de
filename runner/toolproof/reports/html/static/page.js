// What every page has: the theme, and tables that fit a phone.
// The scripts are joined into one module, in the order that document.py lists them.

const root = document.documentElement;

/** A sandboxed page may not use the storage, and then forgets the theme. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function switchTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  withStorage((storage) => storage.setItem("toolproof-theme", root.dataset.theme));
}

/** Gives each cell its column's name, which it shows where a narrow screen turns the rows into cards. */
function labelCells(table, rows = table.tBodies[0].rows) {
  const nameOf = (head) => (head.localName === "th" ? head.textContent.trim() : "");
  const names = [...table.tHead.rows[0].cells].flatMap((head) => [nameOf(head), ...Array(head.colSpan - 1).fill("")]);
  for (const row of rows) {
    let column = 0;
    for (const cell of row.cells) {
      if (!cell.firstElementChild?.matches("svg") && !cell.textContent.trim()) cell.classList.add("blank");
      else if (names[column]) cell.dataset.label = names[column];
      column += cell.colSpan;
    }
  }
}

/** A table that scrolls must be within reach of the keyboard. */
const scrollers = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const scrolls = target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
    if (scrolls && !target.querySelector("a")) target.tabIndex = 0;
  }
});

root.dataset.theme = withStorage((storage) => storage.getItem("toolproof-theme")) ?? "";
document.getElementById("theme").onclick = switchTheme;
for (const table of document.querySelectorAll("table.cards")) labelCells(table);
for (const box of document.querySelectorAll(".scroll")) scrollers.observe(box);
root.dataset.scripted = "";
