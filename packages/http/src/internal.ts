// What forbear's own packages need from this one. Not public: any release may change it.

export { interceptHttpAsFallback, interceptHttpWith } from './trap.js'
