// What sets the browser build apart. The tests in a browser compile with it too.

/** @type {import('esbuild').BuildOptions} */
export const browserOptions = {
  // A bundler cannot tell that what is labelled `NODE:` never runs in a browser, and would keep all that it refers to.
  dropLabels: ['NODE'],
  // Declaring a field before it is set keeps a server's objects in one shape. In a page the bytes matter more.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
}
