import gauge from './Gauge.vue?raw'
import guests from './Guests.vue?raw'
import recipe from './Recipe.vue?raw'

export const EXAMPLES = [
  { name: 'Typed props and scoped CSS', source: gauge },
  { name: 'Lists, conditions and forms', source: guests },
  { name: 'Static content', source: recipe },
]
