// Makes a sheet fillable offline: keeps a draft, and turns the answers into one line to hand in.
function makeFillable(form, sheet) {
  const fields = [...form.elements].filter((field) => /^[0-9]+[a-z]+$/.test(field.name));
  const ticks = (field) => field.type === "checkbox" || field.type === "radio";
  const line = form.querySelector(".hand-in textarea");
  const status = form.querySelector(".hand-in [role=status]");
  const draftName = `stepwise-tutor:${sheet.assignment}:${sheet.id}`;
  const fileName = `answers-${sheet.id}.txt`;
  let isAtRisk = false;

  function worded(message) {
    const typed = Object.values(answers());
    const values = { id: sheet.id, file: fileName, parts: typed.length, blank: typed.filter((text) => !text.trim()).length };
    return (status.dataset[message] ?? "").replace(/<(\w+)>/g, (_, name) => values[name]);
  }
  const tell = (...messages) => (status.textContent = messages.map(worded).join(" "));
  const draft = () => JSON.parse(localStorage.getItem(draftName)) ?? {};

  function answers() {
    const typed = Object.fromEntries(fields.map((field) => [field.name, []]));
    for (const field of fields) if (!ticks(field) || field.checked) typed[field.name].push(field.value);
    return Object.fromEntries(Object.entries(typed).map(([part, values]) => [part, values.join(", ")]));
  }

  function answerLine() {
    // Encoding mends half an emoji, which JSON would otherwise keep as an invalid escape.
    const whole = (_, value) =>
      typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
    const bytes = new TextEncoder().encode(JSON.stringify({ ...sheet, answers: answers() }, whole));
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return `STUTOR1:${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}.`;
  }

  // Only the part that was edited is written, so an older tab cannot undo a newer one.
  function keepDraft({ target }) {
    line.hidden = true;
    try {
      localStorage.setItem(draftName, JSON.stringify({ ...draft(), [target.name]: answers()[target.name] }));
      tell("kept");
    } catch {
      isAtRisk = true;
      tell("unkept");
    }
  }

  function restoreDraft() {
    let kept;
    line.hidden = true;
    try {
      kept = draft();
    } catch {
      return tell("unkept");
    }
    for (const field of fields) {
      const typed = kept[field.name] ?? "";
      if (field.type === "checkbox") field.checked = `, ${typed}, `.includes(`, ${field.value}, `);
      else if (field.type === "radio") field.checked = typed === field.value;
      else field.value = typed;
    }
  }

  function clearDraft() {
    if (!confirm(worded("clearSure"))) return;
    form.reset();
    line.hidden = true;
    isAtRisk = false;
    try {
      localStorage.removeItem(draftName);
    } catch {}
    tell("cleared");
  }

  function showLine() {
    line.value = answerLine();
    line.hidden = isAtRisk = false;
  }

  // A page cannot know whether a download worked, and the browsers inside some apps drop it.
  function save() {
    showLine();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([`${answerLine()}\n`], { type: "text/plain" }));
    link.download = fileName;
    link.click();
    tell("whose", "saved");
  }

  async function copy() {
    showLine();
    line.select();
    try {
      await navigator.clipboard.writeText(line.value);
      tell("whose", "copied");
    } catch {
      tell("whose", "selected");
    }
  }

  restoreDraft();
  form.addEventListener("input", keepDraft);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.querySelector(".hand-in .save").addEventListener("click", save);
  form.querySelector(".hand-in .copy").addEventListener("click", copy);
  form.querySelector(".hand-in .clear")?.addEventListener("click", clearDraft);
  // Another tab may change the draft, also while this page waits in the browser's history.
  addEventListener("storage", (event) => event.key === draftName && restoreDraft());
  addEventListener("pageshow", (event) => event.persisted && !isAtRisk && restoreDraft());
  addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());
  document.querySelector(".no-script")?.remove();
  form.querySelector(".hand-in").hidden = false;
}
