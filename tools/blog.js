// Writes the example blog, ready for Hugo or MkDocs, after `npm run build`.
//
//     node tools/blog.js <folder> <address of dist/>

import { join, resolve } from "node:path";
import { writeBlog } from "./lib/posts.js";
import { fail, root } from "./lib/run.js";

const [folder, site] = process.argv.slice(2);
if (!site) fail("Give a folder to write, and the address at which dist/ is served.");
await writeBlog(resolve(folder), join(root, "dist"), site.replace(/\/?$/, "/"));
