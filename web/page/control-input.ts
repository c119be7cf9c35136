// Reports what happens to the mirror's elements.

import type { ControlKind } from "#page";
import type { Loop } from "./loop.ts";
import { isField } from "./mirror.ts";

const idOf = (target: EventTarget | null): string =>
  (target instanceof HTMLElement && target.dataset.node) || "";

const controlAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest("button, input, select, [data-clickable]") : null;

function isOutside({ clientX, clientY }: MouseEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

function listenToControls(loop: Loop): void {
  const { root } = loop.mirror;
  const send = (target: EventTarget | null, kind: ControlKind) =>
    loop.send({
      type: "control",
      id: idOf(target),
      kind,
      value: isField(target) ? target.value : "",
    });

  let pressedOutside = false;
  root.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target instanceof HTMLDialogElement && isOutside(event, event.target);
  });
  root.addEventListener("click", ({ target }) => {
    const control =
      pressedOutside && target instanceof HTMLDialogElement ? target : controlAt(target);
    if (control && !isField(control)) send(control, "activate");
  });
  root.addEventListener("input", ({ target }) => send(target, "input"));
  root.addEventListener("change", ({ target }) => {
    send(target, "commit");
    if (isField(target)) loop.mirror.reset(target);
  });
  root.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
    send(target, "submit");
    // A form that is cleared must be so before the next key, which can come before the next frame.
    loop.draw();
  });
  const closeDialog = (event: Event) => {
    event.preventDefault();
    send(event.target, "activate");
  };
  root.addEventListener("cancel", closeDialog, true);
}

function listenToFocus(loop: Loop): void {
  const { root } = loop.mirror;
  // :focus-visible also matches a list or a field that was clicked.
  let byKeyboard = true;
  addEventListener("pointerdown", () => (byKeyboard = false), true);
  addEventListener("keydown", ({ key }) => (byKeyboard ||= key === "Tab"), true);
  addEventListener("blur", () => (byKeyboard ||= document.activeElement === document.body));
  root.addEventListener("focusin", ({ target }) => {
    loop.send({ type: "focus", id: idOf(target), byKeyboard });
    if (target instanceof HTMLInputElement && target.readOnly) target.select();
  });
  root.addEventListener("focusout", () => loop.send({ type: "focus", id: "", byKeyboard }));
}

function listenToKeys(loop: Loop): void {
  let usedKey = "";
  addEventListener("keydown", (event) => {
    if (event.altKey || event.isComposing) return;
    const command = event.ctrlKey || event.metaKey;
    const used = loop.send({ type: "key", key: event.key, command, shift: event.shiftKey });
    usedKey = used ? event.key : "";
    if (used) event.preventDefault();
  });
  // Firefox presses a button when Space comes up.
  addEventListener("keyup", (event) => event.key === usedKey && event.preventDefault());
}

export function listenToMirror(loop: Loop): void {
  const { root } = loop.mirror;
  listenToControls(loop);
  listenToFocus(loop);
  listenToKeys(loop);
  root.addEventListener("pointerover", ({ target, pointerType }) => {
    loop.send({ type: "hover", id: pointerType === "touch" ? "" : idOf(controlAt(target)) });
  });
  root.addEventListener("pointerleave", () => loop.send({ type: "hover", id: "" }));
  const reportScroll = ({ target }: Event) => {
    const { scrollLeft: x, scrollTop: y } = target as HTMLElement;
    loop.send({ type: "scroll", id: idOf(target), x, y });
  };
  root.addEventListener("scroll", reportScroll, true);
}
