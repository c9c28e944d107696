// Swaps a clip for the game itself, playing the scene's replay. One scene is live at a time.
{
  let stopLiveScene;

  const goLive = async (button) => {
    const figure = button.closest("figure");
    const address = (path) => new URL(button.dataset.root + path, location.href);
    const [{ sceneAddress }, replay] = await Promise.all([
      import(address("play/wiki.js")),
      fetch(address(`replays/${figure.dataset.scene}.txt`)),
    ]);
    if (!replay.ok) throw new Error(`the replay is missing (${replay.status})`);
    const frame = document.createElement("iframe");
    frame.src = await sceneAddress(await replay.arrayBuffer(), Number(button.dataset.from));
    frame.title = figure.querySelector("img").alt;
    frame.allow = "autoplay; fullscreen; gamepad";

    stopLiveScene?.();
    stopLiveScene = () => {
      frame.remove();
      figure.classList.remove("live");
      button.textContent = "Play this scene";
      stopLiveScene = undefined;
    };
    figure.classList.add("live");
    figure.prepend(frame);
    button.textContent = "Back to the clip";
    figure.scrollIntoView({ block: "nearest" });
    frame.focus({ preventScroll: true });
  };

  for (const button of document.querySelectorAll(".play-scene")) {
    // A browser runs no modules from a page that was opened as a file.
    button.hidden = location.protocol === "file:";
    button.addEventListener("click", () => {
      if (button.closest(".live")) return stopLiveScene();
      goLive(button).catch(() => {
        button.textContent = "It did not load. Try again";
      });
    });
  }
}
