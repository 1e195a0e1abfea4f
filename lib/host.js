'use strict'

/** The user's functions for one call, which the compiler asks for by number. */
class Host {
  /** @type {((argument: string) => unknown)[]} */
  #functions = []
  /** @type {{ thrown: unknown } | undefined} */
  #failure

  get isNeeded() {
    return this.#functions.length > 0
  }

  /**
   * @param {(argument: string) => unknown} userFunction
   * @returns {number} Counts from 1, so that a function stays truthy as an option.
   */
  add(userFunction) {
    return this.#functions.push(userFunction)
  }

  /**
   * An exception must not unwind through the compiler, so the first one is kept until the call has returned.
   * @param {number} number
   * @param {string} argument
   * @returns {string | undefined}
   */
  ask(number, argument) {
    if (this.#failure) return undefined
    try {
      const answer = this.#functions[number - 1](argument)
      return answer === undefined || answer === null || answer === false ? undefined : String(answer)
    } catch (thrown) {
      this.#failure = { thrown }
      return undefined
    }
  }

  rethrow() {
    if (this.#failure) throw this.#failure.thrown
  }
}

module.exports = { Host }
