<script lang="ts">
import type { ComputedRef, Ref, VNode } from 'vue'
import type { FloatingEmits, FloatingProps, Side } from './menu'
import { createContext, useForwardProps } from '@/shared'

export interface SelectMenuItem {
  label: string
  icon?: string
  disabled?: boolean
  children?: SelectMenuItem[]
  onSelect?(event: Event): void
  [key: string]: any
}

export interface SelectMenuProps extends Omit<FloatingProps, 'asChild'> {
  /**
   * The text that stands in the trigger while nothing is chosen.
   * @defaultValue 'Choose…'
   */
  placeholder?: string
  /** The choices, which may come in groups. */
  items?: SelectMenuItem[] | SelectMenuItem[][]
  /**
   * @defaultValue 'md'
   */
  size?: 'sm' | 'md' | 'lg'
  multiple?: boolean
  disabled?: boolean
  by?: string | ((a: SelectMenuItem, b: SelectMenuItem) => boolean)
  class?: any
  ui?: Partial<Record<'trigger' | 'content' | 'item', string>>
}

export type SelectMenuEmits = FloatingEmits & {
  /** When the choice changes through the user's doing. */
  'change': [value: SelectMenuItem[]]
  'update:open': [value: boolean]
}

type SelectMenuContext = {
  open: Ref<boolean>
  side: ComputedRef<Side>
  onOpenChange: (open: boolean) => void
}

export const [injectSelectMenuContext, provideSelectMenuContext]
  = createContext<SelectMenuContext>('SelectMenu')
</script>

<script setup lang="ts">
import { reactivePick, useVModel } from '@vueuse/core'
import { computed, nextTick, onMounted, ref, toRefs, watch } from 'vue'
import { PopperAnchor, PopperContent, PopperRoot } from '@/Popper'
import { Primitive } from '@/Primitive'
import Icon from './Icon.vue'

defineOptions({ inheritAttrs: false })

const props = withDefaults(defineProps<SelectMenuProps>(), {
  as: 'button',
  side: 'bottom',
  sideOffset: 8,
  items: () => [],
})
const emits = defineEmits<SelectMenuEmits>()
const slots = defineSlots<{
  default?: (props: { open: boolean }) => VNode[]
  item?(props: { item: SelectMenuItem, index: number }): any
}>()
const chosen = defineModel<SelectMenuItem[]>({ default: () => [] })

const { disabled, multiple } = toRefs(props)
const open = ref(false)
const triggerElement = ref<HTMLElement | null>(null)
const contentProps = useForwardProps(reactivePick(props, 'side', 'sideOffset', 'strategy'))

const groups = computed<SelectMenuItem[][]>(() =>
  props.items.length && Array.isArray(props.items[0]) ? props.items as SelectMenuItem[][] : [props.items as SelectMenuItem[]],
)

function isChosen(item: SelectMenuItem): boolean {
  return chosen.value.some(other => typeof props.by === 'function' ? props.by(item, other) : other.label === item.label)
}

async function onSelect(event: Event, item: SelectMenuItem) {
  if (disabled.value || item.disabled)
    return

  item.onSelect?.(event)
  // A second click takes a choice back.
  chosen.value = isChosen(item) ? chosen.value.filter(other => other !== item) : [...chosen.value, item]
  await nextTick()
  emits('change', chosen.value)
  if (!multiple.value) {
    open.value = false
    triggerElement.value!.focus({ preventScroll: true })
  }
}

watch(open, (value) => {
  emits('update:open', value)
}, { flush: 'post' })

provideSelectMenuContext({
  open,
  side: computed(() => props.side),
  onOpenChange: (value) => {
    open.value = value
  },
})

defineExpose({ triggerElement })
</script>

<template>
  <PopperRoot>
    <PopperAnchor as-child>
      <Primitive
        ref="triggerElement"
        v-bind="$attrs"
        :as="as"
        :type="as === 'button' ? 'button' : undefined"
        :class="[ui?.trigger, props.class]"
        :aria-expanded="open"
        :data-state="open ? 'open' : 'closed'"
        :data-disabled="disabled ? '' : undefined"
        aria-haspopup="listbox"
        @click="open = !open"
      >
        <slot :open="open">
          {{ chosen.length ? chosen.map(item => item.label).join(', ') : placeholder }}
        </slot>
      </Primitive>
    </PopperAnchor>

    <Teleport to="body">
      <PopperContent
        v-if="open"
        v-bind="{ ...contentProps }"
        role="listbox"
        :class="ui?.content"
        @escape-key-down="emits('escapeKeyDown', $event)"
      >
        <div v-for="(group, groupIndex) in groups" :key="`group-${groupIndex}`" data-slot="group">
          <div v-for="(item, index) in group" :key="index" role="option" :aria-selected="isChosen(item)" @click="onSelect($event, item)">
            <slot name="item" :item="item" :index="index">
              <Icon v-if="item.icon" :name="item.icon" class="size-5 shrink-0" />
              <span v-else-if="!!slots.default" class="size-5" />
              <span class="truncate">{{ item.label }}</span>
            </slot>
          </div>
        </div>
      </PopperContent>
    </Teleport>
  </PopperRoot>
</template>
