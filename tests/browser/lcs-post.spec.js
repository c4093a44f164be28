import { expectClean } from "../support/axe.js";
import { tryLcsPost } from "../support/lcs-post.js";
import { test } from "./fixtures.js";

test("the example post leads to one that is made from its author's code and tests", async ({ page, host }) => {
  await page.goto(`${host.site}post.html`);
  await page.getByRole("link", { name: "What two words have in common" }).click();
  await tryLcsPost(page);
  await expectClean(page);
});
