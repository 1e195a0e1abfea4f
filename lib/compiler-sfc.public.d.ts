// The `compiler` option of Vue's plugins takes nothing but Vue's own type, so the drop-in is declared with that.
// docs/drop-in.md says which members of the results hold less.
export * from 'vue/compiler-sfc'
