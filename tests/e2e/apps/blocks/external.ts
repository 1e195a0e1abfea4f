export default { data: (): { count: number } => ({ count: 0 }) }
