import type { TopLevelSpec } from 'vega-lite'

/** A mid-tone on no background, so that one image reads on a white page and on a dark one. */
export const INK = '#768390'
export const FONT = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif"

/** SVG with no script and no outside reference. */
export async function render(spec: TopLevelSpec): Promise<string> {
  // Loaded only now: together they take longer to load than most simulations take to run.
  const [{ parse, View }, { compile }] = await Promise.all([import('vega'), import('vega-lite')])
  const view = new View(parse(compile(spec).spec), { renderer: 'none' })
  try {
    return await view.toSVG()
  } finally {
    view.finalize()
  }
}
