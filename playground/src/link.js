// The playground's state, kept in the URL's fragment, which is never sent to a server.

/** @typedef {{ source: string, pane: string, isProd: boolean }} State */

/** @type {(data: BlobPart, stream: GenericTransformStream) => Response} */
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream))

/** @param {State} state */
export async function linkTo(state) {
  const bytes = await through(JSON.stringify(state), new CompressionStream('deflate-raw')).arrayBuffer()
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''))
  return new URL(`#${base64}`, location.href).href
}

/** @returns {Promise<{ state?: State, isBroken?: boolean }>} */
export async function readLink() {
  if (!location.hash) return {}
  try {
    const bytes = Uint8Array.from(atob(decodeURIComponent(location.hash.slice(1))), (byte) => byte.charCodeAt(0))
    const { source, pane, isProd } = await through(bytes, new DecompressionStream('deflate-raw')).json()
    if (typeof source !== 'string') return { isBroken: true }
    // The editor counts a line end as one character, and the compiler's offsets must agree.
    return { state: { source: source.replace(/\r\n?/g, '\n'), pane: String(pane), isProd: Boolean(isProd) } }
  } catch {
    return { isBroken: true }
  }
}
