// What a template cannot say: an open modal dialog, a scroll position and the focus.

const revealed = new WeakMap<Element, Element>();
const forms = new WeakMap<Element, string | null>();

/** Scrolls the listing alone to its lit lines: scrollIntoView would move the page too. */
function reveal(listing: Element): void {
  const lit = listing.querySelectorAll<HTMLElement>(".current");
  const [first, last] = [lit[0], lit[lit.length - 1]];
  const [formerForm, form] = [forms.get(listing), listing.getAttribute("data-form")];
  forms.set(listing, form);
  // The two forms differ only at their ends, so a switch would otherwise seem to do nothing.
  if (formerForm && formerForm !== form) {
    if (first) revealed.set(listing, first);
    listing.scrollTop = listing.scrollHeight;
  }
  if (!first || !last || revealed.get(listing) === first) return;
  revealed.set(listing, first);
  requestAnimationFrame(() => {
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    const isSeen = top >= listing.scrollTop && bottom <= listing.scrollTop + listing.clientHeight;
    if (!isSeen) listing.scrollTop = Math.min(top, (top + bottom - listing.clientHeight) / 2);
  });
}

/** `focused` is what had the focus before the render. */
export function afterRender(frame: Element, focused: Element | null): void {
  const [dialog, listing] = [frame.querySelector("dialog"), frame.querySelector("pre")];
  if (dialog && !dialog.hasAttribute("data-shown")) {
    dialog.toggleAttribute("data-shown");
    dialog.showModal();
  }
  if (listing) reveal(listing);
  // Safari gives a clicked button the focus only if it has a `tabindex`, and without the focus no key works.
  for (const button of frame.querySelectorAll<HTMLElement>("button:not([tabindex])")) button.tabIndex = 0;
  // A button that removes itself would leave a keyboard user at the top of the page.
  if (focused && !focused.isConnected && !dialog) {
    const heir =
      frame.querySelector<HTMLElement>("[aria-invalid=true]") ??
      frame.querySelector<HTMLElement>('.stage[tabindex], .game [tabindex="0"]') ??
      frame.querySelector<HTMLElement>(".game button");
    heir?.focus({ preventScroll: true });
  }
}
