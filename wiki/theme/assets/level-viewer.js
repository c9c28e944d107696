// Shows the map of the chosen level and seed, and keeps both in the address so that it can be shared.
for (const viewer of document.querySelectorAll(".level-viewer")) {
  const { level, seed } = viewer.elements;
  const map = viewer.querySelector(".map");
  const image = map.querySelector("img");
  const elsewhere = viewer.querySelector(".elsewhere");
  const { maps, game } = viewer.dataset;
  let latest = 0;

  // The game draws any map. Without it there are those that were published, and any that the server draws.
  const addressOf = async (depth, number) => {
    try {
      if (game) {
        const { drawMap } = await import(new URL(`${game}wiki.js`, location.href));
        return URL.createObjectURL(await drawMap(number, depth));
      }
    } catch {}
    return `${maps}${depth}-${number}.png`;
  };

  const show = async () => {
    if (!viewer.checkValidity()) return;
    const [depth, number] = [Number(level.value), seed.valueAsNumber];
    viewer.querySelector(".command").textContent = `whipcrack map --seed ${number} --level ${depth} map.png`;
    if (game) viewer.querySelector(".play-level").hash = `v=2&seed=${number}&level=${depth}`;
    history.replaceState(null, "", `?level=${depth}&seed=${number}`);
    const turn = ++latest;
    const address = await addressOf(depth, number);
    if (turn !== latest) return URL.revokeObjectURL(address);
    URL.revokeObjectURL(image.src);
    map.href = image.src = address;
    image.alt = `The map of level ${depth} with seed ${number}`;
  };
  const settle = (found) => {
    map.hidden = !found;
    elsewhere.hidden = found;
  };

  image.addEventListener("load", () => settle(true));
  image.addEventListener("error", () => settle(false));
  viewer.addEventListener("input", show);
  viewer.addEventListener("change", () => viewer.reportValidity());
  viewer.addEventListener("submit", (event) => event.preventDefault());
  for (const button of viewer.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => {
      seed.stepUp(Number(button.dataset.step));
      show();
    });
  }

  const asked = new URLSearchParams(location.search);
  for (const field of [level, seed]) {
    const before = field.value;
    field.value = asked.get(field.name) ?? before;
    if (!field.value || !field.checkValidity()) field.value = before;
  }
  show();
}
