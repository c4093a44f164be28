// A classic script, so that it runs where the playground itself cannot.
(() => {
  const hasStyles = CSS.supports("selector(:has(a))") && CSS.supports("color: color-mix(in srgb, red, red)");
  const tooOld = !("adoptedStyleSheets" in document && [].with && hasStyles);
  const reason = tooOld ? "too-old" : location.protocol === "file:" ? "from-disk" : "";
  const show = (id) => {
    const notice = document.getElementById(id);
    if (notice) notice.hidden = false;
  };
  if (reason) show(reason);
  else addEventListener("error", ({ target }) => target.type === "module" && show("not-loaded"), true);
})();
