// Without this script the page shows every round and every player.
const all = (selector) => [...document.querySelectorAll(selector)];
const rounds = all("[data-round]").map((panel) => Number(panel.dataset.round));
let current;

function choose(panels, buttons, value) {
  for (const panel of all(`[data-${panels}]`)) panel.hidden = panel.dataset[panels] != value;
  for (const button of all(`nav [data-${buttons}], rect[data-${buttons}]`)) {
    button.setAttribute("aria-current", button.dataset[buttons] == value);
  }
}

function show(round) {
  if (rounds.includes(round)) choose("round", "go", (current = round));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-go], [data-step], [data-pick]");
  if (!control) return;
  const { go, step, pick } = control.dataset;
  if (pick) return choose("seat", "pick", pick);
  show(go ? Number(go) : current + Number(step));
  if (!control.closest("nav")) all(".rounds")[0].scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && !event.altKey && !event.metaKey) show(current + step);
});

for (const nav of all("nav")) nav.hidden = false;
show(rounds.at(-1));
show(Number(location.hash.replace("#round-", "") || NaN));
choose("seat", "pick", 0);
