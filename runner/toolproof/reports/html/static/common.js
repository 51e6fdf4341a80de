// What the scripts of a run's page share.
// Text only ever enters the page as text nodes; the page's policy refuses any other way.

const byId = (id) => document.getElementById(id);
const spaced = (word) => word.replaceAll("_", " ");
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const present = (children) => children.flat(Infinity).filter(Boolean);

/** `el("p.faint", "text", child)`. Children may be nested in arrays; false and empty ones are dropped. */
function el(selector, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

const withProperties = Object.assign;

async function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** A value from clipping.py is a text, or its beginning and how many characters follow. */
const textOf = (value) => (Array.isArray(value) ? value[0] : value);
const cutOf = (value) =>
  Array.isArray(value) && el("span.cut", ` [${counted(value[1], "more character")}: see toolproof show, below]`);
const clipped = (value) => [textOf(value), cutOf(value)];

const badge = (text, kind = "") => el(`span.badge.${kind}`, text);

function mark(kind, weak) {
  const sign = { passed: "✓", failed: "✕", error: "!" }[kind] ?? kind[0];
  return withProperties(el(`b.mark.${kind}.${weak ? "weak" : ""}`, sign), { ariaHidden: "true" });
}

const tagged = ({ tag, reason, weak }) => [
  el(`span.tag.${tag}`, mark(tag, weak), tag, " ", el("span.reason", spaced(reason))),
  weak && [" ", badge("weak evidence")],
];

/** What the address says: the filters, the section, the trial that is open, and the call or step to show in it. */
let view = new URLSearchParams();

/** The address of the view with these changes; an empty value removes its key. */
function address(changes) {
  const changed = new URLSearchParams(view);
  for (const [name, value] of Object.entries(changes)) {
    if (value) changed.set(name, value);
    else changed.delete(name);
  }
  return `#${changed}`;
}

const NO_TRIAL = { trial: "", call: "", step: "" };

/** Every finished trial, failures first. */
const trials = await unpack("index");
const trialsById = new Map(trials.map((trial) => [trial.id, trial]));
