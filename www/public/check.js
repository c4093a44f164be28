// A classic script, so that it runs where the playground itself cannot.
(() => {
  const tooOld = !("adoptedStyleSheets" in document && [].with);
  const reason = tooOld ? "too-old" : location.protocol === "file:" ? "from-disk" : "";
  const notice = document.getElementById(reason);
  if (notice) notice.hidden = false;
})();
