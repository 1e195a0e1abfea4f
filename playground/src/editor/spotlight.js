// Marks the one stretch of text that the pointer is at, or that it leads back to.
import { ensureSyntaxTree } from '@codemirror/language'
import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'

/** @import { EditorState, StateEffectType } from '@codemirror/state' */
/** @typedef {{ from: number, to: number }} Range */

/** @type {StateEffectType<Range | undefined>} */
export const moveSpotlight = StateEffect.define()

const mark = Decoration.mark({ class: 'cm-spotlight' })

export const spotlight = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const move = effects.findLast((effect) => effect.is(moveSpotlight))
    if (!move) return docChanged ? Decoration.none : marks
    const range = move.value
    return range && range.from < range.to ? Decoration.set(mark.range(range.from, range.to)) : Decoration.none
  },
  provide: (field) => EditorView.decorations.from(field),
})

/**
 * The compiler says only where a thing begins. The editor's own tree knows where it ends.
 * @param {EditorState} state
 * @param {number} from
 * @param {boolean} isWholeNode Whether to take the whole element or attribute, and not just its first word.
 * @returns {Range}
 */
export function rangeFrom(state, from, isWholeNode) {
  const word = state.wordAt(from)
  if (!isWholeNode && word && word.to > from) return { from, to: word.to }
  let node = ensureSyntaxTree(state, from + 1)?.resolveInner(from, 1)
  if (!node) return { from, to: state.doc.lineAt(from).to }
  // A lone `<` or `:` says too little. The editor takes an interpolation for a part of the text around it.
  while (node.parent?.from === from && node.parent.parent) {
    if (isWholeNode ? node.name === 'Interpolation' : node.to - from > 1) break
    node = node.parent
  }
  return { from, to: node.to }
}
