// The first script of index.html, written into it. It asks for the files that the address will need,
// without waiting for the site's own code to arrive and ask.

const { folder, ids, pages } = AHEAD;
const [, id = "", room] = /^#\/([\w-]+)(\/\w)?/.exec(location.hash) ?? [];
const name = ids.includes(id) ? id : "all";
const isKorean = /[?&]lang=ko/.test(location.hash) || navigator.language.startsWith("ko");

function ask(file: string, link: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement("link"), link, { href: `./${folder}${file}` }));
}

// From disk, the page only says what to open instead.
if (location.protocol !== "file:") {
  ask(`${name}_bg.wasm`, { rel: "preload", as: "fetch", fetchPriority: "high", title: name });
  for (const script of [`core-${name}`, ...((!room && pages[name]?.[isKorean ? "ko" : "en"]) || [])]) {
    ask(`${script}.js`, { rel: "modulepreload" });
  }
}

export {};
