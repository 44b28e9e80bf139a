// What forbear's own packages need from this one. Not public: any release may change it.

export { interceptHttpWith } from './trap.js'
