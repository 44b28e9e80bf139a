import { readFileSync } from 'node:fs'

/** Where the newest majors are installed, if this Node can run them. */
export const newestClients: Record<string, string> =
  Number.parseInt(process.versions.node) >= 22 ? { undici: 'undici8', got: 'got16' } : {}

export function clientVersions(): string {
  const describe = (name: string) => {
    const manifest = new URL(`../node_modules/${newestClients[name] ?? name}/package.json`, import.meta.url)
    return `${name} ${JSON.parse(readFileSync(manifest, 'utf8')).version}`
  }
  return ['undici', 'got', 'axios'].map(describe).join(', ')
}
