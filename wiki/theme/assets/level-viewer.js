// Shows the map of the chosen level and seed, and keeps both in the address so that it can be shared.
for (const viewer of document.querySelectorAll(".level-viewer")) {
  const { level, seed } = viewer.elements;
  const map = viewer.querySelector(".map");
  const image = map.querySelector("img");
  const elsewhere = viewer.querySelector(".elsewhere");

  const show = () => {
    if (!viewer.checkValidity()) return;
    const number = seed.valueAsNumber;
    map.href = image.src = `${viewer.dataset.maps}${level.value}-${number}.png`;
    image.alt = `The map of level ${level.value} with seed ${number}`;
    viewer.querySelector(".command").textContent = `whipcrack map --seed ${number} --level ${level.value} map.png`;
    history.replaceState(null, "", `?level=${level.value}&seed=${number}`);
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
