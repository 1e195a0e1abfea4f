<script setup>
import { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { useTemplateRef } from 'vue'
import { LANGUAGES } from '../editor/languages.js'
import { moveSpotlight } from '../editor/spotlight.js'
import { useEditor } from '../editor/use-editor.js'

const props = defineProps({ output: Object, language: String })
const emit = defineEmits(['point'])

const view = useEditor(useTemplateRef('container'), () => props.output.text, [
  LANGUAGES[props.language],
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({ 'aria-label': 'Output' }),
  // The caret points too, for those without a mouse.
  EditorView.updateListener.of(({ selectionSet, state }) => selectionSet && queueMicrotask(() => point(state.selection.main.head))),
])

/** @param {number | null} offset */
function point(offset) {
  const line = offset === null ? undefined : view.state.doc.lineAt(offset)
  const isWholeNode = props.language === 'tree'
  const range = line && (isWholeNode ? { from: line.to - line.text.trimStart().length, to: line.to } : view.state.wordAt(offset))
  const origin = range ? props.output.originOf({ line: line.number, column: range.from - line.from }) : undefined
  view.dispatch({ effects: moveSpotlight.of(origin && range) })
  emit('point', origin && { ...origin, isWholeNode })
}
</script>

<template>
  <div ref="container" class="editor" @mousemove="point(view.posAtCoords($event))" @mouseleave="point(null)" />
</template>

<style scoped>
.editor {
  height: 100%;
}
</style>
