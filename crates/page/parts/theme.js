// Sets the colours before anything is drawn, so that a light page never flashes dark. For that it is no module.

{
  const isLight = matchMedia("(prefers-color-scheme: light)");
  const root = document.documentElement;
  let chosen = "system";
  try {
    chosen = localStorage.getItem("gridwise.theme") ?? chosen;
  } catch {
    // The browser stores nothing, so nothing was chosen.
  }
  const apply = () => {
    root.dataset.theme = chosen === "system" ? (isLight.matches ? "light" : "dark") : chosen;
    const background = getComputedStyle(root).getPropertyValue("--background");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  };
  isLight.addEventListener("change", apply);
  addEventListener("theme", (event) => {
    chosen = /** @type {CustomEvent<string>} */ (event).detail;
    apply();
  });
  apply();
}
