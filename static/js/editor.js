// Saves a scenario draft as it is typed, and shows its problems. The form also works without this script.
const PAUSE_MS = 800;
const editor = () => document.getElementById("editor");

function say(text, hasFailed = false) {
  const status = document.getElementById("saved");
  status.textContent = text;
  status.className = hasFailed ? "notice error" : "muted small";
}

let edits = 0;
let savedEdits = 0;
let timer;
// One request at a time, since each builds on the data that the one before it saved.
let queue = Promise.resolve();

function send(action, show) {
  clearTimeout(timer);
  queue = queue.then(async () => {
    const sent = edits;
    const page = await post(action);
    if (!page) return say("Not saved. Check your connection, or sign in again in another tab. Then press Save.", true);
    savedEdits = sent;
    show(page);
    if (edits !== savedEdits) say("Saving…");
  });
  return queue;
}

async function post(action) {
  const body = new FormData(editor());
  body.set("do", action);
  // Signing in again changes the token.
  const token = document.cookie.match(/\bcsrftoken=(\w+)/);
  if (token) body.set("csrfmiddlewaretoken", token[1]);
  try {
    const response = await fetch(location.href, { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.getElementById("editor") && page;
  } catch {
    return null;
  }
}

// Leaves the fields alone, since the writer may still be typing in them.
function showProblems(page) {
  for (const fresh of page.querySelectorAll("[data-live]")) document.getElementById(fresh.id)?.replaceWith(fresh);
  for (const fresh of page.querySelectorAll("[aria-invalid]")) {
    document.getElementById(fresh.id)?.setAttribute("aria-invalid", fresh.getAttribute("aria-invalid"));
  }
  for (const row of editor().querySelectorAll("[name^=cast-][name$='.key']")) {
    const options = editor().querySelectorAll(`option[value=${row.name.split(".")[0]}]`);
    options.forEach((option) => (option.textContent = row.value || "(unnamed)"));
  }
  document.getElementById("slug").placeholder = page.getElementById("slug").placeholder;
  say(page.getElementById("saved").textContent);
}

// A card that moves stays under the pointer, so that it can be moved again.
function showAll(page, button, focused) {
  const [action, subject] = button.value.split(":");
  const top = button.getBoundingClientRect().top;
  document.getElementById("main").replaceWith(page.getElementById("main"));
  const same = document.getElementById(button.id || focused.id);
  if (action === "add") {
    const field = [...document.querySelectorAll(`#${subject} .card`)].pop().querySelector("input, textarea");
    field.focus();
    field.scrollIntoView({ block: "center" });
  } else if (same) {
    if (subject) scrollBy(0, same.getBoundingClientRect().top - top);
    (same.disabled ? same.closest(".card") : same).focus({ preventScroll: true });
  }
}

const autosave = () => send("autosave", showProblems);
const settled = () => (edits === savedEdits ? queue : autosave());

function edited() {
  edits += 1;
  say("Saving…");
  clearTimeout(timer);
  timer = setTimeout(autosave, PAUSE_MS);
}

document.addEventListener("input", edited);

// As `editing.follow_renames` does. A key's default value is the name that the texts still use.
document.addEventListener("change", ({ target: key }) => {
  const keys = [...editor().querySelectorAll(":is(#cast, #variations) [name$='.key']")];
  const [before, after] = [key.defaultValue, key.value?.trim()];
  const isTaken = keys.some((other) => other !== key && [before, after].includes(other.value.trim()));
  if (!keys.includes(key) || isTaken || !/^[^{}]+$/.test(after)) return;
  key.defaultValue = after;
  for (const field of before ? editor().querySelectorAll("textarea, #title") : []) {
    if (field.value.includes(`{${before}}`)) field.value = field.value.replaceAll(`{${before}}`, `{${after}}`);
  }
  edited();
});

let leaving = false;
document.addEventListener("submit", async (event) => {
  if (leaving) return;
  event.preventDefault();
  const { target: form, submitter: button } = event;
  const focused = document.activeElement;
  editor().inert = true;
  if (form === editor() && button.value !== "publish") {
    await send(button.value, (page) => showAll(page, button, focused));
  } else {
    await settled();
    leaving = edits === savedEdits;
    // A form cannot be submitted from within its own submit event.
    if (leaving) return setTimeout(() => form.requestSubmit(button));
  }
  editor().inert = false;
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  if (link.hash) return link.closest("details")?.removeAttribute("open");
  if (edits === savedEdits) return;
  event.preventDefault();
  await autosave();
  location.assign(link.href);
});

addEventListener("beforeunload", (event) => edits !== savedEdits && event.preventDefault());
addEventListener("pageshow", (event) => event.persisted && location.reload());
