// Comfort for the item page, which also works without it: keys, focus, and word of a failed save.
"use strict";

const KEYS_SETTING = "fuse-keys";
const DOUBLE_PRESS_MS = 400;
let lastPress = {};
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
  if (event.target.matches("textarea, #reason")) return;
  const choice = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key);
  if (!choice) return;
  // Nor must a key that is pressed twice answer an item that nobody has seen.
  if (event.key === lastPress.key && event.timeStamp - lastPress.timeStamp < DOUBLE_PRESS_MS) return;
  lastPress = event;
  choice.click();
  if (choice.type === "radio") (document.querySelector("[name=confidence], #reason") ?? choice).focus();
  event.preventDefault();
});

// Someone who cannot tell has no confidence to give.
document.addEventListener("change", ({ target }) => {
  if (target.name !== "choice") return;
  for (const level of document.getElementsByName("confidence")) level.required = target.value !== "unsure";
});

// The fields are there only if the study counts these. What was copied is never read.
function count(name) {
  const [field] = document.getElementsByName(name);
  if (field) field.value = Number(field.value) + 1;
}
document.addEventListener("copy", () => count("copied"));
addEventListener("blur", () => count("left"));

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
