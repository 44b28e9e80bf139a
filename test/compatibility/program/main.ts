// A program written against release 27f7b01. It must type-check and pass on every later build, so add to it and never
// change it. It imports only what a user can.
import 'forbear/register'
import './options.js'
import './events.js'
import './endings.js'
import './headers.js'
import './clients.js'
import './services.js'
import './test-kit.js'
