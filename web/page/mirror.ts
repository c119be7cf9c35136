// Keeps one native element for each control and text that the canvas shows. They give the page its
// focus, text entry, scrolling and accessibility.

import type { MirrorNode, MirrorPatch } from "#page";

/** Any other role is a div with that role. */
const elementsByRole: Record<string, [tag: string, attributes?: Record<string, string>]> = {
  banner: ["header"],
  button: ["button"],
  checkbox: ["button", { role: "checkbox" }],
  combobox: ["select"],
  dialog: ["dialog"],
  heading: ["h2"],
  main: ["main"],
  none: ["div"],
  slider: ["input", { type: "range", autocomplete: "off" }],
  tab: ["button", { role: "tab" }],
  text: ["p"],
  textbox: ["input", { type: "text", autocomplete: "off", spellcheck: "false" }],
  title: ["h1"],
};

const boxProperties = ["x", "y", "width", "height", "content-width", "content-height"];

type Field = HTMLInputElement | HTMLSelectElement;
export const isField = (element: unknown): element is Field =>
  element instanceof HTMLInputElement || element instanceof HTMLSelectElement;

interface Entry {
  element: HTMLElement;
  node: MirrorNode;
}

function createElement({ id, role }: MirrorNode): HTMLElement {
  const [tag, attributes = {}] = elementsByRole[role] ?? ["div", { role }];
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.dataset.node = id;
  return element;
}

function updateContent(element: HTMLElement, node: MirrorNode, before?: MirrorNode): void {
  if (element instanceof HTMLButtonElement) {
    if (node.name !== before?.name) element.textContent = node.name;
    if (node.role === "checkbox") element.setAttribute("aria-checked", node.value);
    return;
  }
  if (node.name) element.setAttribute("aria-label", node.name);
  const otherOptions = node.options.join("\n") !== (before?.options.join("\n") ?? "");
  if (otherOptions) {
    element.replaceChildren(...node.options.map((text, index) => new Option(text, `${index}`)));
  }
  if (!isField(element)) {
    if (node.value !== (before?.value ?? "")) element.textContent = node.value;
  } else if (node.role !== "textbox" || node.value !== before?.value) {
    if (element.value !== node.value) element.value = node.value;
  }
}

function updateElement(element: HTMLElement, node: MirrorNode, before?: MirrorNode): void {
  for (const name of Object.keys(before?.attributes ?? {})) {
    if (!(name in node.attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(node.attributes)) {
    if (value === before?.attributes[name]) continue;
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  boxProperties.forEach((name, index) => {
    const size = node.box[index];
    if (size !== before?.box[index]) element.style.setProperty(`--${name}`, `${size}px`);
  });
  updateContent(element, node, before);
}

/** Moves as few as it can, and never the one with the focus, which would lose it. */
function arrange(parent: HTMLElement, children: HTMLElement[]): void {
  let next = parent.firstElementChild;
  for (const child of children) {
    const stays = child.parentElement === parent && child.contains(document.activeElement);
    if (child === next || stays) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export class Mirror {
  readonly #entries = new Map<string, Entry>();
  readonly #touched = new Set<Field>();

  constructor(readonly root: HTMLElement) {}

  elementOf(id: string): HTMLElement | undefined {
    return this.#entries.get(id)?.element;
  }

  /** With the next patch, the field shows the core's value again, even if that has not changed. */
  reset(field: Field): void {
    this.#touched.add(field);
  }

  apply({ changed, order }: MirrorPatch): void {
    for (const node of changed) {
      const known = this.#entries.get(node.id);
      const entry = known?.node.role === node.role ? known : undefined;
      const element = entry?.element ?? createElement(node);
      if (!entry) known?.element.remove();
      updateElement(element, node, entry?.node);
      this.#entries.set(node.id, { element, node });
    }
    if (order) this.#reorder(order);
    for (const field of this.#touched) {
      const value = this.#entries.get(field.dataset.node ?? "")?.node.value ?? "";
      if (field.value !== value) field.value = value;
    }
    this.#touched.clear();
  }

  #reorder(order: string[]): void {
    const kept = new Set(order);
    for (const [id, { element }] of this.#entries) {
      if (kept.has(id)) continue;
      // Closing gives the focus back to where it was.
      if (element instanceof HTMLDialogElement) element.close();
      element.remove();
      this.#entries.delete(id);
    }
    const entries = order.map((id) => this.#entries.get(id) as Entry);
    const families = new Map<string, HTMLElement[]>();
    for (const { element, node } of entries) {
      if (!families.get(node.parent)?.push(element)) families.set(node.parent, [element]);
    }
    for (const [id, children] of families) arrange(this.elementOf(id) ?? this.root, children);
    for (const { element, node } of entries) {
      element.toggleAttribute("data-leaf", !families.has(node.id));
      if (element instanceof HTMLDialogElement && !element.open) element.showModal();
    }
  }
}
