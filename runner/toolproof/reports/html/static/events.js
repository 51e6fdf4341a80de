// What happened in a trial, each call beside the step of the solution that it stood for.

function timeline({ events = [], steps = [], findings = [] }, passed) {
  const solved = steps.length > 0;
  const row = (kind, gutter, did, needed) =>
    el(`div.event.${kind}`, el("div", gutter), el("div", did), solved && el("div", needed));
  const calls = new Set(events.map((event) => event.call).filter(Boolean));
  const stepView = (step) => solutionStep(step, steps, findings, passed);

  // A step with no call stands after the latest call of the steps before it.
  const missing = new Map();
  let latest = 0;
  for (const step of steps) {
    if (calls.has(step.call)) latest = Math.max(latest, step.call);
    else missing.set(latest, [...(missing.get(latest) ?? []), step]);
  }
  const missingAfter = (call) =>
    (missing.get(call) ?? []).map((step) => {
      const blamed = !findings[0]?.call && findings[0]?.step === step.name;
      const absence = el("p.line.faint", step.met ? "Met by another route" : "No call", blamed && badge("blamed", "bad"));
      return row(blamed ? "blamed" : "", "-", absence, stepView(step));
    });

  const eventRows = (event) => {
    if (event.skipped) return row("", "", el("p.cut", `[${counted(event.skipped, "event")}: see toolproof show, below]`));
    if (!event.call) {
      const about = event.about && [el("b", clipped(event.about)), ": "];
      return row(`said.${event.speaker}`, event.speaker, el("p.text", about, clipped(event.text)));
    }
    const blamed = findings[0]?.call === event.call;
    const needed = steps.filter((step) => step.call === event.call).map(stepView);
    const made = row(blamed ? "blamed" : "", String(event.call), callView(event, findings), needed);
    return [made, event.call !== latest && missingAfter(event.call)];
  };
  // The steps after the last one that was attempted were still open when the agent stopped, so they come last.
  return el(
    `div.timeline.${solved ? "" : "unsolved"}`,
    solved && row("heads", "", el("p.label", "The agent"), el("p.label", "The solution")),
    latest > 0 && missingAfter(0),
    events.map(eventRows),
    missingAfter(latest),
  );
}

/** A solution never grades, so in a trial that passed, a step that was not taken is no mistake. */
function solutionStep(step, steps, findings, passed) {
  const fields = findings.filter((found) => found.step === step.name).map((found) => found.field);
  const place = el("span.faint", `${steps.indexOf(step) + 1}. ${step.name}`);
  const state = step.met ? badge("✓ met", "good") : passed ? badge("not followed") : badge("✕ unmet", "bad");
  return [el("p.line", el("code.tool", step.tool), place, el("span.amount", state)), argumentList(step.args, fields, "b")];
}

function callView(call, findings) {
  const own = findings.filter((found) => found.call === call.call);
  const title = el(
    "p.line",
    el("code.tool", clipped(call.tool)),
    own.map((found) => badge(`${found === findings[0] ? "blamed" : "also"}: ${found.tag} ${spaced(found.reason)}`, "bad")),
    call.fault && badge(`fault: ${call.fault}`, "warning"),
    call.status && badge(spaced(call.status), "warning"),
    call.friction?.map((kind) => badge(spaced(kind))),
    el("span.amount.label", call.time),
  );
  const effect = `The call ${call.applied ? "took effect" : "had no effect"}.`;
  return [
    title,
    argumentList(call.args, own.map((found) => found.field), "span.at-fault"),
    call.forwarded && [el("p.label", "Forwarded as"), argumentList(call.forwarded, [])],
    call.problems?.map((problem) => el("p.remark.warning", clipped(problem))),
    call.fault || call.real
      ? pair(["Real reply", replyText(call.real)], ["Delivered to the agent", replyText(call.delivered)])
      : reply(call.delivered, own.length > 0),
    call.fault && el("p.remark.warning", effect, call.responses?.map((what) => ` The agent ${what === "duplicated" ? "duplicated it" : spaced(what)}.`)),
    call.changes && changeTable(call.changes, "changed"),
    call.uncertain && el("p.remark.faint", "Other writes ran at the same time, so these changes may be theirs."),
    call.changed && el("p.remark.faint", "Changed ", clipped(call.changed)),
  ];
}

/** The values of the arguments that hold one of `fields`, such as `rows[0].id`, are wrapped in `emphasis`. */
function argumentList(args, fields, emphasis) {
  const named = new Set(fields.filter(Boolean).flatMap((field) => [field, field.split(/[.[]/)[0]]));
  const entry = ([name, value]) => [
    el("dt", clipped(name)),
    el("dd", named.has(name) ? el(emphasis, clipped(value)) : clipped(value)),
  ];
  return args && el("dl.arguments", args.map(entry));
}

const replyText = (given) => (given ? [given.error && el("b.bad", "error: "), clipped(given.text)] : "(nothing)");

/** A long reply is folded to its first line. */
function reply(given, open) {
  const text = given ? textOf(given.text) : "";
  if (text.length < 160 && text.split("\n").length < 3) return el("pre.reply", replyText(given));
  const preview = el("span", given.error && el("b.bad", "error: "), text.slice(0, 200));
  return withProperties(el("details.reply", el("summary", preview), el("pre", replyText(given))), { open });
}

/** Labelled texts, side by side. */
const pair = (...sides) =>
  el("div.pair", sides.map(([label, content]) => el("div", el("p.label", label), el("pre", content))));

/** Changes from state.py, a row for each: where, and the value on either side. */
function changeTable({ rows, more }, title, sides = ["before", "after"]) {
  const side = (value, kind) => el("td", value ? el(kind, clipped(value)) : el("span.faint", "(none)"));
  const row = ([place, before, after]) => el("tr", el("th", clipped(place)), side(before, "del.failed"), side(after, "ins.passed"));
  return [
    el("table.changes", el("thead", el("tr", [title, ...sides].map((name) => el("th", name)))), el("tbody", rows.map(row))),
    more > 0 && el("p.cut", `[${counted(more, "more change")}: see toolproof show, below]`),
  ];
}
