// A classic script, since a module would run after the first paint and flash the wrong theme.
try {
  const theme = JSON.parse(localStorage.getItem("siegehall.theme") ?? "null");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked, the system's theme stands.
}
