'use strict'

/**
 * Runs a call that may ask for the user's functions. An exception must not unwind through the compiler, so the first
 * one is kept until the call has returned.
 * @param {import('./options.js').UserFunctions} functions
 * @param {(host: import('./bridge.js').Host) => string} call
 */
function withHost(functions, call) {
  /** @type {{ thrown: unknown } | undefined} */
  let failure
  const reply = call((number, argument) => {
    if (failure) return undefined
    try {
      const answer = functions[number - 1](argument)
      return answer === undefined || answer === null || answer === false ? undefined : String(answer)
    } catch (thrown) {
      failure = { thrown }
      return undefined
    }
  })
  if (failure) throw failure.thrown
  return reply
}

module.exports = { withHost }
