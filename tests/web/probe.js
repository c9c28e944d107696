// Runs first in every page under test. It notes what goes wrong, and stands in for what WebDriver cannot see.
{
  const note = (fault) => {
    localStorage.faults = `${localStorage.faults ?? ""}${fault}\n`;
  };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`it asked for ${event.blockedURI}`));
  for (const level of ["error", "warn"]) console[level] = (...words) => note(words.join(" "));
  window.alert = (words) => note(`alert: ${words}`);
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries())
      if (!name.replace(/^blob:/, "").startsWith(location.origin) && !name.startsWith("data:"))
        note(`it asked for ${name}`);
  }).observe({ type: "resource", buffered: true });

  window.probe = { downloads: [], pickers: 0, reallyDownloads: false };
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function () {
    if (this.type === "file") ++probe.pickers;
    else if (this.download && !probe.reallyDownloads) probe.downloads.push([this.download, blobs.get(this.href)]);
    else click.call(this);
  };
}
