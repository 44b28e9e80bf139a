// Type-checks every ```ts block in the manual, or in the pages given, each block as a module of its own. Checks their
// links too. test/docs runs the tutorial, and checks that the manual leaves nothing out.
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { root, scratchDirectory, tsc } from './workspace.js'

function allPages() {
  const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
  return ['README.md', 'CONTRIBUTING.md', ...docs.filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)]
}

function blocksOf(page) {
  const text = readFileSync(resolve(root, page), 'utf8')
  return Array.from(text.matchAll(/^[ \t]*```(?:ts|typescript)\b.*?\n(.*?)^[ \t]*```/gms), (match) => {
    // Blank lines in place of the text above make the compiler's line numbers the page's own.
    const padding = '\n'.repeat(text.slice(0, match.index).split('\n').length)
    return { page, code: padding + match[1] }
  })
}

const anchorsOf = (text) =>
  Array.from(text.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

function brokenLinksOf(page) {
  const links = readFileSync(resolve(root, page), 'utf8').matchAll(/\[[^\]]+\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)
  return Array.from(links).flatMap(([link, path, anchor]) => {
    const target = path ? resolve(root, dirname(page), path) : resolve(root, page)
    if (!existsSync(target)) return `${page}: no such file: ${link}`
    const found = !anchor || anchorsOf(readFileSync(target, 'utf8')).includes(anchor)
    return found ? [] : `${page}: no such heading: ${link}`
  })
}

const pages = process.argv.length > 2 ? process.argv.slice(2) : allPages()
const broken = pages.flatMap(brokenLinksOf)
if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`)

const blocks = pages.flatMap(blocksOf)
if (blocks.length === 0) throw new Error(`No ts block found in ${pages.join(', ')}`)

const project = scratchDirectory()
const config = {
  extends: join(root, 'tsconfig.json'),
  compilerOptions: {
    declaration: false,
    isolatedDeclarations: false,
    noUnusedLocals: false,
    noUnusedParameters: false,
  },
  include: ['*.mts'],
}
symlinkSync(join(root, 'test/node_modules'), join(project, 'node_modules'), 'junction')
writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config))
blocks.forEach(({ code }, index) => writeFileSync(join(project, `block-${index}.mts`), code))

tsc(['--project', project], (report) => report.replaceAll(/\S*block-(\d+)\.mts/g, (_, index) => blocks[index].page))
console.log(`${blocks.length} code blocks in ${pages.length} pages type-check`)
