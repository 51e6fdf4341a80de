// The filters, and the list of the trials that they leave.

const FILTERS = {
  outcome: (trial) => [trial.outcome],
  tag: (trial) => [trial.tag],
  reason: (trial) => [trial.reason],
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

function buildFilters(onChange) {
  for (const [name, valuesOf] of Object.entries(FILTERS)) {
    const values = [...new Set(trials.flatMap(valuesOf))].filter(Boolean);
    values.sort(new Intl.Collator("en", { numeric: true }).compare);
    const options = values.map((value) => new Option(name === "fix" ? `fix ${value}` : value, value));
    const select = el("select", new Option(`Any ${name}`, ""), options);
    withProperties(select, { id: `filter-${name}`, ariaLabel: name, onchange: () => onChange({ [name]: select.value }) });
    select.hidden = values.every((value) => trials.every((trial) => valuesOf(trial).includes(value)));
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
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  matching = trials.filter(
    (trial) =>
      active.every((name) => FILTERS[name](trial).includes(view.get(name))) &&
      words.every((word) => searchable(trial).includes(word)),
  );
  for (const name of Object.keys(FILTERS)) {
    byId(`filter-${name}`).value = view.get(name) ?? "";
    byId(`filter-${name}`).classList.toggle("set", view.has(name));
  }
  if (byId("search").value !== search) byId("search").value = search;
  const filtered = active.length + words.length > 0;
  byId("clear").hidden = !filtered;
  const all = counted(trials.length, "finished trial");
  byId("count").textContent = filtered ? `${matching.length.toLocaleString("en")} of ${all}` : `${all}, failures first`;
  byId("count").hidden = trials.length === 0;
  byId("list").hidden = matching.length === 0;
  byId("list").tBodies[0].replaceChildren();
  listMore(FIRST_ROWS);
  narrowGrid(filtered ? new Set(matching) : null);
}

function searchable(trial) {
  const { id, scenario, agent, condition, tag, reason, why, faults } = trial;
  return (trial.words ??= [id, scenario, agent, condition, tag, reason, why, ...faults].join(" ").toLowerCase());
}

/** Adds rows to the list, and returns the first of them. */
function listMore(count) {
  const body = byId("list").tBodies[0];
  const rows = matching.slice(body.rows.length, body.rows.length + count).map(listRow);
  body.append(...rows);
  byId("more").hidden = body.rows.length === matching.length;
  return rows[0];
}

function listRow(trial) {
  const name = withProperties(el("a", `${trial.scenario} #${trial.trial}`), { href: address({ trial: trial.id }) });
  return el(
    "tr",
    el("th", name),
    byId("list-arm") && el("td.soft", trial.agent, el("span.faint", " under "), trial.condition),
    el(
      "td",
      trial.tag ? tagged(trial) : [mark(trial.outcome), " ", trial.outcome],
      trial.flags.includes("severe") && [" ", badge("severe", "bad")],
    ),
    el("td.prose", trial.why),
    el("td.n", String(trial.calls ?? "-")),
    el("td.n", trial.time || "-"),
  );
}
