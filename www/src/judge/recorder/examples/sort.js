// Bubble sort. Each pass carries the largest to the end.
const text = require("fs").readFileSync(0, "utf8");
const a = text.trim().split(/\s+/).map(Number);

for (let end = a.length - 1; end > 0; end--) {
    for (let j = 0; j < end; j++) {
        if (a[j] > a[j + 1]) [a[j], a[j + 1]] = [a[j + 1], a[j]];
    }
}
console.log(a.join(" "));
