// The server keeps the form once it is sent. Until then, this keeps what is typed and chosen in the tab.
{
  const form = document.querySelector("form.solve");
  const changed = document.querySelector("#changed");
  const token = new URLSearchParams(location.search).get("form") ?? "";
  const key = `solve ${form.getAttribute("action")} ${token}`;
  const fields = [...form.querySelectorAll(":is(input, textarea, select):not([type=file])")];
  const filledIn = () => JSON.stringify([...new FormData(form)].filter(([, value]) => typeof value === "string"));
  const hiddenField = (name, value) => form.appendChild(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  let uploads = Promise.resolve();

  hiddenField("scripted", "yes");
  const asServed = filledIn();

  function showState() {
    for (const table of form.querySelectorAll("[data-table]")) {
      const name = form.elements[`${table.dataset.table}-name`].value;
      table.querySelector(".sources").hidden = !name;
      table.querySelector(".sources b").textContent = name;
    }
    if (changed) changed.hidden = filledIn() === asServed;
  }

  function keep() {
    showState();
    try {
      // The tab's storage is small, so the copies of earlier forms make room for a large table.
      const others = Object.keys(sessionStorage).filter((other) => other.startsWith("solve ") && other !== key);
      const size = others.reduce((sum, other) => sum + sessionStorage[other].length, filledIn().length);
      if (size > form.dataset.largest) others.forEach((other) => sessionStorage.removeItem(other));
      sessionStorage.setItem(key, filledIn());
    } catch {} // The browser's storage is switched off, or full.
  }

  function restore() {
    // Changes that were sent from a result's page belong to the new page. Back shows that result as it was.
    const sentFrom = sessionStorage.getItem("solve-sent");
    if (sentFrom && token && sentFrom !== key) sessionStorage.removeItem(sentFrom);
    sessionStorage.removeItem("solve-sent");
    if (!sessionStorage.getItem(key)) return;
    const kept = new Map(JSON.parse(sessionStorage.getItem(key)));
    for (const field of fields) {
      const value = kept.get(field.name);
      if (isTick(field)) field.checked = value === field.value;
      else field.value = value ?? "";
      if (value) field.closest("details")?.setAttribute("open", "");
    }
  }

  function watchTable(table) {
    const [kept, name, source] = ["token", "name", "source"].map((part) => form.elements[`${table.dataset.table}-${part}`]);
    const picker = table.querySelector("[type=file]");
    table.querySelector("textarea").addEventListener("input", () => name.value && (source.value = "typed"));
    picker.addEventListener("change", () => {
      const [file] = picker.files;
      const isTooLarge = file?.size >= form.dataset.largest;
      table.querySelector("[role=alert]").hidden = !isTooLarge;
      if (isTooLarge) picker.value = "";
      if (!file || isTooLarge) return;
      [kept.value, name.value, source.value] = ["", file.name, "file"];
      keep();
      const body = new FormData();
      body.append("file", file);
      // If this fails, the file stays in its field and is sent with the form.
      uploads = uploads.then(async () => {
        const response = await fetch(form.dataset.upload, { method: "POST", body });
        const reply = await response.text();
        if (!response.ok || picker.files[0] !== file) return;
        [kept.value, picker.value] = [reply, ""];
        keep();
      }).catch(() => {});
    });
  }

  try {
    restore();
  } catch {}
  keep();
  form.querySelectorAll("[data-table]").forEach(watchTable);
  form.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    if (changed && event.submitter?.value !== "pdf") sessionStorage.setItem("solve-sent", key);
  });
  // Leaving would stop an upload.
  for (const link of document.querySelectorAll(".bar a")) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      uploads.then(() => location.assign(link.href));
    });
  }
}
