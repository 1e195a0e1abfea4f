export type Side = 'top' | 'right' | 'bottom' | 'left'

export interface PrimitiveProps {
  /** The element to render. */
  as?: string | object
  asChild?: boolean
}

export interface FloatingProps extends PrimitiveProps {
  side?: Side
  sideOffset?: number
  boundary?: HTMLElement | null | Array<HTMLElement | null>
  padding?: number | Partial<Record<Side, number>>
  strategy?: 'absolute' | 'fixed'
}

export type FloatingEmits = {
  escapeKeyDown: [event: KeyboardEvent]
  closeAutoFocus: [event: Event]
}
