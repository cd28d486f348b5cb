// Comfort for the researchers' pages, which also work without it: word of a slow form, and copying.
"use strict";

const announce = (text) => (document.getElementById("announcement").textContent = text);

// The second half of a double click can land on the next page, before anyone could have read it.
const SETTLING_MS = 500;
const shownAt = performance.now();

document.addEventListener("submit", (event) => {
  if ("settle" in event.target.dataset && performance.now() - shownAt < SETTLING_MS) return event.preventDefault();
  const button = event.submitter;
  if (!button?.dataset.busy) return;
  if (button.ariaDisabled) return event.preventDefault();
  // `disabled` would take the focus away, and the button's value out of the form.
  button.ariaDisabled = "true";
  button.dataset.idle = button.textContent;
  announce((button.textContent = button.dataset.busy));
});

addEventListener("pageshow", () => {
  for (const button of document.querySelectorAll("[data-idle]")) {
    button.ariaDisabled = null;
    button.textContent = button.dataset.idle;
  }
});

// A browser offers the clipboard only on HTTPS and on this computer.
for (const button of navigator.clipboard ? document.querySelectorAll("[data-copy]") : []) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const say = (text) => announce((button.textContent = text));
    navigator.clipboard.writeText(document.getElementById(button.dataset.copy).textContent).then(
      () => say("Copied"),
      () => say("Not copied"),
    );
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}
