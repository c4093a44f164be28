// "Your code" never mixes up the example, an old replay and the code in the editor.

import { share } from "../support/share.js";
import { button, expect, part, paste, test } from "./fixtures.js";

const CODE = `const d = Array.from({ length: 3 }, () => Array(3).fill(1));
for (let i = 1; i < 3; i++) for (let j = 1; j < 3; j++) d[i][j] = d[i - 1][j] + d[i][j - 1];
for (const row of d) console.log(row.join(" "));`;

test("only the reader's own replay is shared, on a telling step, and it outlasts Back and a reload", async ({
  page,
  host,
}) => {
  const [editor, scene] = [page.locator(".cm-content"), page.locator(".room .scene")];
  await page.goto(`${host.site}#/`);
  await page.goto(`${host.site}#/record`);
  await button(page, "JavaScript").click();
  await expect(scene).toBeVisible();
  await paste(editor, CODE);
  await expect(scene).toHaveCount(0);
  await expect(button(page, "Share")).toHaveCount(0);
  await button(page, "Watch it run").click();
  const dialog = await share(page, "Script");
  await expect(part(dialog, "narration")).toContainText("sets d[2][2] = 6");
  await expect(part(dialog, "narration")).toBeInViewport();
  await expect(dialog).not.toContainText("earlier code");
  await page.goBack();
  await expect(dialog).toHaveCount(0);
  await page.getByRole("slider").press("End");
  await expect(scene).toContainText("1 1 1 ↵ 1 2 3 ↵ 1 3 6");

  await page.reload();
  await button(page, "Back to the replay").click();
  await expect(scene).toContainText("1 3 6");
  await paste(editor, "const = 1");
  await page.getByRole("textbox", { name: "Input" }).fill("1");
  await expect(page.getByText(/earlier (code|input)/)).toHaveCount(1);
  await expect(button(page, "Watch again")).toHaveCount(0);
  await share(page, "Picture");
  await expect(dialog.getByRole("alert")).toContainText("earlier code");
  await button(dialog, "Close").click();
  await button(page, "Watch it run").click();
  await expect(page.getByText("Compile error")).toBeVisible();
  await expect(scene).toBeHidden();
  // The closed dialog has left no entry behind.
  await page.goBack();
  await expect(editor).toHaveCount(0);
});
