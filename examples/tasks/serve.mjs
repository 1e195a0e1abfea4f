// Serves the app to this machine alone. Browsers do not load modules from file: URLs.
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname } from 'node:path'

const ROOT = new URL('../../', import.meta.url)
const PAGE = '/examples/tasks/index.html'
const FOLDERS = ['/examples/tasks/', '/node_modules/vue/dist/']
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

const server = createServer(async (request, response) => {
  try {
    const { pathname } = new URL(request.url, 'http://localhost')
    if (!FOLDERS.some((folder) => pathname.startsWith(folder))) return response.writeHead(302, { location: PAGE }).end()
    const body = await readFile(new URL(`.${pathname}`, ROOT))
    response.writeHead(200, { 'content-type': TYPES[extname(pathname)] ?? 'text/plain' }).end(body)
  } catch {
    response.writeHead(404).end('Not found. `npm start` builds the app.')
  }
})
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}${PAGE}`))
