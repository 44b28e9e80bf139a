// A worker that answers with canned bytes. It is far cheaper than any client, so the client sets the pace.
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { BODY } from '../subjects/subject.js'

const RESPONSE = Buffer.from(
  'HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nConnection: keep-alive\r\nKeep-Alive: timeout=600\r\n' +
    `Content-Length: ${BODY.length}\r\n\r\n${BODY}`,
)

let unanswered = 0

/**
 * Returns the URL. A silent server takes requests and answers none. One that answers several `together` gives its
 * client the same work at each poll, however the two are scheduled.
 */
export async function listen(manner: 'answering' | 'silent', together = 1): Promise<string> {
  const asking: Socket[] = []
  const answer = (socket: Socket) => {
    if (asking.push(socket) === together) while (asking.length > 0) asking.pop()!.write(RESPONSE)
  }
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => {})
    // No client here pipelines or sends a body, so on loopback one chunk is one request.
    socket.on('data', () => (manner === 'silent' ? unanswered++ : answer(socket)))
  })
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/widgets/42`
}

export function countUnanswered(): number {
  return unanswered
}
