/**
 * From Node 22, an `import` of this module reads its `WebSocket`, which loads Node's own undici. That would then give
 * the process its global dispatcher, in place of the undici that the application has installed.
 */
export const http: typeof import('node:http') = process.getBuiltinModule('node:http')
