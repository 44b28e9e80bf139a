// What forbear's own packages need from this one. Not public: any release may change it.

export { foreignRuntime } from './register/runtime.js'
export { claimProcess, configureOnce, coverUndici } from './register/whole-process.js'
