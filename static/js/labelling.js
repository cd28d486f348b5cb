// Comfort for the item page, which also works without it: keys, focus, and word of a failed save.
"use strict";

const KEYS_SETTING = "fuse-keys";
let keysOn = true;
try {
  keysOn = localStorage.getItem(KEYS_SETTING) !== "off";
} catch {
  // Storage is blocked, so the setting lasts for this page only.
}

function showKeys() {
  const toggle = document.getElementById("keys");
  toggle.hidden = false;
  toggle.control.checked = keysOn;
  document.body.classList.toggle("keys-on", keysOn);
}

document.addEventListener("change", (event) => {
  if (!event.target.closest("#keys")) return;
  keysOn = event.target.checked;
  showKeys();
  try {
    localStorage.setItem(KEYS_SETTING, keysOn ? "on" : "off");
  } catch {
    // As above.
  }
});

document.addEventListener("keydown", (event) => {
  // A key that is held down must not answer item after item.
  if (!keysOn || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("textarea")) return;
  [...document.querySelectorAll("[data-key]")].find((button) => button.dataset.key === event.key)?.click();
});

document.addEventListener("htmx:beforeRequest", () => {
  document.getElementById("unsaved").hidden = true;
});

for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  document.addEventListener(failure, () => {
    document.getElementById("unsaved").hidden = false;
  });
}

// Screen readers then announce the new item's number, and read on from its top.
document.addEventListener("htmx:afterSwap", () => {
  showKeys();
  document.querySelector("#item h1").focus({ preventScroll: true });
});

showKeys();
