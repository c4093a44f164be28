// The judge's rule: the verdict of g++, CPython or Node on 64-bit Linux, or none. One page compiles a language's programs.

import { cases, withCases } from "../support/data.js";
import { submitIn } from "../support/judge.js";
import { PROGRAMS } from "../support/programs.js";
import { expect, pageOf, SCRIPT, test } from "./fixtures.js";

test.describe.configure({ mode: "default", timeout: 1_200_000 });

const problem = "approximate-division";
const WANTED = { accepted: /^accepted$/, unblamed: /^(accepted|not-judged)$/, rejected: /answer|error|limit/ };

async function open(page, host) {
  await page.goto(host.publish(pageOf(`${SCRIPT}<upsolve-judge problem="${problem}"></upsolve-judge>`)));
  await page.evaluate(() => customElements.whenDefined("upsolve-judge").then(() => {}));
}

for (const language of ["cpp", "python", "javascript"]) {
  const inLanguage = (rows) => rows.filter((row) => row.language === language);

  test(`${language}: each kind of habit gets its verdict`, async ({ page, host }) => {
    await open(page, host);
    for (const { name, code, report } of inLanguage(PROGRAMS)) {
      const found = await page.evaluate(submitIn, { problem, language, code });
      expect.soft(found, `${name}: ${JSON.stringify(found)}`).toMatchObject(report);
    }
  });

  test(`${language}: the outside programs get theirs`, async ({ page, host }) => {
    test.skip(Boolean(withCases.skip), String(withCases.skip));
    await open(page, host);
    for (const row of inLanguage(cases("programs.json"))) {
      const found = await page.evaluate(submitIn, row);
      expect.soft(String(found.verdict), `${row.name}: ${JSON.stringify(found)}`).toMatch(WANTED[row.want]);
    }
  });
}
