// Comfort for the researchers' pages, which also work without it: double clicks, lost connections and copying.
"use strict";

const announce = (text) => (document.getElementById("announcement").textContent = text);

const DOUBLE_CLICK_MS = 1500;
let sent = {};

// The second half of a double click can land on the next page, before anyone could have read it.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post]:not(#editor) button")) event.preventDefault();
});

// On the window, so that a page's own script has had its say.
addEventListener("submit", (event) => {
  const { target: form, submitter: button, timeStamp: now } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  const isRepeat = sent.form === form && sent.button === button && now - sent.at < DOUBLE_CLICK_MS;
  if (isRepeat || button?.ariaDisabled) return event.preventDefault();
  sent = { form, button, at: now };
  if (!button?.dataset.busy) return;
  // `disabled` would take the focus away, and the button's value out of the form.
  button.ariaDisabled = "true";
  button.dataset.idle = button.textContent;
  announce((button.textContent = button.dataset.busy));
});

addEventListener("pageshow", () => {
  sent = {};
  for (const button of document.querySelectorAll("[data-idle]")) {
    button.ariaDisabled = null;
    button.textContent = button.dataset.idle;
  }
  document.querySelector("main .errorlist:not(:has(.advice))")?.scrollIntoView({ block: "center" });
});

// A panel that refreshes itself must not go on looking live once it cannot. A good answer replaces it.
for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  addEventListener(failure, ({ target: panel }) => {
    if (!panel.getAttribute("hx-trigger")?.startsWith("every") || panel.classList.contains("stale")) return;
    const notice = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });
    notice.textContent = `No connection to Fuse since ${new Date().toLocaleTimeString()}. This may be out of date.`;
    panel.classList.add("stale");
    panel.prepend(notice);
  });
}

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
