import { css } from '@codemirror/lang-css'
import { html } from '@codemirror/lang-html'
import { javascript } from '@codemirror/lang-javascript'
import { vue } from '@codemirror/lang-vue'
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language'
import { tags } from '@lezer/highlight'

/** @type {[RegExp, string][]} The words in a line of a tree, after the first, which names the kind of node. */
const TREE_WORDS = [
  [/^"(\\.|[^"\\])*"/, 'string'],
  [/^<[^\s>]*>/, 'tagName'],
  [/^\(\d+:\d+\)$/, 'meta'],
  [/^v-\S+/, 'attributeName'],
  [/^\[.*\](?=\s+\(\d+:\d+\)$|$)/, 'annotation'],
]

const tree = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null
    if (stream.column() === stream.indentation() && stream.match(/^(Else if|Text node|Static nodes|\w+)/)) return 'keyword'
    const found = TREE_WORDS.find(([pattern]) => stream.match(pattern))
    if (!found) stream.eatWhile(/\S/)
    return found?.[1] ?? null
  },
})

export const LANGUAGES = { vue: vue({ base: html() }), javascript: javascript({ jsx: true }), css: css(), tree }

// The colours are in theme.css, for light and dark.
export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.modifier], color: 'var(--code-keyword)' },
    { tag: [tags.string, tags.attributeValue, tags.regexp], color: 'var(--code-string)' },
    { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.unit, tags.color], color: 'var(--code-number)' },
    { tag: [tags.tagName, tags.typeName, tags.className], color: 'var(--code-tag)' },
    { tag: [tags.attributeName, tags.propertyName], color: 'var(--code-property)' },
    { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--code-function)' },
    { tag: [tags.punctuation, tags.operator], color: 'var(--text-soft)' },
    { tag: [tags.comment, tags.meta], color: 'var(--text-faint)' },
    { tag: tags.annotation, class: 'cm-decision' },
  ]),
)
