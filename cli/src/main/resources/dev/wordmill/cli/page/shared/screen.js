// Draws the figures again when the page's width or its theme changes.

const systemTheme = matchMedia("(prefers-color-scheme: dark)");

function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  drawFigures();
}

function followScreen() {
  systemTheme.addEventListener("change", () => setTheme(systemTheme.matches));
  setTheme(systemTheme.matches);

  let drawnWidth = document.body.clientWidth;
  new ResizeObserver(() => {
    if (document.body.clientWidth !== drawnWidth) {
      drawnWidth = document.body.clientWidth;
      requestAnimationFrame(drawFigures);
    }
  }).observe(document.body);
  addEventListener("afterprint", () => requestAnimationFrame(drawFigures));
}
