// Builds packages/*/dist/{esm,cjs,browser}, then assembles the umbrella's dist/<package> from those same files.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { build } from 'esbuild'
import { browserOptions } from './browser-options.js'
import { emitDeclarations, packages, root, umbrella } from './workspace.js'

const formats = ['esm', 'cjs']

async function compile(options) {
  const { warnings } = await build({ platform: 'node', target: 'node20.19', charset: 'utf8', ...options })
  // A warning here means changed behaviour, such as an `import.meta` left empty in CommonJS.
  if (warnings.length > 0) throw new Error(`esbuild warned while building ${options.outdir}`)
}

function rewrite(directory, change) {
  for (const name of readdirSync(directory, { recursive: true, encoding: 'utf8' })) {
    const file = join(directory, name)
    if (/\.(js|d\.ts)$/.test(name)) writeFileSync(file, change(readFileSync(file, 'utf8'), file))
  }
}

async function buildPackage({ directory, entries, commands, forBrowsers }, declarations) {
  const dist = join(directory, 'dist')
  rmSync(dist, { recursive: true, force: true })

  // Node pays for each module it loads, so a package ships as its entries plus the chunks that they share.
  const esm = join(dist, 'esm')
  const entryPoints = [...entries.map(({ source }) => source), ...commands]
  const bundling = {
    absWorkingDir: directory,
    entryPoints,
    format: 'esm',
    bundle: true,
    splitting: true,
    packages: 'external',
    chunkNames: 'shared-[hash]',
  }
  await compile({ ...bundling, outdir: esm })
  // A package that is only a command has nothing to require and no types.
  if (entries.length === 0) return

  if (forBrowsers) {
    const outdir = join(dist, 'browser')
    await compile({ ...bundling, ...browserOptions, outdir })
    // An import that has lost all its names has no effect, and a user's bundler would warn of it.
    rewrite(outdir, (text) => text.replaceAll(/^import "[^"]+";\n/gm, ''))
  }

  // esbuild cannot split CommonJS. Converting the split files keeps one copy of the state that entries share.
  await compile({
    entryPoints: readdirSync(esm).map((name) => join(esm, name)),
    format: 'cjs',
    outdir: join(dist, 'cjs'),
  })

  // Each format gets its own declarations, so that `declare module 'axios'` reaches the types its consumer sees.
  for (const format of formats) {
    cpSync(join(declarations, basename(directory), 'src'), join(dist, format), { recursive: true })
  }
  writeFileSync(join(dist, 'cjs/package.json'), '{ "type": "commonjs" }\n')
}

/** Copies a built package into the umbrella, pointing its imports of `@forbear/*` at the umbrella's single copy. */
function embed({ directory }) {
  const dist = join(root, 'dist', basename(directory))
  cpSync(join(directory, 'dist'), dist, { recursive: true })
  for (const format of readdirSync(dist)) {
    rewrite(join(dist, format), (text, file) =>
      text.replaceAll(/(?<=(?:from |import |import\(|require\()["'])@forbear\/(\w+)(?:\/(\w+))?/g, (_, name, entry) => {
        const target = join(root, 'dist', name, format, `${entry ?? 'index'}.js`)
        return relative(dirname(file), target).replaceAll(sep, '/')
      }),
    )
  }
}

const declarations = emitDeclarations()
await Promise.all(packages.map((each) => buildPackage(each, declarations)))

rmSync(join(root, 'dist'), { recursive: true, force: true })
const exposed = new Set(umbrella.entries.map(({ source }) => source))
const isExposed = ({ entries, bin }) =>
  entries.some(({ source }) => exposed.has(source)) || Object.keys(bin).some((command) => command in umbrella.bin)
packages.filter(isExposed).forEach(embed)
