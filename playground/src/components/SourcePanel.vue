<script setup>
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { setDiagnostics } from '@codemirror/lint'
import { EditorView, highlightActiveLine, keymap } from '@codemirror/view'
import { useTemplateRef, watchPostEffect } from 'vue'
import { LANGUAGES } from '../editor/languages.js'
import { moveSpotlight, rangeFrom } from '../editor/spotlight.js'
import { useEditor } from '../editor/use-editor.js'
import PanelCard from './PanelCard.vue'

const source = defineModel({ type: String, required: true })
const props = defineProps({ filename: String, problems: Array, origin: Object })

const view = useEditor(useTemplateRef('container'), () => source.value, [
  LANGUAGES.vue,
  history(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  highlightActiveLine(),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
  EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
  EditorView.updateListener.of(({ docChanged, state }) => docChanged && (source.value = state.doc.toString())),
])

/** Many of Vue's errors are at a point, which could not be underlined. */
function rangeOf({ start, end }) {
  const from = Math.min(start.offset, view.state.doc.length)
  const to = end.offset > from ? end.offset : view.state.doc.lineAt(from).to
  return { from, to: Math.min(to, view.state.doc.length) }
}

function goTo({ loc }) {
  view.dispatch({ selection: { anchor: rangeOf(loc).from }, scrollIntoView: true })
  view.focus()
}

watchPostEffect(() => {
  const marks = props.problems.map(({ loc, message, severity }) => ({ ...rangeOf(loc), message, severity }))
  view.dispatch(setDiagnostics(view.state, marks))
})

watchPostEffect(() => {
  const { origin } = props
  const { doc } = view.state
  if (!origin || origin.line > doc.lines) return view.dispatch({ effects: moveSpotlight.of(undefined) })
  const from = Math.min(doc.line(origin.line).from + origin.column, doc.length)
  const range = rangeFrom(view.state, from, origin.isWholeNode)
  view.dispatch({ effects: [moveSpotlight.of(range), EditorView.scrollIntoView(from, { yMargin: 48 })] })
})
</script>

<template>
  <PanelCard aria-label="Source">
    <template #header>
      <h2>{{ filename }}</h2>
      <slot />
    </template>
    <div ref="container" class="editor" />
    <template #footer>
      <ul v-if="problems.length > 0" aria-label="Problems">
        <li v-for="(problem, index) in problems" :key="index">
          <button @click="goTo(problem)">
            <b :class="problem.severity">{{ problem.severity }}</b>
            <span>{{ problem.message }}</span>
            <code>{{ problem.loc.start.line }}:{{ problem.loc.start.column }}</code>
          </button>
        </li>
      </ul>
    </template>
  </PanelCard>
</template>

<style scoped>
.editor {
  height: 100%;
}
ul {
  max-height: 30%;
  margin: 0;
  padding: 4px 0;
  overflow: auto;
  border-top: 1px solid var(--line);
  list-style: none;
}
button {
  display: flex;
  align-items: baseline;
  gap: 10px;
  width: 100%;
  padding: 6px 16px;
  text-align: left;
}
button:hover {
  background: var(--wash);
}
b {
  color: var(--warning);
  font-weight: 600;
  text-transform: capitalize;
}
b.error {
  color: var(--error);
}
code {
  margin-left: auto;
  color: var(--text-faint);
  font-family: var(--mono);
}
</style>
