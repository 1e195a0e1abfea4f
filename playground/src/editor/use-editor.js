import { EditorView, lineNumbers } from '@codemirror/view'
import { onBeforeUnmount, onMounted, watch } from 'vue'
import './editor.css'
import { highlighting } from './languages.js'
import { spotlight } from './spotlight.js'

/**
 * A CodeMirror view that lives as long as the component, and follows `text`.
 * @param {import('vue').Ref<HTMLElement>} container
 * @param {() => string} text
 * @param {import('@codemirror/state').Extension} extensions
 */
export function useEditor(container, text, extensions) {
  const view = new EditorView({ doc: text(), extensions: [lineNumbers(), EditorView.lineWrapping, highlighting, spotlight, extensions] })
  onMounted(() => container.value.append(view.dom))
  onBeforeUnmount(() => view.destroy())
  watch(text, (next) => {
    const previous = view.state.doc.toString()
    if (next === previous) return
    // Replacing only what differs keeps the view scrolled to where it was.
    let from = 0
    while (from < next.length && next[from] === previous[from]) from++
    let kept = 0
    while (from + kept < Math.min(next.length, previous.length) && next.at(-1 - kept) === previous.at(-1 - kept)) kept++
    view.dispatch({ changes: { from, to: previous.length - kept, insert: next.slice(from, next.length - kept) } })
  })
  return view
}
