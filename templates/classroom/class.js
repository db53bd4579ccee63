// Opens the sheet of whoever types their id. The id is kept only in this tab, and never in the
// browser's history, so that Back cannot lead the next student to an earlier student's answers.
function openByStudentId(about, sheets) {
  const [who, form] = ["who", "sheet"].map((id) => document.getElementById(id));
  const warning = who.querySelector("[role=alert]");
  const seat = `stepwise-tutor:${about.assignment}`;
  let opened = null;

  // With no storage, a reload asks for the id again.
  function seated(id) {
    try {
      if (id === null) sessionStorage.removeItem(seat);
      else if (id) sessionStorage.setItem(seat, id);
      return sessionStorage.getItem(seat);
    } catch {
      return null;
    }
  }

  function disguised(text) {
    let digest = 0xcbf29ce484222325n;
    for (const byte of new TextEncoder().encode(text))
      digest = BigInt.asUintN(64, (digest ^ BigInt(byte)) * 0x100000001b3n);
    return digest.toString(16);
  }

  // Case does not matter, unless it is all that tells two students apart.
  function find(typed) {
    const lower = typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    const fitting = (sheets[disguised(about.assignment + lower)] ?? []).map(([capitals, packed]) => ({
      id: Array.from(lower, (letter, at) => (capitals.includes(at) ? letter.toUpperCase() : letter)).join(""),
      packed,
    }));
    return fitting.length === 1 ? fitting[0] : fitting.find((sheet) => sheet.id === typed);
  }

  async function open(typed) {
    const sheet = find(typed) ?? find(typed.normalize("NFKC").trim());
    if (!sheet || !window.DecompressionStream) {
      warning.textContent = warning.dataset[sheet ? "old" : "unknown"];
      return;
    }
    who.hidden = true;
    const bytes = Uint8Array.from(atob(sheet.packed), (character) => character.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    document.getElementById("questions").innerHTML = await new Response(unpacked).text();
    document.getElementById("opened").textContent = sheet.id;
    form.hidden = false;
    makeFillable(form, { ...about, id: sheet.id });
    opened = seated(sheet.id);
  }

  who.addEventListener("submit", (event) => {
    event.preventDefault();
    open(document.getElementById("student").value);
  });
  document.getElementById("leave").addEventListener("click", (event) => {
    event.preventDefault();
    seated(null);
    try {
      localStorage.setItem(`${seat}:left`, JSON.stringify([opened, Date.now()]));
      localStorage.removeItem(`${seat}:left`);
    } catch {}
    location.reload();
  });
  // Leaving in one tab also closes that student's sheet in the others.
  addEventListener("storage", (event) => {
    if (event.key !== `${seat}:left` || !opened || JSON.parse(event.newValue)?.[0] !== opened) return;
    seated(null);
    location.reload();
  });
  addEventListener("pageshow", (event) => event.persisted && seated() !== opened && location.reload());
  document.querySelector(".no-script").remove();
  who.hidden = false;
  who.elements.student.focus();
  // Whoever opens the file afresh may be another student.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") seated(null);
  if (seated()) open(seated());
}
