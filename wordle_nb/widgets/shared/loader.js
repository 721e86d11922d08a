// A widget's code reaches the browser as one text, where a relative import would lead nowhere.

const IMPORT = / from "(\.[^"]+)";$/gm;

/**
 * The default export of the module `entry`. Each module gets an address in the browser's memory,
 * and the imports are pointed there. They must not form a circle.
 * @param {Record<string, string>} sources by path, such as "shared/draw.js"
 * @param {string} entry
 */
export async function load(sources, entry) {
  const addresses = new Map();

  function addressOf(path) {
    if (!addresses.has(path)) {
      const resolve = (relative) => new URL(relative, `file:///${path}`).pathname.slice(1);
      const code = sources[path].replace(IMPORT, (_, relative) => ` from "${addressOf(resolve(relative))}";`);
      const named = `${code}//# sourceURL=wordle_nb/widgets/${path}`;
      addresses.set(path, URL.createObjectURL(new Blob([named], { type: "text/javascript" })));
    }
    return addresses.get(path);
  }

  try {
    return (await import(addressOf(entry))).default;
  } finally {
    for (const address of addresses.values()) URL.revokeObjectURL(address);
  }
}
