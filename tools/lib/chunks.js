// Which modules share a script, and its name. www/src/app/prefetch.ts asks for scripts by these names.

/** All that problems share is one script. Each `import()` elsewhere starts another. */
export const codeSplitting = {
  groups: [{ name: "player", test: /www[\\/]src[\\/](define|(app|draw|language|player)[\\/])|lit-html/ }],
};

export function scriptName({ name, facadeModuleId }) {
  const [folder, id] = (facadeModuleId ?? "").split(/[\\/]/).slice(-3);
  if (id === "generated") return `glue-${name}`;
  if (folder === "problems") return name === "content" ? id : `${id}.${name}`;
  return name;
}
