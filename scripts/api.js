// Compares the public API with its snapshot in api/, or with --update rewrites the snapshot. An entry's snapshot is
// its exports, the unexported types of ours that they mention, and what it adds to a client's types.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'
import { isIdentifier, isModuleDeclaration, isSourceFile, isStringLiteral, isVariableDeclaration } from 'typescript/ast'
import { API, SymbolFlags } from 'typescript/sync'
import { emitDeclarations, packages, root } from './workspace.js'

const declarations = realpathSync(emitDeclarations())
const declarationOf = (source) => join(declarations, relative(join(root, 'packages'), source)).replace(/ts$/, 'd.ts')
const entries = packages.flatMap((each) => each.entries)
const publicEntries = entries.filter(({ specifier }) => !specifier.endsWith('/internal'))

const paths = Object.fromEntries(entries.map(({ specifier, source }) => [specifier, [declarationOf(source)]]))
const config = join(declarations, 'tsconfig.json')
writeFileSync(config, JSON.stringify({ compilerOptions: { module: 'preserve', types: [], paths } }))
const compiler = new API({ cwd: declarations })
const { program, checker } = compiler.createSnapshot({ openProjects: [config] }).getConfiguredProject(config)

const alphabetically = (a, b) => a.localeCompare(b, 'en')
const original = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
const exportsOf = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(file))
const entryFile = ({ source }) => program.getSourceFile(declarationOf(source))

/** The top-level statements of ours that declare a symbol. */
function statementsOf(symbol) {
  return original(symbol)
    .declarations.map((handle) => handle.resolve())
    .map((node) => (isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(
      (node) => node.parent && isSourceFile(node.parent) && resolve(node.parent.fileName).startsWith(declarations),
    )
}

function mentionedBy(node, found = []) {
  const symbol = isIdentifier(node) && checker.getSymbolAtLocation(node)
  if (symbol) found.push(...statementsOf(symbol))
  node.forEachChild((child) => void mentionedBy(child, found))
  return found
}

/** The `declare module` blocks in a file and in the files of its own package that it imports. */
function augmentationsOf(entry) {
  const files = new Set([entry])
  for (const file of files) {
    for (const specifier of file.imports.filter(({ text }) => text.startsWith('.'))) {
      files.add(program.getSourceFile(resolve(file.fileName, '..', specifier.text.replace(/js$/, 'd.ts'))))
    }
  }
  return [...files].flatMap((file) =>
    [...file.statements].filter((node) => isModuleDeclaration(node) && isStringLiteral(node.name)),
  )
}

/** Comments and private members are left out: changing them breaks nobody. */
const print = (statement) =>
  statement
    .getText()
    .replaceAll(/^ *\/\*\*.*?\*\/\s*?\n/gms, '')
    .replaceAll(/^ *(#private|private (?!constructor)).*\n/gm, '')
    .replace(/^(export )?(declare )?/, '')

const published = new Set(publicEntries.flatMap((entry) => exportsOf(entryFile(entry)).flatMap(statementsOf)))

function describe(entry) {
  const file = entryFile(entry)
  const symbols = exportsOf(file).toSorted((a, b) => alphabetically(a.name, b.name))
  const exported = symbols.flatMap(statementsOf)
  const reached = new Set([...exported, ...augmentationsOf(file)])
  for (const statement of reached) {
    for (const other of mentionedBy(statement)) if (!published.has(other)) reached.add(other)
  }
  const others = [...reached].filter((statement) => !exported.includes(statement))
  return (
    [
      `The public API of ${entry.specifier}. Written by \`npm run api -- --update\`.`,
      ...symbols.map((symbol) => `// export ${symbol.name}\n${statementsOf(symbol).map(print).join('\n')}`),
      ...others
        .map(print)
        .toSorted(alphabetically)
        .map((text) => `// not exported by name\n${text}`),
    ].join('\n\n') + '\n'
  )
}

const folder = join(root, 'api')
mkdirSync(folder, { recursive: true })
const stale = new Set(readdirSync(folder))
for (const entry of publicEntries) {
  const file = join(folder, `${entry.specifier.replace('@forbear/', '').replace('/', '-')}.txt`)
  const text = describe(entry)
  if (process.argv.includes('--update')) writeFileSync(file, text)
  if (existsSync(file) && readFileSync(file, 'utf8') === text) stale.delete(basename(file))
  else stale.add(basename(file))
}
compiler.close()

if (stale.size > 0) {
  console.error(`The public API differs from its snapshot in api/: ${[...stale].join(', ')}`)
  console.error('Run `npm run api -- --update`, delete the file of any entry that is gone, and review the diff.')
  process.exit(1)
}
console.log(`The public API of ${publicEntries.length} entries matches api/`)
