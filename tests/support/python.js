import { output } from "../../tools/lib/run.js";

/** What is on the path may be a version manager's script, which takes far longer to start. Windows calls it `python`. */
const ask = (name) => output(name, ["-c", "import sys; assert sys.version_info > (3,); print(sys.executable)"]);
const found = ask("python3") ?? ask("python");

export const python = found ?? "python3";
export const withPython = { skip: found || process.env.CI ? false : "Python 3 is not installed" };
