// A throwaway nginx on loopback, as a reverse proxy for a backend that can be killed and started again.
import { type ChildProcess, fork, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { until } from '../conformance/harness.js'
import { freePort } from './free-port.js'

const configFor = (folder: string, port: number) => `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  limit_req_zone $server_port zone=everyone:1m rate=5r/s;
  server {
    listen 127.0.0.1:${port};
    proxy_http_version 1.1;
    proxy_buffering off;
    location / {
      proxy_pass http://unix:${folder}/backend.sock;
    }
    location /files/ {
      root ${folder};
      types { text/html html; }
      gzip on;
    }
    location /limited/ {
      limit_req zone=everyone burst=4 nodelay;
      limit_req_status 429;
      add_header Retry-After 1 always;
      proxy_pass http://unix:${folder}/backend.sock;
    }
  }
}`

export type Site = Awaited<ReturnType<typeof startSite>>

export async function startSite(program: string) {
  const folder = mkdtempSync(join(tmpdir(), 'forbear-nginx-'))
  const [socketPath, ledgerPath] = [join(folder, 'backend.sock'), join(folder, 'ledger')]
  writeFileSync(ledgerPath, '')
  const files = join(folder, 'files')
  mkdirSync(files)
  const { nginx, port } = await startNginx(program, folder)
  let backend: ChildProcess | undefined
  return {
    url: `http://127.0.0.1:${port}`,
    /** The folder that is served under /files/. */
    files,
    /** A doomed backend answers only paths under /before, and leaves every other request unfinished. */
    async startBackend(mood: 'healthy' | 'doomed') {
      rmSync(socketPath, { force: true })
      backend = fork(new URL('backend.js', import.meta.url), [socketPath, ledgerPath, mood], { execArgv: [] })
      await once(backend, 'message')
    },
    killBackend: () => kill(backend),
    /** Every request that has reached a backend. */
    ledger(): { path: string; key?: string; body: string }[] {
      const lines = readFileSync(ledgerPath, 'utf8').split('\n').slice(0, -1)
      return lines.map((line) => JSON.parse(line))
    },
    async close() {
      await Promise.all([kill(backend), kill(nginx)])
      rmSync(folder, { recursive: true })
    },
  }
}

async function startNginx(program: string, folder: string) {
  // Another process can take a free port before nginx binds it.
  for (let tries = 0; tries < 3; tries++) {
    const port = await freePort()
    writeFileSync(join(folder, 'nginx.conf'), configFor(folder, port))
    const nginx = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'ignore' })
    // It writes its pid once it is listening.
    await until(() => existsSync(join(folder, 'nginx.pid')) || nginx.exitCode !== null)
    if (nginx.exitCode === null) return { nginx, port }
  }
  throw new Error(`nginx did not start: ${readFileSync(join(folder, 'error.log'), 'utf8')}`)
}

async function kill(child: ChildProcess | undefined): Promise<void> {
  if (child?.kill('SIGKILL')) await once(child, 'exit')
}
