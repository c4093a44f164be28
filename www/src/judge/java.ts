// A Java program that reads all the tests as one input, and leaves only the method to write.

import type { Signature, ValueType } from "./program.js";

const TYPES: Record<ValueType, string> = { int: "int", double: "double", string: "String", "string[]": "String[]" };
const BLANKS: Record<ValueType, string> = { int: "0", double: "0.0", string: '""', "string[]": "new String[0]" };
const READERS: Record<ValueType, string> = {
  int: "Integer.parseInt(in.next())",
  double: "Double.parseDouble(in.next())",
  string: "in.next()",
  "string[]": 'in.skip("\\\\s*").nextLine().trim().split(" ")',
};

const ROWS = `
    /** The lines up to the next empty one. */
    static String[] rows(Scanner in) {
        List<String> rows = new ArrayList<>();
        in.skip("\\\\s*");
        while (in.hasNextLine()) {
            String row = in.nextLine().trim();
            if (row.isEmpty()) break;
            rows.add(row);
        }
        return rows.toArray(new String[0]);
    }
`;

/** In a grid, a list has an item on each line. */
export function javaStarter({ className, method, parameters, returns }: Signature, isGrid: boolean): string {
  const declared = parameters.map(({ name, type }) => `${TYPES[type]} ${name}`);
  const reads = parameters.map(({ type }) => (isGrid && type === "string[]" ? "rows(in)" : READERS[type]));
  return `import java.util.*;

// java ${className}.java < ${className}.txt
public class ${className} {
    public ${TYPES[returns]} ${method}(${declared.join(", ")}) {
        return ${BLANKS[returns]};
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int left = Integer.parseInt(in.next()); left > 0; left--) {
${declared.map((variable, index) => `            ${variable} = ${reads[index]};`).join("\n")}
            System.out.println(new ${className}().${method}(${parameters.map(({ name }) => name).join(", ")}));
        }
    }
${isGrid ? ROWS : ""}}
`;
}
