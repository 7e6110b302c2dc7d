// The scripts are joined in the order of their names, into one module.
// Text enters the page only as text nodes and attribute values, never as markup.

const byId = (id) => document.getElementById(id);
const present = (value) => value !== false && value !== null && value !== undefined;

function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(present));
  return node;
}

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (present(value)) node.setAttribute(name, value);
  }
  return fill(node, children);
}

const html = (tag, attributes = {}, ...children) =>
  dress(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const DOUBLE_CLICK_MS = 300;
let pendingClick;

// Attributes that make an inline element a button, which a real one cannot be: it would not wrap.
// A click waits, in case it is the start of selecting the text.
const pressable = (action) => ({
  role: "button",
  tabindex: 0,
  onmousedown: () => clearTimeout(pendingClick),
  onclick() {
    pendingClick = setTimeout(() => getSelection().isCollapsed && action(), DOUBLE_CLICK_MS);
  },
  onkeydown(press) {
    if (press.key !== "Enter" && press.key !== " ") return;
    press.preventDefault();
    action();
  },
});

const drawnFrom = new WeakMap();

// Build a node's content again only if what it is drawn from has changed.
// An element with the same `data-key` as before keeps its focus and its scroll position.
function redraw(node, facts, build) {
  if (drawnFrom.get(node) === JSON.stringify(facts)) return node;
  drawnFrom.set(node, JSON.stringify(facts));
  const keyed = () => [...node.querySelectorAll("[data-key]")];
  const state = (each) => [each.scrollTop, each === document.activeElement];
  const before = new Map(keyed().map((each) => [each.dataset.key, state(each)]));
  fill(node, build());
  for (const each of keyed()) {
    const [top, hadFocus] = before.get(each.dataset.key) ?? [];
    if (top) each.scrollTop = top;
    if (hadFocus) each.focus({ preventScroll: true });
  }
  return node;
}

// Show a choice among [value, label] pairs in a fieldset, and report each change.
function chips(fieldset, options, chosen, onChoice, type = "radio") {
  const chip = ([value, label]) => {
    const input = html("input", { type, value, name: fieldset.id, autocomplete: "off" });
    return html("label", {}, input, html("bdi", {}, label));
  };
  redraw(fieldset, [options, type], () => [fieldset.querySelector("legend"), options.map(chip)]);
  const inputs = [...fieldset.elements];
  for (const input of inputs) input.checked = [chosen].flat().includes(input.value);
  fieldset.hidden = options.length < 2;
  fieldset.onchange = () => {
    const values = inputs.filter((input) => input.checked).map((input) => input.value);
    onChoice(type === "radio" ? values[0] : values);
  };
}

// The same, in a <select>. An option without a value is a remark.
function menu(select, options, chosen, onChoice) {
  const option = ([value, label]) => html("option", { value, disabled: !present(value) }, label);
  redraw(select, options, () => options.map(option));
  select.value = chosen;
  select.onchange = () => onChoice(select.value);
}

function toggle(input, isOn, onChoice) {
  input.checked = isOn;
  input.onchange = () => onChoice(input.checked);
}

const named = (name) => [name, name];
const between = (separator, items) =>
  items
    .filter(Boolean)
    .flatMap((item) => [separator, item])
    .slice(1);
// What <bdi> does, where there can be no markup.
const isolated = (text) => `\u2068${text}\u2069`;
const distinct = (values) => [...new Set(values)];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const naturally = new Intl.Collator("en", { numeric: true }).compare;
