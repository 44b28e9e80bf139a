// An application that puts an npm undici beneath Node's built-in fetch. It prints what a user would see.
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'

const [name, url, attachment, route] = process.argv.slice(2)
const undici = await import(name)
const warnings: string[] = []
process.on('warning', ({ message }) => warnings.push(message))

const agent = new undici.Agent()
const dispatcher = attachment === 'interceptor' ? agent.compose(undiciInterceptor()) : undiciDispatcher(agent)
if (route === 'global') undici.setGlobalDispatcher(dispatcher)
const seen = await fetch(url, route === 'global' ? {} : { dispatcher }).then(
  ({ status }) => ({ status }),
  ({ cause }) => ({ error: cause.message }),
)
process.stdout.write(JSON.stringify({ ...seen, warnings }), () => process.exit())
