// Real pastes and drops. Each gets ready, and returns what does the deed, so that it can be timed alone.

export async function paste(field, text) {
  const page = field.page();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.selectText();
  return () => page.keyboard.press("ControlOrMeta+v");
}

export async function drop(field, text) {
  const page = field.page();
  await field.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await field.boundingBox();
  const tools = await page.context().newCDPSession(page);
  const data = { items: [{ mimeType: "text/plain", data: text }], dragOperationsMask: 1 };
  const send = (type) => tools.send("Input.dispatchDragEvent", { type, x: x + width / 2, y: y + height / 2, data });
  await send("dragEnter");
  await send("dragOver");
  return () => send("drop");
}

export function fiftyWidgets() {
  const widget = (index) => `<upsolve-perfect-memory rows="2" cols="${index + 1}"></upsolve-perfect-memory>`;
  return Array.from({ length: 50 }, (_, index) => widget(index)).join("");
}
