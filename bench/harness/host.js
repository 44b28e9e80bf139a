// The child's end of worker.ts. An error is left uncaught, so that its stack is printed and the parent sees the exit.
import { pathToFileURL } from 'node:url'

const functions = await import(pathToFileURL(process.argv[2]).href)

async function answer({ name, args }) {
  process.send({ result: await functions[name](...args) })
}

process.on('message', (question) => void answer(question))
process.on('disconnect', () => process.exit())
process.send({})
