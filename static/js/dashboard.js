// Keeps the slider for d and its number in step, and says so when the report could not be updated.
document.addEventListener("input", ({ target }) => {
  for (const control of target.closest(".credit")?.querySelectorAll("input") ?? []) {
    if (control !== target) control.value = target.value;
  }
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful && detail.target.id === "report") document.getElementById("report-error").hidden = true;
});

for (const failure of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(failure, () => {
    const notice = document.getElementById("report-error");
    const wrong = document.querySelector(".report-controls input:invalid");
    notice.firstChild.textContent = wrong ? `“${wrong.labels[0].textContent}” must be from ${wrong.min} to ${wrong.max}.` : "";
    notice.hidden = false;
  });
}
