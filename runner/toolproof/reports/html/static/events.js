// What happened in a trial, each call beside the step of the solution that it stood for.

function timeline({ events = [], steps = [], findings = [] }, passed) {
  const solved = steps.length > 0;
  const row = (kind, gutter, did, needed) =>
    el(`div.event.${kind}`, el("div", gutter), el("div", did), solved && el("div", needed));
  const calls = new Set(events.map((event) => event.call).filter(Boolean));
  const stepView = (step) => solutionStep(step, steps, findings, passed);

  const missingRow = (step) => {
    const blamed = !findings[0]?.call && findings[0]?.step === step.name;
    const linked = !view.has("call") && view.get("step") === step.name;
    const absence = el("p.line.faint", step.met ? "Met by another route" : "No call", blamed && badge("blamed", "bad"));
    const own = linked && findings.filter((found) => !found.call && found.step === step.name).map((found) => findingView(found));
    return row(marked(blamed, linked), "-", [absence, own], stepView(step));
  };

  const eventRows = (event) => {
    if (event.skipped) return row("", "", el("p.cut", `[${counted(event.skipped, "event")}: see toolproof show, below]`));
    if (!event.call) {
      const about = event.about && [el("b", clipped(event.about)), ": "];
      return row(`said.${event.speaker}`, event.speaker, el("p.text", about, clipped(event.text)));
    }
    const blamed = findings[0]?.call === event.call;
    const needed = steps.filter((step) => step.call === event.call).map(stepView);
    const linked = view.get("call") === String(event.call);
    const own = linked && findings.filter((found) => found.call === event.call).map((found) => findingView(found));
    return row(marked(blamed, linked), String(event.call), [callView(event, findings), own], needed);
  };
  // A step is known to be left out only once the agent has stopped, so those without a call come last.
  return el(
    `div.timeline.${solved ? "" : "unsolved"}`,
    solved && row("heads", "", el("p.label", "The agent"), el("p.label", "The solution")),
    events.map(eventRows),
    steps.filter((step) => !calls.has(step.call)).map(missingRow),
  );
}

/** The classes of a row that is blamed, or that the link to this trial points at. */
const marked = (blamed, linked) => present([blamed && "blamed", linked && "linked"]).join(".");

/** A step that was not taken is no mistake if the trial passed, or if it is a read that no finding names. */
function solutionStep(step, steps, findings, passed) {
  const fields = findings.filter((found) => found.step === step.name).map((found) => found.field);
  const place = el("span.faint", `${steps.indexOf(step) + 1}. ${step.name}`);
  const state = step.met ? badge("✓ met", "good") : passed || step.optional ? badge("not followed") : badge("✕ unmet", "bad");
  return [el("p.line", el("code.tool", step.tool), place, el("span.amount", state)), argumentList(step.args, fields, "b")];
}

function callView(call, findings) {
  const own = findings.filter((found) => found.call === call.call);
  const title = el(
    "p.line",
    el("code.tool", clipped(call.tool)),
    own.map((found) => badge(`${found === findings[0] ? "blamed" : "also"}: ${found.tag} ${spaced(found.reason)}${found.weak ? " (weak evidence)" : ""}`, found.weak ? "warning" : "bad")),
    call.fault && badge(`fault: ${call.fault}`, "warning"),
    call.status && badge(spaced(call.status), "warning"),
    call.held_back && badge("held back, not sent", "warning"),
    call.friction?.map((kind) => badge(spaced(kind))),
    el("span.amount.label", call.time),
  );
  return [
    title,
    argumentList(call.args, own.map((found) => found.field), "span.at-fault"),
    call.forwarded && [el("p.label", "Forwarded as"), argumentList(call.forwarded, [])],
    call.problems?.map((problem) => el("p.remark.warning", clipped(problem))),
    call.fault || call.real
      ? pair(["Real reply", replyText(call.real)], ["Delivered to the agent", replyText(call.delivered)])
      : reply(call.delivered, own.length > 0 || call.spoken),
    call.fault && el("p.remark.warning", `The fault fired, and ${call.despite}.`, call.responses?.map((what) => ` The agent ${what === "duplicated" ? "duplicated it" : spaced(what)}.`)),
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

/** Changes from state.py, a row for each: where, and the value on either side. `colours` are those of the sides. */
function changeTable({ rows, more }, title, sides = ["before", "after"], colours = ["failed", "passed"]) {
  const side = (value, kind) => el("td", value ? el(kind, clipped(value)) : el("span.faint", "(none)"));
  const row = ([place, before, after]) => el("tr", el("th", clipped(place)), side(before, `del.${colours[0]}`), side(after, `ins.${colours[1]}`));
  return [
    el("table.changes", el("thead", el("tr", [title, ...sides].map((name) => el("th", name)))), el("tbody", rows.map(row))),
    more > 0 && el("p.cut", `[${counted(more, "more change")}: see toolproof show, below]`),
  ];
}
