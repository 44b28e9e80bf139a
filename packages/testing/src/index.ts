export { type EventRecorder, recordEvents } from './record-events.js'
export * from './server/faulty-server.js'
export { skipWaits } from './skip-waits.js'
export { createVirtualClock, type VirtualClock, type VirtualClockOptions } from './virtual-clock.js'
