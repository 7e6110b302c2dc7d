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

// Attributes that make an inline element a button, which a real one cannot be: it would not wrap.
const pressable = (action) => ({
  role: "button",
  tabindex: 0,
  onclick: action,
  onkeydown(press) {
    if (press.key !== "Enter" && press.key !== " ") return;
    press.preventDefault();
    action();
  },
});

// Fill a fieldset with a choice among [value, label] pairs, and report each change.
function chips(fieldset, options, chosen, onChoice, type = "radio") {
  const values = () => [...fieldset.querySelectorAll(":checked")].map((input) => input.value);
  const chip = ([value, label]) => {
    const input = html("input", {
      type,
      value,
      name: fieldset.id,
      checked: chosen.includes(value),
    });
    return html("label", {}, input, html("bdi", {}, label));
  };
  fill(fieldset, fieldset.querySelector("legend"), options.map(chip));
  fieldset.hidden = options.length < 2;
  fieldset.onchange = () => onChoice(...values());
}

const distinct = (values) => [...new Set(values)];
const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const naturally = new Intl.Collator("en", { numeric: true }).compare;
