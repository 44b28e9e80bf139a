// Builds, then packs the umbrella and every scoped package into the folder given (default: tarballs/).
import { execSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { packages, root, umbrella } from './workspace.js'

// npm runs scripts from the root, and keeps the folder that the user was in as INIT_CWD.
const destination = process.argv[2] ? resolve(process.env.INIT_CWD ?? '', process.argv[2]) : resolve(root, 'tarballs')
mkdirSync(destination, { recursive: true })

await import('./build.js')
for (const { name, directory } of [umbrella, ...packages]) {
  // pnpm, unlike npm, turns `workspace:` ranges into versions as it packs.
  execSync(`npx -y pnpm@12.30.1 pack --ignore-scripts --pack-destination "${destination}"`, { cwd: directory })
  console.log(`Packed ${name}`)
}
console.log(`The tarballs are in ${destination}`)
