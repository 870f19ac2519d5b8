// Runs once, as the `js_on_load` of the controls, after contract.js. Gradio supplies `element`,
// `trigger` and `upload`. It lets Python listen only for an event whose name is quoted here:
// "open_example", "stop_answering", "stop_reviewing", "save" and "dismiss" come from data-send.

const picker = element.querySelector("input[type=file]");

// The server holds this tab's contract for as long as this socket is open.
const socket = new WebSocket(`${location.origin.replace("http", "ws")}/tab`);
const tabKey = new Promise((resolve) => (socket.onmessage = ({ data }) => resolve(data)));
socket.onclose = () => document.body.classList.add("disconnected");

async function send(action, detail = null) {
  trigger(action, { tab: await tabKey, detail });
}

async function open(file) {
  if (!file) return;
  const description = { name: file.name, size: file.size };
  if (file.size <= Number(picker.dataset.maxBytes)) {
    const stem = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const suffix = file.name.match(/\.\w{1,16}$/)?.[0] ?? "";
    // Where this fails, the server finds no file and says so.
    const stored = await upload(new File([file], stem + suffix)).catch(() => null);
    description.stored_at = stored?.path;
  }
  send("open_upload", description);
}

const choices = () => document.querySelector("form.choices");
const choose = () => send("choose", Object.fromEntries(new FormData(choices())));

let followsAnswer = false;
function ask(question) {
  showTab("chat");
  followsAnswer = true;
  send("ask", question);
}

function showTab(name) {
  for (const tab of document.querySelectorAll("#tabs [role=tab]")) {
    tab.setAttribute("aria-selected", tab.id === `tab-${name}`);
  }
}

function showFinding(card, beside) {
  if (!card) return;
  showTab("findings");
  card.open = true;
  scrollLevel(byId("findings"), card.getBoundingClientRect(), beside);
}

const clicks = {
  "[data-choose-file]": () => picker.click(),
  "[data-send]": (button) => send(button.dataset.send, button.value || null),
  "[data-suggestion]": (button) => ask(button.textContent),
  "[data-review-again]": choose,
  "[data-party]": (button) => {
    choices().elements.party.value = button.value;
    choose();
  },
  "#tabs [role=tab]": (tab) => showTab(tab.getAttribute("aria-controls")),
  "[data-finding]": (mark) => showFinding(byId(`finding-${mark.dataset.finding}`), mark),
  "[data-show-rule]": ({ dataset }) => {
    showFinding(document.querySelector(`.finding[data-rule="${CSS.escape(dataset.showRule)}"]`));
  },
  // Opened here and not by the browser, so that the card is in its place before the words are.
  ".finding summary": (summary, event) => {
    event.preventDefault();
    const card = summary.parentElement;
    if (card.open && !event.target.closest(".cite")) card.open = false;
    else showFinding(card, { top: card.getBoundingClientRect().top });
  },
  "[data-start]": (pointer) => {
    showWords(Number(pointer.dataset.start), Number(pointer.dataset.end), pointer);
  },
};

document.addEventListener("click", (event) => {
  if (!event.target.closest(".menu summary")) document.querySelector(".menu")?.removeAttribute("open");
  for (const [selector, act] of Object.entries(clicks)) {
    const found = event.target.closest(selector);
    if (found) act(found, event);
  }
});

document.addEventListener("change", async ({ target }) => {
  if (target.form && target.form === choices()) choose();
  if (target === picker) {
    await open(picker.files[0]);
    picker.value = "";
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const box = event.target.elements.question;
  if (!box?.value.trim()) return;
  ask(box.value);
  box.value = "";
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".menu")?.removeAttribute("open");
  // With a Chinese input method, Enter first confirms the characters.
  const sends = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (sends && event.target.name === "question") {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});

for (const name of ["wheel", "pointerdown"]) {
  document.addEventListener(name, ({ target }) => {
    if (byId("chat").contains(target)) followsAnswer = false;
  });
}

const carriesFile = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => {
  if (!carriesFile(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  if (!carriesFile(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  open(event.dataTransfer.files[0]);
});

// Gradio patches regions in place, so choices, scrolling and highlights would outlast a contract.
let opening, saved;
new MutationObserver((changes) => {
  const changed = (id) => changes.some(({ target }) => byId(id)?.contains(target));
  if (changed("contract")) CSS.highlights?.delete("cited");
  if (choices()?.dataset.opening !== opening) {
    opening = choices()?.dataset.opening;
    choices()?.reset();
    showTab("findings");
    for (const id of ["contract", "findings", "terms", "rules"]) byId(id)?.scrollTo(0, 0);
  }
  const turn = document.querySelector(".turn:last-of-type");
  if (followsAnswer && turn && changed("chat")) turn.scrollIntoView({ block: "start" });
  const report = document.querySelector("[data-report]");
  if (report && report.href !== saved) {
    saved = report.href;
    report.click();
  }
}).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["data-opening", "href"],
});

const link = new URLSearchParams(location.search).get("open");
if (link) send("open_link", link);
