export const euros = (amount: number) => `${amount} €`
export const dollars = (amount: number) => `$${amount}`
