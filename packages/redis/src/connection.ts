/** The little that the store needs of either client. */
export interface Connection {
  /** False while a command would only sit in the client's offline queue. */
  isReady(): boolean
  /** Stands for the server that the client would now send this key to. Only its identity matters. */
  serverOf(key: string): object
  /** Has a cluster client read again which server has which keys. Never rejects. */
  findServers?(): Promise<void> | void
  evalSha(sha: string, key: string, args: string[]): Promise<unknown>
  eval(script: string, key: string, args: string[]): Promise<unknown>
}
