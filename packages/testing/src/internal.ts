// What the simulator needs. Not public: any release may change it.

export { SteppedClock } from './virtual-clock.js'
