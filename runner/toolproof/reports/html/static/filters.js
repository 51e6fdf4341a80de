// The filters, and the list of the trials that they leave.

const FILTERS = {
  outcome: (trial) => [trial.outcome],
  tag: (trial) => [trial.tag],
  reason: (trial) => [trial.reason],
  evidence: (trial) => [trial.tag && (trial.weak ? "weak" : "sure")],
  scenario: (trial) => [trial.scenario],
  agent: (trial) => [trial.agent],
  condition: (trial) => [trial.condition],
  fault: (trial) => trial.faults,
  flag: (trial) => trial.flags,
  fix: (trial) => [String(trial.fix ?? "")],
};
const FIRST_ROWS = 10;
const MORE_ROWS = 100;

let matching = trials;
let searchWords = [];

function buildFilters(onChange) {
  for (const [name, valuesOf] of Object.entries(FILTERS)) {
    const values = [...new Set(trials.flatMap(valuesOf))].filter(Boolean);
    values.sort(new Intl.Collator("en", { numeric: true }).compare);
    const options = values.map((value) => new Option(name === "fix" ? `fix ${value}` : value, value));
    const select = el("select", new Option(`Any ${name}`, ""), options);
    withProperties(select, { id: `filter-${name}`, ariaLabel: name, onchange: () => onChange({ [name]: select.value }) });
    const narrows = values.some((value) => trials.some((trial) => !valuesOf(trial).includes(value)));
    select.hidden = name === "evidence" ? !values.includes("weak") : !narrows;
    byId("clear").before(select);
  }
  byId("search").oninput = (event) => onChange({ search: event.target.value });
  byId("more").onclick = () => listMore(MORE_ROWS)?.querySelector("a").focus({ preventScroll: true });
  byId("clear").onclick = () => {
    onChange(Object.fromEntries([...view.keys()].map((name) => [name, ""])));
    byId("search").focus();
  };
}

function applyFilters() {
  const active = Object.keys(FILTERS).filter((name) => view.has(name));
  const search = view.get("search") ?? "";
  searchWords = search.toLowerCase().split(/\s+/).filter(Boolean);
  matching = trials.filter(
    (trial) =>
      active.every((name) => FILTERS[name](trial).includes(view.get(name))) &&
      searchWords.every((word) => searchable(trial).includes(word)),
  );
  for (const name of Object.keys(FILTERS)) {
    byId(`filter-${name}`).value = view.get(name) ?? "";
    byId(`filter-${name}`).classList.toggle("set", view.has(name));
  }
  if (byId("search").value !== search) byId("search").value = search;
  const filtered = active.length + searchWords.length > 0;
  byId("clear").hidden = !filtered;
  const all = counted(trials.length, "finished trial");
  byId("count").textContent = filtered ? `${matching.length.toLocaleString("en")} of ${all}` : `${all}, failures first`;
  byId("count").hidden = trials.length === 0;
  byId("list").hidden = matching.length === 0;
  byId("list").tBodies[0].replaceChildren();
  listMore(FIRST_ROWS);
  narrowGrid(filtered ? new Set(matching) : null);
}

const wordsOf = ({ tag, reason, why, names }) => [tag, reason, spaced(reason), why, names].join(" ").toLowerCase();

function searchable(trial) {
  const { id, scenario, agent, condition, why, faults, mistakes } = trial;
  return (trial.words ??= [id, scenario, agent, condition, why, ...faults, ...mistakes.map(wordsOf)].join(" ").toLowerCase());
}

/** The mistake that the search found, if that is not the one that the trial is blamed for. */
function otherMistakeFound({ mistakes }) {
  const hits = mistakes.map((mistake) => searchWords.filter((word) => wordsOf(mistake).includes(word)).length);
  const best = hits.indexOf(Math.max(...hits));
  return best > 0 ? mistakes[best] : null;
}

/** Adds rows to the list, and returns the first of them. */
function listMore(count) {
  const body = byId("list").tBodies[0];
  const rows = matching.slice(body.rows.length, body.rows.length + count).map(listRow);
  body.append(...rows);
  labelCells(byId("list"), rows);
  byId("more").hidden = body.rows.length === matching.length;
  return rows[0];
}

function listRow(trial) {
  const other = otherMistakeFound(trial);
  const href = address({ ...NO_TRIAL, trial: trial.id, call: other?.call });
  const name = withProperties(el("a", `${trial.scenario} #${trial.trial}`), { href });
  return el(
    "tr",
    el("th", name),
    byId("list-arm") && el("td.soft", trial.agent, el("span.faint", " under "), trial.condition),
    el(
      "td",
      trial.tag ? tagged(trial) : [mark(trial.outcome), " ", trial.outcome],
      trial.flags.includes("severe") && [" ", badge("severe", "bad")],
    ),
    el("td.prose", trial.why, other && el("p", "Also ", tagged(other), ": ", other.why)),
    el("td.n", String(trial.calls ?? "-")),
    el("td.n", trial.time || "-"),
  );
}
